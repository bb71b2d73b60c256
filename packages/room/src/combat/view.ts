import { seesStatistics } from '../characters/view';
import { groupOf } from '../checks/requests';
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
      surprised: fight.round === 1 ? fight.surprised : [],
      currentId: fight.current,
      turn: fight.turn,
    })),
  ),
  // The declared action stays on the server: the defender must not learn of the attacker's Will (D26).
  prompts: section(['prompts'], (state) =>
    project(state.prompts, (prompt) => {
      const { id, characterId } = prompt;
      if (prompt.kind === 'defence')
        return { id, kind: prompt.kind, characterId, attackerId: prompt.attackerId };
      const opponent = prompt.contest ? groupOf(state, prompt).find((other) => other.id !== id) : undefined;
      const { kind, check, free, sealed } = prompt;
      return {
        id,
        kind,
        characterId,
        check,
        free,
        opponentId: opponent?.characterId ?? null,
        answered: sealed !== null,
      };
    }),
  ),
} satisfies Partial<Sections>;
