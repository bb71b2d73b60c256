import { type Outlook, patchVitals } from '../core/arena';
import type { Declaration } from '../core/game';
import { isOrderedToSpend } from '../core/standing-orders';
import { isSurprised } from '../turn-order/fight';
import type { DotsRoll } from './cards';
import { rollFor, vetCheck, winnerBy } from './check';
import type { DotsHouse } from './house';
import { compareRolls } from './pool';
import type { DotsAnswer, DotsAttack, DotsCheck } from './schemas/moves';
import { tickedOn } from './sheet';
import type { Dots, DotsArena, DotsFigure } from './types';

const UNASKED: DotsAnswer = { modifier: 0, will: 0 };

/** The roll that a defender makes: their usual one, but for what the answer says (D22). */
export function defenceOf({ habits, sheet }: DotsFigure, answer: DotsAnswer = UNASKED): DotsCheck {
  const skill = answer.skill ?? habits.defence.skill;
  const usual = tickedOn(sheet, { ...habits.defence, skill }).map(({ id }) => id);
  return {
    skill,
    specialisations: answer.specialisations ?? usual,
    modifier: answer.modifier,
    will: answer.will,
  };
}

/** A defender is asked while they have Will and do not defend by themselves (D26). */
export function declareAttack(arena: Outlook<Dots>, attackerId: string, attack: DotsAttack): Declaration {
  const defender = arena.foe(attack.targetId, attackerId);
  if (attack.noReply) arena.requireGm();
  vetCheck(arena, attackerId, attack);
  // Not asking would tell the table that the Will on their gauge has gone on secret rolls.
  const isAsked = arena.seeming(defender.id).will > 0 && !defender.habits.autoDefend;
  return { foeIds: [defender.id], askedId: isAsked ? defender.id : undefined };
}

/** Who is hurt and by how much, as the house rules have it (D23 to D25). */
function outcomeOf(attack: DotsRoll, defence: DotsRoll, noReply: boolean, house: DotsHouse) {
  const lead = compareRolls(attack, defence) || (house.tie === 'defender' ? -1 : 0);
  const bothHurt = lead === 0 && house.tie === 'both';
  const attackerHurt = (lead < 0 || bothHurt) && house.whoIsHurt === 'loser' && !noReply;
  const defenderHurt = lead > 0 || bothHurt;
  return {
    lead,
    hurt: [...(attackerHurt ? [attack.by] : []), ...(defenderHurt ? [defence.by] : [])],
    hearts: house.wound === 'margin' ? Math.max(1, Math.abs(attack.successes - defence.successes)) : 1,
  };
}

export function resolveAttack(
  arena: DotsArena,
  attackerId: string,
  declared: DotsAttack,
  answer?: DotsAnswer,
): void {
  const { targetId, skill, specialisations } = declared;
  const defender = arena.figure(targetId);
  const { health, will } = defender.vitals;
  const spends = will > 0 && isOrderedToSpend(defender.habits, health);
  const parry = defenceOf(defender, answer ?? { ...UNASKED, will: Number(spends) });
  vetCheck(arena, targetId, parry);
  const noReply =
    declared.noReply || arena.figure(attackerId).vitals.noReply || isSurprised(arena.fight, targetId);

  patchVitals(arena, attackerId, { lastAttack: { skill, specialisations }, noReply: false });
  const attack = rollFor(arena, attackerId, declared);
  const defence = rollFor(arena, targetId, parry);

  const { lead, hurt, hearts } = outcomeOf(attack, defence, noReply, arena.house);
  for (const id of hurt)
    patchVitals(arena, id, { health: Math.max(0, arena.figure(id).vitals.health - hearts) });
  arena.tell({ type: 'attack', attack, defence, winner: winnerBy(lead), hurt, noReply }, [
    attackerId,
    targetId,
  ]);
}
