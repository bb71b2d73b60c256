import { SKILLS } from '@volya/rules/dots/sheet';
import { ATTRIBUTES } from '@volya/rules/psi/sheet';

/** For each game, random parts of commands. `scene` is what `randomCommand` knows; `sheet` may be closed. */
export const RANDOM_PARTS = {
  dots: {
    gauges: ['health', 'health', 'will'],
    check({ random }, sheet) {
      const skill = random.chance(0.6) ? 'ferocity' : random.pick(SKILLS);
      const fitting = (sheet?.specialisations ?? []).filter(
        (each) => each.skill === skill || random.chance(0.05),
      );
      return {
        skill,
        specialisations: random.some(fitting.map(({ id }) => id)),
        will: random.pick([0, 0, 0, 1, 1, 2]),
        modifier: random.int(-3, 2),
      };
    },
    action(scene, sheet) {
      return { type: 'attack', targetId: scene.anyone(), ...this.check(scene, sheet) };
    },
    answer: ({ random }) => ({ will: random.pick([0, 0, 1, 2]) }),
    habits: ({ random }) => ({
      defence: { skill: random.pick(SKILLS), specialisations: [] },
      autoDefend: random.chance(0.3),
    }),
  },
  psi: {
    gauges: ['health', 'health', 'energy'],
    check: ({ random }, sheet) => ({
      attribute: random.pick(ATTRIBUTES),
      skillId: random.pick([null, ...(sheet?.skills ?? []).map(({ id }) => id)]),
      against: random.pick([null, 12, 16]),
    }),
    action: ({ random, anyone }, sheet) => ({
      type: 'attack',
      targetId: anyone(),
      weaponId: random.pick([undefined, 'fist', ...(sheet?.inventory ?? []).map(({ gear }) => gear.id)]),
    }),
    answer: () => ({}),
    habits: () => ({}),
  },
};
