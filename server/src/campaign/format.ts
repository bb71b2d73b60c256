import * as z from 'zod';
import { commitLineSchema, lastLineSchema, pictureLineSchema } from '../archive/lines';
import type { Settings } from '../settings';

/** After its head come every commit in order, and every picture in chunks. */
export const CAMPAIGN = { format: 'volya-campaign', version: 1 };

export const lineSchema = z.discriminatedUnion('type', [commitLineSchema, pictureLineSchema, lastLineSchema]);
export type Line = z.infer<typeof lineSchema>;

const MB = 1024 * 1024;

/** Wide enough for the file of any room that this server would hold: base64 adds a third. */
export const sizeLimits = ({ maxRoomMb }: Pick<Settings, 'maxRoomMb'>) => ({
  packed: maxRoomMb * MB,
  unpacked: 1.5 * maxRoomMb * MB,
});
