import type { RollDie } from '../core/dice';
import { sum } from '../core/numbers';
import { type Asked, addsADie, answerWith, operate, type Pool, poolOf, worthOf } from './arithmetic';
import {
  bare,
  type Dice,
  type Expression,
  type Formula,
  type Lookup,
  type Modifiers,
  NOTATION_LIMITS,
  NotationError,
  partsOf,
  passes,
  type Question,
} from './syntax';

/** One `NdS` of a formula, as it fell. */
export type DiceGroup = Pool & {
  /** The starting dice, of which there are `rolled`, then each wave of added ones. A Fate die shows −1, 0 or 1. */
  faces: number[];
  /** The places in `faces` of those that do not count: dropped, or thrown again. */
  dropped: number[];
  /** With `compound`: for each die, its place in `faces` and then those of the dice that it added. */
  chains?: number[][];
  label?: string;
  value: number;
};

/** `kept` is what each die that counts came to. */
interface Thrown {
  value: number;
  dice?: { pool: Pool; kept: number[] };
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

function answerOf({ pool, kept }: NonNullable<Thrown['dice']>, asked: Asked): number {
  const alike = new Map<number, number>();
  for (const face of kept) alike.set(face, (alike.get(face) ?? 0) + 1);
  let answer: number | undefined;
  for (const [face, dice] of alike) answer = answerWith(pool, asked, answer, face, dice);
  return answer ?? 0;
}

/** One throw of a formula. A conditional throws only the dice of the branch that it takes. */
export class Throw {
  readonly groups: DiceGroup[] = [];
  readonly total: number;
  private readonly defined: Thrown[] = [];
  private diceLeft: number = NOTATION_LIMITS.dice;

  constructor(
    formula: Formula,
    private readonly values: Lookup,
    private readonly rollDie: RollDie,
  ) {
    this.total = this.goOn(formula, 0);
  }

  /** The result of a formula that was read after this one, whose own definitions start at `from`. */
  goOn({ definitions, result }: Formula, from: number): number {
    for (let place = from; place < definitions.length; place++) {
      const { name, value } = definitions[place] as Formula['definitions'][number];
      const inner = bare(value);
      this.defined[place] =
        inner.type === 'dice'
          ? this.dice(inner, value.type === 'labelled' ? value.label : name)
          : { value: this.value(value) };
    }
    return this.value(result);
  }

  /** Passes over such a formula. What it would have named is then nothing, whatever it was the last time. */
  skip(from: number): void {
    this.defined.length = from;
  }

  private value(expression: Expression): number {
    switch (expression.type) {
      case 'number':
      case 'outcome':
        return expression.value;
      case 'name':
        return this.defined[expression.defined ?? -1]?.value ?? this.values.get(expression.name) ?? 0;
      case 'brackets':
        return this.value(expression.inner);
      case 'negative':
        return 0 - this.value(expression.inner);
      case 'labelled':
        return expression.inner.type === 'dice'
          ? this.dice(expression.inner, expression.label).value
          : this.value(expression.inner);
      case 'arithmetic':
      case 'comparison':
        return operate(
          expression.operator,
          this.value(expression.left),
          this.value(expression.right),
          expression.at,
        );
      case 'logic': {
        const holds = this.value(expression.left) > 0;
        return Number(holds === (expression.operator === 'or') ? holds : this.value(expression.right) > 0);
      }
      case 'call':
        return Math[expression.name](...(expression.of.map((each) => this.value(each)) as [number]));
      case 'if':
        return this.value(
          expression.branches.find(({ when }) => this.value(when) > 0)?.gives ?? expression.otherwise,
        );
      case 'question':
        return this.answer(expression);
      case 'dice':
        return this.dice(expression).value;
    }
  }

  private answer({ ask, of, test }: Question): number {
    const dice = (of.type === 'dice' ? this.dice(of) : this.defined[of.defined ?? -1])?.dice;
    return dice ? answerOf(dice, { ask, test: test && { ...test, than: this.value(test.than) } }) : 0;
  }

  /** Throws the dice wave by wave. Each that stands is a chain: of one place in `faces`, unless it compounds. */
  private throwAll(pool: Pool, at: number) {
    const { rolled, sides, reroll, compound } = pool;
    const explodes = addsADie(pool);
    const faces: number[] = [];
    const chains: number[][] = [];
    const spend = (count: number) => {
      this.diceLeft -= count;
      if (this.diceLeft < 0) throw new NotationError('tooManyDice', at);
    };

    spend(rolled);
    const due: { chain?: number[] | undefined; again?: true }[] = Array.from({ length: rolled }, () => ({}));
    for (const [place, die] of due.entries()) {
      if (place >= rolled) spend(1);
      const face = sides === 'F' ? this.rollDie(3) - 2 : this.rollDie(sides);
      faces.push(face);
      if (reroll && passes(face, reroll) && !(reroll.once && die.again)) {
        due.push({ ...die, again: true });
        continue;
      }
      const chain = die.chain ?? [];
      if (chain.push(place) === 1) chains.push(chain);
      if (explodes && passes(face, explodes)) due.push({ chain: compound && chain });
    }
    return { faces, chains };
  }

  /** Dice are thrown again and explode first, then some are dropped, then the rest are counted or added, however that was written. */
  private dice(dice: Dice, label?: string): Thrown {
    const pool = poolOf(
      dice,
      partsOf(dice).map((part) => this.value(part)),
    );
    const { faces, chains } = this.throwAll(pool, dice.at);
    const totalOf = (chain: number[]) => sum(chain.map((place) => faces[place] ?? 0));
    const lost = new Set(pool.keep && droppedBy(chains.map(totalOf), pool.keep));
    const standing = chains.filter((_, index) => !lost.has(index));
    const kept = standing.map(totalOf);
    const value = sum(kept.map((total) => worthOf(pool, total)));
    const places = standing.length < faces.length ? new Set(standing.flat()) : undefined;
    const dropped = places ? [...faces.keys()].filter((place) => !places.has(place)) : [];
    this.groups.push({
      ...pool,
      faces,
      dropped,
      value,
      ...(pool.compound && { chains }),
      ...(label && { label }),
    });
    return { value, dice: { pool, kept } };
  }
}
