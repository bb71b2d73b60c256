import { inMegabytes } from '@volya/protocol';
import type { NewPicture } from '@volya/room';
import { Refusal, refuse, sum } from '@volya/rules/core';
import { quotaOf } from '../limits/quota';
import { newId } from '../random';
import type { LiveRoom } from '../rooms/live-room';
import type { Services } from '../services';
import { erasePicture, writePicture } from './chunks';
import type { Encoded } from './encode';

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
