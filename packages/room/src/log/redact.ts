import type { EntryBody, GaugeChange } from '@volya/protocol';
import { isClosed } from '../characters/figures';
import type { RoomState } from '../state/state';
import { type EntryForm, GM_ONLY } from './stored-entry';

type IsClosed = (id: string) => boolean;

function redactChanges(changes: readonly GaugeChange[], closed: IsClosed): GaugeChange[] {
  return changes.flatMap((change) => {
    if (!closed(change.characterId)) return [change];
    return change.gauge === 'health' ? [{ ...change, amount: null }] : [];
  });
}

/** Null when nothing is left that the table may read. */
function redact(state: RoomState, whole: EntryBody, closed: IsClosed): EntryBody | null {
  const body = whole.changes ? { ...whole, changes: redactChanges(whole.changes, closed) } : whole;
  switch (body.kind) {
    case 'card':
      return { ...body, card: state.game.redact(body.card, closed) };
    case 'initiative':
      return {
        ...body,
        rolls: body.rolls.map((roll) => (closed(roll.characterId) ? { ...roll, trait: null } : roll)),
      };
    case 'adjusted':
      return body.changes?.length ? body : null;
    default:
      return body;
  }
}

/** Who may read an entry, and in what form, as the room stands now. */
export function formsOf(state: RoomState, body: EntryBody): EntryForm[] {
  const closed = (id: string) => isClosed(state, id);
  const redacted = body.cast?.some(({ id }) => closed(id)) ? redact(state, body, closed) : body;
  if (redacted === body) return [{ audience: 'all', body }];
  const whole = { audience: GM_ONLY, body };
  return redacted ? [whole, { audience: 'all', body: redacted }] : [whole];
}
