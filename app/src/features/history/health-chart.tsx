import type { Summary } from '@volya/protocol';
import clsx from 'clsx';
import { Flag } from 'lucide-react';
import { useWords } from '@/shell/words';
import { Name } from '@/ui/name';

/** A row of bars for each character, so that no colour has to tell them apart. Being a table, it can also be read aloud. */
export function HealthChart({ points, characters }: Pick<Summary, 'points' | 'characters'>) {
  const { t, label } = useWords();
  const charted = characters.filter(({ id }) => points.some(({ health }) => health[id]));
  const columns = points.map((point, index) => ({
    ...point,
    key: index,
    name:
      point.when === 'round'
        ? t('fight.round', { round: point.round ?? 0 })
        : t(`summary.when.${point.when}`),
    gap: index > 0 && (point.round === 1 || points[index - 1]?.when === 'fightEnded'),
  }));
  return (
    <section tabIndex={0} aria-label={t('summary.health')} className="relative overflow-x-auto">
      <table className="border-separate border-spacing-y-1 text-xs">
        <thead>
          <tr>
            <td className="sticky left-0 bg-panel" />
            {columns.map(({ key, name, when, round, gap }) => (
              <th
                key={key}
                scope="col"
                title={name}
                className={clsx('px-px text-center font-normal text-muted', gap && 'pl-3')}
              >
                <span className="sr-only">{name}</span>
                <span aria-hidden>
                  {when === 'fightEnded' ? <Flag className="inline size-3" /> : (round ?? name)}
                </span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {charted.map(({ id, name, side }) => (
            <tr key={id}>
              <th
                scope="row"
                className="sticky left-0 z-1 max-w-28 bg-panel pr-2 text-left font-display text-sm font-semibold"
              >
                <Name>{label(name)}</Name>
              </th>
              {columns.map(({ key, health, gap }) => {
                const gauge = health[id];
                return (
                  <td key={key} className={clsx('w-16 min-w-7 px-px', gap && 'pl-3')}>
                    {gauge && (
                      <span className="relative grid h-9 place-items-center overflow-hidden rounded bg-table">
                        <span
                          className={clsx(
                            'absolute inset-x-0 bottom-0',
                            side === 'party' ? 'bg-heart/45' : 'bg-edge/50',
                          )}
                          style={{ height: `${(100 * gauge.value) / Math.max(gauge.max, 1)}%` }}
                        />
                        <b className="relative">{gauge.value}</b>
                      </span>
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
