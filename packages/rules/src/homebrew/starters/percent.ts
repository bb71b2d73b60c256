import { both, figure, item, part, secret, set, starter, wounds } from './parts';

const skill = (id: string, en: string, ru: string) =>
  ({ ...part(id, en, ru), kind: 'number', min: 1, max: 99, start: 20, price: '1 + @value / 30' }) as const;

const EDGE = {
  ...part('edge', 'Circumstances', 'Обстоятельства'),
  kind: 'option' as const,
  options: [
    { ...part('plain', 'Plain', 'Обычные'), value: 0 },
    { ...part('better', 'Favourable', 'Благоприятные'), value: 1 },
    { ...part('worse', 'Adverse', 'Скверные'), value: -1 },
  ],
};
const D100 = 'if(@edge > 0, 2d100kl1, @edge < 0, 2d100kh1, d100)';
const NOT_DODGED = '@against > @target_dodge';

export const percent = starter({
  ...part(
    'percent',
    'd100 under a skill',
    'd100 под навык',
    both(
      'Skills are percentages. Roll under yours, and the lower the better.',
      'Навыки — это проценты. Выбросьте не больше своего, и чем меньше, тем лучше.',
    ),
  ),
  about: both(
    'Roll a d100, and succeed at or under the skill. Half of it is a hard success and a fifth an extreme one. A failure may be tried once more for a point of Nerve. Whoever is attacked rolls to dodge.',
    'Бросьте d100: успех, если выпало не больше навыка. Половина навыка — трудный успех, пятая часть — исключительный. Провал можно один раз перебросить за очко Нервов. Тот, кого атакуют, бросает на уклонение.',
  ),
  sections: [
    {
      ...part('skills', 'Skills', 'Навыки'),
      fields: [
        skill('fight', 'Fight', 'Драка'),
        skill('shoot', 'Shoot', 'Стрельба'),
        skill('dodge', 'Dodge', 'Уклонение'),
        skill('search', 'Search', 'Поиск'),
        skill('persuade', 'Persuade', 'Убеждение'),
        skill('medicine', 'Medicine', 'Медицина'),
      ],
    },
    {
      ...part('person', 'The person', 'Личность'),
      fields: [
        { ...part('build', 'Build', 'Сложение'), kind: 'number', min: 1, max: 40, start: 10 },
        { ...part('resolve', 'Resolve', 'Решимость'), kind: 'number', max: 9, start: 3, price: '10' },
        { ...part('job', 'Occupation', 'Занятие'), kind: 'text' },
      ],
    },
  ],
  gauges: [
    { ...part('health', 'Health', 'Здоровье'), max: '@build', look: 'bars' },
    { ...part('nerve', 'Nerve', 'Нервы'), max: '@resolve' },
  ],
  lists: [
    {
      ...part('weapons', 'Weapons', 'Вооружение'),
      carried: true,
      fields: [
        { ...part('die', 'Damage', 'Урон'), kind: 'die' },
        { ...part('skill', 'Skill', 'Навык'), kind: 'link', section: 'skills' },
      ],
      items: [
        item('cane', 'Cane', 'Трость', { die: 6 }),
        item('revolver', 'Revolver', 'Револьвер', { die: 10, skill: 'shoot' }),
        item('scalpel', 'Scalpel', 'Скальпель', { die: 4 }),
        secret('claws', 'Claws', 'Когти', { die: 8 }),
      ],
    },
  ],
  conditions: [
    {
      ...part('reeling', 'reeling', 'в шоке'),
      changes: [
        { field: 'dodge', by: -20 },
        { field: 'shoot', by: -20 },
      ],
    },
  ],
  limits: [
    {
      ...part('points', 'Skill points', 'Очки навыков'),
      over: 'skills',
      cost: '@value',
      budget: '270',
      exact: true,
      message: both('The skills add up to 270', 'Сумма навыков равна 270'),
    },
    {
      ...part('cap', 'Above 75', 'Выше 75'),
      over: 'skills',
      cost: '@value > 75',
      budget: '0',
      message: both('No skill starts above 75', 'Вначале навык не выше 75'),
    },
    {
      ...part('body', 'Build and Resolve', 'Сложение и Решимость'),
      cost: '@build + 2 * @resolve',
      budget: '16',
    },
  ],
  rolls: [
    {
      ...part('test', 'Test', 'Проверка'),
      picks: [{ ...part('skill', 'Skill', 'Навык'), kind: 'field', section: 'skills' }, EDGE],
      dice: D100,
      lowWins: true,
      outcomes: [
        { ...part('critical', 'Critical', 'Блестяще'), when: '@result <= 1' },
        { ...part('fumble', 'Fumble', 'Крах'), when: '@result >= if(@skill < 50, 96, 100)', tone: 'bad' },
        { ...part('extreme', 'Extreme', 'Исключительный'), when: '@result <= @skill / 5' },
        { ...part('hard', 'Hard', 'Трудный'), when: '@result <= @skill / 2' },
        { ...part('success', 'Success', 'Успех'), when: '@result <= @skill' },
        { ...part('failure', 'Failure', 'Провал'), tone: 'bad' },
      ],
      push: { name: both('Try again', 'Ещё попытка'), costs: [{ gauge: 'nerve', amount: '1' }] },
    },
    {
      ...part('strike', 'To hit', 'На попадание'),
      onSheet: false,
      picks: [{ ...part('weapon', 'Weapon', 'Оружие'), kind: 'item', list: 'weapons' }, EDGE],
      dice: D100,
      lowWins: true,
    },
    {
      ...part('evade', 'Dodge', 'Уклонение'),
      onSheet: false,
      picks: [{ ...part('dive', 'Nerve spent', 'Трата Нервов'), kind: 'spend', gauge: 'nerve' }],
      dice: 'if(@dive, 2d100kl1, d100)',
      lowWins: true,
    },
  ],
  actions: [
    {
      ...part('attack', 'Attack', 'Атака'),
      roll: 'strike',
      against: { kind: 'roll', roll: 'evade' },
      outcomes: [
        {
          ...part('extreme', 'A terrible wound', 'Страшная рана'),
          when: '@result <= @weapon_skill / 5',
          effects: [wounds('@weapon_die'), { kind: 'impose', condition: 'reeling', turns: '1' }],
        },
        {
          ...part('hit', 'Hit', 'Попадание'),
          when: `@result <= @weapon_skill and ${NOT_DODGED}`,
          effects: [wounds('d(@weapon_die)')],
        },
        { ...part('dodged', 'Dodged', 'Цель уклонилась'), when: '@result <= @weapon_skill', tone: 'bad' },
        { ...part('miss', 'Miss', 'Промах'), tone: 'bad' },
      ],
    },
    {
      ...part('aid', 'First aid', 'Первая помощь'),
      reach: 'friend',
      roll: 'test',
      usual: set({ skill: 'medicine' }),
      fixed: true,
      outcomes: [
        {
          ...part('done', 'Patched up', 'Рана перевязана'),
          when: '@result <= @medicine',
          effects: [
            { kind: 'raise', gauge: 'health', amount: 'd3' },
            { kind: 'lift', condition: 'reeling' },
          ],
        },
        { ...part('failure', 'No help', 'Не помогло'), tone: 'bad' },
      ],
    },
  ],
  initiative: 'd10 + @dodge / 10',
  rests: [
    {
      ...part('night', 'A night’s sleep', 'Ночной сон'),
      restores: [
        { gauge: 'health', amount: 'if(@serious, 0, 1)' },
        { gauge: 'nerve', amount: '1' },
      ],
    },
    {
      ...part('week', 'A quiet week', 'Тихая неделя'),
      restores: [
        { gauge: 'health', amount: '@max_health' },
        { gauge: 'nerve', amount: '@max_nerve' },
      ],
    },
  ],
  characters: [
    figure(
      part(
        'orlov',
        'Orlov',
        'Орлов',
        both('An inspector, retired against his will', 'Сыщик, отправленный в отставку'),
      ),
      ['sherlock-holmes', 30],
      {
        fight: 50,
        shoot: 65,
        dodge: 35,
        search: 65,
        persuade: 35,
        medicine: 20,
        build: 12,
        resolve: 2,
        job: both('Inspector', 'Сыщик'),
      },
      'revolver',
      'cane',
    ),
    figure(
      part('vera', 'Vera', 'Вера', both('A doctor who has seen worse', 'Врач, которая видала и похуже')),
      ['doctor-face', 170],
      {
        fight: 40,
        shoot: 20,
        dodge: 45,
        search: 45,
        persuade: 45,
        medicine: 75,
        job: both('Doctor', 'Врач'),
      },
      'scalpel',
    ),
    figure(
      part('felix', 'Felix', 'Феликс', both('A reporter with quick legs', 'Репортёр с быстрыми ногами')),
      ['spy', 260],
      {
        fight: 45,
        shoot: 25,
        dodge: 60,
        search: 50,
        persuade: 70,
        medicine: 20,
        build: 8,
        resolve: 4,
        job: both('Reporter', 'Репортёр'),
      },
      'cane',
    ),
  ],
  enemies: [
    figure(
      part(
        'zealot',
        'Zealot',
        'Фанатик',
        both('Hooded, and sure of the stars', 'В капюшоне и уверен в звёздах'),
      ),
      ['cultist', 300],
      { fight: 40, build: 6, resolve: 0 },
      'cane',
    ),
    figure(
      part('thing', 'The thing below', 'Тварь из подвала', both('Best not looked at', 'Лучше не смотреть')),
      ['tentacles-skull', 140],
      { fight: 55, dodge: 15, build: 16, resolve: 0 },
      'claws',
    ),
  ],
  sample: {
    name: both('The cellar on Mill Street', 'Подвал на Мельничной'),
    party: ['orlov', 'vera', 'felix'],
    enemies: ['zealot', 'zealot', 'thing'],
  },
});
