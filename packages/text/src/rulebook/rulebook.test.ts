import { readdirSync, readFileSync } from 'node:fs';
import { games } from '@volya/rules/testing/games';
import { expect, test } from 'vitest';
import { en } from '../en';
import { ru } from '../ru';
import { createWords } from '../words';
import { DOTS_RULEBOOK } from './dots';
import { rulebookAsMarkdown } from './manual-page';
import { PSI_RULEBOOK } from './psi';
import { TURN_ORDER } from './turn-order';

const rules = [...DOTS_RULEBOOK, ...PSI_RULEBOOK, TURN_ORDER].flatMap((chapter) => chapter.rules);

test('the manual has the rule book as it stands (`pnpm docs:rules` writes it)', async () => {
  await expect(rulebookAsMarkdown(createWords('en', en))).toMatchFileSnapshot('../../../../docs/rules.md');
  await expect(rulebookAsMarkdown(createWords('ru', ru))).toMatchFileSnapshot('../../../../docs/ru/rules.md');
});

test('the house rules in the book are the switches on the settings page, each with its words', () => {
  const switches = games.flatMap((game) => game.houseRules.map((each) => ({ ...each, game })));
  expect([...new Set(switches.map(({ rule }) => rule))]).toEqual(
    rules.filter(({ kind }) => kind === 'house').map(({ id }) => id),
  );
  for (const game of games)
    expect(game.houseRules.map(({ key }) => key).sort()).toEqual(Object.keys(game.defaultHouse).sort());
  for (const { game, key, options = [] } of switches)
    expect(Object.keys(en[game.id].house[key])).toEqual(['title', 'hint', ...options]);
});

test('every rule is cited by the title of a test', () => {
  const titles = ['rules', 'room', 'text'].flatMap((name) => {
    const folder = new URL(`../../../${name}/src/`, import.meta.url);
    const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.test.ts'));
    return files.flatMap(
      (file) =>
        readFileSync(new URL(file, folder), 'utf8').match(/['"][DPT]\d+(, [DPT]\d+)*(, house)?:/g) ?? [],
    );
  });
  const cited = new Set(titles.join().match(/[DPT]\d+/g));
  expect(rules.map(({ id }) => id).filter((id) => !cited.has(id))).toEqual([]);
});
