import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { FILES } from '../files';
import { hashOf } from '../secrets';

/** Serves the client's static export. */
export async function servePages(app: FastifyInstance): Promise<void> {
  await app.register(fastifyStatic, {
    root: FILES.web,
    preCompressed: true,
    cacheControl: false,
    setHeaders(response, path) {
      const namedByContent = path.includes(`${sep}_next${sep}static${sep}`);
      response.setHeader(
        'cache-control',
        namedByContent ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
    },
  });
  // Every room is one exported page, which reads its id from the address.
  app.get('/r/:roomId', (_request, reply) => reply.sendFile('room.html'));
  app.get('/editor', (_request, reply) => reply.sendFile('editor.html'));
  app.setNotFoundHandler((_request, reply) => reply.status(404).sendFile('404.html'));
}

/** The room's page names every script by its content, so its own hash stands for the whole client. */
export const buildOfPages = (): Promise<string> =>
  readFile(join(FILES.web, 'room.html'), 'utf8').then(hashOf, () => '');
