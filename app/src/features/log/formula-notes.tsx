import type { Values } from '@volya/rules/core';
import { problemOf } from '@volya/rules/notation/refusals';
import type { NotationRefusal } from '@volya/rules/notation/syntax';
import type { Figures } from '@volya/rules/odds/study';
import { wordRefusal } from '@volya/text';
import { wordTotal } from '@volya/text/dice/wording';
import { wordChance, wordSpread } from '@volya/text/odds/wording';
import { useWords } from '@/shell/words';

/** What is wrong with a formula that starts at `offset` in a text, with the place marked. */
export function Mistake({
  refusal,
  text,
  offset,
  values,
}: {
  refusal: NotationRefusal;
  text: string;
  offset: number;
  values: Values;
}) {
  const { code, details } = problemOf(refusal, text, offset, values);
  const at = offset + refusal.position;
  const [wrong = ' '] = /^(?:@?[\p{L}\p{N}_]+|.)/u.exec(text.slice(at)) ?? [];
  return (
    <div className="min-w-0">
      <p className="font-mono text-xs break-all whitespace-pre-wrap">
        {text.slice(Math.max(0, at - 40), at)}
        <mark className="rounded-sm bg-heart/25 text-ink underline decoration-heart decoration-2">
          {wrong}
        </mark>
        {text.slice(at + wrong.length, at + wrong.length + 20)}
      </p>
      <p className="text-muted">
        {wordRefusal(useWords(), { code, details: { ...details, place: '' } }).replace(/:?\s*$/, '')}
      </p>
    </div>
  );
}

/** In one line: the range and the mean, or the chance of each outcome. */
export function Spread({ figures }: { figures: Figures | undefined }) {
  const words = useWords();
  if (!figures) return words.t('dice.refusals.tooHard');
  return (
    figures.named
      ?.map((each) => `${wordTotal(words, { ...each, isTest: true })} ${wordChance(words, each.chance)}`)
      .join(' · ') ?? wordSpread(words, figures)
  );
}
