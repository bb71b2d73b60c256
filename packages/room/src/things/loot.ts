import type { Thing } from '@volya/protocol';
import {
  type Label,
  type Locale,
  labelIn,
  MAX_NAME_LENGTH,
  mapLabel,
  refuse,
  stemOf,
} from '@volya/rules/core';
import { isHidden, isOut, isPlayers } from '../characters/figures';
import type { Draft } from '../draft';
import type { Handlers } from '../handlers';
import { requireCharacter, requireGm, requireOwn } from '../rights';
import { requireScene } from '../scenes/commands';
import { required } from '../state/state';
import { requireEnds } from './commands';
import { addCoins, giveThing, holdingOf, takeThing, tell, tellMove, thingsOf } from './holdings';

function requirePile(draft: Draft, id: string) {
  requireGm(draft);
  return draft.state.piles.get(id) ?? refuse('noSuchLoot');
}

function moveAll(draft: Draft, fromId: string, toId: string): { things: Thing[]; coins: number } {
  const { coins } = holdingOf(draft.state, fromId);
  const things = thingsOf(draft.state, fromId).map(({ id, count }) => takeThing(draft, fromId, id, count));
  for (const thing of things) giveThing(draft, toId, thing);
  addCoins(draft, fromId, -coins);
  addCoins(draft, toId, coins);
  return { things, coins };
}

/** Each kind of them once, as far as a name has room. */
function namesOf(fallen: readonly { name: Label }[]): Label {
  const listIn = (locale: Locale) =>
    [...new Set(fallen.map(({ name }) => labelIn(stemOf(name), locale)))].join(', ');
  const names = mapLabel({ en: listIn('en'), ru: listIn('ru') }, (text) =>
    text.length > MAX_NAME_LENGTH ? `${text.slice(0, MAX_NAME_LENGTH - 1)}…` : text,
  );
  return labelIn(names, 'en') === labelIn(names, 'ru') ? labelIn(names, 'en') : names;
}

export const lootHandlers = {
  'loot.save'(draft, { pileId, name, sceneId }) {
    requireGm(draft);
    const pile =
      pileId === undefined ? { id: draft.context.newId(), out: false } : requirePile(draft, pileId);
    draft.put('piles', pile.id, {
      ...pile,
      name,
      sceneId: sceneId === undefined ? null : requireScene(draft, sceneId).id,
    });
  },

  'loot.show'(draft, { pileId, out }) {
    const pile = requirePile(draft, pileId);
    if (out && !draft.state.holdings.has(pileId)) refuse('lootIsEmpty');
    draft.put('piles', pileId, { ...pile, out });
    draft.requireChange();
    if (out) tell(draft, { how: 'putOut', from: pile.name, ...holdingOf(draft.state, pileId) }, pileId);
  },

  'loot.remove'(draft, { pileId }) {
    requirePile(draft, pileId);
    for (const table of ['piles', 'holdings'] as const) draft.remove(table, pileId);
  },

  'loot.takeAll'(draft, { fromId, toId }) {
    const ends = requireEnds(draft, fromId, toId);
    const moved = moveAll(draft, fromId, toId);
    if (moved.things.length + moved.coins === 0) refuse('thingGone');
    tellMove(draft, fromId, toId, { ...ends, ...moved });
  },

  /** Strips the fallen: for one's own character, or with no `toId`, into a pile for everyone. */
  'loot.search'(draft, { characterIds, toId }) {
    const to = toId === undefined ? undefined : requireOwn(draft, toId).name;
    const fallen = [...new Set(characterIds)].map((id) => requireCharacter(draft, id));
    for (const { id, name } of fallen) {
      if (isHidden(draft.state, id)) refuse('isHidden', { name });
      if (isPlayers(draft.state, id) || !isOut(draft.state, id) || id === toId)
        refuse('stillStanding', { name });
    }
    for (const { id } of fallen)
      draft.put('visibility', id, { ...required(draft.state.visibility, id), looted: true });
    const from = namesOf(fallen);
    const holderId = toId ?? draft.context.newId();
    if (toId === undefined)
      draft.put('piles', holderId, { id: holderId, name: from, out: true, sceneId: null });
    for (const { id, name } of fallen) {
      const moved = moveAll(draft, id, holderId);
      if (to !== undefined) tell(draft, { how: 'found', from: name, to, ...moved }, id, holderId);
    }
    draft.requireChange();
    if (to === undefined)
      tell(draft, { how: 'putOut', from: from, ...holdingOf(draft.state, holderId) }, holderId);
  },
} satisfies Partial<Handlers>;
