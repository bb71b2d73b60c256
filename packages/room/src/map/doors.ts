import type { Door } from '@volya/protocol';
import { clamp, refuse } from '@volya/rules/core';
import { distance, distanceToSegment } from '@volya/rules/map/grid';
import { footing, isBlocked, SEAL } from '@volya/sight/barriers';
import { between, segmentsOf, shareOf } from '@volya/sight/segments';
import { isRetired, ownerOf } from '../characters/figures';
import type { Draft } from '../draft';
import type { Handlers } from '../handlers';
import { requireGm } from '../rights';
import { required } from '../state/state';
import { knowsDoor } from './exploring';
import { recordsOf, requireMap } from './scene-parts';
import { sceneOf, sightOf, solidIn } from './sight';

/** In cells, from a token's edge. It takes in a diagonal neighbour, and not the cell beyond. */
const ARM = 0.75;

function isWithinReach({ state, memberId }: Draft, { sceneId, points }: Door): boolean {
  const solid = solidIn(state, sceneId);
  return recordsOf(state.tokens, sceneId)
    .filter(({ characterId }) => ownerOf(state, characterId) === memberId && !isRetired(state, characterId))
    .some((token) =>
      segmentsOf(points).some((segment) => {
        const from = footing(solid, token);
        const handle = between(...segment, clamp(shareOf(from, segment), 0.1, 0.9));
        const away = distance(from, handle);
        const short = between(from, handle, Math.max(0, 1 - (2 * SEAL * solid.cell) / away));
        return away <= (token.size / 2 + ARM) * solid.cell && !isBlocked(solid, from, short);
      }),
    );
}

/** Shutting it would have to put them on one side or the other. */
function isInDoorway({ state }: Draft, { sceneId, points }: Door): boolean {
  const { eyes, cell } = sceneOf(state, sceneId);
  return eyes.some((eye) => segmentsOf(points).some((door) => distanceToSegment(eye, ...door) < cell / 10));
}

/** To a player, a secret door and one that they have not seen do not exist. */
function requirePlayersDoor(draft: Draft, doorId: string): Door {
  const { state } = draft;
  const seen = state.doorsSeen.get(doorId);
  if (!seen || !knowsDoor(sightOf(state), seen)) refuse('noSuchDoor');
  if (!isWithinReach(draft, seen)) refuse('doorTooFar');
  const door = state.doors.get(doorId);
  return !door || door.secret ? refuse('noSuchDoor') : door.locked ? refuse('doorLocked') : door;
}

export const doorHandlers = {
  /** An open door is neither locked nor secret. A shut one stays as it was unless it is told otherwise. */
  'door.set'(draft, { sceneId, doorId, open, ...told }) {
    requireMap(draft, sceneId);
    if (told.locked !== undefined || told.secret !== undefined) requireGm(draft);
    if ((draft.byGm ? draft.state.doors : draft.state.doorsSeen).get(doorId)?.sceneId !== sceneId)
      refuse('noSuchDoor');
    const door = draft.byGm ? required(draft.state.doors, doorId) : requirePlayersDoor(draft, doorId);
    if (door.open && !open && isInDoorway(draft, door)) refuse('inDoorway');
    const { locked = door.locked, secret = door.secret } = told;
    draft.put('doors', doorId, {
      id: doorId,
      sceneId,
      points: door.points,
      open,
      ...(!open && locked && { locked }),
      ...(!open && secret && { secret }),
    });
  },
} satisfies Partial<Handlers>;
