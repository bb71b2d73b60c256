export const NOTATION_LIMITS = {
  length: 4000,
  dice: 1000,
  depth: 20,
  definitions: 50,
  sides: 1_000_000,
} as const;

export const COMPARISONS = ['>=', '<=', '>', '<', '='] as const;
export const KEEPS = ['kh', 'kl', 'dh', 'dl'] as const;

export const FUNCTIONS = ['min', 'max', 'abs'] as const;
/** What can be asked of a group of dice, besides its value. */
export const QUESTIONS = ['sum', 'highest', 'lowest', 'count', 'matches'] as const;

/** An `Amount` is a formula in the text, and a number once the dice are thrown. */
export type Test<Amount = number> = { is: (typeof COMPARISONS)[number]; than: Amount };

export type Modifiers<Amount = number> = {
  /** Which faces are thrown again, until they fall otherwise or only `once`. */
  reroll?: Test<Amount> & { once?: true };
  /** Which faces add a die: `max` for the highest. */
  explode?: Test<Amount> | 'max';
  /** A die and those that it adds are kept, dropped and counted as one. */
  compound?: true;
  keep?: { how: (typeof KEEPS)[number]; count: Amount };
  /** Count the dice that pass, in place of adding them up. */
  count?: Test<Amount>;
  /** Each die that passes this takes one from that count. */
  fail?: Test<Amount>;
};

export interface Dice {
  type: 'dice';
  at: number;
  count: Expression;
  sides: Expression | 'F';
  modifiers: Modifiers<Expression>;
  /** Where its count's test stands, if that was written without `cs` and so looks like a comparison. */
  comparesAt?: number;
}

export interface Name {
  type: 'name';
  at: number;
  name: string;
  /** Which of the formula's own definitions it is. With none, its value is given from outside. */
  defined?: number;
}

export interface Question {
  type: 'question';
  ask: (typeof QUESTIONS)[number];
  of: Dice | Name;
  /** For `count`: only the dice that pass. */
  test?: Test<Expression>;
}

export type Operator = '+' | '-' | '*' | '/' | Test['is'] | '<>';

/** `at` is where in the text it stands, for an error to point at. */
export type Expression =
  | { type: 'number'; value: number }
  | { type: 'brackets'; inner: Expression }
  | { type: 'negative'; inner: Expression }
  | { type: 'labelled'; inner: Expression; label: string }
  | { type: 'arithmetic' | 'comparison'; at: number; operator: Operator; left: Expression; right: Expression }
  | { type: 'logic'; operator: 'and' | 'or'; left: Expression; right: Expression }
  | { type: 'call'; name: (typeof FUNCTIONS)[number]; of: Expression[] }
  | { type: 'if'; branches: { when: Expression; gives: Expression }[]; otherwise: Expression }
  /** Its value is its place among the formula's `outcomes`. */
  | { type: 'outcome'; at: number; value: number; name: string }
  | Name
  | Question
  | Dice;

export interface Formula {
  /** Each is worked out once, in order, however often it is named. */
  definitions: { name: string; value: Expression }[];
  result: Expression;
  /** If there are any, the result is always one of them. */
  outcomes: string[];
}

/** The values of a formula's names, by the names as they were typed. */
export type Lookup = Pick<ReadonlyMap<string, number>, 'get'>;

/** The formulas that the rules of some dice are written with, in the order that they are worked out. */
const amountsOf = ({ reroll, explode, keep, count, fail }: Modifiers<Expression>): Expression[] =>
  [reroll?.than, explode === 'max' ? undefined : explode?.than, keep?.count, count?.than, fail?.than].filter(
    (amount) => amount !== undefined,
  );

/** What an expression is made of, one step down. */
export function partsOf(expression: Expression): Expression[] {
  switch (expression.type) {
    case 'call':
      return expression.of;
    case 'if':
      return [...expression.branches.flatMap(({ when, gives }) => [when, gives]), expression.otherwise];
    case 'question':
      return expression.test ? [expression.of, expression.test.than] : [expression.of];
    case 'dice':
      return [
        expression.count,
        ...(expression.sides === 'F' ? [] : [expression.sides]),
        ...amountsOf(expression.modifiers),
      ];
    default:
      return 'inner' in expression
        ? [expression.inner]
        : 'left' in expression
          ? [expression.left, expression.right]
          : [];
  }
}

/** An expression and all that is in it. */
export function everyPartOf(expression: Expression): Expression[] {
  const parts = [expression];
  for (const part of parts) parts.push(...partsOf(part));
  return parts;
}

/** Without the brackets and labels round it. */
export function bare(expression: Expression): Expression {
  return expression.type === 'brackets' || expression.type === 'labelled'
    ? bare(expression.inner)
    : expression;
}

export const literalOf = (expression: Expression | 'F'): number | undefined =>
  expression !== 'F' && expression.type === 'number' ? expression.value : undefined;

/** The lowest and the highest face, where the text says them outright. */
export function facesOf(sides: Dice['sides']): [lowest: number, highest: number] | undefined {
  const highest = literalOf(sides);
  return sides === 'F' ? [-1, 1] : highest === undefined ? undefined : [1, highest];
}

export const passes = (face: number, { is, than }: { is: Test['is'] | '<>'; than: number }): boolean =>
  (is.includes('=') && face === than) ||
  (is.includes('>') && face > than) ||
  (is.includes('<') && face < than);

export type NotationErrorCode =
  | 'empty'
  | 'tooLong'
  | 'expectedValue'
  | 'expectedNumber'
  | 'unexpected'
  | 'leftOver'
  | 'comparesTotal'
  | 'noDieForAdvantage'
  | 'unclosed'
  | 'repeated'
  | 'tooDeep'
  | 'tooManyDice'
  | 'unknownName'
  | 'expectedDice'
  | 'expectedCondition'
  | 'expectedOutcome'
  | 'misplacedOutcome'
  | 'unknownFunction'
  | 'wrongArguments'
  | 'rolledTest'
  | 'namedTwice'
  | 'tooManyNames'
  | 'tooHard'
  | 'badSides'
  | 'divisionByZero'
  | 'tooBig';

export class NotationError extends Error {
  constructor(
    readonly code: NotationErrorCode,
    readonly position: number,
    /** For `unknownName`, the known one that is most like it. */
    readonly nearest?: string,
  ) {
    super(code);
  }
}

export interface NotationRefusal {
  ok: false;
  code: NotationErrorCode;
  /** An index into the text. */
  position: number;
  nearest?: string;
}

/** Turns a fault in a formula, from anywhere inside some work, into a value. */
export function orRefusal<Result>(work: () => Result): Result | NotationRefusal {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    const { code, position, nearest } = error;
    return { ok: false, code, position, ...(nearest && { nearest }) };
  }
}

export const everyPartIn = (definitions: Formula['definitions'], result: Expression): Expression[] =>
  [...definitions.map(({ value }) => value), result].flatMap(everyPartOf);
