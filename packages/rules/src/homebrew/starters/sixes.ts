import { both, figure, item, MODIFIER, part, secret, set, starter, wounds } from './parts';

const rated = (id: string, en: string, ru: string, min: number, price: string) =>
  ({ ...part(id, en, ru), kind: 'number', min, max: 5, start: min, look: 'dots', price }) as const;
const quality = (id: string, en: string, ru: string) => rated(id, en, ru, 1, '');
const skill = (id: string, en: string, ru: string) => rated(id, en, ru, 0, '5');

export const sixes = starter({
  ...part(
    'sixes',
    'A pool of sixes, with a push',
    'Пул шестёрок с перебросом',
    both(
      'Each six is a success. Not enough? Pay, and roll the rest again.',
      'Каждая шестёрка — успех. Мало? Заплатите и перебросьте остальные.',
    ),
  ),
  about: both(
    'Roll a d6 for each dot of a quality and of a skill. One six is enough, and more do it better. Once a roll, you may pay a point of Grit to roll again all that are not sixes.',
    'Бросьте по d6 за каждую точку качества и навыка. Одной шестёрки хватает, а больше — лучше. Один раз за бросок можно заплатить очко Упорства и перебросить всё, кроме шестёрок.',
  ),
  sections: [
    {
      ...part('qualities', 'Qualities', 'Качества'),
      fields: [
        quality('body', 'Body', 'Тело'),
        quality('hands', 'Hands', 'Руки'),
        quality('head', 'Head', 'Голова'),
        quality('heart', 'Heart', 'Сердце'),
      ],
    },
    {
      ...part('skills', 'Skills', 'Навыки'),
      fields: [
        skill('fight', 'Fight', 'Бой'),
        skill('mend', 'Mend', 'Починка'),
        skill('scout', 'Scout', 'Разведка'),
        skill('barter', 'Barter', 'Торг'),
      ],
    },
  ],
  gauges: [
    { ...part('health', 'Health', 'Здоровье'), max: '@body + 1' },
    { ...part('grit', 'Grit', 'Упорство'), max: '@heart' },
  ],
  lists: [
    {
      ...part('gear', 'Weapons', 'Вооружение'),
      carried: true,
      fields: [{ ...part('harm', 'Harm', 'Урон'), kind: 'number', max: 4, start: 1 }],
      items: [
        item('pipe', 'Length of pipe', 'Обрезок трубы', { harm: 1 }),
        item('rifle', 'Scrap rifle', 'Самопал', { harm: 2 }),
        secret('jaws', 'Jaws', 'Челюсти', { harm: 1 }),
      ],
    },
    {
      ...part('supplies', 'Supplies', 'Припасы'),
      carried: true,
      items: [item('bandage', 'Bandage', 'Бинт')],
    },
  ],
  conditions: [
    { ...part('down', 'knocked down', 'сбит с ног'), modifier: -2 },
    { ...part('hungry', 'hungry', 'голод'), changes: [{ field: 'body', by: -1 }] },
  ],
  limits: [
    {
      ...part('born', 'Qualities', 'Качества'),
      over: 'qualities',
      cost: '@value',
      budget: '12',
      exact: true,
      message: both('Place 12 dots in qualities', 'Расставьте 12 точек в качествах'),
    },
    {
      ...part('learnt', 'Skills', 'Навыки'),
      over: 'skills',
      cost: '@value',
      budget: '6',
      exact: true,
      message: both('Place 6 dots in skills', 'Расставьте 6 точек в навыках'),
    },
    { ...part('kit', 'Things', 'Вещи'), cost: '@gear + @supplies', budget: '3' },
  ],
  rolls: [
    {
      ...part('roll', 'Roll', 'Бросок'),
      picks: [
        { ...part('skill', 'Skill', 'Навык'), kind: 'field', section: 'skills' },
        { ...part('quality', 'Quality', 'Качество'), kind: 'field', section: 'qualities' },
        MODIFIER,
      ],
      dice: '@d = (max(1, @skill + @quality + @modifier + @conditions))d6cs6; @d',
      outcomes: [
        { ...part('more', 'And then some', 'С лихвой'), when: '@result >= 2' },
        { ...part('success', 'Success', 'Успех'), when: '@result >= 1' },
        { ...part('failure', 'Failure', 'Провал'), tone: 'bad' },
      ],
      push: {
        name: both('Push', 'Поднажать'),
        dice: '@result + (count(@d < 6))d6cs6',
        costs: [{ gauge: 'grit', amount: '1' }],
      },
    },
  ],
  actions: [
    {
      ...part('attack', 'Attack', 'Атака'),
      roll: 'roll',
      picks: [{ ...part('weapon', 'Weapon', 'Оружие'), kind: 'item', list: 'gear', optional: true }],
      usual: set({ weapon: true }),
      outcomes: [
        {
          ...part('more', 'A telling blow', 'Мощный удар'),
          when: '@result >= 2',
          effects: [
            wounds('max(1, @weapon_harm) + @result - 1'),
            { kind: 'impose', condition: 'down', turns: '1' },
          ],
        },
        {
          ...part('hit', 'Hit', 'Попадание'),
          when: '@result >= 1',
          effects: [wounds('max(1, @weapon_harm)')],
        },
        { ...part('miss', 'Miss', 'Промах'), tone: 'bad' },
      ],
    },
    {
      ...part('patch', 'Patch up', 'Подлатать'),
      reach: 'friend',
      roll: 'roll',
      picks: [{ ...part('supply', 'Supply', 'Припас'), kind: 'item', list: 'supplies', usesUp: true }],
      usual: set({ skill: 'mend', quality: 'hands' }),
      outcomes: [
        {
          ...part('done', 'Patched up', 'Готово'),
          when: '@result >= 1',
          effects: [{ kind: 'raise', gauge: 'health', amount: '@result' }],
        },
        { ...part('failure', 'Wasted', 'Впустую'), tone: 'bad' },
      ],
    },
  ],
  initiative: 'd6 + @hands',
  rests: [
    {
      ...part('camp', 'A night in camp', 'Ночь в лагере'),
      restores: [
        { gauge: 'health', amount: '2' },
        { gauge: 'grit', amount: '@max_grit' },
      ],
    },
  ],
  characters: [
    figure(
      part('zoya', 'Zoya', 'Зоя', both('Walks ahead of the convoy', 'Идёт впереди обоза')),
      ['gas-mask', 120],
      { body: 3, hands: 4, head: 3, heart: 2, fight: 2, mend: 1, scout: 3 },
      'rifle',
      'bandage',
    ),
    figure(
      part('gleb', 'Gleb', 'Глеб', both('Fixes engines and arguments', 'Чинит моторы и споры')),
      ['barbarian', 30],
      { body: 4, hands: 3, head: 2, heart: 3, fight: 3, mend: 2, barter: 1 },
      'pipe',
      'bandage',
    ),
  ],
  enemies: [
    figure(
      part('rat', 'Giant rat', 'Крыса-переросток', both('Never comes alone', 'Одна не ходит')),
      ['rat', 60],
      { hands: 3, fight: 2 },
      'jaws',
    ),
    figure(
      part(
        'machine',
        'Sentry machine',
        'Сторожевая машина',
        both('Nobody told it that the war is over', 'Ей не сказали, что война кончилась'),
      ),
      ['robot-golem', 220],
      { body: 4, hands: 2, fight: 1 },
      'rifle',
    ),
  ],
  sample: {
    name: both('The old pumping station', 'Старая насосная'),
    party: ['zoya', 'gleb'],
    enemies: ['rat', 'rat', 'machine'],
  },
});
