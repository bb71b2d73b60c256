import type { DotsCard, DotsRoll, Source } from '@volya/rules/dots/cards';
import { degreeOf } from '@volya/rules/dots/pool';
import type { CardWording } from '../entry';
import type { Words } from '../words';

function wordSource(words: Words, { kind, dice, name }: Source): string {
  if (kind === 'skill') return words.t('dots.dots', { count: dice });
  const what = kind === 'specialisation' ? words.label(name ?? '') : words.t(`dots.sources.${kind}`);
  return `${dice < 0 ? '−' : '+'} ${Math.abs(dice)} ${what}`;
}

/** "4 dots + 2 Axes + 3 Will". */
export const wordSources = (words: Words, sources: readonly Source[]): string =>
  sources.map((source) => wordSource(words, source)).join(' ');

export const wordResult = ({ t }: Words, roll: DotsRoll): string =>
  roll.criticalFailure ? t('dots.degrees.criticalFailure') : t('dots.successes', { count: roll.successes });

function wordRoll(words: Words, roll: DotsRoll): string {
  const notes = [
    roll.sources && wordSources(words, roll.sources),
    roll.chanceDie && words.t('dots.chanceDie'),
  ].filter(Boolean);
  const pool = notes.length > 0 ? ` (${notes.join(', ')})` : '';
  const faces = roll.waves.map((wave) => wave.join(' ')).join(' + ');
  return `${words.t(`dots.skills.${roll.skill}`)}${pool}: ${faces} → ${wordResult(words, roll)}`;
}

/** What came of it, in a few words. */
export function wordOutcome({ t }: Words, card: DotsCard, nameOf: (id: string) => string): string {
  if (card.type === 'check') return t(`dots.degrees.${degreeOf(card.roll)}`);
  if (card.winner === 'tie') return t('dots.card.tie', { hurt: card.hurt.length });
  return t('dots.card.wins', { name: nameOf(card.winner === 'attacker' ? card.attack.by : card.defence.by) });
}

export const dotsWording: CardWording<DotsCard> = {
  gameId: 'dots',
  wordCard(words, card, nameOf) {
    const outcome = wordOutcome(words, card, nameOf);
    if (card.type === 'check') {
      return {
        title: words.t('log.checks', { name: nameOf(card.roll.by) }),
        lines: [wordRoll(words, card.roll), outcome],
      };
    }
    const rolls = [card.attack, card.defence].map((roll) => `${nameOf(roll.by)}, ${wordRoll(words, roll)}`);
    const title = words.t('log.attacks', { name: nameOf(card.attack.by), targets: nameOf(card.defence.by) });
    return { title, lines: [...rolls, outcome] };
  },
};
