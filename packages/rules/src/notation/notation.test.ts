import { expect, test } from 'vitest';
import { scripted } from '../testing/dice';
import { fuzzOnce } from '../testing/formulas';
import { rollNotation } from './roll';
import { splitFormulas } from './split-formulas';

function roll(text, faces = []) {
  const dice = scripted(...faces);
  const result = rollNotation(text, dice);
  expect(dice.left).toEqual([]);
  return result;
}

test.each([
  ['3d8 + 2', [1, 8, 4], 15],
  ['D20-1', [13], 12],
  ['d%', [100], 100],
  ['4dF', [1, 2, 3, 3], 1],
  ['(1+2)d4*2', [1, 2, 4], 14],
  ['(d4)d6', [2, 6, 5], 11],
  ['d8/3*3', [8], 6],
  ['10−d6', [4], 6],
  ['4d6kh3', [2, 6, 1, 5], 13],
  ['2d20k', [4, 17], 17],
  ['2d20KL1', [4, 17], 4],
  ['4d6dl1', [2, 6, 1, 5], 13],
  ['3d6dh2', [2, 6, 5], 2],
  ['2d6!', [6, 2, 6, 1], 15],
  ['4d10>7', [7, 8, 9, 1], 2],
  ['4d10<=7', [7, 8, 9, 1], 2],
  ['4d10<7', [7, 8, 9, 1], 1],
  ['4d10=7', [7, 7, 9, 1], 2],
])('%s with %j is %i', (text, faces, total) => {
  expect(roll(text, faces)).toMatchObject({ ok: true, total, comment: '' });
});

test.each([
  ['1к8+4', [3], '1d8 + 4', 7],
  ['2К6 + 1', [3, 4], '2d6 + 1', 8],
  ['2Д6', [3, 4], '2d6', 7],
  ['к8', [5], '1d8', 5],
  ['2 к 6', [3, 4], '2d6', 7],
  ['1 д8 +4', [3], '1d8 + 4', 7],
  ['4к6kh3', [1, 2, 3, 4], '4d6kh3', 9],
  ['1д8+1к6+1d4', [8, 6, 4], '1d8 + 1d6 + 1d4', 18],
])('the Russian spelling %s is read', (text, faces, read, total) => {
  expect(roll(text, faces)).toMatchObject({ read, total });
});

test.each(['рубящий', 'кинжал', 'для Греты', 'damage', 'keen edge', 'fire'])(
  '"%s" after a roll is its comment',
  (comment) => {
    expect(roll(`2d8+3 ${comment}`, [1, 2])).toMatchObject({ total: 6, comment });
    expect(roll(`2d8 ${comment}`, [1, 2])).toMatchObject({ total: 3, comment });
  },
);

test.each(['5d10!>=7', '5d10>=7!', '5d10x10cs>=7'])('%s is the Dots pool', (text) => {
  expect(roll(text, [10, 7, 6, 1, 8, 10, 3])).toMatchObject({ total: 4, groups: [{ rolled: 5 }] });
});

test.each([
  ['', 'empty', 0],
  ['2d6+', 'expectedValue', 4],
  ['(2+3', 'unclosed', 0],
  ['1001d6', 'tooManyDice', 0],
  ['4/0', 'divisionByZero', 1],
  [`${'('.repeat(21)}1${')'.repeat(21)}`, 'tooDeep', 20],
  ['1+'.repeat(2001), 'tooLong', 4000],
])('bad text %# is refused before any die is rolled', (text, code, position) => {
  expect(roll(text)).toEqual({ ok: false, code, position });
});

test('added dice count towards the thousand', () => {
  expect(rollNotation('1000d6', () => 5)).toMatchObject({ total: 5000 });
  expect(rollNotation('d6!', () => 6)).toMatchObject({ code: 'tooManyDice' });
  expect(rollNotation('600d6+600d6', () => 1)).toMatchObject({ code: 'tooManyDice' });
});

test('any text is refused at a place within it, or rolls as it was read to a total that its odds allow', () => {
  const rolled = Array.from({ length: 600 }, (_, seed) => fuzzOnce(seed)).filter(Boolean).length;
  expect([rolled > 60, rolled < 500]).toEqual([true, true]);
});

