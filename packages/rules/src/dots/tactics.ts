import type { Tactics } from '../core/game';
import { tickedOn } from './sheet';
import type { Dots, DotsTable } from './types';

const willFor = (table: DotsTable, id: string, spending: boolean) =>
  Number(spending && table.figure(id).vitals.will > 0);

/** Everyone attacks as they last did and defends as usual. Whoever spends Will spends one on every roll while it lasts. */
export const dotsTactics: Tactics<Dots> = {
  action(table, id, { foeIds: [targetId = ''], spending }) {
    const { sheet, vitals } = table.figure(id);
    return {
      type: 'attack',
      targetId,
      skill: vitals.lastAttack.skill,
      specialisations: tickedOn(sheet, vitals.lastAttack).map((each) => each.id),
      modifier: 0,
      will: willFor(table, id, spending),
    };
  },
  answer: (table, id, spending) => ({ modifier: 0, will: willFor(table, id, spending) }),
};
