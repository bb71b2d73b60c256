import { ALWAYS, type Orders } from '@volya/rules/core';
import { useRoom, useView } from '@/live/room';
import { useHabits } from '@/model/use-habits';
import { useWords } from '@/shell/words';
import { Checkbox, Select } from '@/ui/choice';

/** A long gauge is offered in steps. */
const MOST_CHOICES = 30;

/** How a character who has something to spend defends while their player is away. */
export function StandingOrders({
  id,
  habits: saved,
}: {
  id: string;
  habits: { autoDefend: boolean; orders?: Orders | undefined };
}) {
  const words = useWords();
  const { t } = words;
  const { wording, game } = useRoom();
  const [habits, setHabits] = useHabits(id, saved);
  const max = useView((view) => view.status[id]?.gauges?.find((gauge) => gauge.id === 'health')?.max ?? 1);
  const { orders, ...others } = habits;
  const save = (changed: object) => setHabits({ ...others, ...changed });

  const step = Math.ceil(max / MOST_CHOICES);
  const offered = Array.from({ length: Math.ceil(max / step) - 1 }, (_, index) => (index + 1) * step);
  const counts = [...new Set([...offered, orders?.spendAt ?? ALWAYS, ALWAYS])].sort((a, b) => a - b);
  const what = game.spentGauge ? wording.gauge(words, game.spentGauge) : t('orders.point');
  const health = wording.gauge(words, 'health');
  return (
    <>
      <Checkbox checked={habits.autoDefend} onChange={(autoDefend) => save({ autoDefend, orders })}>
        {t('orders.auto')}
      </Checkbox>
      {habits.autoDefend && (
        <Select
          label={t('orders.title')}
          options={[
            { value: '', label: t('orders.never') },
            ...counts.map((count) => ({
              value: String(count),
              label:
                count === ALWAYS ? t('orders.always', { what }) : t('orders.at', { what, health, count }),
            })),
          ]}
          value={String(orders?.spendAt ?? '')}
          onChange={(value) => save(value ? { orders: { spendAt: Number(value) } } : {})}
        />
      )}
    </>
  );
}
