import type { Power, Use } from './gear';
import type { School } from './skills';
import { on, ranged, timed } from './starter-uses';

function power(id: string, en: string, ru: string, school: School, energy: number, use: Use): Power {
  return { kind: 'power', id, name: { en, ru }, school, energy, use };
}

export const STARTER_POWERS = {
  mend: power('mend', 'Mend', 'Затянуть раны', 'restoration', 4, on('ally', ranged('heal', 3, 8))),
  cleanse: power('cleanse', 'Cleanse', 'Очищение', 'restoration', 2, on('anyone', { type: 'cleanse' })),
  waveOfLife: power(
    'waveOfLife',
    'Wave of life',
    'Волна жизни',
    'restoration',
    7,
    on('ally', ranged('heal', 1, 6), 3),
  ),
  psiNeedle: power(
    'psiNeedle',
    'Psi needle',
    'Пси-игла',
    'destruction',
    2,
    on('enemy', ranged('damage', 9, 14)),
  ),
  rupture: power('rupture', 'Rupture', 'Разрыв', 'destruction', 5, on('enemy', ranged('damage', 13, 18))),
  shockWave: power(
    'shockWave',
    'Shock wave',
    'Ударная волна',
    'destruction',
    6,
    on('enemy', ranged('damage', 9, 14), 3),
  ),
  haze: power('haze', 'Haze', 'Морок', 'illusion', 2, on('enemy', timed(3, { toHit: -3 }))),
  double: power('double', 'Double', 'Двойник', 'illusion', 4, on('ally', timed(3, { toDodge: 3 }))),
  nightmare: power(
    'nightmare',
    'Nightmare',
    'Кошмар',
    'illusion',
    5,
    on('enemy', timed(2, { losesTurns: true }, true)),
  ),
  barrier: power('barrier', 'Barrier', 'Барьер', 'distortion', 3, on('ally', timed(3, { soak: 3 }))),
  soften: power('soften', 'Soften', 'Размягчение', 'distortion', 3, on('enemy', timed(3, { armour: -3 }))),
  blink: {
    ...power('blink', 'Blink', 'Скачок', 'distortion', 4, on('ally', { type: 'narrated' })),
    note: {
      en: 'a jump of 10 m, for oneself or a willing ally',
      ru: 'перенос на 10 м: себя или согласного союзника',
    },
  },
} satisfies Record<string, Power>;
