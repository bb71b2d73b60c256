import {
  type Expression,
  type Modifiers,
  NOTATION_LIMITS,
  NotationError,
  type NotationErrorCode,
  type Test,
} from './syntax';

// Cyrillic к is "die", and Latin k is "keep". A letter counts only where no word goes on from it, so "2d6 kill" has a comment.
const DIE = /[dдк](?=\s*[\d%(]|[fф](?![a-jl-wyzа-я]))/iuy;
const NUMBER = /\d+/y;
const ADD = /[+\-−–]/y;
const MULTIPLY = /[*/×÷]/y;
const COMPARISON = />=|<=|≥|≤|[><=]/y;
const KEEP = /(?:kh|kl|dh|dl|k)(?=[\d!<>=+\-*/)]|\s|$)/iy;
const FOUNDRY_EXPLODE = /[xх](?=[\d<>=]|cs|kh|kl|\s|$)/iuy;
const FOUNDRY_COUNT = /cs(?=\s*[\d<>=≥≤])/iy;
/** " - fire damage": a dash that starts a remark, not a subtraction. */
const REMARK_DASH = /\s+[-−–—]\s+(?![dдк](?:\s*[\d%(]|[fф](?!\p{L})))\p{L}/iuy;
const SYMBOLS: Record<string, string> = { '−': '-', '–': '-', '×': '*', '÷': '/', '≥': '>=', '≤': '<=' };

class Parser {
  private depth = 0;

  constructor(
    private readonly text: string,
    private at: number,
  ) {}

  whole(): { expression: Expression; comment: string } {
    if (this.text.slice(this.at).trim() === '') this.fail('empty');
    const expression = this.sum();
    const rest = this.text.slice(this.at);
    // What follows is a comment only if it could not be a slip in the expression.
    const isComment =
      /^(?:$|\s|#|[,:;]\s)/.test(rest) && !/^\s*(?:[)<>=!%]|\d+\s*$|\d*\s*[dдк]\d)/iu.test(rest);
    if (!isComment) this.fail('unexpected');
    return { expression, comment: rest.replace(/^\s*[#,:;\-−–—]?/, '').trim() };
  }

  private fail(code: NotationErrorCode): never {
    throw new NotationError(code, this.next());
  }

  /** Where the next thing that is not a space begins. */
  private next(): number {
    let at = this.at;
    while (/\s/.test(this.text.charAt(at))) at++;
    return at;
  }

  private take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.next();
    const found = pattern.exec(this.text)?.[0];
    if (found === undefined) return undefined;
    this.at = pattern.lastIndex;
    return SYMBOLS[found] ?? found.toLowerCase();
  }

  private number(): number | undefined {
    const at = this.next();
    const digits = this.take(NUMBER);
    if (digits !== undefined && !Number.isSafeInteger(Number(digits))) throw new NotationError('tooBig', at);
    return digits === undefined ? undefined : Number(digits);
  }

  private chain(operators: RegExp, operand: () => Expression): Expression {
    let left = operand();
    for (;;) {
      const at = this.next();
      REMARK_DASH.lastIndex = this.at;
      const operator = REMARK_DASH.test(this.text)
        ? undefined
        : (this.take(operators) as '+' | '-' | '*' | '/' | undefined);
      if (!operator) return left;
      left = { type: 'arithmetic', at, operator, left, right: operand() };
    }
  }

  private sum(): Expression {
    return this.chain(ADD, () => this.chain(MULTIPLY, () => this.signed()));
  }

  private signed(): Expression {
    let negative = false;
    for (let sign = this.take(ADD); sign; sign = this.take(ADD)) negative = negative !== (sign === '-');
    const inner = this.dice();
    return negative ? { type: 'negative', inner } : inner;
  }

  private value(): Expression | undefined {
    const value = this.number();
    if (value !== undefined) return { type: 'number', value };
    const at = this.next();
    if (!this.take(/\(/y)) return undefined;
    if (++this.depth > NOTATION_LIMITS.depth) throw new NotationError('tooDeep', at);
    const inner = this.sum();
    if (!this.take(/\)/y))
      throw this.next() < this.text.length
        ? new NotationError('unexpected', this.next())
        : new NotationError('unclosed', at);
    this.depth--;
    return { type: 'brackets', inner };
  }

  private dice(): Expression {
    const at = this.next();
    const count = this.value();
    if (!this.take(DIE)) {
      if (this.take(/[dдк](?=\s*$|[+\-*/)])/iuy)) this.fail('expectedNumber');
      return count ?? this.fail('expectedValue');
    }
    const special = this.take(/[%fф]/iuy);
    const sides =
      special === '%'
        ? { type: 'number' as const, value: 100 }
        : special
          ? 'F'
          : (this.value() ?? this.fail('expectedNumber'));
    return {
      type: 'dice',
      at,
      count: count ?? { type: 'number', value: 1 },
      sides,
      modifiers: this.modifiers(),
    };
  }

  private test(): Test | undefined {
    const is = this.take(COMPARISON) as Test['is'] | undefined;
    if (!is) return undefined;
    const sign = this.take(/[-−]/y) ? -1 : 1;
    return { is, than: sign * (this.number() ?? this.fail('expectedNumber')) };
  }

  /** Foundry's forms take a bare number for "equal to". */
  private testOrFace(): Test | undefined {
    const than = /\d/.test(this.text.charAt(this.at)) ? this.number() : undefined;
    return than === undefined ? this.test() : { is: '=', than };
  }

  private modifier(): Modifiers | undefined {
    // What follows a `!` is the count's test, never the explosion's: `5d10!>=7` explodes on 10.
    if (this.take(/!/y)) return { explode: 'max' };
    if (this.take(FOUNDRY_EXPLODE)) return { explode: this.testOrFace() ?? 'max' };
    if (this.take(FOUNDRY_COUNT)) return { count: this.testOrFace() ?? this.fail('expectedNumber') };
    const how = this.take(KEEP) as NonNullable<Modifiers['keep']>['how'] | 'k' | undefined;
    if (how) return { keep: { how: how === 'k' ? 'kh' : how, count: this.number() ?? 1 } };
    const count = this.test();
    return count && { count };
  }

  private modifiers(): Modifiers {
    const modifiers: Modifiers = {};
    for (;;) {
      const at = this.next();
      const modifier = this.modifier();
      if (!modifier) return modifiers;
      if (Object.keys(modifier).some((kind) => kind in modifiers)) throw new NotationError('repeated', at);
      Object.assign(modifiers, modifier);
    }
  }
}

/** A leading slash, as in `/д20`, is passed over. */
export function parseNotation(text: string): { expression: Expression; comment: string } {
  if (text.length > NOTATION_LIMITS.length) throw new NotationError('tooLong', NOTATION_LIMITS.length);
  return new Parser(text, /^\s*\/(?:r(?:oll)?\s)?/i.exec(text)?.[0].length ?? 0).whole();
}
