import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { addressesOf } from './addresses';
import { main } from './command-line/main';

/** Next belongs to the client's package, so its types are not in reach here. */
type CreateNext = (options: { dev: true; dir: string; httpServer: Server }) => {
  prepare(): Promise<void>;
  getRequestHandler(): (request: IncomingMessage, response: ServerResponse) => Promise<void>;
};

const dir = fileURLToPath(new URL('../../app/', import.meta.url));
process.env.NEXT_TELEMETRY_DISABLED = '1';
// Lets a phone on the same network load the development build.
process.env.VOLYA_DEV_HOST = new URL(addressesOf(undefined, 80).network ?? 'http://localhost').hostname;

await main(process.argv.slice(2), {
  async pages(app) {
    const createNext: CreateNext = createRequire(dir)('next');
    const next = createNext({ dev: true, dir, httpServer: app.server });
    await next.prepare();
    const handle = next.getRequestHandler();
    app.setNotFoundHandler((request, reply) => {
      reply.hijack();
      return handle(request.raw, reply.raw);
    });
  },
});
