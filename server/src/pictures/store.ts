import { inMegabytes } from '@volya/protocol';
import type { NewPicture } from '@volya/room';
import { Refusal, refuse, sum } from '@volya/rules/core';
import { and, eq } from 'drizzle-orm';
import type { Queries } from '../database/database';
import { pictureChunks } from '../database/schema';
import { quotaOf } from '../limits/quota';
import { newId } from '../random';
import type { LiveRoom } from '../rooms/live-room';
import type { Services } from '../services';
import type { Encoded } from './encode';

/** The embedded database has one connection, and a large picture in one statement would hold it too long. */
export const CHUNK_BYTES = 256 * 1024;

const chunksOf = (roomId: string, pictureId: string) =>
  and(eq(pictureChunks.roomId, roomId), eq(pictureChunks.pictureId, pictureId));

export const writeChunk = (
  db: Queries,
  roomId: string,
  pictureId: string,
  place: number,
  bytes: Buffer,
): Promise<unknown> => db.insert(pictureChunks).values({ roomId, pictureId, place, bytes });

async function writePicture(db: Queries, roomId: string, pictureId: string, bytes: Buffer): Promise<void> {
  for (let place = 0; place * CHUNK_BYTES < bytes.length; place++)
    await writeChunk(
      db,
      roomId,
      pictureId,
      place,
      bytes.subarray(place * CHUNK_BYTES, (place + 1) * CHUNK_BYTES),
    );
}

export async function pictureIdsOf(db: Queries, roomId: string): Promise<string[]> {
  const firsts = await db
    .select({ id: pictureChunks.pictureId })
    .from(pictureChunks)
    .where(and(eq(pictureChunks.roomId, roomId), eq(pictureChunks.place, 0)));
  return firsts.map(({ id }) => id);
}

export const erasePicture = (db: Queries, roomId: string, pictureId: string): Promise<unknown> =>
  db.delete(pictureChunks).where(chunksOf(roomId, pictureId));

export async function* readPicture(db: Queries, roomId: string, pictureId: string): AsyncGenerator<Buffer> {
  for (let place = 0; ; place++) {
    const [chunk] = await db
      .select({ bytes: pictureChunks.bytes })
      .from(pictureChunks)
      .where(and(chunksOf(roomId, pictureId), eq(pictureChunks.place, place)));
    if (chunk) yield chunk.bytes;
    if (!chunk || chunk.bytes.length < CHUNK_BYTES) return;
  }
}

/** Stores pictures' bytes, and then has `record` commit them to the room. If that is refused, they are taken out again. */
export async function storePictures<const List extends readonly Encoded[], Result>(
  { database: { db }, settings }: Services,
  { id: roomId, state }: LiveRoom,
  kind: NewPicture['kind'],
  encoded: List,
  record: (pictures: { [Index in keyof List]: NewPicture }) => Promise<Result>,
): Promise<Result> {
  const quota = quotaOf(settings).pictures;
  const needed =
    sum([...state.pictures.values()].map(({ bytes }) => bytes)) +
    sum(encoded.map(({ bytes }) => bytes.length));
  if (needed > quota) refuse('roomFull', { megabytes: inMegabytes(quota) });
  const pictures: NewPicture[] = [];
  for (const { bytes, width, height } of encoded) {
    const id = newId();
    await writePicture(db, roomId, id, bytes);
    pictures.push({ id, kind, width, height, bytes: bytes.length });
  }
  try {
    return await record(pictures as { [Index in keyof List]: NewPicture });
  } catch (error) {
    // After any other error the commit may have landed, and would then need these bytes.
    if (error instanceof Refusal) for (const { id } of pictures) await erasePicture(db, roomId, id);
    throw error;
  }
}
