import type { PsiEntry } from '@volya/rules/psi/gear';
import { KNOWN_SKILLS } from '@volya/rules/psi/skills';
import type { Psi } from '@volya/rules/psi/types';
import { wordGear } from '@volya/text/psi/gear';
import type { ReactNode } from 'react';
import { useWords } from '@/shell/words';
import { Section } from '@/ui/section';
import { useCatalogue } from '../../use-catalogue';

interface EntryListProps {
  kind: PsiEntry['kind'];
  only?(entry: PsiEntry): boolean;
  aside?: ReactNode;
  /** A word after an entry's name. */
  badgeOf(entry: PsiEntry): string | false | undefined;
  buttonFor(entry: PsiEntry): ReactNode;
}

/** One kind of thing from the catalogue. */
export function EntryList({ kind, only = () => true, aside, badgeOf, buttonFor }: EntryListProps) {
  const words = useWords();
  const { t, label, hundredths } = words;
  const entries = useCatalogue<Psi>().filter((entry) => entry.kind === kind && only(entry));
  return (
    <Section title={t(`psi.kinds.${kind}`)} aside={aside}>
      <ul className="grid grid-cols-1 gap-1.5 sm:grid-cols-2">
        {entries.map((entry) => (
          <li key={entry.id} className="flex items-center gap-2 rounded-xl border bg-card py-1 pr-1 pl-3">
            <p className="min-w-0 grow">
              {label(entry.name)} <span className="text-xs text-accent">{badgeOf(entry)}</span>
              <span className="block text-xs text-muted">{wordGear(words, entry)}</span>
            </p>
            {'weight' in entry && (
              <b title={t('psi.inventory.weight')} className="font-normal text-muted">
                {hundredths(entry.weight)}
              </b>
            )}
            {entry.kind === 'power' && (
              <span className="text-xs text-muted">{label(KNOWN_SKILLS[entry.school])}</span>
            )}
            {buttonFor(entry)}
          </li>
        ))}
      </ul>
    </Section>
  );
}
