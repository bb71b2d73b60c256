import type { FastifyReply } from 'fastify';

/** Aborts when the caller has gone, so that a long read can stop. */
export function whileWanted(reply: FastifyReply): AbortSignal {
  const controller = new AbortController();
  reply.raw.once('close', () => controller.abort());
  return controller.signal;
}
