import { dotsGame } from '@volya/rules/dots/game';
import { skillsWith } from '@volya/rules/dots/sheet';
import { quickEnemy } from '@volya/rules/dots/templates';
import { psiGame } from '@volya/rules/psi/game';
import { attributesWith } from '@volya/rules/psi/sheet';
import { skillRef } from '@volya/rules/psi/skills';
import { STARTER_GEAR } from '@volya/rules/psi/starter-gear';
import { STARTER_POWERS } from '@volya/rules/psi/starter-powers';
import { TestRoom } from './test-room';

/** Five hearts, and no dots or Will but those named. */
export const dotsSheet = ({ health = 5, will = 0, specialisations = [], ...dots }) => ({
  ...quickEnemy(0, health, will),
  skills: skillsWith((skill) => dots[skill] ?? 0),
  specialisations,
});

/** Eight in every attribute but those named. The first armour in `gear` is worn. */
export const psiSheet = ({ skills = {}, gear = [], powers = [], ...attributes }) => ({
  ...psiGame.enemyTemplates[0].sheet,
  attributes: attributesWith((attribute) => attributes[attribute] ?? 8),
  skills: Object.entries(skills).map(([id, rank]) => ({ ...skillRef(id), rank })),
  inventory: gear.map((id) => ({ gear: STARTER_GEAR[id], count: 1 })),
  powers: powers.map((id) => STARTER_POWERS[id]),
  worn: gear.find((id) => STARTER_GEAR[id].kind === 'armour') ?? null,
});

function roomOf(game, sheetOf, cast, house) {
  const room = new TestRoom(game, { house });
  for (const [name, { player, side, open, ...outline }] of Object.entries(cast))
    room.add(name, sheetOf(outline), { player, side, open });
  return room;
}

export const dotsRoom = (cast, house = {}) => roomOf(dotsGame, dotsSheet, cast, house);
export const psiRoom = (cast, house = {}) => roomOf(psiGame, psiSheet, cast, house);

/** A fight in the order that the cast is written. */
export const dotsFight = (cast, house = {}) => dotsRoom(cast, house).inOrder();
export const psiFight = (cast, house = {}) => psiRoom(cast, house).inOrder();
