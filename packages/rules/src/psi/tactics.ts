import type { Tactics } from '../core/game';
import { sum } from '../core/numbers';
import { isSurprised } from '../turn-order/fight';
import { notReady } from './action';
import { isDead } from './dying';
import { actionWith, everyMeans } from './means';
import { attackOdds } from './odds';
import type { Psi } from './types';

/** Get a fallen ally up if there is a way, and otherwise use whatever is expected to do the most damage. */
export const psiTactics: Tactics<Psi> = {
  action(arena, id, { foeIds, allyIds, spending }) {
    const { house, fight } = arena;
    const actor = arena.figure(id);
    const ready = everyMeans(actor, house).filter(
      (means) => (spending || means.source.kind === 'weapon') && !notReady(actor, means),
    );

    const fallen = allyIds.filter(
      (allyId) => arena.figure(allyId).vitals.down && !isDead(arena.figure(allyId).vitals),
    );
    const healing = ready.find(({ result, reach }) => result.type === 'heal' && reach !== 'enemy');
    if (healing && fallen.length > 0) return actionWith(healing, fallen.slice(0, healing.targets));

    const attacks = ready
      .filter(({ result, reach }) => result.type === 'damage' && reach !== 'ally')
      .map((means) => {
        const targetIds = foeIds.slice(0, means.targets);
        const expected = sum(
          targetIds.map(
            (targetId) =>
              attackOdds(means, arena.figure(targetId), isSurprised(fight, targetId), house).damage
                ?.expected ?? 0,
          ),
        );
        return { action: actionWith(means, targetIds), expected };
      });
    // The GM can make even the fist recharge.
    if (attacks.length === 0) return null;
    return attacks.reduce((best, each) => (each.expected > best.expected ? each : best)).action;
  },
};
