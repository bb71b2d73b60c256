import { Refusal, type SharedRefusalCode } from '@volya/rules/core';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { replyTo } from '../refusals';

const STATUSES: Partial<Record<string, number>> = {
  badToken: 401,
  badInvite: 403,
  linkReplaced: 401,
  gmOnly: 403,
  guestsOnly: 403,
  noSuchMirror: 404,
  passwordNeeded: 401,
  wrongPassword: 401,
  tableFull: 403,
  logFull: 413,
  shareFull: 413,
  contentsFull: 413,
  tooMuchAtOnce: 413,
  pictureTooHeavy: 413,
  pictureTooSlow: 413,
  diskFull: 507,
  serverFull: 503,
  tooFast: 429,
  tooManyAtOnce: 429,
  founder: 403,
  roomLocked: 403,
  viewingAs: 403,
  noSuchMember: 404,
  spectator: 403,
  noSuchRoom: 404,
  noSuchEntry: 404,
  noSuchRoute: 404,
  rulesAreFixed: 404,
  newerFormat: 409,
  noSuchPicture: 404,
  tooLarge: 413,
  fileTooLarge: 413,
  roomFull: 413,
  noSuchScene: 404,
  noSuchHandout: 404,
  campaignUnpacksTooLarge: 413,
  pictureTooWide: 413,
  serverFault: 500,
  tryAgain: 503,
} satisfies Partial<Record<SharedRefusalCode, number>>;

const HELD_BACK_MS = 500;

/** Fastify's own complaints, such as a body that is not JSON, as refusals. */
function asRefusal(error: unknown): unknown {
  if (!(error instanceof Error && 'statusCode' in error && Number(error.statusCode) < 500)) return error;
  return error.statusCode === 413
    ? new Refusal('tooLarge')
    : new Refusal('malformed', { problem: error.message });
}

export function sendError(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const refusal = replyTo(asRefusal(error), request.log);
  // What is left of a refused upload is let through unread, so that its sender gets to hear the answer.
  request.raw.resume();
  if (refusal.code === 'tooFast') reply.header('retry-after', refusal.details?.seconds);
  const status = STATUSES[refusal.code] ?? 400;
  // Held back, and each by its own time, so that a crowd of refused requests does not come straight back together.
  if (status === 429)
    setTimeout(() => reply.status(status).send(refusal), HELD_BACK_MS * (1 + 3 * Math.random())).unref();
  else reply.status(status).send(refusal);
}
