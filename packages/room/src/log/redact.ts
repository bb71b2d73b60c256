import type { EntryBody, GaugeChange } from '@volya/protocol';
import type { NoteOptions } from '@volya/rules/core';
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

function redact(state: RoomState, { changes: moved = [], ...rest }: EntryBody, closed: IsClosed): EntryBody {
  const changes = redactChanges(moved, closed);
  const body: EntryBody = { ...rest, ...(changes.length > 0 && { changes }) };
  switch (body.kind) {
    case 'card':
      return { ...body, card: state.game.redact(body.card, closed) };
    case 'initiative':
      return {
        ...body,
        rolls: body.rolls.map((roll) => (closed(roll.characterId) ? { ...roll, trait: null } : roll)),
      };
    default:
      return body;
  }
}

/** Who may read an entry, and in what form, as the room stands now. */
export function formsOf(state: RoomState, body: EntryBody, { statistics }: NoteOptions = {}): EntryForm[] {
  const closed = (id: string) => isClosed(state, id);
  if (!body.cast?.some(({ id }) => closed(id))) return [{ audience: 'all', body }];
  const whole = { audience: GM_ONLY, body };
  return statistics ? [whole] : [whole, { audience: 'all', body: redact(state, body, closed) }];
}
