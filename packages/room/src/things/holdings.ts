import { type EntryOf, type Holding, LIMITS, STASH, type Thing } from '@volya/protocol';
import { type Label, refuse } from '@volya/rules/core';
import { dequal } from 'dequal/lite';
import { isHidden, isPlayers, isStatless } from '../characters/figures';
import { replaceSheet } from '../characters/sheets';
import { sees } from '../characters/view';
import type { Draft } from '../draft';
import { requireCharacter, requireOwn } from '../rights';
import { type Reading, type RoomState, required, roomRecord } from '../state/state';

const EMPTY: Holding = { things: [], coins: 0 };

export const holdingOf = (state: Reading<'holdings'>, id: string): Holding => state.holdings.get(id) ?? EMPTY;

/** Everyone at the table knows all that it holds. */
export const isOpenHolder = (state: Reading<'piles' | 'characters' | 'ownership'>, id: string): boolean =>
  id === STASH || (state.piles.get(id)?.out ?? isPlayers(state, id));

export const isSecretHolder = (state: RoomState, id: string): boolean =>
  state.piles.get(id)?.out === false || isHidden(state, id);

const sheetOf = (state: RoomState, id: string) => (isStatless(state, id) ? undefined : state.sheets.get(id));

/** All that a holder has, the gear on a sheet included. */
export function thingsOf(state: RoomState, id: string): Thing[] {
  const sheet = sheetOf(state, id);
  const worn = sheet ? state.game.gear.of(sheet) : [];
  return [
    ...holdingOf(state, id).things,
    ...worn.map(({ gear, count }) => ({ id: gear.id, name: gear.name, count, note: '', gear })),
  ];
}

/** A holder's name, or null for the stash. Anyone may take from the stash or a pile that is out, and give to whomever they can see. */
export function requireHolder(draft: Draft, id: string, to: 'takeFrom' | 'giveTo'): Label | null {
  if (id === STASH) return null;
  const pile = draft.state.piles.get(id);
  if (pile && (pile.out || draft.byGm)) return pile.name;
  // Most often a pile that someone quicker has emptied.
  if (to === 'takeFrom' && !sees(draft.state, draft.context.caller, id)) refuse('thingGone');
  return (to === 'takeFrom' ? requireOwn : requireCharacter)(draft, id).name;
}

function putHolding(draft: Draft, id: string, part: Partial<Holding>): void {
  const holding = { ...holdingOf(draft.state, id), ...part };
  if (holding.things.length > 0 || holding.coins > 0) draft.put('holdings', id, holding);
  else draft.remove('holdings', id);
}

/** Gear goes onto a sheet, unless it is for sale. Things that are alike are counted together. */
export function giveThing(
  draft: Draft,
  holderId: string,
  { id: _id, ...thing }: Omit<Thing, 'id'> & { id?: string },
  keptId?: string,
): void {
  const { state } = draft;
  const sheet = sheetOf(state, holderId);
  if (sheet && thing.gear && thing.price === undefined) {
    replaceSheet(draft, holderId, state.game.gear.with(sheet, thing.gear, thing.count));
    return;
  }
  const { things } = holdingOf(state, holderId);
  const alike = things.find(({ id: _other, ...other }) =>
    dequal({ ...other, count: 0 }, { ...thing, count: 0 }),
  );
  const count = (alike?.count ?? 0) + thing.count;
  if (count > LIMITS.thingCount) refuse('listFull', { list: 'stack', max: LIMITS.thingCount });
  if (!alike && things.length >= LIMITS.things) refuse('listFull', { list: 'stacks', max: LIMITS.things });
  putHolding(draft, holderId, {
    things: alike
      ? things.map((each) => (each === alike ? { ...each, count } : each))
      : [...things, { ...thing, id: keptId ?? draft.context.newId() }],
  });
}

/** Puts a thing that was taken and given again, as an edit does, back where it stood in an earlier list. */
export function keepPlace(draft: Draft, holderId: string, thingId: string, earlier: readonly Thing[]): void {
  const { things } = holdingOf(draft.state, holderId);
  const [last, place] = [things.at(-1), earlier.findIndex(({ id }) => id === thingId)];
  if (last?.id === thingId && place !== -1)
    putHolding(draft, holderId, { things: things.slice(0, -1).toSpliced(place, 0, last) });
}

export const requireThing = (state: RoomState, holderId: string, thingId: string): Thing =>
  thingsOf(state, holderId).find(({ id }) => id === thingId) ?? refuse('thingGone');

/** Returns what was taken, without its price. Refuses to take more than there is, so two who grab at once cannot both get it. */
export function takeThing(draft: Draft, holderId: string, thingId: string, count: number): Thing {
  const { state } = draft;
  const thing = requireThing(state, holderId, thingId);
  const { things } = holdingOf(state, holderId);
  if (count > thing.count) refuse('thingGone');
  if (thing.gear && !things.includes(thing))
    replaceSheet(draft, holderId, state.game.gear.with(required(state.sheets, holderId), thing.gear, -count));
  else
    putHolding(draft, holderId, {
      things: things.flatMap((each) =>
        each !== thing ? each : count < each.count ? { ...each, count: each.count - count } : [],
      ),
    });
  const { price: _price, ...taken } = thing;
  return { ...taken, count };
}

export function addCoins(draft: Draft, holderId: string, more: number): void {
  const had = holdingOf(draft.state, holderId).coins;
  if (had + more < 0) refuse('notEnoughCoins', { needed: -more, had });
  if (had + more > LIMITS.coins) refuse('listFull', { list: 'coins', max: LIMITS.coins });
  putHolding(draft, holderId, { coins: had + more });
}

type Told = Pick<EntryOf<'things'>, 'how' | 'from' | 'to'> & { things?: readonly Thing[]; coins?: number };

/** Logs a change that the table can see, and clears away any pile that it has emptied. The rest is the GM's preparation. */
export function tell(draft: Draft, { things = [], coins = 0, ...told }: Told, ...holderIds: string[]): void {
  const { state } = draft;
  if (!holderIds.some((id) => isOpenHolder(state, id))) return;
  const { currency } = roomRecord(state);
  const isSecret = (id: string) => isSecretHolder(state, id);
  const [fromId = '', toId = ''] = holderIds;
  // What comes from or goes to somewhere secret is simply gained or lost.
  const how =
    ['moved', 'bought'].includes(told.how) && isSecret(fromId)
      ? { how: 'gained' as const, to: told.to }
      : ['moved', 'found'].includes(told.how) && isSecret(toId)
        ? { how: 'lost' as const, from: told.from }
        : told;
  draft.log(
    {
      kind: 'things',
      ...how,
      things: things.map(({ name, count }) => ({ name, count })),
      coins: told.how === 'bought' && how !== told ? 0 : coins,
      ...(currency && { currency }),
    },
    holderIds.filter((id) => state.characters.has(id) && (how === told || !isSecret(id))),
  );
  draft.remove('piles', ...holderIds.filter((id) => state.piles.get(id)?.out && !state.holdings.has(id)));
}

/** What comes out of a pile that is out has been found. */
export const tellMove = (draft: Draft, fromId: string, toId: string, told: Omit<Told, 'how'>): void =>
  tell(draft, { how: draft.state.piles.get(fromId)?.out ? 'found' : 'moved', ...told }, fromId, toId);
