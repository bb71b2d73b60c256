import { both, figure, item, MODIFIER, part, secret, starter, wounds } from './parts';

const trait = (id: string, en: string, ru: string) =>
  ({ ...part(id, en, ru), kind: 'number', min: -1, max: 3, price: '5' }) as const;

export const bands = starter({
  ...part(
    'bands',
    '2d6 with three bands',
    '2d6 с тремя исходами',
    both(
      'Add a trait to two dice: a miss, a success at a price, or a clean one.',
      'Два кубика и черта: провал, успех с ценой или чистый успех.',
    ),
  ),
  about: both(
    'When it is unclear how something goes, roll 2d6 and add a trait. A point of Luck adds 2. In a fight a middling roll hurts both sides.',
    'Когда неясно, чем кончится дело, бросьте 2d6 и прибавьте черту. Очко Удачи добавляет 2. В бою средний бросок ранит обе стороны.',
  ),
  sections: [
    {
      ...part('traits', 'Traits', 'Черты'),
      fields: [
        trait('might', 'Might', 'Мощь'),
        trait('grace', 'Grace', 'Ловкость'),
        trait('wits', 'Wits', 'Смекалка'),
        trait('charm', 'Charm', 'Обаяние'),
      ],
    },
    {
      ...part('more', 'Body and story', 'Тело и история'),
      fields: [
        { ...part('grit', 'Grit', 'Живучесть'), kind: 'number', min: 1, max: 20, start: 6, price: '4' },
        { ...part('calling', 'Calling', 'Призвание'), kind: 'text' },
      ],
    },
  ],
  gauges: [
    { ...part('health', 'Health', 'Здоровье'), max: '@grit' },
    { ...part('luck', 'Luck', 'Удача'), max: 'max(0, @charm + 1)' },
  ],
  lists: [
    {
      ...part('weapons', 'Weapons', 'Вооружение'),
      carried: true,
      fields: [{ ...part('harm', 'Harm', 'Урон'), kind: 'number', max: 5, start: 1 }],
      items: [
        item('knife', 'Knife', 'Нож', { harm: 2 }),
        item('sabre', 'Sabre', 'Сабля', { harm: 3 }),
        item('sling', 'Sling', 'Праща', { harm: 2 }),
        secret('fangs', 'Fangs', 'Клыки', { harm: 2 }),
      ],
    },
    {
      ...part('armour', 'Armour', 'Броня'),
      carried: true,
      single: true,
      fields: [{ ...part('stops', 'Stops', 'Держит'), kind: 'number', max: 3, start: 1 }],
      items: [item('coat', 'Padded coat', 'Стёганка', { stops: 1 })],
    },
  ],
  conditions: [
    { ...part('covered', 'covered', 'под прикрытием'), modifier: 1 },
    { ...part('rattled', 'rattled', 'в смятении'), modifier: -1 },
  ],
  limits: [
    {
      ...part('points', 'Trait points', 'Очки черт'),
      over: 'traits',
      cost: '@value',
      budget: '3',
      exact: true,
      message: both('The traits add up to 3', 'Сумма черт равна 3'),
    },
    {
      ...part('best', 'Traits at +3', 'Черты на +3'),
      over: 'traits',
      cost: '@value > 2',
      budget: '0',
      message: both('No trait starts above +2', 'Вначале черта не выше +2'),
    },
    { ...part('body', 'Grit', 'Живучесть'), cost: '@grit', budget: '6', exact: true },
    { ...part('kit', 'Weapons and armour', 'Оружие и броня'), cost: '@weapons + @armour', budget: '2' },
  ],
  rolls: [
    {
      ...part('move', 'Move', 'Ход'),
      picks: [
        { ...part('trait', 'Trait', 'Черта'), kind: 'field', section: 'traits' },
        MODIFIER,
        { ...part('spent', 'Luck spent', 'Трата Удачи'), kind: 'spend', gauge: 'luck' },
      ],
      dice: '2d6 + @trait + @modifier + 2 * @spent',
      outcomes: [
        { ...part('clean', 'Clean success', 'Чистый успех'), when: '@result >= 10' },
        { ...part('price', 'At a price', 'Успех с ценой'), when: '@result >= 7', tone: 'mixed' },
        { ...part('miss', 'Miss', 'Провал'), tone: 'bad' },
      ],
    },
  ],
  actions: [
    {
      ...part('attack', 'Attack', 'Атака'),
      roll: 'move',
      picks: [{ ...part('weapon', 'Weapon', 'Оружие'), kind: 'item', list: 'weapons', optional: true }],
      usual: [{ id: 'weapon', value: true }],
      outcomes: [
        {
          ...part('clean', 'A clean blow', 'Чистый удар'),
          when: '@result >= 10',
          effects: [wounds('max(1, @weapon_harm - @target_armour_stops)')],
        },
        {
          ...part('trade', 'Blow for blow', 'Удар за удар'),
          when: '@result >= 7',
          tone: 'mixed',
          effects: [wounds('max(1, @weapon_harm - @target_armour_stops)'), wounds('1', 'self')],
        },
        {
          ...part('miss', 'Miss', 'Промах'),
          tone: 'bad',
          effects: [{ kind: 'impose', on: 'self', condition: 'rattled', turns: '1' }],
        },
      ],
    },
    {
      ...part('cover', 'Cover a friend', 'Прикрыть друга'),
      reach: 'friend',
      outcomes: [
        {
          ...part('done', 'Covered', 'Прикрытие есть'),
          effects: [
            { kind: 'lift', condition: 'rattled' },
            { kind: 'impose', condition: 'covered', turns: '1' },
          ],
        },
      ],
    },
  ],
  order: 'sides',
  initiative: '2d6 + @grace',
  rests: [
    {
      ...part('breather', 'A breather', 'Передышка'),
      beginsScene: true,
      restores: [{ gauge: 'health', amount: '2' }],
    },
    {
      ...part('night', 'A safe night', 'Спокойная ночь'),
      restores: [
        { gauge: 'health', amount: '@max_health' },
        { gauge: 'luck', amount: '@max_luck' },
      ],
    },
  ],
  characters: [
    figure(
      part(
        'vesna',
        'Vesna',
        'Весна',
        both('A ferry guard with a heavy sabre', 'Стражница парома с тяжёлой саблей'),
      ),
      ['swordwoman', 150],
      { might: 2, grace: 1, wits: 0, charm: 0, calling: both('Guard', 'Стражница') },
      'sabre',
      'coat',
    ),
    figure(
      part(
        'lev',
        'Lev',
        'Лев',
        both('A pedlar who talks first', 'Коробейник, который сперва договаривается'),
      ),
      ['top-hat', 40],
      { might: 0, grace: 0, wits: 1, charm: 2, calling: both('Pedlar', 'Коробейник') },
      'knife',
    ),
    figure(
      part(
        'ada',
        'Ada',
        'Ада',
        both('A poacher who never comes close', 'Браконьерка, которая не подходит близко'),
      ),
      ['hood', 265],
      { might: 1, grace: 2, wits: 1, charm: -1, calling: both('Poacher', 'Браконьерка') },
      'sling',
      'knife',
    ),
  ],
  enemies: [
    figure(
      part('robber', 'Robber', 'Разбойник', both('Brave only in a crowd', 'Смел только в толпе')),
      ['bandit', 20],
      { grit: 3, charm: -1 },
      'knife',
    ),
    figure(
      part('wolf', 'Wolf', 'Волк', both('Quick and hungry', 'Быстрый и голодный')),
      ['wolf-head', 220],
      { might: 1, grace: 2, charm: -1, grit: 4 },
      'fangs',
    ),
    figure(
      part('chief', 'Robber chief', 'Атаман', both('Armoured, and lucky', 'В броне и с удачей')),
      ['brutal-helm', 350],
      { might: 2, grit: 8 },
      'sabre',
      'coat',
    ),
  ],
  sample: {
    name: both('Ambush on the forest road', 'Засада на лесной дороге'),
    party: ['vesna', 'lev', 'ada'],
    enemies: ['robber', 'robber', 'chief'],
  },
});
