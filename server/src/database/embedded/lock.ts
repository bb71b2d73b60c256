import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { connect, createServer, type Server, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { errorCode } from '../../error-code';
import { TerminalError } from '../../terminal-error';

/*
 * Two processes on one PGlite folder lose each other's rows. Each claims the folder with a file, backed by a local
 * socket that it listens on. The system closes the socket when the process dies, however it dies, so a claim
 * whose socket does not answer is stale. A process id could not tell that: it comes round again, always in a container.
 */

const CLAIM = /^([0-9a-f]{12})\.lock$/;
const MAX_SOCKET_PATH = 100;

/** Beside the claim, where other containers see it too, unless that path is too long or that disk cannot hold a socket. */
function addressesOf(folder: string, id: string): string[] {
  if (process.platform === 'win32') return [`\\\\.\\pipe\\volya-${id}`];
  return [join(folder, `${id}.sock`), join(tmpdir(), `volya-${id}.sock`), `/tmp/volya-${id}.sock`].filter(
    (path) => Buffer.byteLength(path) <= MAX_SOCKET_PATH,
  );
}

async function listenOnFirst([address, ...others]: string[]): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).unref();
  try {
    await once(server.listen(address), 'listening');
    return server;
  } catch (error) {
    if (others.length === 0) throw error;
    return listenOnFirst(others);
  }
}

async function answers(address: string): Promise<boolean> {
  const socket = connect(address);
  try {
    await once(socket, 'connect');
    return true;
  } catch (error) {
    // Any other failure, such as another user's socket, leaves the holder presumed alive.
    return !['ECONNREFUSED', 'ENOENT'].includes(errorCode(error) ?? '');
  } finally {
    socket.destroy();
  }
}

export interface Lock {
  /** In the claim's file, and so known only to those who can read the folder. */
  secret: string;
  /** Takes the connections to the claim's socket, which are otherwise dropped. */
  serve(onConnection: (socket: Socket) => void): void;
  release(): Promise<void>;
}

export interface Holder {
  address: string;
  secret: string;
}

const claimsIn = async (folder: string) =>
  (await readdir(folder)).flatMap((name) => CLAIM.exec(name)?.[1] ?? []);

async function liveAddress(folder: string, id: string): Promise<string | undefined> {
  const addresses = addressesOf(folder, id);
  return addresses[(await Promise.all(addresses.map(answers))).indexOf(true)];
}

/** How to reach the process that holds a folder, if one does. */
export async function holderOf(folder: string): Promise<Holder | undefined> {
  for (const id of await claimsIn(folder)) {
    const address = await liveAddress(folder, id);
    if (address) return { address, secret: await readFile(join(folder, `${id}.lock`), 'utf8') };
  }
  return undefined;
}

/** Each claims before it looks, so two at once cannot both win. */
export async function lockFolder(folder: string): Promise<Lock> {
  const [own, secret] = [randomBytes(6).toString('hex'), randomBytes(18).toString('hex')];
  const server = await listenOnFirst(addressesOf(folder, own));
  const release = async () => {
    await rm(join(folder, `${own}.lock`), { force: true });
    server.close();
  };
  await writeFile(join(folder, `${own}.lock`), secret, { mode: 0o600 });

  for (const id of await claimsIn(folder)) {
    if (id === own) continue;
    if (await liveAddress(folder, id)) {
      await release();
      throw new TerminalError(
        `Another Volya server is using ${folder}; stop it, or set DATA_DIR to another folder.`,
      );
    }
    const leftovers = [
      join(folder, `${id}.lock`),
      ...(process.platform === 'win32' ? [] : addressesOf(folder, id)),
    ];
    await Promise.all(leftovers.map((path) => rm(path, { force: true })));
  }
  return {
    secret,
    release,
    serve: (onConnection) => server.removeAllListeners('connection').on('connection', onConnection),
  };
}
