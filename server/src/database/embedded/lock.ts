import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdir, rm, writeFile } from 'node:fs/promises';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { errorCode, StartupError } from '../../startup-error';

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

/** Claims the folder, and returns how to let it go. Each claims before it looks, so two at once cannot both win. */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const own = randomBytes(6).toString('hex');
  const server = await listenOnFirst(addressesOf(folder, own));
  const unlock = async () => {
    await rm(join(folder, `${own}.lock`), { force: true });
    server.close();
  };
  await writeFile(join(folder, `${own}.lock`), '');

  for (const name of await readdir(folder)) {
    const id = CLAIM.exec(name)?.[1];
    if (id === undefined || id === own) continue;
    const addresses = addressesOf(folder, id);
    if ((await Promise.all(addresses.map(answers))).includes(true)) {
      await unlock();
      throw new StartupError(
        `Another Volya server is using ${folder}; stop it, or set DATA_DIR to another folder.`,
      );
    }
    const leftovers = [join(folder, name), ...(process.platform === 'win32' ? [] : addresses)];
    await Promise.all(leftovers.map((path) => rm(path, { force: true })));
  }
  return unlock;
}
