import { expect, test } from 'vitest';
import { dotsGame } from '../dots/game';
import { quickEnemy } from '../dots/templates';
import { psiGame } from '../psi/game';
import { attributesWith } from '../psi/sheet';
import { FIST } from '../psi/starter-gear';
import { seeded } from '../testing/dice';
import { simulateFight, summarise } from './forecast';

function forecast(game, party, enemies, house = {}, more = {}) {
  const rules = { ...game.defaultHouse, ...house };
  const figure = (side) => (sheet, index) => ({
    id: `${side}${index}`,
    side,
    sheet,
    ...game.fresh(sheet, rules),
  });
  const figures = [...party.map(figure('party')), ...enemies.map(figure('enemy'))];
  const matchup = { figures, house: rules, mode: 'rolled', surprisedIds: [], spending: true, ...more };
  const { rollDie } = seeded(3);
  return summarise(
    Array.from({ length: 400 }, () => simulateFight(game, matchup, rollDie)),
    ['party0'],
  );
}

test('equals in Dots each win about half, and whoever loses a duel has dropped', () => {
  const { wins, dropRisk } = forecast(dotsGame, [quickEnemy(3, 3, 0)], [quickEnemy(3, 3, 0)]);
  expect(wins).toBeCloseTo(0.5, 0.8);
  expect(dropRisk.party0).toBeCloseTo(1 - wins);
});

test('house rules reach the forecast: wounds by the margin end a fight sooner', () => {
  const duel = (house) =>
    forecast(dotsGame, [quickEnemy(6, 8, 0)], [quickEnemy(6, 8, 0)], house).rounds.median;
  expect(duel({ wound: 'margin' })).toBeLessThan(duel({}));
});

test('in Psi a stronger foe turns a sure win into a sure loss', () => {
  const party = psiGame.readyCharacters.map(({ sheet }) => sheet);
  const foe = (value) => ({ ...psiGame.enemyTemplates[0].sheet, attributes: attributesWith(() => value) });
  expect(forecast(psiGame, party, [foe(8)]).wins).toBeGreaterThan(0.95);
  expect(forecast(psiGame, party, [foe(16)]).wins).toBeLessThan(0.05);
});

test('in Psi someone whose every weapon is recharging passes', () => {
  const unarmed = { ...psiGame.enemyTemplates[0].sheet, inventory: [] };
  const slow = { ...unarmed, fist: { ...FIST, recharge: 3 } };
  expect(forecast(psiGame, [slow], [unarmed]).wins).toBeLessThan(0.2);
});

test.each(['sides', 'firstMove'])('under %s, whoever is to start does', (mode) => {
  const starters = (firstId) => {
    const actors = new Map();
    const action = (arena, id, ...rest) => {
      if (!actors.has(arena)) actors.set(arena, id);
      return dotsGame.tactics.action(arena, id, ...rest);
    };
    const mook = quickEnemy(2, 1, 0);
    forecast(
      { ...dotsGame, tactics: { ...dotsGame.tactics, action } },
      [mook],
      [mook],
      {},
      { mode, firstId },
    );
    return [...new Set(actors.values())];
  };
  expect([starters('party0'), starters('enemy0')]).toEqual([['party0'], ['enemy0']]);
});

test('a condition that someone starts with ends when its turns are up', () => {
  const duellist = quickEnemy(5, 8, 0);
  const wins = (turns) =>
    forecast(
      dotsGame,
      [duellist],
      [duellist],
      {},
      { conditions: { party0: [{ id: 'dazed', name: 'Dazed', modifier: -3, turns }] } },
    ).wins;
  expect([wins(1) > 0.3, wins(null) < 0.1]).toEqual([true, true]);
});

test('a neutral in the fight strikes nobody', () => {
  const figures = [
    ['party', 5],
    ['enemy', 1],
    ['neutral', 10],
  ].map(([side, dice]) => {
    const sheet = quickEnemy(dice, 3, 0);
    return { id: side, side, sheet, ...dotsGame.fresh(sheet, dotsGame.defaultHouse) };
  });
  expect(forecast(dotsGame, [], [], {}, { figures }).wins).toBeGreaterThan(0.95);
});
