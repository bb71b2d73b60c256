import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { errorCode } from '../error-code';
import type { Settings } from '../settings';
import { TerminalError } from '../terminal-error';

/** Returns the port, which the system picks if the setting is 0. */
export async function listen(app: FastifyInstance, { port, host }: Settings): Promise<number> {
  try {
    await app.ready();
    // Given no host, Node takes every interface: IPv6 too, where there is any.
    await once(app.server.listen({ port, host }), 'listening');
    return (app.server.address() as AddressInfo).port;
  } catch (error) {
    switch (errorCode(error)) {
      case 'EADDRINUSE':
        throw new TerminalError(
          `Port ${port} is in use; stop the program that has it, or set PORT to another.`,
        );
      case 'EACCES':
        throw new TerminalError(`This user may not listen on port ${port}; set PORT to 1024 or above.`);
      case 'EADDRNOTAVAIL':
      case 'ENOTFOUND':
      case 'EAI_AGAIN':
        throw new TerminalError(`HOST is ${host}, which is not an address of this machine.`);
      default:
        throw error;
    }
  }
}
