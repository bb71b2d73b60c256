import { MOST_COMPARED, splitFormulas } from '@volya/rules/notation/split-formulas';
import type { Figures } from '@volya/rules/odds/study';
import { wordTotal } from '@volya/text/dice/wording';
import { wordChance, wordNumber } from '@volya/text/odds/wording';
import { X } from 'lucide-react';
import { useState } from 'react';
import { useStudy } from '@/kit/use-study';
import { useWords } from '@/shell/words';
import { Button, IconButton } from '@/ui/button';
import { Segmented } from '@/ui/choice';
import { Mistake, Spread } from './formula-notes';
import { Key, type Measure, OddsChart } from './odds-chart';
import { useValues } from './use-values';

export interface Typed {
  text: string;
  /** Where the formula starts in it. */
  offset: number;
  /** Whose sheet its names read. */
  characterId: string | undefined;
}

function Outcomes({ named }: { named: NonNullable<Figures['named']> }) {
  const words = useWords();
  return (
    <dl className="grid grid-cols-[fit-content(45%)_1fr_auto] items-center gap-x-2">
      {named.map((each) => (
        <div key={each.total} className="contents">
          <dt className="truncate">{wordTotal(words, { ...each, isTest: true })}</dt>
          <dd
            aria-hidden
            className="h-2 min-w-px rounded-sm bg-accent"
            style={{ width: `${100 * each.chance}%` }}
          />
          <dd className="text-right font-semibold">{wordChance(words, each.chance)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The odds of up to four formulas. It is worked out on this device, so nobody else learns of it. */
export function OddsPanel({ text, offset, characterId, onClose }: Typed & { onClose(): void }) {
  const words = useWords();
  const { t } = words;
  const [measure, setMeasure] = useState<Measure>('exactly');
  const [pointedAt, setPointedAt] = useState<number>();
  const [estimated, setEstimated] = useState<string>();
  const values = useValues(characterId);
  const parts = splitFormulas(text.slice(offset));
  const formulas = parts.slice(0, MOST_COMPARED).map(({ formula }) => formula);
  const { data, isFetching } = useStudy(values && { formulas, values, estimates: estimated === text }, {
    text,
    starts: parts.map(({ at }) => offset + at),
  });
  const { findings = [], chart, about } = data ?? {};
  const charted = findings.filter((each) => each.ok && each.figures && !each.figures.named);
  const [likeliest = []] = chart?.series.map(({ exactly }) => exactly) ?? [];
  const { from = 0, step = 1 } = chart ?? {};
  const pointed = Math.floor(((pointedAt ?? Number.NaN) - from) / step);
  const bar = pointed in likeliest ? pointed : likeliest.indexOf(Math.max(...likeliest));
  const [low, high] = [0, step - 1].map((more) => wordNumber(words, from + bar * step + more));
  const barName = measure === 'atLeast' ? `≥ ${low}` : step > 1 ? `${low}…${high}` : `= ${low}`;
  return (
    <section
      aria-label={t('odds.title')}
      aria-busy={isFetching}
      className="flex max-h-[52dvh] flex-col gap-1.5 overflow-x-clip overflow-y-auto border-b px-1 pb-2 text-[0.8125rem]"
    >
      <div className="flex items-center justify-between gap-2">
        {chart ? (
          <Segmented<Measure>
            label={t('odds.shown')}
            hideLabel
            options={(['exactly', 'atLeast'] as const).map((value) => ({ value, label: t(`odds.${value}`) }))}
            value={measure}
            onChange={setMeasure}
          />
        ) : (
          <h3 className="caption">{t('odds.title')}</h3>
        )}
        <IconButton icon={X} label={t('common.close')} onClick={onClose} />
      </div>
      {chart && (
        <OddsChart
          chart={chart}
          measure={measure}
          bar={bar}
          barName={barName}
          onBar={(next) => setPointedAt(from + next * step)}
        />
      )}
      {!about && <p className="text-muted">{t('odds.working')}</p>}
      {about && (
        <ul className="flex flex-col gap-1">
          {findings.map((finding, index) => {
            if (!finding.ok)
              return (
                <li key={index}>
                  {finding.code === 'empty' ? (
                    <p className="text-muted">{t('odds.empty')}</p>
                  ) : (
                    <Mistake
                      refusal={finding}
                      text={about.text}
                      offset={about.starts[index] ?? 0}
                      values={values ?? {}}
                    />
                  )}
                </li>
              );
            const [{ read, figures }, series] = [finding, charted.indexOf(finding)];
            const chance = chart?.series[series]?.[measure][bar];
            return (
              <li key={index}>
                <p className="flex items-baseline justify-between gap-2">
                  <span className="line-clamp-2 min-w-0 font-medium">
                    {charted.length > 1 && series >= 0 && <Key series={series} />}
                    {read}
                  </span>
                  {chance !== undefined && (
                    <span className="shrink-0">
                      <span className="text-muted">{barName}:</span>{' '}
                      <b>
                        {figures?.samples && '≈ '}
                        {wordChance(words, chance)}
                      </b>
                    </span>
                  )}
                </p>
                {figures?.named ? (
                  <Outcomes named={figures.named} />
                ) : (
                  <p className="text-xs text-muted">
                    <Spread figures={figures} />
                  </p>
                )}
                {figures?.samples && (
                  <p className="text-xs text-heart">{t('odds.estimated', { count: figures.samples })}</p>
                )}
              </li>
            );
          })}
        </ul>
      )}
      {findings.some((each) => each.ok && !each.figures) && (
        <Button busy={isFetching} onClick={() => setEstimated(text)}>
          {t('odds.estimate')}
        </Button>
      )}
      {parts.length > MOST_COMPARED && <p className="text-heart">{t('odds.tooMany')}</p>}
    </section>
  );
}
