import { expect, test } from 'vitest';
import { markupOf } from './markup';

test.each(['-'.repeat(80), '\n'.repeat(80)])('a long rule or gap leaves a page its formatting', (line) => {
  expect(markupOf(`# Title\n\n${line}\n\nText`)[0]).toMatchObject({ kind: 'heading' });
});

test.each(['>'.repeat(5000), '- '.repeat(5000)])('deep nesting is shown as it was typed', (marks) => {
  expect(markupOf(`${marks} deep`)).toEqual([`${marks} deep`]);
});
