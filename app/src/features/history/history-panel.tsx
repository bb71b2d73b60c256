import { LIMITS, type LogEntry, type LogKind, type Who } from '@volya/protocol';
import { ArrowLeft, X } from 'lucide-react';
import { useCallback, useState } from 'react';
import { useCharacters } from '@/model/use-characters';
import { useSettled } from '@/shell/use-settled';
import { useWords } from '@/shell/words';
import { Button, IconButton } from '@/ui/button';
import { Chip, Select } from '@/ui/choice';
import { TextField } from '@/ui/field';
import { type Browsing, useBrowse } from './browsing';
import { Results } from './results';

const KINDS = ['rolls', 'wounds', 'chat', 'xp'] as const;
const NO_FILTER = { q: '', character: '', kinds: [] as LogKind[] };

/** The room's characters, and those who have left it once an entry about them has been on show. */
function useEveryoneMet() {
  const present = useCharacters({ retired: true });
  const [met, setMet] = useState<ReadonlyMap<string, Who>>(new Map());
  const meet = useCallback((entries: readonly LogEntry[]) => {
    const cast = entries.flatMap((entry) => entry.cast ?? []);
    setMet((known) => new Map([...known, ...cast.map((who) => [who.id, who] as const)]));
  }, []);
  const gone = [...met.values()].filter(({ id }) => !present.some((each) => each.id === id));
  return { characters: [...present, ...gone], meet };
}

/** The whole log, to search, filter and link to. */
export function HistoryPanel({ browsing }: { browsing: Browsing }) {
  const { t, label } = useWords();
  const browse = useBrowse();
  const { characters, meet } = useEveryoneMet();
  const [form, setForm] = useState({ browsing, ...NO_FILTER });
  const edit = (part: Partial<typeof NO_FILTER>) => setForm({ ...form, ...part, browsing });
  const { character, kinds } = form;

  const settled = useSettled(form.q);
  const q = form.q && settled;
  const hasFilter = q !== '' || character !== '' || kinds.length > 0;
  // Going to an entry shows it among its neighbours, and keeps the filter to come back to.
  const filtered = hasFilter && form.browsing === browsing;
  const query = filtered ? { q, character, kinds } : { around: browsing.entryId };

  return (
    <section aria-label={t('history.title')} className="absolute inset-0 flex flex-col">
      <search className="flex flex-col gap-1.5 border-b p-2">
        <div className="flex gap-1.5">
          <TextField
            label={t('history.search')}
            hideLabel
            placeholder={t('history.search')}
            type="search"
            className="grow basis-0"
            maxLength={LIMITS.searchLength}
            autoFocus={!browsing.entryId && matchMedia('(pointer: fine)').matches}
            value={form.q}
            onChange={(typed) => edit({ q: typed })}
          />
          <Select
            label={t('history.character')}
            hideLabel
            className="w-32"
            options={[
              { value: '', label: t('history.anyone') },
              ...characters.map(({ id, name }) => ({ value: id, label: label(name) })),
            ]}
            value={character}
            onChange={(id) => edit({ character: id })}
          />
          <IconButton icon={X} label={t('history.toLive')} onClick={() => browse(null)} />
        </div>
        <div className="flex gap-1 *:grow">
          {KINDS.map((kind) => (
            <Chip
              key={kind}
              checked={kinds.includes(kind)}
              onChange={(on) =>
                edit({ kinds: on ? [...kinds, kind] : kinds.filter((each) => each !== kind) })
              }
            >
              {t(`history.kinds.${kind}`)}
            </Chip>
          ))}
        </div>
        {hasFilter && !filtered && (
          <Button icon={ArrowLeft} onClick={() => edit({})}>
            {t('history.toResults')}
          </Button>
        )}
      </search>
      <Results key={JSON.stringify([query, browsing.at])} query={query} filtered={filtered} onLoaded={meet} />
    </section>
  );
}
