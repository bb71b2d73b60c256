import { seesStatistics } from '../characters/view';
import { project, type Sections, section } from '../view/section';

export const combatSections = {
  fight: section(['fight', 'visibility'], (state, viewer) =>
    project(state.fight, (fight) => ({
      mode: fight.mode,
      round: fight.round,
      order: fight.order.map(({ id, initiative }) => ({
        id,
        initiative:
          initiative && seesStatistics(state, viewer, id) ? initiative.die + initiative.trait : null,
        done: fight.done.includes(id),
      })),
      unplaced: fight.unplaced.map(({ id }) => id),
      currentId: fight.current,
      turn: fight.turn,
    })),
  ),
  // The declared action stays on the server: the defender must not learn of the attacker's Will (D26).
  prompts: section(['prompts'], (state) =>
    project(state.prompts, ({ id, kind, attackerId, characterId }) => ({
      id,
      kind,
      attackerId,
      characterId,
    })),
  ),
} satisfies Partial<Sections>;
