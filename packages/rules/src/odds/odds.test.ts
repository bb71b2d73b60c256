import { expect, test } from 'vitest';
import { readFormula } from '../notation/roll';
import { NotationError } from '../notation/syntax';
import { Throw } from '../notation/throw';
import { seeded } from '../testing/dice';
import { randomFormula, VALUES } from '../testing/formulas';
import { estimateOdds, notationOdds } from './odds';
import { atLeast, meanOf } from './statistics';

const chancesOf = (text, values) => notationOdds(text, { values }).chances;

/** Rolls every sequence of faces that is at least so likely. `missed` is the chance of the rest. */
function everyRoll(text, floor) {
  const [found, codes] = [new Map(), new Set()];
  let [missed, rolls, read] = [0, 0];
  for (const open = [{ faces: [], chance: 1 }]; open.length > 0; ) {
    if (++rolls > 3000) return null;
    let { faces, chance } = open.pop();
    let place = 0;
    // Past its given faces, a roll takes the first and leaves the others for later rolls.
    const rollDie = (sides) => {
      if (place === faces.length) {
        if (chance < floor || place > 30) throw floor;
        chance /= sides;
        for (let face = 2; face <= sides; face++) open.push({ faces: [...faces, face], chance });
        faces = [...faces, 1];
      }
      return faces[place++];
    };
    try {
      read ??= readFormula(text, { values: VALUES });
      const { total } = new Throw(read.formula, read.values, rollDie);
      found.set(total, (found.get(total) ?? 0) + chance);
    } catch (error) {
      if (error === floor) missed += chance;
      else if (error instanceof NotationError) codes.add(error.code);
      else throw error;
    }
  }
  return { found, missed, codes };
}

test('for random small formulas, the odds are what rolling every sequence of faces gives', () => {
  const random = seeded(18);
  const counts = { exact: 0, exploding: 0, refused: 0 };
  for (let run = 0; run < 600; run++) {
    const text = randomFormula(random);
    const rolled = everyRoll(text, 1e-5);
    if (!rolled || rolled.missed > 0.01) continue;
    const odds = notationOdds(text, { values: VALUES });
    const { found, missed, codes } = rolled;
    if (codes.size > 0 || (!odds.ok && missed > 0)) {
      expect(odds.ok, text).toBe(false);
      counts.refused++;
      continue;
    }
    const worked = new Map(odds.chances?.map(({ total, chance }) => [total, chance]));
    expect(Math.abs([...worked.values()].reduce((sum, chance) => sum + chance, -1)), text).toBeLessThan(
      1e-12,
    );
    if (missed === 0) expect([...worked.keys()], text).toEqual([...found.keys()].sort((a, b) => a - b));
    for (const [total, chance] of found)
      if (!(worked.get(total) > chance - 1e-12 && worked.get(total) < chance + missed + 1e-12))
        expect.fail(`${text}: ${total}`);
    counts[missed ? 'exploding' : 'exact']++;
  }
  expect([counts.exact > 250, counts.exploding > 40, counts.refused > 5], JSON.stringify(counts)).toEqual([
    true,
    true,
    true,
  ]);
});

test.each([
  ['100d6', 350],
  ['4d6kh3', 15869 / 1296],
  ['30d10!>=8', 10],
  ['1d8!!', 36 / 7],
  ['1000d6dl999', 6],
  ['(d20)d6', 36.75],
  ['50d10>=7f1', 15],
  ['count(200d6 >= 5)', 200 / 3],
  ['@p = 100d6; count(@p = 6) + highest(@p)', 100 / 6 + 6 - (5 / 6) ** 100],
])('the mean of %s is %d, and less than 1e-12 is left out', (text, mean) => {
  const chances = chancesOf(text);
  expect(meanOf(chances)).toBeCloseTo(mean, 9);
  expect(1 - atLeast(chances)[0]).toBeLessThan(1e-12);
});

test('the least and the most are there, however unlikely', () => {
  const chances = chancesOf('1000d6');
  expect([chances[0].total, chances.at(-1).total]).toEqual([1000, 6000]);
  expect(chancesOf('20d10kh5')[0].chance / 1e-20).toBeCloseTo(1, 9);
});

test('outcomes that depend on the same dice exclude each other', () => {
  const text = '@p = (@n)d6; if(count(@p = 6) >= 2, "critical", highest(@p) >= 4, "hit", "miss")';
  expect(chancesOf(text, { n: 3 }).map(({ outcome, chance }) => [outcome, Math.round(216 * chance)])).toEqual(
    [
      ['critical', 16],
      ['hit', 173],
      ['miss', 27],
    ],
  );
  expect(chancesOf(text, { n: -1 })).toEqual([{ total: 2, chance: 1, outcome: 'miss' }]);
});

test.each([
  ['d6 ▸/ (d2 - 1)', 'divisionByZero'],
  ['▸d1!', 'tooManyDice'],
  ['▸d6r<7', 'tooManyDice'],
  ['600d6 + ▸600d6', 'tooManyDice'],
  ['2 + ▸1000d1000000', 'tooHard'],
  ['▸300d100kh150', 'tooHard'],
  ['d100000 ▸* d100000', 'tooHard'],
])('%s is refused as %s', (marked, code) => {
  expect(notationOdds(marked.replace('▸', ''))).toEqual({ ok: false, code, position: marked.indexOf('▸') });
});

test('an estimate says how many throws it comes from', () => {
  const { chances, samples } = estimateOdds('d1000 * d1000', seeded(1).rollDie);
  expect([samples, Math.abs(meanOf(chances) / 500.5 ** 2 - 1) < 0.01]).toEqual([100_000, true]);
});
