import type { DiceGroup } from '@volya/rules/notation/roll';
import type { Test } from '@volya/rules/notation/syntax';
import type { Words } from '../words';

const wordTest = ({ is, than }: Test) =>
  is === '=' ? String(than) : `${is.replace('>=', '≥').replace('<=', '≤')} ${than}`;

/** How some dice were read: "5d10 · explodes on 10 · counts ≥ 7". */
export function wordGroup({ t }: Words, { rolled, sides, explode, keep, count }: DiceGroup): string {
  const rules = [
    explode &&
      t('dice.explodes', { test: explode === 'max' ? (sides === 'F' ? '+' : sides) : wordTest(explode) }),
    keep && t(`dice.keep.${keep.how}`, { count: keep.count }),
    count && t('dice.counts', { test: wordTest(count) }),
  ];
  return [`${rolled}d${sides}`, ...rules].filter(Boolean).join(' · ');
}

/** Dropped dice stand in brackets. */
export const wordFaces = ({ faces, dropped, value }: DiceGroup): string =>
  `${faces.map((face, place) => (dropped.includes(place) ? `(${face})` : face)).join(' ')} → ${value}`;
