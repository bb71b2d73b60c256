import { expect, test } from 'vitest';
import { en } from '../en';
import { ru } from '../ru';
import { createWords } from '../words';
import { levelName, wordSources } from './wording';

const [english, russian] = [createWords('en', en), createWords('ru', ru)];

test("D7: the levels have the authors' names", () => {
  expect([0, 1, 2, 3, 4, 5, 6, 7].map((dots) => levelName(russian, dots)).join(' ')).toBe(
    'Плохой Средний Умелый Эксперт Мастер Образец Сверхчеловек Легенда',
  );
});

test('a card says where each die came from', () => {
  const sources = [
    { kind: 'skill', dice: 4 },
    { kind: 'specialisation', dice: 2, name: { en: 'Axes', ru: 'Топоры' } },
    { kind: 'will', dice: 3 },
    { kind: 'affliction', dice: -1, name: 'Limp' },
  ];
  expect([english, russian].map((words) => wordSources(words, sources))).toEqual([
    '4 dots + 2 Axes + 3 Will − 1 Limp',
    '4 точки + 2 Топоры + 3 Воля − 1 Limp',
  ]);
});
