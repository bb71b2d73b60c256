import { createHash } from 'node:crypto';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { inMegabytes } from '@volya/protocol';
import { refuse } from '@volya/rules/core';
import * as z from 'zod';
import { errorCode } from '../error-code';
import { breathe } from '../limits/breathe';
import { lastLine } from './lines';

const NEWLINE = 10;
const MAX_HEAD_BYTES = 4096;
/** Of a file from a stranger. A command now stores far less, but a room may hold a commit from before that limit. */
const MAX_LINE_BYTES = 128 * 1024 * 1024;
/** No line of ours is shorter, and a gigabyte of shorter ones would take long to get through. */
const MIN_LINE_BYTES = 32;

function parseJson(line: Buffer): unknown {
  try {
    return JSON.parse(line.toString());
  } catch {
    return undefined;
  }
}

/** `number` counts from 1, and is for the refusal. */
export const parseLine = <Line>(schema: z.ZodType<Line>, line: Buffer, number: number): Line =>
  schema.safeParse(parseJson(line)).data ?? refuse('fileDamaged', { problem: `line ${number}` });

async function* gunzipped(packed: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let started = false;
  try {
    for await (const chunk of pipeline(
      Readable.from(packed, { objectMode: false }),
      createGunzip({ chunkSize: 128 * 1024 }),
      () => {},
    )) {
      started = true;
      yield chunk;
    }
  } catch (error) {
    const code = errorCode(error);
    if (!code?.startsWith('Z_')) throw error;
    refuse(!started ? 'campaignForeign' : code === 'Z_BUF_ERROR' ? 'campaignCut' : 'campaignDamaged');
  }
}

/**
 * The file's lines, each with its newline, as many at a time as have come. Only an unfinished line is held back.
 * With no `maxBytes` to speak of, as for the host's own backup, a line has no limit either.
 */
export async function* linesOf(packed: AsyncIterable<Buffer>, maxBytes: number): AsyncGenerator<Buffer[]> {
  const tooLarge = (bytes: number) => refuse('campaignUnpacksTooLarge', { megabytes: inMegabytes(bytes) });
  let partial: Buffer[] = [];
  let partialBytes = 0;
  let total = 0;
  let isFirst = true;
  for await (const chunk of gunzipped(packed)) {
    total += chunk.length;
    if (total > maxBytes) tooLarge(maxBytes);
    const lines: Buffer[] = [];
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      const piece = chunk.subarray(start, end + 1);
      lines.push(partial.length > 0 ? Buffer.concat([...partial, piece]) : piece);
      partial = [];
      partialBytes = 0;
      isFirst = false;
      start = end + 1;
    }
    if (start < chunk.length) partial.push(chunk.subarray(start));
    partialBytes += chunk.length - start;
    if (isFirst && partialBytes > MAX_HEAD_BYTES) refuse('campaignForeign');
    if (Number.isFinite(maxBytes) && partialBytes > MAX_LINE_BYTES) tooLarge(MAX_LINE_BYTES);
    yield lines;
    await breathe();
  }
  if (isFirst) refuse('campaignForeign');
  if (partialBytes > 0) refuse('campaignCut');
}

/** Checks all that can be told without reading the records: what the file is, and that it is whole and untouched. */
export async function verifyArchive(
  packed: AsyncIterable<Buffer>,
  maxBytes: number,
  { format, version }: { format: string; version: number },
  requireGame?: (id: string) => void,
) {
  const headSchema = z.object({
    format: z.literal(format),
    version: z.int().min(1),
    game: z.string().default(''),
  });
  const hash = createHash('sha256');
  let previous: Buffer | undefined;
  let [gameId, bytes] = ['', 0];
  for await (const lines of linesOf(packed, maxBytes)) {
    const [first] = lines;
    if (!first) continue;
    if (!previous) {
      const head = headSchema.safeParse(parseJson(first)).data ?? refuse('campaignForeign');
      if (head.version > version) refuse('fileNewer');
      requireGame?.(head.game);
      gameId = head.game;
    }
    if (lines.some((line) => line.length < MIN_LINE_BYTES)) refuse('campaignEdited');
    for (const line of lines) {
      if (previous) hash.update(previous);
      bytes += previous?.length ?? 0;
      previous = line;
    }
  }
  const last = previous?.toString('utf8', 0, MAX_HEAD_BYTES) ?? '';
  if (last !== lastLine(hash.digest('hex')))
    refuse(last.includes('"sha256"') ? 'campaignEdited' : 'campaignCut');
  return { gameId, bytes };
}
