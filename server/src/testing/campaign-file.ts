import { createHash } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import { FORMAT_VERSION } from '../commits/commit';
import { lastLine } from '../packed-lines/lines';

/** A campaign file's lines, less its checksum. */
export const unpack = (file) =>
  gunzipSync(file)
    .toString()
    .trimEnd()
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));

/** A file of these lines, with a checksum that fits them. */
export function pack(lines) {
  const text = lines.map((line) => `${JSON.stringify(line)}\n`).join('');
  return gzipSync(text + lastLine(createHash('sha256').update(text).digest('hex')), { level: 1 });
}

/** A test room as a campaign file. */
export function fileOf(room) {
  const commits = room.commits.map(({ events, entries }) => ({
    type: 'commit',
    memberId: 'gm',
    at: room.now,
    version: FORMAT_VERSION,
    events,
    entries,
  }));
  return pack([{ format: 'volya-campaign', version: 1, game: room.state.game.id }, ...commits]);
}
