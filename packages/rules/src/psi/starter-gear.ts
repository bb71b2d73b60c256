import type { Label } from '../core/label';
import type { Armour, Item, Use, Weapon } from './gear';
import { type KnownSkill, skillRef } from './skills';
import { on, ranged, timed } from './starter-uses';

function weapon(
  id: string,
  name: Label,
  [min, max]: [number, number],
  weight: number,
  rest: Partial<Weapon> = {},
): Weapon {
  const skill = skillRef(rest.melee ? 'melee' : 'shooting');
  return {
    kind: 'weapon',
    id,
    name,
    weight,
    melee: false,
    damage: { min, max },
    toHit: 0,
    piercing: 0,
    recharge: 0,
    skill,
    ...rest,
  };
}

function armour(id: string, name: Label, value: number, weight: number, toDodge = 0): Armour {
  return { kind: 'armour', id, name, weight, armour: value, toDodge };
}

function consumable(id: string, name: Label, weight: number, use: Use, skill?: KnownSkill): Item {
  return { kind: 'item', id, name, weight, use, usedUp: true, skill: skill ? skillRef(skill) : null };
}

/** Always at hand, so never in an inventory. */
export const FIST = weapon('fist', { en: 'Fist', ru: 'Кулак' }, [9, 14], 0, { melee: true });

export const STARTER_GEAR = {
  knife: weapon('knife', { en: 'Knife', ru: 'Нож' }, [11, 16], 40, { melee: true }),
  shockBaton: weapon('shockBaton', { en: 'Shock baton', ru: 'Шоковая дубинка' }, [9, 14], 110, {
    melee: true,
    piercing: 3,
  }),
  vibroAxe: weapon('vibroAxe', { en: 'Vibro-axe', ru: 'Вибротопор' }, [14, 21], 320, {
    melee: true,
    toHit: -1,
  }),
  needler: weapon('needler', { en: 'Needler', ru: 'Игольник' }, [11, 14], 60, { toHit: 1, piercing: 1 }),
  pistol: weapon('pistol', { en: 'Pistol', ru: 'Пистолет' }, [12, 17], 100),
  shotgun: weapon('shotgun', { en: 'Shotgun', ru: 'Дробовик' }, [12, 22], 340, { toHit: -1 }),
  pulseRifle: weapon('pulseRifle', { en: 'Pulse rifle', ru: 'Импульсная винтовка' }, [14, 19], 380),
  photonCannon: weapon('photonCannon', { en: 'Photon cannon', ru: 'Фотонная пушка' }, [20, 30], 570, {
    toHit: -1,
    recharge: 1,
    skill: skillRef('heavyWeapons'),
  }),
  paddedJacket: armour('paddedJacket', { en: 'Padded jacket', ru: 'Куртка' }, 1, 150),
  vest: armour('vest', { en: 'Vest', ru: 'Бронежилет' }, 3, 400),
  assaultPlate: armour('assaultPlate', { en: 'Assault plate', ru: 'Панцирь' }, 5, 1000, -2),
  medkit: consumable(
    'medkit',
    { en: 'Medkit', ru: 'Аптечка' },
    30,
    on('ally', ranged('heal', 4, 9)),
    'medicine',
  ),
  painkiller: consumable(
    'painkiller',
    { en: 'Painkiller', ru: 'Болеутоляющее' },
    10,
    on('ally', timed(3, { soak: 2 })),
  ),
  psiStimulant: consumable(
    'psiStimulant',
    { en: 'Psi stimulant', ru: 'Пси-стимулятор' },
    10,
    on('ally', ranged('energy', 3, 8)),
  ),
  grenade: consumable(
    'grenade',
    { en: 'Grenade', ru: 'Граната' },
    50,
    on('enemy', ranged('damage', 13, 18), 3),
    'throwing',
  ),
};
