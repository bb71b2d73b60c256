export const NOTATION_LIMITS = { length: 4000, dice: 1000, depth: 20, sides: 1_000_000 } as const;

export const COMPARISONS = ['>=', '<=', '>', '<', '='] as const;
export const KEEPS = ['kh', 'kl', 'dh', 'dl'] as const;

export type Test = { is: (typeof COMPARISONS)[number]; than: number };

export type Modifiers = {
  /** Which faces add a die: `max` for the highest. */
  explode?: Test | 'max';
  keep?: { how: (typeof KEEPS)[number]; count: number };
  /** Count the dice that pass, in place of adding them up. */
  count?: Test;
};

/** `at` is where in the text it stands, for an error to point at. */
export type Expression =
  | { type: 'number'; value: number }
  | { type: 'brackets'; inner: Expression }
  | { type: 'negative'; inner: Expression }
  | { type: 'arithmetic'; at: number; operator: '+' | '-' | '*' | '/'; left: Expression; right: Expression }
  | { type: 'dice'; at: number; count: Expression; sides: Expression | 'F'; modifiers: Modifiers };

export type NotationErrorCode =
  | 'empty'
  | 'tooLong'
  | 'expectedValue'
  | 'expectedNumber'
  | 'unexpected'
  | 'unclosed'
  | 'repeated'
  | 'tooDeep'
  | 'tooManyDice'
  | 'badCount'
  | 'badSides'
  | 'divisionByZero'
  | 'tooBig';

export class NotationError extends Error {
  constructor(
    readonly code: NotationErrorCode,
    readonly position: number,
  ) {
    super(code);
  }
}
