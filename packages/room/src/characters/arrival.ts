import { holdingSchemaOf, LIMITS, type Newcomer } from '@volya/protocol';
import { type Label, parseOrRefuse, refreshed, refuse, type Side, type Template } from '@volya/rules/core';
import { catalogueFor } from '../campaign/catalogue';
import { asKept } from '../chat/kept-rolls';
import { enterFight } from '../combat/entering';
import type { Draft } from '../draft';
import { isVeiled } from '../map/sight';
import { requireOwnPicture } from '../pictures/pictures';
import { requireGm } from '../rights';
import { shownScene } from '../scenes/shown';
import type { Records } from '../state/records';
import { fightOf, houseOf } from '../state/state';
import { allCharacters, gaugesOf, visibleNames } from './figures';
import { distinctNames, lettered } from './names';
import { setGauge } from './sheets';
import { leaveUnmet } from './unmet';

interface Placing {
  side: Side;
  count?: number;
  templateId?: string;
  /** With none the GM runs them, and a player may claim one of the party. */
  ownerId?: string | null;
  open?: boolean;
  hidden?: boolean;
  /** They share one place in the order. */
  grouped?: boolean;
  /** They stay out of a fight that is running. */
  aside?: boolean;
  /** The scene that they are cast in. */
  sceneId?: string | undefined;
  statless?: boolean;
}

/** One of the game's templates, with its things as this room's catalogue has them. */
export function fromTemplate({ state }: Draft, templates: readonly Template[], id: string): Newcomer {
  const { name, sheet, emblem } =
    templates.find((template) => template.id === id) ?? refuse('noSuchTemplate');
  return { name, ...(emblem && { emblem }), sheet: refreshed(state.game, sheet, catalogueFor(state, true)) };
}

/** A newcomer from outside, with the game's parts checked. */
export function vetNewcomer(draft: Draft, newcomer: Newcomer): Newcomer {
  const { schemas } = draft.state.game;
  const { sheet, habits, vitals, gmNotes, portraitId, holding, rolls } = newcomer;
  if (gmNotes) requireGm(draft);
  if (portraitId) requireOwnPicture(draft, portraitId, 'portrait');
  return {
    ...newcomer,
    sheet: parseOrRefuse(schemas.sheet, sheet),
    ...(habits && { habits: parseOrRefuse(schemas.habits, habits) }),
    ...(holding && { holding: parseOrRefuse(holdingSchemaOf(schemas.listing), holding) }),
    ...(vitals && { vitals: parseOrRefuse(schemas.vitals, vitals) }),
    ...(rolls && { rolls: rolls.map((roll) => asKept(draft.state.game, roll)) }),
  };
}

const isElsewhere = ({ state }: Draft, { side, sceneId }: Placing) =>
  side !== 'party' && sceneId !== undefined && sceneId !== shownScene(state)?.id;

/** An enemy who is added to a map with sight or fog has not been seen yet, unless they come straight into its fight. */
const isUnseen = (draft: Draft, placing: Placing) =>
  placing.side === 'enemy' &&
  !placing.hidden &&
  !isElsewhere(draft, placing) &&
  isVeiled(draft.state) &&
  (placing.aside || !fightOf(draft.state));

function putCharacter(draft: Draft, name: Label, newcomer: Newcomer, placing: Placing): string {
  const { side, templateId = null, ownerId = null, open = side === 'party', hidden = false } = placing;
  const { notes, gmNotes, description, emblem, holding, portraitId = null, gauges = {} } = newcomer;
  const away = isElsewhere(draft, placing);
  const { game } = draft.state;
  const sheet = game.arrived(newcomer.sheet, catalogueFor(draft.state, true));
  const { vitals: fresh, habits } = game.fresh(sheet, houseOf(draft.state));
  const vitals = (newcomer.vitals && game.resumed(fresh, newcomer.vitals)) ?? fresh;
  const id = draft.context.newId();
  const rank = (allCharacters(draft.state).at(-1)?.rank ?? 0) + 1;
  const ownership: Records['ownership'] = {
    memberId: ownerId,
    claimable: ownerId === null && side === 'party',
    retired: false,
  };

  draft.put('characters', id, {
    id,
    name,
    stem: hidden || away || isUnseen(draft, placing) ? newcomer.name : null,
    side,
    templateId,
    portraitId,
    addedAt: draft.context.now,
    rank,
    ...(description && { description }),
    ...(emblem && { emblem }),
  });
  draft.put('ownership', id, ownership);
  draft.put('visibility', id, {
    open,
    hidden,
    ...(away && { away }),
    ...(placing.statless && { statless: true }),
  });
  if (placing.sceneId !== undefined && side !== 'party')
    draft.put('whereabouts', id, { sceneIds: [placing.sceneId] });
  if (holding) draft.put('holdings', id, holding);
  draft.put('sheets', id, sheet);
  draft.put('vitals', id, vitals);
  draft.put('habits', id, newcomer.habits ?? habits);
  if (newcomer.rolls?.length) draft.put('characterRolls', id, { rolls: newcomer.rolls });
  if (notes) draft.put('notes', id, { text: notes });
  if (gmNotes) draft.put('gmNotes', id, { text: gmNotes });
  for (const gauge of gaugesOf(draft.state, id)) setGauge(draft, id, gauge, gauges[gauge.id] ?? gauge.value);
  return id;
}

/** One player must not take every place in the party. */
export function requireRoomForOwn({ state, byGm, memberId }: Draft): void {
  const own = [...state.ownership.values()].filter((each) => each.memberId === memberId && !each.retired);
  if (!byGm && own.length >= LIMITS.charactersEach)
    refuse('listFull', { list: 'ownCharacters', max: LIMITS.charactersEach });
}

export function requireRoomInParty({ state }: Draft, count: number): void {
  const party = [...state.characters.values()].filter(({ side }) => side === 'party');
  if (party.length + count > LIMITS.party) refuse('listFull', { list: 'party', max: LIMITS.party });
}

/** Brings characters into the room, and into the fight if one is running. */
export function addCharacters(draft: Draft, newcomer: Newcomer, placing: Placing): string[] {
  const { count = 1, hidden, grouped } = placing;
  requireRoomForOwn(draft);
  if (placing.side === 'party') requireRoomInParty(draft, count);
  if (placing.sceneId !== undefined && !(draft.byGm && draft.state.scenes.has(placing.sceneId)))
    refuse('noSuchScene');
  const away = isElsewhere(draft, placing);
  const unseen = isUnseen(draft, placing);
  const names =
    hidden || away || unseen
      ? distinctNames(
          newcomer.name,
          count,
          allCharacters(draft.state).map(({ name }) => name),
          lettered,
        )
      : distinctNames(newcomer.name, count, visibleNames(draft.state));
  const ids = names.map((name) => putCharacter(draft, name, newcomer, placing));
  if (unseen) leaveUnmet(draft, ids);
  const groupId = grouped && count > 1 ? draft.context.newId() : null;
  if (groupId) for (const id of ids) draft.put('groups', id, { groupId });
  if (!away) draft.notice(placing.ownerId === draft.memberId ? 'claimed' : 'arrived', ...ids);
  if (fightOf(draft.state) && !placing.aside && !away) enterFight(draft, ids);
  return ids;
}

/** Who plays a character that the caller brings in. */
export const bringerOf = (draft: Draft): string | null => (draft.byGm ? null : draft.memberId);

export function addReadyCharacter(draft: Draft, templateId: string): void {
  addCharacters(draft, fromTemplate(draft, draft.state.game.readyCharacters, templateId), {
    side: 'party',
    templateId,
    ownerId: bringerOf(draft),
  });
}
