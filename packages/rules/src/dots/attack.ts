import type { DotsRoll } from './cards';
import { requireLegalCheck, rollFor, spendableWill } from './check';
import type { DotsHouse } from './house';
import type { DotsAnswer, DotsAttack, DotsCheck } from './moves';
import { compareRolls } from './pool';
import type { DotsFigure, DotsTable } from './types';

const UNASKED: DotsAnswer = { modifier: 0, will: 0 };

/** The roll that a defender makes: their usual one, but for what the answer says (D22). */
export function defenceOf({ habits, sheet }: DotsFigure, answer: DotsAnswer = UNASKED): DotsCheck {
  const skill = answer.skill ?? habits.defence.skill;
  const usual = sheet.specialisations
    .filter((each) => each.skill === skill && habits.defence.specialisations.includes(each.id))
    .map(({ id }) => id);
  return {
    skill,
    specialisations: answer.specialisations ?? usual,
    modifier: answer.modifier,
    will: answer.will,
  };
}

/** Returns the defender if they are to be asked (D26). */
export function declareAttack(table: DotsTable, attackerId: string, attack: DotsAttack): string | null {
  const defender = table.foe(attack.targetId, attackerId);
  requireLegalCheck(table.figure(attackerId), attack, table.house);
  return defender.vitals.will > 0 && !defender.habits.autoDefend ? defender.id : null;
}

/** D23 to D25. */
function outcomeOf(attack: DotsRoll, defence: DotsRoll, house: DotsHouse) {
  const lead = compareRolls(attack, defence) || (house.tie === 'defender' ? -1 : 0);
  const bothHurt = lead === 0 && house.tie === 'both';
  const attackerHurt = (lead < 0 || bothHurt) && house.whoIsHurt === 'loser';
  const defenderHurt = lead > 0 || bothHurt;
  return {
    winner: lead === 0 ? 'tie' : lead > 0 ? 'attacker' : 'defender',
    hurt: [...(attackerHurt ? [attack.by] : []), ...(defenderHurt ? [defence.by] : [])] as string[],
    hearts: house.wound === 'margin' ? Math.max(1, Math.abs(attack.successes - defence.successes)) : 1,
  } as const;
}

export function resolveAttack(
  table: DotsTable,
  attackerId: string,
  declared: DotsAttack,
  answer?: DotsAnswer,
): void {
  const { house } = table;
  const { targetId, skill, specialisations } = declared;
  const attacker = table.figure(attackerId);
  const defender = table.figure(targetId);
  const parry = defenceOf(defender, answer);
  requireLegalCheck(defender, parry, house);

  table.update(attackerId, { vitals: { ...attacker.vitals, lastAttack: { skill, specialisations } } });
  // The GM may have taken Will away while the question was open. Refusing now would tell the defender of it.
  const will = Math.min(declared.will, spendableWill(attacker, house));
  const attack = rollFor(table, attackerId, { ...declared, will });
  const defence = rollFor(table, targetId, parry);

  const { winner, hurt, hearts } = outcomeOf(attack, defence, house);
  for (const id of hurt) {
    const { vitals } = table.figure(id);
    table.update(id, { vitals: { ...vitals, health: Math.max(0, vitals.health - hearts) } });
  }
  table.tell({ type: 'attack', attack, defence, winner, hurt }, [attackerId, targetId]);
}
