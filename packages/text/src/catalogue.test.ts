import { describe, expect, test } from 'vitest';
import { en } from './en';
import { createWords, wordRefusal } from './index';
import { ru } from './ru';

const flatten = (messages, prefix = '') =>
  Object.entries(messages).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );

const english = new Map(flatten(en));
const russian = new Map(flatten(ru));
// One word in braces is a placeholder, unless it is a whole branch of a plural or a select.
const PLACEHOLDER = /(?<!(?:=\d+|one|few|other|closed) )\{(\w+)\}|\{(\w+), (?:plural|select|number)/g;
const placeholders = (text) =>
  [...new Set([...text.matchAll(PLACEHOLDER)].map(([, plain, formatted]) => plain ?? formatted))].sort();

test('Russian has every message, with the same placeholders', () => {
  const shape = (catalogue) =>
    Object.fromEntries([...catalogue].map(([key, text]) => [key, placeholders(text)]));
  expect(shape(russian)).toEqual(shape(english));
});

test('no Russian message is left in English', () => {
  const untranslated = [...russian].filter(
    ([, text]) => /[a-z]{4}/i.test(text.replace(/\{\w+(, \w+,?)?|other/g, '')) && !/[а-я]/i.test(text),
  );
  expect(untranslated.map(([key]) => key)).toEqual(['preferences.languages.en']);
});

test('a Russian plural that counts has the forms for 1 and for 2', () => {
  const incomplete = [...russian].filter(
    ([, text]) => /plural.*#/.test(text) && !/one \{.*few \{/.test(text),
  );
  expect(incomplete).toEqual([]);
});

describe.each([
  ['en', en],
  ['ru', ru],
])('in %s', (locale, messages) => {
  test('every message can be formatted', () => {
    const words = createWords(locale, messages);
    for (const [key, text] of flatten(messages)) {
      const formatted = words.find(key, Object.fromEntries(placeholders(text).map((name) => [name, 2])));
      expect(formatted, key).not.toMatch(new RegExp(`^${key}$|[{}]`));
    }
  });
});

test('Russian plurals', () => {
  const { t } = createWords('ru', ru);
  expect([1, 2, 5, 11, 21].map((count) => t('dots.successes', { count }))).toEqual([
    '1 успех',
    '2 успеха',
    '5 успехов',
    '11 успехов',
    '21 успех',
  ]);
});

test("a refusal is worded in the reader's language, names included, and a name stays text", () => {
  const words = createWords('ru', ru);
  expect(wordRefusal(words, { code: 'notYourTurn', details: { name: { en: 'Jan', ru: 'Ян' } } })).toBe(
    'Ещё рано: сейчас ходит Ян.',
  );
  expect(wordRefusal(words, { code: 'notYourTurn', details: { name: '<b>{x}' } })).toBe(
    'Ещё рано: сейчас ходит <b>{x}.',
  );
  expect(wordRefusal(words, { code: 'fromTheFuture', message: 'No.' })).toBe('No.');
});

test('only the impossible reads as 0%, and only the certain as 100%', () => {
  expect([0, 0.004, 0.955, 0.998, 1].map(createWords('en', en).percent)).toEqual([
    '0%',
    '<1%',
    '96%',
    '>99%',
    '100%',
  ]);
});
