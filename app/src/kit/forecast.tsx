import { campOf, FIGHTING_CAMPS, type OrderMode } from '@volya/rules/core';
import type { Held } from '@volya/rules/forecast/bare-arena';
import { useState } from 'react';
import { useHouse, useRoom } from '@/live/room';
import type { Character } from '@/model/use-characters';
import { RefusedError } from '@/shell/api';
import { useWords } from '@/shell/words';
import { Checkbox } from '@/ui/choice';
import { Name } from '@/ui/name';
import { Failure, Problem } from '@/ui/problem';
import { Progress } from '@/ui/progress';
import { Figures, Section } from '@/ui/section';
import { useForecast } from './use-forecast';

const FIGHTS = 1000;

interface ForecastProps {
  characters: Pick<Character, 'id' | 'name' | 'side' | 'condition' | 'figure' | 'marks'>[];
  mode: OrderMode;
  surprisedIds: string[];
  firstId?: string | undefined;
}

const heldAmong = (marks: Character['marks']): Held[] =>
  marks.flatMap(({ kind, id = '', ruleId = id, name = '', modifier = 0, value = null }) =>
    kind === 'condition' ? { id: ruleId, name, modifier, turns: value } : [],
  );

export function ForecastPanel({ characters, mode, surprisedIds, firstId }: ForecastProps) {
  const words = useWords();
  const { t, label, percent } = words;
  const { wording } = useRoom();
  const house = useHouse();
  const [spending, setSpending] = useState(true);
  const hasSides = FIGHTING_CAMPS.every((side) =>
    characters.some((each) => campOf(each.side) === side && each.condition !== 'out'),
  );
  const figures = characters.flatMap(({ figure }) => figure ?? []);
  const conditions = Object.fromEntries(characters.map(({ id, marks }) => [id, heldAmong(marks)]));
  const progress = useForecast(
    hasSides
      ? { fights: FIGHTS, matchup: { figures, house, mode, surprisedIds, firstId, conditions, spending } }
      : null,
  );
  if (!hasSides || progress === 'failed')
    return <Problem>{t(hasSides ? 'forecast.failed' : 'forecast.needsSides')}</Problem>;
  if (progress.refusal) return <Failure error={new RefusedError(progress.refusal)} />;

  const { done, forecast } = progress;
  return (
    <section aria-label={t('forecast.open')} className="flex flex-col gap-3 rounded-xl border bg-card p-3">
      {forecast ? (
        <>
          <Figures
            figures={[
              {
                label: t('forecast.wins'),
                value: <span className="text-xl text-accent">{percent(forecast.wins)}</span>,
              },
              {
                label: t('forecast.rounds'),
                value: (
                  <span className="text-xl">
                    {[...new Set([forecast.rounds.low, forecast.rounds.high])].join('–')}
                  </span>
                ),
              },
              ...(forecast.stalemates > 0
                ? [{ label: t('forecast.stalemate'), value: percent(forecast.stalemates) }]
                : []),
            ]}
          />
          <Section title={t('forecast.risk')}>
            {characters.map(({ id, name, side }) => {
              const risk = forecast.dropRisk[id] ?? 0;
              return (
                <div key={id} className="grid grid-cols-[7.5rem_1fr_2.75rem] items-center gap-2">
                  <Name className={side === 'enemy' ? 'text-muted' : undefined}>{label(name)}</Name>
                  <span className="h-1.5 rounded-full bg-line">
                    <span
                      className={`block h-full rounded-full ${campOf(side) === 'party' ? 'bg-heart' : 'bg-edge'}`}
                      style={{ width: `${100 * risk}%` }}
                    />
                  </span>
                  <b className="text-right">{percent(risk)}</b>
                </div>
              );
            })}
          </Section>
        </>
      ) : (
        <Progress label={t('forecast.running', { done, total: FIGHTS })} share={done / FIGHTS} />
      )}
      <Checkbox checked={spending} onChange={setSpending}>
        {t('forecast.spending')}
      </Checkbox>
      <p className="text-xs text-muted">
        {t('forecast.assumed', { count: FIGHTS })}{' '}
        {wording.hint(words, spending ? 'tactics.spending' : 'tactics.saving')}
      </p>
    </section>
  );
}
