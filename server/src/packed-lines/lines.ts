import { createHash } from 'node:crypto';
import { pipeline, Readable } from 'node:stream';
import { createGzip } from 'node:zlib';
import { timeSchema } from '@volya/protocol';
import { idSchema } from '@volya/rules/core';
import * as z from 'zod';
import type { CommitRow } from '../commits/commit';

/*
 * A campaign file and a backup are both gzipped lines of JSON: a head that names the format, the content,
 * and a last line with the SHA-256 of all before it.
 */
export const lineOf = (content: object): string => `${JSON.stringify(content)}\n`;
export const lastLine = (sha256: string): string => lineOf({ type: 'end', sha256 });

export const commitLineSchema = z.strictObject({
  type: z.literal('commit'),
  memberId: idSchema,
  at: timeSchema,
  /** The format of its events and entries. */
  version: z.int().min(1),
  events: z.array(z.unknown()),
  entries: z.array(z.unknown()),
});
export const pictureLineSchema = z.strictObject({
  type: z.literal('picture'),
  id: idSchema,
  bytes: z.base64(),
});
export const lastLineSchema = z.strictObject({ type: z.literal('end'), sha256: z.string() });

/** The stored JSON goes in as it is, unparsed. */
export const commitLine = ({
  events,
  entries,
  ...head
}: Pick<CommitRow, 'memberId' | 'at' | 'version' | 'events' | 'entries'> & { commandId?: string }): string =>
  `${JSON.stringify({ type: 'commit', ...head }).slice(0, -1)},"events":${events ?? '[]'},"entries":${entries ?? '[]'}}\n`;

export const pictureLine = (id: string, chunk: Buffer): string =>
  lineOf({ type: 'picture', id, bytes: chunk.toString('base64') });

async function* withChecksum(lines: AsyncIterable<string>): AsyncGenerator<string> {
  const hash = createHash('sha256');
  for await (const text of lines) {
    hash.update(text);
    yield text;
  }
  yield lastLine(hash.digest('hex'));
}

/** A failure on the way reaches the reader as an error of this stream. */
export const packed = (lines: AsyncIterable<string>): Readable =>
  pipeline(Readable.from(withChecksum(lines), { objectMode: false }), createGzip({ level: 3 }), () => {});
