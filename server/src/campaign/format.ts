import { timeSchema } from '@volya/protocol';
import { idSchema } from '@volya/rules/core';
import * as z from 'zod';
import type { Settings } from '../settings';

/*
 * A campaign file is gzipped lines of JSON: a head, every commit in order, every picture in chunks,
 * and a last line with the SHA-256 of all before it.
 */
export const CAMPAIGN_FORMAT = 'volya-campaign';
export const CAMPAIGN_VERSION = 1;

export const headSchema = z.object({
  format: z.literal(CAMPAIGN_FORMAT),
  version: z.int().min(1),
  game: z.string(),
});

export const lineSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('commit'),
    memberId: idSchema,
    at: timeSchema,
    /** The format of its events and entries. */
    version: z.int().min(1),
    events: z.array(z.unknown()),
    entries: z.array(z.unknown()),
  }),
  z.strictObject({ type: z.literal('picture'), id: idSchema, bytes: z.base64() }),
  z.strictObject({ type: z.literal('end'), sha256: z.string() }),
]);
export type Line = z.infer<typeof lineSchema>;

export const lastLine = (sha256: string): string => `${JSON.stringify({ type: 'end', sha256 })}\n`;

const MB = 1024 * 1024;

/** Wide enough for the file of any room that this server would hold: base64 adds a third. */
export const sizeLimits = ({ maxRoomMb }: Pick<Settings, 'maxRoomMb'>) => ({
  packed: 1.2 * maxRoomMb * MB,
  unpacked: 2 * maxRoomMb * MB,
  line: 32 * MB,
});
export type SizeLimits = ReturnType<typeof sizeLimits>;
