import { inMegabytes } from '@volya/protocol';
import type { Context, Deciding, Decision, NewPicture, RoomState, Seat } from '@volya/room';
import { Refusal, refuse, sum } from '@volya/rules/core';
import { quotaOf } from '../limits/quota';
import { newId } from '../random';
import type { LiveRoom } from '../rooms/live-room';
import type { Services } from '../services';
import { erasePicture, writePicture } from './chunks';
import type { Encoded } from './encode';

export const bytesOfPictures = (state: RoomState): number =>
  sum([...state.pictures.values()].map(({ bytes }) => bytes));

/** Stores pictures' bytes, and then commits them to the room as `record` decides. If that is refused, they are taken out again. */
export async function storePictures<const List extends readonly (Encoded & Pick<NewPicture, 'mediaType'>)[]>(
  { database, settings }: Services,
  room: LiveRoom,
  from: Seat,
  kind: NewPicture['kind'],
  encoded: List,
  record: (
    state: RoomState,
    pictures: { [Index in keyof List]: NewPicture },
    context: Context,
  ) => Decision | Deciding,
): Promise<string> {
  const [{ db }, { id: roomId }, quota] = [database, room, quotaOf(settings).pictures];
  function requireQuota(state: RoomState): void {
    if (bytesOfPictures(state) + sum(encoded.map(({ bytes }) => bytes.length)) > quota)
      refuse('roomFull', { megabytes: inMegabytes(quota) });
  }
  requireQuota(room.state);
  database.requireSpace();

  const pictures: NewPicture[] = [];
  for (const { bytes, ...about } of encoded) {
    const id = newId();
    await writePicture(db, roomId, id, bytes);
    pictures.push({ id, kind, ...about, bytes: bytes.length });
  }
  try {
    await room.submit({
      from,
      decide(state, context) {
        // Again in the room's turn, since other uploads may have landed meanwhile.
        requireQuota(state);
        return record(state, pictures as { [Index in keyof List]: NewPicture }, context);
      },
    });
    return pictures[0]?.id ?? '';
  } catch (error) {
    // After any other error the commit may have landed, and would then need these bytes.
    if (error instanceof Refusal) for (const { id } of pictures) await erasePicture(db, roomId, id);
    throw error;
  }
}
