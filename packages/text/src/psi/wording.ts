import type { Amount, Blow, PsiCard, PsiRoll, Term } from '@volya/rules/psi/cards';
import type { CardWording } from '../entry';
import type { Words } from '../words';

export function termName({ t, label }: Words, { source, name }: Term): string {
  if (name !== undefined) return label(name);
  switch (source) {
    case 'skill':
    case 'gear':
    case 'armour':
    case 'modifier':
    case 'house':
      return t(`psi.terms.${source}`);
    default:
      return t(`psi.attributes.${source}`);
  }
}

/** Each term with its sign in front: " + 9 Perception − 1 Shotgun". */
const wordTerms = (words: Words, terms: readonly Term[]): string =>
  terms
    .map((term) => ` ${term.value < 0 ? '−' : '+'} ${Math.abs(term.value)} ${termName(words, term)}`)
    .join('');

const leading = (terms: string) => terms.replace(/^ \+ /, '').trim();

function wordRoll(words: Words, { die, terms, total }: PsiRoll): string {
  const rolled = words.t('psi.card.die', { face: die });
  return terms ? `${leading(wordTerms(words, terms))} + ${rolled} = ${total}` : `? + ${rolled}`;
}

function wordAmount(words: Words, { die, working }: Amount): string {
  const rolled = words.t('psi.card.die', { face: die });
  if (!working) return rolled;
  const { range, picked, terms, total } = working;
  const sum = terms.length > 0 ? `${wordTerms(words, terms)} = ${total}` : '';
  return `${range.min}–${range.max}, ${rolled} → ${picked}${sum}`;
}

export const wordBlow = ({ t }: Words, { outcome, dealt }: Blow): string =>
  outcome === 'wounded' && dealt !== null ? t('psi.card.dealt', { dealt }) : t(`psi.card.${outcome}`);

export function wordVerdict({ t }: Words, { passed, roll }: Extract<PsiCard, { type: 'check' }>): string {
  if (passed !== null) return t(passed ? 'psi.card.passed' : 'psi.card.failed');
  return t('psi.card.total', { total: String(roll.total ?? '?') });
}

export const psiWording: CardWording<PsiCard> = {
  gameId: 'psi',
  wordCard(words, card, nameOf) {
    const { t } = words;
    const name = nameOf(card.roll.by);
    if (card.type === 'check') {
      const against = card.against === null ? '' : `, ${t('psi.card.against', { number: card.against })}`;
      return {
        title: `${t('log.checks', { name })}: ${t(`psi.attributes.${card.attribute}`)}`,
        lines: [wordRoll(words, card.roll) + against, wordVerdict(words, card)],
      };
    }
    const targets = words.list(card.blows.map(({ dodge }) => nameOf(dodge.by)));
    const blows = card.blows.flatMap((blow) => [
      `${nameOf(blow.dodge.by)}, ${t('psi.card.dodge')}: ${wordRoll(words, blow.dodge)}`,
      ...(blow.soak?.length ? [`${t('psi.card.soak')}: ${leading(wordTerms(words, blow.soak))}`] : []),
      wordBlow(words, blow),
    ]);
    return {
      title: `${t('log.attacks', { name, targets })} (${words.label(card.name)})`,
      lines: [
        `${t('psi.card.toHit')}: ${wordRoll(words, card.roll)}`,
        ...(card.damage ? [`${t('psi.card.damage')}: ${wordAmount(words, card.damage)}`] : []),
        ...blows,
      ],
    };
  },
};
