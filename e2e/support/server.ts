import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SHORT_LIVED } from '../../scripts/tools.mjs';
import { copyEmptyDatabase } from '../../server/src/testing/empty-database';

/** The built server as a process of its own, which a test can kill. */
export class TestServer {
  dataDir = mkdtempSync(join(tmpdir(), 'volya-e2e-'));
  port = 0;
  child;

  constructor(settings = {}) {
    this.settings = settings;
  }

  url(host = '127.0.0.1') {
    return `http://${host}:${this.port}`;
  }

  async start() {
    if (!this.child) await copyEmptyDatabase(this.dataDir);
    this.child = fork(
      new URL('./server-entry.mjs', import.meta.url),
      [this.dataDir, String(this.port), JSON.stringify(this.settings)],
      { execArgv: SHORT_LIVED },
    );
    const died = once(this.child, 'exit').then(() => Promise.reject(new Error('The server did not start.')));
    [this.port] = await Promise.race([once(this.child, 'message'), died]);
  }

  async kill() {
    if (this.child.kill('SIGKILL')) await once(this.child, 'exit');
  }

  /** The next faces to fall. After them the dice are seeded. */
  async dice(...faces) {
    this.child.send({ faces: faces.flat() });
    await once(this.child, 'message');
  }

  /** Puts the server's clock forward. */
  async wait(ms) {
    this.child.send({ ms });
    await once(this.child, 'message');
  }

  async dispose() {
    await this.kill();
    rmSync(this.dataDir, { recursive: true, force: true });
  }
}
