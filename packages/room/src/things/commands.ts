import { STASH } from '@volya/protocol';
import { refuse } from '@volya/rules/core';
import { catalogueFor } from '../campaign/catalogue';
import { isPlayers } from '../characters/figures';
import type { Draft } from '../draft';
import type { Handlers } from '../handlers';
import { requireCharacter, requireGm, requireInPlay, requireOwn } from '../rights';
import {
  addCoins,
  giveThing,
  holdingOf,
  isSecretHolder,
  keepPlace,
  requireHolder,
  requireThing,
  takeThing,
  tell,
  tellMove,
} from './holdings';

export function requireEnds(draft: Draft, fromId: string, toId: string) {
  const ends = { from: requireHolder(draft, fromId, 'takeFrom'), to: requireHolder(draft, toId, 'giveTo') };
  return fromId === toId ? refuse('noChange') : ends;
}

/** A holder whose list the caller may write in: a player's own characters and the stash. */
function requireKeeper(draft: Draft, holderId: string) {
  const name = requireHolder(draft, holderId, 'takeFrom');
  if (draft.state.piles.has(holderId)) requireGm(draft);
  return name;
}

export const thingHandlers = {
  /** A player writes down plain things, as on paper. Gear and prices are the GM's. */
  'thing.save'(draft, { holderId, thingId, listingId, count, note, price, was, ...command }) {
    const holder = requireKeeper(draft, holderId);
    const { state } = draft;
    const earlier = thingId === undefined ? undefined : requireThing(state, holderId, thingId);
    if (listingId !== undefined || price !== undefined || earlier?.gear) requireGm(draft);
    if (earlier && was !== undefined && was !== earlier.count) refuse('editedMeanwhile');
    const gear =
      listingId === undefined
        ? earlier?.gear
        : (catalogueFor(state, true).find(
            (listing) => listing.id === listingId && state.game.gear.canBeCarried(listing),
          ) ?? refuse('noSuchEntryInCatalogue'));
    const thing = {
      id: '',
      name: gear?.name ?? command.name ?? refuse('nameNeeded'),
      count,
      note,
      ...(gear && { gear }),
    };
    if (earlier) takeThing(draft, holderId, earlier.id, earlier.count);
    giveThing(
      draft,
      holderId,
      { ...thing, ...(price !== undefined && { price }) },
      earlier?.gear ? undefined : thingId,
    );
    if (earlier) keepPlace(draft, holderId, earlier.id, holdingOf(state, holderId).things);
    const more = count - (earlier?.count ?? 0);
    const things = [{ ...thing, count: Math.abs(more) }];
    if (more !== 0)
      tell(
        draft,
        more > 0 ? { how: 'gained', to: holder, things } : { how: 'lost', from: holder, things },
        holderId,
      );
  },

  'thing.remove'(draft, { holderId, thingId, count }) {
    const from = requireKeeper(draft, holderId);
    tell(draft, { how: 'lost', from, things: [takeThing(draft, holderId, thingId, count)] }, holderId);
  },

  'thing.move'(draft, { fromId, toId, thingId, count }) {
    const ends = requireEnds(draft, fromId, toId);
    const thing = takeThing(draft, fromId, thingId, count);
    giveThing(draft, toId, thing);
    tellMove(draft, fromId, toId, { ...ends, things: [thing] });
  },

  /** `price` is what the buyer saw, so that nobody pays one that has just gone up. */
  'thing.buy'(draft, { fromId, toId, thingId, count, price }) {
    const ends = { to: requireOwn(draft, toId).name, from: requireInPlay(draft, fromId).name };
    const ware = holdingOf(draft.state, fromId).things.find(({ id }) => id === thingId);
    if (ware?.price === undefined || fromId === toId) refuse('thingGone');
    if (ware.price !== price) refuse('priceChanged');
    const thing = takeThing(draft, fromId, thingId, count);
    addCoins(draft, toId, -price * count);
    addCoins(draft, fromId, price * count);
    giveThing(draft, toId, thing);
    tell(draft, { how: 'bought', ...ends, things: [thing], coins: price * count }, fromId, toId);
  },

  /** A player may spend, and only the GM makes money. */
  'coins.adjust'(draft, { holderId, by }) {
    const holder = requireKeeper(draft, holderId);
    if (by > 0) requireGm(draft);
    addCoins(draft, holderId, by);
    draft.requireChange();
    tell(
      draft,
      by > 0 ? { how: 'gained', to: holder, coins: by } : { how: 'lost', from: holder, coins: -by },
      holderId,
    );
  },

  'coins.move'(draft, { fromId, toId, coins }) {
    const ends = requireEnds(draft, fromId, toId);
    addCoins(draft, fromId, -coins);
    addCoins(draft, toId, coins);
    tellMove(draft, fromId, toId, { ...ends, coins });
  },

  /** In equal shares. What is left over stays with a character, and otherwise goes to the stash. */
  'coins.split'(draft, { fromId, characterIds }) {
    const from = requireHolder(draft, fromId, 'takeFrom');
    const ids = [...new Set(characterIds)];
    for (const id of ids) if (!isPlayers(draft.state, requireCharacter(draft, id).id)) refuse('notAnAlly');
    const { coins } = holdingOf(draft.state, fromId);
    const share = Math.floor(coins / ids.length);
    if (share === 0) refuse('notEnoughCoins', { needed: ids.length, had: coins });
    addCoins(draft, fromId, -coins);
    for (const id of ids) addCoins(draft, id, share);
    addCoins(draft, draft.state.characters.has(fromId) ? fromId : STASH, coins % ids.length);
    if (isSecretHolder(draft.state, fromId))
      for (const id of ids)
        tell(draft, { how: 'gained', to: requireCharacter(draft, id).name, coins: share }, id);
    else
      tell(
        draft,
        { how: 'split', from, coins: share },
        ...ids,
        ...(draft.state.piles.has(fromId) ? [fromId] : []),
      );
  },
} satisfies Partial<Handlers>;
