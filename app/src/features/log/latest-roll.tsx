import { useLivePart } from '@/features/live/cache';
import { useRoom } from '@/features/live/room';
import { useWords } from '@/shell/words';
import { Entry } from './entry';

export function LatestRoll() {
  const { t } = useWords();
  const entry = useLivePart(
    useRoom().source,
    'log',
    ({ entries }) => entries.findLast(({ kind }) => kind === 'card') ?? null,
  );
  return (
    <section aria-label={t('log.latest')} className="w-full self-center lg:max-w-md lg:drop-shadow-xl">
      {entry ? (
        <Entry key={entry.id} entry={entry} />
      ) : (
        <p className="py-4 text-center font-display text-lg text-muted">{t('stage.noRolls')}</p>
      )}
    </section>
  );
}
