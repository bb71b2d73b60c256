import { expect, test } from 'vitest';
import { parseHundredths } from './hundredths';

test.each([
  ['1,7', 170],
  ['1.7', 170],
  [' 5.70 ', 570],
  ['0.29', 29],
  [',5', 50],
  ['3', 300],
  ['−2,5', -250],
  ['1.234', null],
  ['1,000.5', null],
  ['1e3', null],
  ['.', null],
  ['', null],
])('P32: "%s" is %s hundredths', (text, value) => {
  expect(parseHundredths(text)).toBe(value);
});
