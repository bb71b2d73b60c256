import { type LogEntry, THE_PUBLIC } from '@volya/protocol';
import type { Locale } from '@volya/rules/core';
import { Recap } from '@volya/text/recap';
import { OUTLINE } from '../commits/commit';
import { asRead } from '../log/visible';
import type { LiveRoom } from '../rooms/live-room';
import { WORDS } from '../words';
import { entriesOf } from './spans';

/** The latest standing entry of a kind, up to a commit. */
async function latest(
  { log }: LiveRoom,
  kind: LogEntry['kind'],
  to: number,
): Promise<{ seq: number; entry: LogEntry } | undefined> {
  for await (const batch of log.walk({
    from: 1,
    to,
    backwards: true,
    outline: OUTLINE.chapter,
    rowsAtOnce: 20,
  }))
    for await (const read of asRead(log, THE_PUBLIC, batch)) {
      const found = read.find(({ entry }) => entry.kind === kind && !entry.struck);
      if (found) return found;
    }
  return undefined;
}

/** The running session as a spectator could have followed it, so that the GM can give the page to anyone. */
export async function recapOf(room: LiveRoom, lang: Locale): Promise<string | undefined> {
  const { log, state } = room;
  const opening = state.session.size > 0 ? await latest(room, 'sessionStarted', log.head) : undefined;
  if (!opening) return undefined;
  const recap = new Recap(WORDS[lang], room.wording);
  const firstScene = await latest(room, 'scene', opening.seq);
  if (firstScene) recap.add(firstScene.entry);
  for await (const batch of entriesOf(log, THE_PUBLIC, {
    from: opening.seq,
    to: log.head,
    opening: opening.entry,
    closing: null,
  }))
    for (const { entry } of batch) recap.add(entry);
  return recap.finish();
}
