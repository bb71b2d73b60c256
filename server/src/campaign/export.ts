import { createHash } from 'node:crypto';
import { pipeline, Readable } from 'node:stream';
import { createGzip } from 'node:zlib';
import { roomRecord } from '@volya/room';
import { labelIn, refuse, sum } from '@volya/rules/core';
import type { Download } from '../http/download';
import { readPicture } from '../pictures/store';
import type { LiveRoom } from '../rooms/live-room';
import type { Services } from '../services';
import { CAMPAIGN_FORMAT, CAMPAIGN_VERSION, lastLine } from './format';

/** A rough weight, for sharing the progress bar between commits and pictures. */
const BYTES_A_COMMIT = 1000;

async function* withChecksum(lines: AsyncIterable<string>): AsyncGenerator<string> {
  const hash = createHash('sha256');
  for await (const text of lines) {
    hash.update(text);
    yield text;
  }
  yield lastLine(hash.digest('hex'));
}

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
    yield `${JSON.stringify({ format: CAMPAIGN_FORMAT, version: CAMPAIGN_VERSION, game: state.game.id })}\n`;
    let done = 0;
    for await (const rows of store.rows(roomId, 0, log.head)) {
      // The stored JSON goes in as it is, unparsed.
      yield rows
        .map(({ memberId, at, version, events, entries }) => {
          const head = JSON.stringify({ type: 'commit', memberId, at, version }).slice(0, -1);
          return `${head},"events":${events ?? '[]'},"entries":${entries ?? '[]'}}\n`;
        })
        .join('');
      done += rows.length * BYTES_A_COMMIT;
      onProgress(done / total);
    }
    for (const { id } of pictures) {
      for await (const chunk of readPicture(database.db, roomId, id)) {
        yield `${JSON.stringify({ type: 'picture', id, bytes: chunk.toString('base64') })}\n`;
        done += chunk.length;
        onProgress(done / total);
      }
    }
    if (done < total) refuse('noSuchRoom');
  }

  return {
    name: `${labelIn(roomRecord(state).name, 'en')}.volya`,
    type: 'application/octet-stream',
    // A failure reaches the reader as an error of the last stream.
    content: pipeline(
      Readable.from(withChecksum(lines()), { objectMode: false }),
      createGzip({ level: 3 }),
      () => {},
    ),
  };
}
