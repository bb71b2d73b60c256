import { idSchema, parseOrRefuse } from '@volya/rules/core';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import * as z from 'zod';

const querySchema = z.object({ progress: idSchema.optional() });

/** How far long requests have got, each under a random name that its caller gave as `?progress=`. */
export class ProgressBoard {
  private readonly shares = new Map<string, number>();

  /** Returns how to report on a request, until it ends. */
  track(request: FastifyRequest, reply: FastifyReply): (share: number) => void {
    let { progress: name } = parseOrRefuse(querySchema, request.query);
    reply.raw.once('close', () => {
      if (name) this.shares.delete(name);
      name = undefined;
    });
    return (share) => name && this.shares.set(name, share);
  }

  shareOf(name: string): number | null {
    return this.shares.get(name) ?? null;
  }
}

export function progressRoutes(app: FastifyInstance, { progress }: { progress: ProgressBoard }): void {
  app.get<{ Params: { name: string } }>('/api/progress/:name', (request) => ({
    share: progress.shareOf(request.params.name),
  }));
}
