import { once } from 'node:events';
import { mkdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import { Duplex } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { errorCode } from '../../error-code';
import { FILES, runsFromSource } from '../../files';
import { TerminalError } from '../../terminal-error';
import { type Lock, lockFolder } from './lock';
import { hasSpaceIn } from './space';
import type { FromWorker, ToWorker, WorkerData } from './worker';

interface Embedded {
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
    if (error instanceof TerminalError) throw error;
    if (errorCode(error) === 'ENOSPC')
      throw new TerminalError(`Cannot keep data in ${folder}: its disk is full.`);
    throw new TerminalError(
      `Cannot keep data in ${folder} (${errorCode(error)}); set DATA_DIR to a folder that you can write to.`,
    );
  }
}

export interface OnBroken {
  /** How many seconds it may go without an answer or a write to the disk. */
  patience: number;
  giveUp(reason: string): void;
}

/** Nothing more can be stored or read, and a process that ends is started again, where one that hangs is not. */
const EXIT: OnBroken = {
  patience: 120,
  giveUp(reason) {
    console.error(
      `The embedded database has stopped: ${reason}. All that was acknowledged is on the disk; start Volya again.`,
    );
    process.exit(1);
  },
};

/** Runs PGlite on a thread of its own, where a slow query cannot stall the sockets. */
export async function startEmbedded(dataDir: string, { patience, giveUp } = EXIT): Promise<Embedded> {
  const folder = resolve(dataDir);
  const lock = await claim(folder);
  const syncs = new Int32Array(new SharedArrayBuffer(4));
  const worker = spawnWorker({ folder, syncs });
  const exited = new Promise((done) => worker.once('exit', done));
  try {
    await once(worker, 'message');
  } catch (error) {
    await lock.release();
    throw new TerminalError(
      `Cannot open the database in ${folder}: ${!hasSpaceIn(folder) ? 'its disk is full' : error instanceof Error ? error.message : 'it is damaged'}.`,
    );
  }

  let connection: Duplex | undefined;
  let [unanswered, silentFor, seenSyncs, isStopping] = [0, 0, 0, false];
  function send(message: ToWorker): void {
    if (typeof message !== 'string') unanswered++;
    worker.postMessage(message);
  }
  function broken(reason: string): void {
    if (isStopping) return;
    isStopping = true;
    void worker.terminate();
    giveUp(hasSpaceIn(folder) ? reason : `its disk is full (${reason})`);
  }
  worker.on('message', (answer: FromWorker) => {
    if ('broken' in answer) return broken(answer.broken);
    [unanswered, silentFor] = [unanswered - 1, 0];
    if (answer.length > 0) connection?.push(answer);
  });
  worker.on('error', (error) => broken(error.message)).on('exit', () => broken('its thread ended'));
  // In ticks and not by the clock, which also runs while a laptop sleeps.
  const watchdog = setInterval(() => {
    silentFor = unanswered > 0 && Atomics.load(syncs, 0) === seenSyncs ? silentFor + 1 : 0;
    seenSyncs = Atomics.load(syncs, 0);
    if (silentFor > patience) broken(`it has not answered for ${patience} seconds`);
  }, 1000).unref();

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
      isStopping = true;
      clearInterval(watchdog);
      send('stop');
      await exited;
      await lock.release();
    },
    lock,
  };
}
