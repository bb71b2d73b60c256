import { type RollDie, sum } from '../core';
import type { Values } from '../core/values';
import { formatFormula } from '../notation/format';
import { readFormula } from '../notation/roll';
import { type NotationRefusal, orRefusal } from '../notation/syntax';
import { type Chart, chartOf } from './chart';
import { estimateOdds, notationOdds, type Odds, openEndsOf } from './odds';
import { meanOf } from './statistics';

export interface Enquiry {
  formulas: readonly string[];
  values: Values;
  /** What is too hard to work out is thrown many times. */
  estimates?: boolean | undefined;
  /** One that came up, to say how rare it is. */
  total?: number | undefined;
}

export type Figures = Pick<Odds, 'samples'> & {
  /** Null where exploding dice leave it no end. */
  least: number | null;
  most: number | null;
  mean: number;
  /** For a formula of outcomes, or of yes and no. It is not on the chart. */
  named?: Odds['chances'];
  rarity?: { exactly: number; atLeast: number; atMost: number };
};

/** With no `figures`, it is too hard. */
export type Finding = { ok: true; read: string; comment: string; figures?: Figures } | NotationRefusal;

/** All that a page shows of some formulas, at a size that does not grow with their totals. */
export interface Study {
  findings: Finding[];
  /** Of those that have figures and no names for them, in order. */
  chart: Chart | null;
}

const isNamed = ({ isTest, chances }: Odds) => isTest || chances[0]?.outcome !== undefined;

function figuresOf(odds: Odds, text: string, { values, total: fell }: Enquiry): Figures {
  const { chances, explodes, samples } = odds;
  const open = explodes && !isNamed(odds) ? openEndsOf(odds, text, { values }) : undefined;
  const chanceOf = (holds: (total: number) => boolean) =>
    sum(chances.filter(({ total }) => holds(total)).map(({ chance }) => chance));
  return {
    least: open?.below ? null : (chances[0]?.total ?? 0),
    most: open?.above ? null : (chances.at(-1)?.total ?? 0),
    mean: meanOf(chances),

    ...(samples && { samples }),
    ...(isNamed(odds) && { named: odds.isTest ? chances.toReversed() : chances }),
    ...(fell !== undefined && {
      rarity: {
        exactly: chanceOf((total) => total === fell),
        atLeast: chanceOf((total) => total >= fell),
        atMost: chanceOf((total) => total <= fell),
      },
    }),
  };
}

export function study(enquiry: Enquiry, rollDie: RollDie): Study {
  const { formulas, values, estimates } = enquiry;
  const charted: Odds[] = [];
  const findings = formulas.map((text): Finding => {
    const exact = notationOdds(text, { values });
    const odds =
      estimates && !exact.ok && exact.code === 'tooHard' ? estimateOdds(text, rollDie, { values }) : exact;
    if (!odds.ok && odds.code !== 'tooHard') return odds;
    if (odds.ok && !isNamed(odds)) charted.push(odds);
    return orRefusal(() => {
      const { formula, comment } = readFormula(text, { values });
      return {
        ok: true as const,
        read: formatFormula(formula),
        comment,
        ...(odds.ok && { figures: figuresOf(odds, text, enquiry) }),
      };
    });
  });
  return { findings, chart: charted.length > 0 ? chartOf(charted) : null };
}
