import type { MirrorService, MirrorStatus } from '@volya/protocol';
import { readEntries } from '../commits/commit';
import { type Errand, type Run, retry } from '../errands/errand';
import { breathe } from '../limits/breathe';
import type { LiveRoom } from '../rooms/live-room';
import type { Services } from '../services';
import { WORDS } from '../words';
import { type Mirror, piecesOf, post, SERVICES } from './messengers';
import { HOLD_MS, tell } from './telling';

export interface MirrorNotes extends Partial<Pick<MirrorStatus, 'sentAt' | 'failure'>> {
  /** How many pieces of the commit after the cursor have gone. */
  part?: number;
}

/** Read in one run, so that it ends well within its lease. */
const MOST_COMMITS = 1000;
/** The service will say the same until the GM has mended something, and then they press Test. */
const REFUSED_REST_MS = 3_600_000;

/** As much as one message holds, and where that leaves the mirror. */
async function nextMessage(errand: Errand, room: LiveRoom, { store, now }: Services) {
  const service = errand.kind as MirrorService;
  const { lang }: Mirror = JSON.parse(errand.target);
  const { log, wording } = room;
  const next = { text: '', cursor: errand.cursor, part: (JSON.parse(errand.notes) as MirrorNotes).part ?? 0 };
  const upTo = Math.min(log.head, errand.cursor + MOST_COMMITS);

  for await (const rows of store.rows(room.id, errand.cursor, upTo))
    for (const row of rows) {
      if (row.at + HOLD_MS > now()) return { ...next, dueAt: row.at + HOLD_MS };
      const pieces: string[] = [];
      for (const stored of readEntries(row))
        pieces.push(...piecesOf(service, await tell(log, { words: WORDS[lang], wording }, row, stored)));
      for (const piece of pieces.slice(next.part)) {
        const text = next.text ? `${next.text}\n\n${piece}` : piece;
        if (text.length > SERVICES[service].length) return { ...next, dueAt: now() };
        [next.text, next.part] = [text, next.part + 1];
      }
      [next.cursor, next.part] = [row.seq, 0];
      await breathe();
    }
  return { ...next, dueAt: upTo < log.head ? now() : null };
}

/** Posts the next part of the spectators' log, for as long as whoever connected the mirror is a GM. */
export const runMirror: Run = async (errand, room, services) => {
  if (room.state.members.get(errand.memberId ?? '')?.role !== 'gm') return 'drop';
  const { outbound, now } = services;
  const notes: MirrorNotes = JSON.parse(errand.notes);
  const noting = (more: MirrorNotes) => JSON.stringify({ ...notes, ...more });
  const { text, cursor, part, dueAt } = await nextMessage(errand, room, services);
  if (!text) return { dueAt, cursor, notes: noting({ part }) };

  const { failure, restMs } = await post(
    outbound,
    errand.kind as MirrorService,
    JSON.parse(errand.target),
    text,
  );
  if (!failure)
    return { dueAt, cursor, notBefore: now() + restMs, notes: noting({ part, failure, sentAt: now() }) };
  return {
    ...retry(errand, now(), failure.why === 'refused' ? REFUSED_REST_MS : restMs),
    notes: noting({ failure }),
  };
};
