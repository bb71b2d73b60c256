import { roomRecord } from '@volya/room';
import { labelIn, refuse, sum } from '@volya/rules/core';
import type { Download } from '../http/download';
import { commitLine, lineOf, packed, pictureLine } from '../packed-lines/lines';
import { readPicture } from '../pictures/chunks';
import type { LiveRoom } from '../rooms/live-room';
import type { Services } from '../services';
import { CAMPAIGN } from './format';

/** A rough weight, for sharing the progress bar between commits and pictures. */
const BYTES_A_COMMIT = 1000;

/** The room as it stands at this call, however play goes on meanwhile. Seats and invites are not in its commits, and so not in the file. */
export function exportCampaign(
  { store, database }: Services,
  room: LiveRoom,
  onProgress: (share: number) => void,
): Download {
  const { id: roomId, state, log } = room;
  const pictures = [...state.pictures.values()];
  const total = log.head * BYTES_A_COMMIT + sum(pictures.map(({ bytes }) => bytes));

  async function* lines(): AsyncGenerator<string> {
    yield lineOf({ ...CAMPAIGN, game: state.game.id });
    let done = 0;
    for await (const rows of store.rows(roomId, 0, log.head)) {
      yield rows.map(({ seq: _seq, commandId: _commandId, ...row }) => commitLine(row)).join('');
      done += rows.length * BYTES_A_COMMIT;
      onProgress(done / total);
    }
    for (const { id } of pictures) {
      for await (const chunk of readPicture(database.db, roomId, id)) {
        yield pictureLine(id, chunk);
        done += chunk.length;
        onProgress(done / total);
      }
    }
    if (done < total) refuse('noSuchRoom');
  }

  return {
    name: `${labelIn(roomRecord(state).name, 'en')}.volya`,
    type: 'application/octet-stream',
    content: packed(lines()),
  };
}
