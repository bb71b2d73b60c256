import { both, figure, item, MODIFIER, part, secret, set, starter, wounds } from './parts';

const ability = (id: string, en: string, ru: string) =>
  ({ ...part(id, en, ru), kind: 'number', min: -2, max: 6, price: 'if(@value < 5, 8, 0)' }) as const;

const EDGE = {
  ...part('edge', 'Advantage', 'Преимущество'),
  kind: 'option' as const,
  options: [
    { ...part('plain', 'Plain', 'Обычный'), value: 0 },
    { ...part('better', 'Advantage', 'С преимуществом'), value: 1 },
    { ...part('worse', 'Disadvantage', 'С помехой'), value: -1 },
  ],
};
const D20 = '@d = if(@edge > 0, 2d20kh1, @edge < 0, 2d20kl1, d20)';
const DAMAGE = [
  { ...part('dice', 'Dice', 'Кубики'), kind: 'number', min: 1, max: 10, start: 1 },
  { ...part('die', 'Die', 'Кубик'), kind: 'die' },
] as const;

export const d20 = starter({
  ...part(
    'd20',
    'd20 with armour and weapons',
    'd20 с бронёй и оружием',
    both(
      'Roll a d20 against a number, with advantage, armour class and damage dice.',
      'd20 против числа: преимущество, класс брони и кубики урона.',
    ),
  ),
  about: both(
    'Roll a d20, add an ability, and reach the difficulty. With advantage roll two and keep the higher. An attack must reach the target’s armour class, and a 20 on the die doubles its damage dice.',
    'Бросьте d20, прибавьте характеристику и доберитесь до сложности. С преимуществом бросают два кубика и берут больший. Атака должна достичь класса брони цели, а 20 на кубике удваивает кубики урона.',
  ),
  sections: [
    {
      ...part('abilities', 'Abilities', 'Характеристики'),
      fields: [
        ability('strength', 'Strength', 'Сила'),
        ability('agility', 'Agility', 'Ловкость'),
        ability('stamina', 'Stamina', 'Выносливость'),
        ability('mind', 'Mind', 'Разум'),
        ability('presence', 'Presence', 'Харизма'),
      ],
    },
    {
      ...part('training', 'Training', 'Подготовка'),
      fields: [
        {
          ...part('level', 'Level', 'Уровень'),
          kind: 'number',
          min: 0,
          max: 20,
          start: 1,
          price: '10 * max(1, @value)',
        },
        { ...part('caster', 'Casts spells', 'Колдует'), kind: 'tick' },
        { ...part('bonus', 'Attack bonus', 'Бонус атаки'), kind: 'derived', formula: '2 + @level / 4' },
        {
          ...part('guard', 'Armour class', 'Класс брони'),
          kind: 'derived',
          formula: '10 + @armour_plus + if(@armour_heavy, 0, @agility)',
        },
      ],
    },
  ],
  gauges: [
    { ...part('health', 'Hit points', 'Хиты'), max: '6 + @level * (4 + @stamina)', look: 'bars' },
    { ...part('mana', 'Mana', 'Мана'), max: 'if(@caster, @level + 2, 0)' },
  ],
  lists: [
    {
      ...part('weapons', 'Weapons', 'Вооружение'),
      carried: true,
      fields: [
        ...DAMAGE,
        { ...part('uses', 'Ability', 'Характеристика'), kind: 'link', section: 'abilities' },
      ],
      items: [
        item('sword', 'Sword', 'Меч', { die: 8 }),
        item('maul', 'Maul', 'Молот', { dice: 2, die: 6 }),
        item('dagger', 'Dagger', 'Кинжал', { die: 4, uses: 'agility' }),
        item('bow', 'Bow', 'Лук', { die: 8, uses: 'agility' }),
        secret('club', 'Tree trunk', 'Бревно', { dice: 2, die: 6 }),
      ],
    },
    {
      ...part('armour', 'Armour', 'Доспехи'),
      carried: true,
      single: true,
      fields: [
        { ...part('plus', 'Protection', 'Защита'), kind: 'number', start: 1 },
        { ...part('heavy', 'Heavy', 'Тяжёлый'), kind: 'tick' },
      ],
      items: [
        item('leather', 'Leather', 'Кожаный доспех', { plus: 1 }),
        item('mail', 'Mail', 'Кольчуга', { plus: 6, heavy: true }),
      ],
    },
    {
      ...part('spells', 'Spells', 'Заклинания'),
      price: 'if(@caster, 4 * @item_cost, 0)',
      fields: [...DAMAGE, { ...part('cost', 'Cost', 'Цена'), kind: 'number', start: 1 }],
      items: [
        item('flames', 'Fan of flames', 'Веер огня', { dice: 2, die: 6 }),
        item('hail', 'Hail', 'Град', { dice: 3, die: 8, cost: 3 }),
      ],
    },
    {
      ...part('potions', 'Potions', 'Зелья'),
      carried: true,
      fields: [...DAMAGE],
      items: [item('tonic', 'Healing tonic', 'Целебный настой', { dice: 2, die: 4 })],
    },
  ],
  conditions: [
    { ...part('staggered', 'staggered', 'пошатнулся'), changes: [{ field: 'guard', by: -2 }] },
    { ...part('braced', 'on guard', 'в обороне'), changes: [{ field: 'guard', by: 4 }] },
    { ...part('stunned', 'stunned', 'оглушение'), losesTurn: true },
  ],
  limits: [
    {
      ...part('points', 'Ability points', 'Очки характеристик'),
      over: 'abilities',
      cost: '@value',
      budget: '6',
      exact: true,
      message: both('The abilities add up to 6', 'Сумма характеристик равна 6'),
    },
    {
      ...part('cap', 'Above +3', 'Выше +3'),
      over: 'abilities',
      cost: '@value > 3',
      budget: '0',
      message: both('No ability starts above +3', 'Вначале характеристика не выше +3'),
    },
    { ...part('first', 'Level', 'Уровень'), cost: '@level', budget: '1', exact: true },
    { ...part('kit', 'Things', 'Вещи'), cost: '@weapons + @armour + @potions', budget: '4' },
    { ...part('magic', 'Spell cost', 'Цена заклинаний'), cost: '@spells_cost', budget: '@caster' },
  ],
  rolls: [
    {
      ...part('check', 'Check', 'Проверка'),
      picks: [
        { ...part('ability', 'Ability', 'Характеристика'), kind: 'field', section: 'abilities' },
        EDGE,
        MODIFIER,
        {
          ...part('difficulty', 'Difficulty', 'Сложность'),
          kind: 'number',
          min: 1,
          max: 30,
          start: 12,
          toBeat: true,
        },
      ],
      dice: `${D20}; @d + @ability + @modifier`,
      outcomes: [
        { ...part('success', 'Success', 'Успех'), when: '@result >= @difficulty' },
        { ...part('failure', 'Failure', 'Провал'), tone: 'bad' },
      ],
    },
    {
      ...part('strike', 'To hit', 'На попадание'),
      onSheet: false,
      picks: [{ ...part('weapon', 'Weapon', 'Оружие'), kind: 'item', list: 'weapons' }, EDGE, MODIFIER],
      dice: `${D20}; @d + @weapon_uses + @bonus + @modifier`,
    },
  ],
  actions: [
    {
      ...part('attack', 'Attack', 'Атака'),
      roll: 'strike',
      against: { kind: 'number', formula: '@target_guard' },
      outcomes: [
        {
          ...part('critical', 'Critical hit', 'Критическое попадание'),
          when: '@d = 20',
          effects: [
            wounds('(2 * @weapon_dice)d(@weapon_die) + @weapon_uses'),
            { kind: 'impose', condition: 'staggered', turns: '1' },
          ],
        },
        {
          ...part('hit', 'Hit', 'Попадание'),
          when: '@d > 1 and @result >= @against',
          effects: [wounds('(@weapon_dice)d(@weapon_die) + @weapon_uses')],
        },
        { ...part('miss', 'Miss', 'Промах'), tone: 'bad' },
      ],
    },
    {
      ...part(
        'cast',
        'Cast',
        'Заклинание',
        both(
          'Each target makes an Agility check for half.',
          'Каждая цель проверяет Ловкость, чтобы получить половину.',
        ),
      ),
      targets: 3,
      picks: [{ ...part('spell', 'Spell', 'Заклинание'), kind: 'item', list: 'spells' }],
      against: { kind: 'roll', roll: 'check', usual: set({ ability: 'agility' }) },
      costs: [{ gauge: 'mana', amount: '@spell_cost' }],
      outcomes: [
        {
          ...part('full', 'Caught', 'В полную силу'),
          when: '@against < 8 + @bonus + @mind',
          effects: [wounds('(@spell_dice)d(@spell_die)')],
        },
        {
          ...part('half', 'Half', 'Вполсилы'),
          tone: 'bad',
          effects: [wounds('(@spell_dice)d(@spell_die) / 2')],
        },
      ],
    },
    {
      ...part('heal', 'Give a potion', 'Дать зелье'),
      reach: 'friend',
      picks: [{ ...part('potion', 'Potion', 'Зелье'), kind: 'item', list: 'potions', usesUp: true }],
      outcomes: [
        {
          ...part('done', 'Healed', 'Раны затягиваются'),
          effects: [{ kind: 'raise', gauge: 'health', amount: '(@potion_dice)d(@potion_die) + 2' }],
        },
      ],
    },
    {
      ...part('brace', 'Stand guard', 'Уйти в оборону'),
      reach: 'self',
      outcomes: [
        {
          ...part('done', 'On guard', 'В обороне'),
          effects: [{ kind: 'impose', condition: 'braced', turns: '1' }],
        },
      ],
    },
  ],
  initiative: 'd20 + @agility',
  rests: [
    { ...part('short', 'Short rest', 'Привал'), restores: [{ gauge: 'health', amount: '@max_health / 2' }] },
    {
      ...part('long', 'Long rest', 'Ночлег'),
      restores: [
        { gauge: 'health', amount: '@max_health' },
        { gauge: 'mana', amount: '@max_mana' },
      ],
    },
  ],
  characters: [
    figure(
      part('borys', 'Borys', 'Борис', both('A soldier in mail', 'Солдат в кольчуге')),
      ['visored-helm', 65],
      { strength: 3, stamina: 2, presence: 1 },
      'sword',
      'maul',
      'mail',
      'tonic',
    ),
    figure(
      part('nika', 'Nika', 'Ника', both('A scout with a bow', 'Разведчица с луком')),
      ['archer', 130],
      { agility: 3, stamina: 1, mind: 1, presence: 1 },
      'bow',
      'dagger',
      'leather',
      'tonic',
    ),
    figure(
      part('osip', 'Osip', 'Осип', both('A scholar who plays with fire', 'Книжник, который играет с огнём')),
      ['wizard-face', 280],
      { strength: -1, agility: 2, stamina: 1, mind: 3, presence: 1, caster: true },
      'dagger',
      'flames',
      'tonic',
    ),
  ],
  enemies: [
    figure(
      part('goblin', 'Goblin', 'Гоблин', both('Small, quick and many', 'Мелкий, юркий и не один')),
      ['goblin-head', 110],
      { level: 0, strength: -1, agility: 2 },
      'dagger',
      'leather',
    ),
    figure(
      part('skeleton', 'Skeleton', 'Скелет', both('Still holds its sword', 'Всё ещё держит меч')),
      ['skeleton', 50],
      { strength: 1, agility: 1 },
      'sword',
    ),
    figure(
      part('ogre', 'Ogre', 'Огр', both('Easy to hit, hard to fell', 'Попасть легко, свалить трудно')),
      ['ogre', 20],
      { level: 3, strength: 3, agility: -1, stamina: 3, mind: -2 },
      'club',
    ),
  ],
  sample: {
    name: both('The barrow gate', 'Врата кургана'),
    party: ['borys', 'nika', 'osip'],
    enemies: ['goblin', 'goblin', 'skeleton'],
  },
});
