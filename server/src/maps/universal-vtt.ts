import { decodeText } from '@volya/protocol';
import { refuse } from '@volya/rules/core';
import * as z from 'zod';

const pair = z.object({ x: z.number(), y: z.number() });
const count = z
  .array(z.unknown())
  .transform((list) => list.length)
  .catch(0);

/** Exporters differ, and leave fields out. */
const fileSchema = z.object({
  resolution: z.object({
    map_origin: pair.nullish(),
    map_size: pair.nullish(),
    pixels_per_grid: z.number().positive().nullish(),
  }),
  line_of_sight: count,
  objects_line_of_sight: count,
  portals: count,
  lights: count,
});

export interface UniversalVtt {
  image: Buffer;
  resolution: z.infer<typeof fileSchema>['resolution'];
  unused: { walls: number; lights: number };
}

/** Nearly all of the file is the one string, which is cut out so that the JSON parser need not hold the server up on it. */
function splitImage(bytes: Buffer): { base64: string; rest: string } {
  const key = bytes.indexOf('"image"');
  const opening = key !== -1 && /^"image"\s*:\s*"/.exec(bytes.toString('latin1', key, key + 100));
  if (!opening) return { base64: '', rest: decodeText(bytes) };
  const start = key + opening[0].length;
  const end = bytes.indexOf('"', start);
  if (end === -1) refuse('fileNotJson');
  return {
    base64: bytes.toString('latin1', start, end),
    rest: decodeText(Buffer.concat([bytes.subarray(0, start), bytes.subarray(end)])),
  };
}

/** Null if the file does not begin as JSON. */
export function readUniversalVtt(file: Buffer): UniversalVtt | null {
  if (!/^\s*\{/.test(file.toString('latin1', 0, 64).replace(/[\0\xef\xbb\xbf\xfe\xff]/g, ''))) return null;
  const { base64, rest } = splitImage(
    file.subarray(0, 64).includes(0) ? Buffer.from(decodeText(file)) : file,
  );
  let json: unknown;
  try {
    json = JSON.parse(rest);
  } catch {
    refuse('fileNotJson');
  }
  const parsed = fileSchema.safeParse(json).data ?? refuse('notAMap');
  const { resolution, line_of_sight, objects_line_of_sight, portals, lights } = parsed;
  const unescaped = base64.includes('\\')
    ? base64.replaceAll('\\u002B', '+').replace(/\\[rn]?/g, '')
    : base64;
  return {
    image: Buffer.from(unescaped.replace(/^data:[^,]*,/, '') || refuse('mapHasNoPicture'), 'base64'),
    resolution,
    unused: { walls: line_of_sight + objects_line_of_sight + portals, lights },
  };
}
