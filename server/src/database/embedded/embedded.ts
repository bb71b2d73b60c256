import { once } from 'node:events';
import { mkdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import { Duplex } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { errorCode } from '../../error-code';
import { FILES, runsFromSource } from '../../files';
import { StartupError } from '../../startup-error';
import { type Lock, lockFolder } from './lock';
import type { ToWorker, WorkerData } from './worker';

export interface Embedded {
  /** A stream that speaks Postgres's protocol, for the driver's one connection. No port is opened. */
  connect(): Duplex;
  /** How many times the database has flushed a file to the disk. */
  syncs(): number;
  stop(): Promise<void>;
  lock: Lock;
}

function spawnWorker(workerData: WorkerData): Worker {
  if (!runsFromSource) return new Worker(FILES.worker, { workerData });
  const url = JSON.stringify(pathToFileURL(FILES.worker).href);
  return new Worker(`import('tsx/esm/api').then((tsx) => tsx.tsImport(${url}, ${url}))`, {
    eval: true,
    workerData,
  });
}

async function claim(folder: string): Promise<Lock> {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    return await lockFolder(folder);
  } catch (error) {
    if (error instanceof StartupError) throw error;
    throw new StartupError(
      `Cannot keep data in ${folder} (${errorCode(error)}); set DATA_DIR to a folder that you can write to.`,
    );
  }
}

/** Runs PGlite on a thread of its own, where a slow query cannot stall the sockets. */
export async function startEmbedded(dataDir: string): Promise<Embedded> {
  const folder = resolve(dataDir);
  const lock = await claim(folder);
  const syncs = new Int32Array(new SharedArrayBuffer(4));
  const worker = spawnWorker({ folder, syncs });
  const exited = new Promise((done) => worker.once('exit', done));
  try {
    await once(worker, 'message');
  } catch (error) {
    await lock.release();
    throw new StartupError(
      `Cannot open the database in ${folder}: ${error instanceof Error ? error.message : 'it is damaged'}.`,
    );
  }

  const send = (message: ToWorker) => worker.postMessage(message);
  let connection: Duplex | undefined;
  worker.on('message', (bytes: Uint8Array) => connection?.push(bytes));

  return {
    connect() {
      send('connect');
      const stream = new Duplex({
        read() {},
        write(bytes: Buffer, _encoding, done) {
          // A copy, since posting a slice of a pooled buffer would send the whole pool.
          send(new Uint8Array(bytes));
          done();
        },
        final(done) {
          stream.push(null);
          done();
        },
      });
      connection = stream;
      return stream;
    },
    syncs: () => Atomics.load(syncs, 0),
    async stop() {
      send('stop');
      await exited;
      await lock.release();
    },
    lock,
  };
}
