import { expect, test } from 'vitest';
import { scripted } from '../testing/dice';
import { placesPassing } from './passing-dice';
import { rollNotation } from './roll';

function roll(text, faces = []) {
  const dice = scripted(...faces);
  const result = rollNotation(text, dice);
  expect(dice.left).toEqual([]);
  return result;
}

test.each([
  ['1d10 [acid] + 2d4[cold] + 1', [7, 1, 4], '1d10 [acid] + 2d4 [cold] + 1', 13],
  ['2к6 колющий + 1к4 яд', [3, 4, 2], '2d6 [колющий] + 1d4 [яд]', 9],
  ['d8 (long sword) + d6 sneak attack + 2', [5, 6], '1d8 [long sword] + 1d6 [sneak attack] + 2', 13],
  ['(d8 fire + 2 rage) * 2', [3], '(1d8 [fire] + 2 [rage]) × 2', 10],
  ['d20 stealth +5', [9], '1d20 [stealth] + 5', 14],
  ['d8 slashing - 1', [5], '1d8 [slashing] − 1', 4],
  ['d20 + 4 attack - d4 bane', [10, 3], '1d20 + 4 [attack] − 1d4 [bane]', 11],
])('a label between terms takes nothing from the sum: %s', (text, faces, read, total) => {
  expect(roll(text, faces)).toMatchObject({ read, total, comment: '' });
  expect(roll(read, faces)).toMatchObject({ read, total });
});

test.each([...'-‐‑‒–—―−－'])('the dash %s subtracts, and before words starts a comment', (dash) => {
  expect(roll(`d8 ${dash} 2`, [5])).toMatchObject({ total: 3 });
  expect(roll(`d8${dash}2`, [5])).toMatchObject({ total: 3 });
  expect(roll(`d8 ${dash} fire`, [5])).toMatchObject({ total: 5, comment: 'fire' });
});

test.each([
  ['2d6x10', [2, 5], 70],
  ['2к4х100', [2, 1], 300],
  ['d10 x 10 silver', [10], 100],
  ['d10 x10', [10], 100],
  ['2x2d6', [1, 2], 6],
  ['d6x(1+2)', [4], 12],
  ['d6!x2', [6, 1], 14],
  ['d6 fire x2', [3], 6],
  ['d10x10', [10, 4], 14],
  ['2d6x', [6, 1, 2], 9],
])('x is times where it cannot be an explosion: %s', (text, faces, total) => {
  expect(roll(text, faces)).toMatchObject({ total });
});

test.each([
  ['3d6d1', [2, 6, 5], 11],
  ['2d6r1', [1, 3, 1, 5], 8],
  ['2d6ro1', [1, 3, 1], 4],
  ['3d6r<3kh2', [2, 4, 6, 5], 11],
  ['2d4!!', [4, 1, 4, 2], 11],
  ['2d6!!kh1', [6, 5, 2], 8],
  ['2d6!!>=8', [6, 5, 2], 1],
  ['d20+3 adv', [2, 17], 20],
  ['d20dis+3', [2, 17], 5],
  ['d20+d4 with advantage', [2, 17, 3], 20],
  ['к20+1 с помехой', [2, 17], 3],
  ['d12 (adv)', [2, 9], 9],
  ['d20+3.', [8], 11],
  ['2+5d10>=7', [7, 1, 1, 9, 2], 4],
  ['5+d20cs>=15', [15], 6],
  ['d10>=7 + d10>=7', [7, 8], 2],
])('%s with %j is %i', (text, faces, total) => {
  expect(roll(text, faces)).toMatchObject({ total, comment: '' });
});

test('a die that was thrown again stays on the card as dropped, and a compound die succeeds whole', () => {
  expect(roll('2d6r1', [1, 3, 5]).groups).toMatchObject([{ faces: [1, 3, 5], dropped: [0] }]);
  const [group] = roll('2d6!!>=8', [6, 5, 2]).groups;
  expect(placesPassing(group, group.count)).toEqual([0, 2]);
});

test('advantage at the end of a comment counts, and is no part of it', () => {
  expect(roll('d20+1 stealth adv', [3, 12])).toMatchObject({ total: 13, comment: 'stealth' });
  expect(roll('d20+1 adv stealth', [3, 12])).toMatchObject({ total: 13, comment: 'stealth' });
  expect(roll('d20 advancing', [3])).toMatchObject({ total: 3, comment: 'advancing' });
});

test.each([
  ['d6+1 ищу 3 следа', 'ищу 3 следа'],
  ['d6+1 vs DC 15', 'vs DC 15'],
  ['d6+1 к воротам в 5 часов', 'к воротам в 5 часов'],
  ['d6+1 fix R2D2, hit-and-run', 'fix R2D2, hit-and-run'],
  ['d6+1 no advantage', 'no advantage'],
  ['d6+1 это не помеха', 'это не помеха'],
  ['d6+1 # then 2d6 + 3 adv', 'then 2d6 + 3 adv'],
])('what is plainly talk stays a comment: %s', (text, comment) => {
  expect(roll(text, [4])).toMatchObject({ total: 5, comment });
});

test.each([
  ['2#▸d20+1', 'unexpected'],
  ['6d10 ▸t7 f1', 'unexpected'],
  ['3d8 ▸e8 + d4', 'unexpected'],
  ['d6 x 1 ▸000 gold', 'unexpected'],
  ['d6*1▸.5', 'unexpected'],
  ['d20 T▸-800 fires', 'leftOver'],
  ['d20+5 to hit, ▸2d8+3 damage', 'leftOver'],
  ['2d6 damage ▸- 2 targets', 'leftOver'],
  ['d20 ▸plus 3', 'leftOver'],
  ['2d6 ▸2d8', 'leftOver'],
  ['2d6 ▸times 10', 'leftOver'],
  ['2d6 ▸^ 2', 'leftOver'],
  ['d20 ▸＋5', 'leftOver'],
  ['4d6 ▸drop lowest', 'leftOver'],
  ['d20+5 скрытность с ▸преимуществом против стража', 'leftOver'],
  ['3+d20▸>=12', 'comparesTotal'],
  ['d4+3d6▸>5', 'comparesTotal'],
  ['2d6▸>=8', 'comparesTotal'],
  ['if(2d10▸>=10, "hit", "miss")', 'comparesTotal'],
  ['(d6) > 1 and 3d6▸>=5', 'comparesTotal'],
  ['2d6 ▸и @ловкость', 'leftOver'],
  ['▸floor(d6/2)', 'unknownFunction'],
  [`d6 ${'o'.repeat(61)} ▸+ 2`, 'leftOver'],
  ['2d6 ▸adv', 'noDieForAdvantage'],
  ['d20 adv ▸dis', 'repeated'],
])('what could be more of the roll is refused at its place: %s', (marked, code) => {
  expect(roll(marked.replace('▸', ''))).toEqual({ ok: false, code, position: marked.indexOf('▸') });
});

test('dice that are thrown again count towards the thousand', () => {
  expect(rollNotation('d6r<7', () => 3)).toMatchObject({ code: 'tooManyDice' });
});

test('a function may have a space before its bracket, and a plain number any comment after #', () => {
  expect(roll('max (d6, d8)', [2, 7]).total).toBe(7);
  expect(roll('5 # Dagger +1')).toMatchObject({ total: 5, comment: 'Dagger +1' });
});

test('Fate dice take every rule that others do', () => {
  expect([roll('2dFdl1', [1, 3]).total, roll('2dFcs>0', [3, 3]).total]).toEqual([1, 2]);
});
