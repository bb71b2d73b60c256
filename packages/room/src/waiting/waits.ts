import { awaiting, type Viewer, type Wait } from '@volya/protocol';
import { type Decision, decideAside } from '../attempt';
import { ownerOf, playerOf } from '../characters/figures';
import { openDefence } from '../combat/turns';
import { combatSections } from '../combat/view';
import type { Context, Draft } from '../draft';
import { memberSections } from '../members/view';
import { MAIN } from '../state/records';
import { fightOf, type RoomState, roomRecord } from '../state/state';

/** What the table waits for, as far as a viewer may know. With none, all of it. */
export const waitsIn = (state: RoomState, viewer: Viewer = { role: 'gm', memberId: null }): Wait[] =>
  awaiting(
    {
      room: memberSections.room.build(state, viewer),
      fight: combatSections.fight.build(state, viewer),
      prompts: combatSections.prompts.build(state, viewer),
    },
    (id) => playerOf(state, id),
  );

/** The wait whose time runs out first. */
export function nextToExpire(state: RoomState): (Wait & { until: number }) | undefined {
  return waitsIn(state)
    .flatMap(({ until, ...wait }) => (until === undefined ? [] : { ...wait, until }))
    .sort((a, b) => a.until - b.until)[0];
}

/** Dates each wait that a command has begun. One that is put again, or to another player, begins anew. */
export function settleWaits(draft: Draft): void {
  const { base, state } = draft;
  const { now } = draft.context;
  const isHandedOver = (id: string) => ownerOf(base, id) !== ownerOf(state, id);

  if (state.prompts !== base.prompts || state.ownership !== base.ownership)
    draft.putAll(
      'prompts',
      [...state.prompts].flatMap(([id, prompt]) => {
        const was = base.prompts.get(id);
        const isUnsealed = was?.kind === 'roll' && prompt.kind === 'roll' && was.sealed && !prompt.sealed;
        const since = !was || isUnsealed || isHandedOver(prompt.characterId) ? now : was.since;
        return since === prompt.since ? [] : [[id, { ...prompt, since }] as const];
      }),
    );

  const [was, fight] = [fightOf(base), fightOf(state)];
  if (!fight) return;
  const isNew =
    was?.turn !== fight.turn ||
    (openDefence(base) && !openDefence(state)) ||
    (base.ownership !== state.ownership &&
      [fight.current ?? [], fight.alongside ?? []]
        .flat()
        .some((id) => playerOf(state, id) && isHandedOver(id)));
  const since = isNew ? now : was.since;
  if (since !== fight.since) draft.put('fight', MAIN, { ...fight, since });
}

/** Gives everyone the whole of the time limit again, as after an import. */
export const restartClock = (state: RoomState, context: Context): Decision =>
  decideAside(state, context, (draft) => {
    const { timeLimit, ...room } = roomRecord(state);
    if (timeLimit) draft.put('room', MAIN, { ...room, timeLimit: { ...timeLimit, from: context.now } });
  });
