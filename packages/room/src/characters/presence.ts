import { combatantIds } from '@volya/rules/core';
import { dropRollsOf } from '../checks/requests';
import type { Draft } from '../draft';
import { shownScene, shownSceneId } from '../scenes/shown';
import { fightOf, type RoomState, required } from '../state/state';
import { isAway, isPlayers } from './figures';
import { comeIntoSight } from './hiding';
import { asLastSeen } from './met';
import { bringOut, leaveUnmet, mustBeSeen } from './unmet';

/** The one rule of who is at the table: the players' characters, the shown scene's cast, the uncast, and whoever is still fighting. */
function presenceIn(state: RoomState): (id: string) => boolean {
  const fight = fightOf(state);
  const fighting = new Set(fight ? combatantIds(fight) : []);
  const sceneId = shownSceneId(state);
  return (id) =>
    (state.whereabouts.get(id)?.sceneIds.includes(sceneId) ?? true) ||
    fighting.has(id) ||
    isPlayers(state, id);
}

/** Stores that rule's outcome in `visibility`, which is all that views and the log go by. */
export function settlePresence(draft: Draft): void {
  const { state, base } = draft;
  if (state.whereabouts.size === 0 && base.whereabouts.size === 0) return;
  const isPresent = presenceIn(state);
  const moved = [...state.visibility].filter(([id, { away = false }]) => away === isPresent(id));
  if (moved.length === 0) return;
  const leaving = moved.filter(([, { away }]) => !away);
  const coming = moved.filter(([, { away }]) => away);
  for (const [id] of leaving) dropRollsOf(draft, id);
  draft.putAll(
    'met',
    leaving.flatMap(([id]) => asLastSeen(draft, id)),
  );
  draft.putAll('visibility', [
    ...leaving.map(([id, { unmet: _unmet, ...visibility }]) => [id, { ...visibility, away: true }] as const),
    ...coming.flatMap(([id, { away: _away, ...visibility }]) =>
      visibility.hidden ? [[id, visibility] as const] : [],
    ),
  ]);
  const arriving = coming.flatMap(([id, { hidden }]) => (hidden ? [] : id));
  leaveUnmet(
    draft,
    arriving.filter((id) => mustBeSeen(state, id)),
  );
  comeIntoSight(
    draft,
    arriving.filter((id) => !mustBeSeen(state, id)),
  );
}

/** For a fight: casts in the shown scene those of these who are elsewhere. With no scene shown, they are everywhere again. */
export function summon(draft: Draft, ids: readonly string[]): void {
  const away = ids.filter((id) => isAway(draft.state, id));
  const sceneId = shownScene(draft.state)?.id;
  if (sceneId === undefined) draft.remove('whereabouts', ...away);
  else
    draft.putAll(
      'whereabouts',
      away.map((id) => [id, { sceneIds: [...required(draft.state.whereabouts, id).sceneIds, sceneId] }]),
    );
  if (away.length > 0) settlePresence(draft);
  bringOut(draft, ids);
}