const VALUES = { Reason: 2, 'Heavy weapons': 3, Стойкость: 8, 力: 4, half: 1.5 };
const rollWith = (text, faces = []) => rollNotation(text, scripted(...faces), { values: VALUES });

test.each([
  ['d6+@REASON', [3], 5],
  ['@heavy_weapons * @стойкость - @力 + @half', [], 21],
  ['(@reason)d(@стойкость)kh(@half)', [7, 8], 8],
  ['@reason d@力', [1, 4], 5],
  ['(@reason-3)d6 + 1', [], 1],
  ['d8 fire + @reason', [5], 7],
  ['d8 - max(@reason, 3)', [5], 2],
  ['max(1d8!!,1d6!!)', [3, 6, 2], 8],
  ['abs(d4 - 9)', [2], 7],
  ['5d10>=7f1', [1, 1, 1, 7, 4], -2],
  ['3d10>=@стойкость f<3', [8, 9, 2], 1],
  ['d20+5>=15', [10], 1],
  ['@reason > 1 and (2d6) <> 7 or @half = 9', [3, 4], 0],
  ['if(@reason > 2, d4, @reason > 1, d100, 1/0)', [77], 77],
  ['@p = 5d6; 1000*matches(@p) + 100*highest(@p) + 10*lowest(@p) + count(@p >= 4)', [4, 2, 4, 5, 4], 3524],
  ['@p = 4d6kh2; @p + sum(@p) + lowest(@p)', [1, 6, 2, 3], 21],
  ['@reason = d4; @reason * @reason', [3], 9],
])('%s with %j is %i', (text, faces, total) => {
  expect(rollWith(text, faces)).toMatchObject({ ok: true, total, comment: '' });
});

test('a roll tells its outcome and the values that it used, and "and" in a comment stays talk', () => {
  expect(rollWith('@t = 2d6+@reason; if(@t >= 10, «успех», "fail") to climb', [4, 4])).toMatchObject({
    outcome: 'успех',
    values: [{ name: 'reason', value: 2 }],
    groups: [{ faces: [4, 4] }],
    comment: 'to climb',
  });
  for (const comment of ['and run', 'or 5 gold', 'for @Bob'])
    expect(rollWith(`d6>=4 ${comment}`, [4])).toMatchObject({ total: 1, comment });
});

test.each([
  ['d6 + ▸@raeson', 'unknownName', 'reason'],
  ['▸@heav', 'unknownName', 'heavy_weapons'],
  ['▸@constructor', 'unknownName', expect.any(String)],
  ['if(1 > 2, ▸@стойкось, 1)', 'unknownName', 'стойкость'],
  ['d20 ▸@reason', 'unexpected'],
  ['d20 attack, ▸+@reason', 'leftOver'],
  ['1d8 and ▸1d6', 'leftOver'],
  ['@reason and ▸2d6', 'expectedCondition'],
  ['2d6▸>=@стойкость', 'comparesTotal'],
  ['5d10 ▸f1', 'unexpected'],
  ['highest(▸@reason)', 'expectedDice'],
  ['@p = 3d6; count(@p ▸> (d6))', 'rolledTest'],
  ['▸if(1 > 2, 3)', 'wrongArguments'],
  ['▸max(d6)', 'wrongArguments'],
  ['▸if(d2 = 1, "a", 2)', 'expectedOutcome'],
  ['1 + ▸"a"', 'misplacedOutcome'],
  ['@a = 1; ▸@A = 2; 3', 'namedTwice'],
])('%s is refused as %s', (marked, code, nearest) => {
  expect(rollWith(marked.replace('▸', ''))).toEqual({
    ok: false,
    code,
    position: marked.indexOf('▸'),
    nearest,
  });
});

test('formulas are compared across commas, bars and "vs", but not those inside one', () => {
  const parts = splitFormulas('max(d6, d8), @a = d4; if(@a > 2, "a, b", "c"); 2d6 [a|b] vs d12 |');
  expect(parts.map(({ formula }) => formula.trim())).toEqual([
    'max(d6, d8)',
    '@a = d4; if(@a > 2, "a, b", "c")',
    '2d6 [a|b]',
    'd12',
  ]);
});
