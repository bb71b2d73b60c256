import { type RollDie, sum } from '../core/dice';
import { formatExpression } from './format';
import { parseNotation } from './parse';
import {
  type Expression,
  type Modifiers,
  NOTATION_LIMITS,
  NotationError,
  type NotationErrorCode,
  type Test,
} from './syntax';

/** One `NdS` of an expression, as it fell. */
export type DiceGroup = Modifiers & {
  sides: number | 'F';
  /** The starting dice, then each wave of added ones. A Fate die shows −1, 0 or 1. */
  faces: number[];
  /** How many of the faces are the starting dice. */
  rolled: number;
  /** The places in `faces` of those that do not count. */
  dropped: number[];
  value: number;
};

export type NotationResult =
  | {
      ok: true;
      total: number;
      /** The expression as it was understood. */
      read: string;
      comment: string;
      groups: DiceGroup[];
    }
  | {
      ok: false;
      code: NotationErrorCode;
      /** An index into the text. */
      position: number;
    };

export function passes(face: number, { is, than }: Test): boolean {
  return (
    (is.includes('=') && face === than) ||
    (is.includes('>') && face > than) ||
    (is.includes('<') && face < than)
  );
}

function droppedBy(faces: readonly number[], keep: Modifiers['keep']): number[] {
  if (!keep) return [];
  const highFirst = keep.how === 'kh' || keep.how === 'dh';
  const ranked = faces
    .map((face, place) => ({ face, place }))
    .sort((a, b) => (highFirst ? b.face - a.face : a.face - b.face));
  return (keep.how.startsWith('k') ? ranked.slice(keep.count) : ranked.slice(0, keep.count))
    .map(({ place }) => place)
    .sort((a, b) => a - b);
}

class Roll {
  readonly groups: DiceGroup[] = [];
  private diceLeft: number = NOTATION_LIMITS.dice;

  constructor(private readonly rollDie: RollDie) {}

  value(expression: Expression): number {
    switch (expression.type) {
      case 'number':
        return expression.value;
      case 'brackets':
        return this.value(expression.inner);
      case 'negative':
        return 0 - this.value(expression.inner);
      case 'arithmetic':
        return this.arithmetic(expression);
      case 'dice':
        return this.dice(expression);
    }
  }

  private arithmetic({ operator, at, ...operands }: Extract<Expression, { type: 'arithmetic' }>): number {
    const [left, right] = [this.value(operands.left), this.value(operands.right)];
    if (operator === '/' && right === 0) throw new NotationError('divisionByZero', at);
    const result = { '+': left + right, '-': left - right, '*': left * right, '/': Math.floor(left / right) }[
      operator
    ];
    if (!Number.isSafeInteger(result)) throw new NotationError('tooBig', at);
    // No negative zero.
    return result + 0;
  }

  /** Dice explode first, then some are dropped, then the rest are counted or added, however that was written. */
  private dice({ at, modifiers, ...expression }: Extract<Expression, { type: 'dice' }>): number {
    const rolled = this.value(expression.count);
    const sides = expression.sides === 'F' ? 'F' : this.value(expression.sides);
    if (rolled < 0) throw new NotationError('badCount', at);
    if (sides !== 'F' && (sides < 1 || sides > NOTATION_LIMITS.sides))
      throw new NotationError('badSides', at);

    const { explode, keep, count } = modifiers;
    const addsADie = explode === 'max' ? ({ is: '=', than: sides === 'F' ? 1 : sides } as const) : explode;
    const faces: number[] = [];
    for (let due = rolled; due > 0; ) {
      this.diceLeft -= due;
      if (this.diceLeft < 0) throw new NotationError('tooManyDice', at);
      const wave = Array.from({ length: due }, () =>
        sides === 'F' ? this.rollDie(3) - 2 : this.rollDie(sides),
      );
      faces.push(...wave);
      due = addsADie ? wave.filter((face) => passes(face, addsADie)).length : 0;
    }

    const dropped = droppedBy(faces, keep);
    const kept = faces.filter((_, place) => !dropped.includes(place));
    const value = count ? kept.filter((face) => passes(face, count)).length : sum(kept);
    this.groups.push({ sides, ...modifiers, faces, rolled, dropped, value });
    return value;
  }
}

/** Rolls a dice expression with an optional comment after it. It never throws on a bad one. */
export function rollNotation(text: string, rollDie: RollDie): NotationResult {
  try {
    const { expression, comment } = parseNotation(text);
    const roll = new Roll(rollDie);
    return {
      ok: true,
      total: roll.value(expression),
      read: formatExpression(expression),
      comment,
      groups: roll.groups,
    };
  } catch (error) {
    if (error instanceof NotationError) return { ok: false, code: error.code, position: error.position };
    throw error;
  }
}
