import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { FoundPage } from '@volya/protocol';
import { foldText, type Label, LOCALES, labelIn } from '@volya/rules/core';
import { holdsAll, searchable, termsOf } from '@volya/text/search';
import { FileText, Image, User } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useRoom, useView } from '@/live/room';
import { useRead, useShowSheet, useShowShelf } from '@/model/layout';
import { useSettled } from '@/shell/use-settled';
import { useWords } from '@/shell/words';
import { Failure } from '@/ui/problem';
import { Row } from './row';

const BY_NAME = 30;
export const ICONS = { character: User, scene: Image, page: FileText };

export interface Hit {
  id: string;
  kind: keyof typeof ICONS;
  title: Label;
  excerpt?: string;
}

/** Names are matched here and at once, those that start so first. The server then looks through the texts. */
export function useFinding(typed: string) {
  const { connection, viewer } = useRoom();
  const [read, showSheet, showShelf] = [useRead(), useShowSheet(), useShowShelf()];
  const query = foldText(typed.trim());
  const met = useView((view) => view.met);
  const named = useView(({ characters, directory, scenes, handouts }): Hit[] => {
    if (!query) return [];
    const terms = termsOf(query);
    const people = viewer.memberId === null ? {} : { ...characters, ...directory, ...met };
    const namesOf = ({ title }: Hit) => LOCALES.map((locale) => foldText(labelIn(title, locale)));
    const rank = (hit: Hit) =>
      Number(namesOf(hit).includes(query)) + Number(namesOf(hit).some((name) => name.startsWith(query)));
    return [
      ...Object.entries<{ name: Label }>(people).map(
        ([id, { name }]): Hit => ({ id, kind: 'character', title: name }),
      ),
      ...Object.values(scenes).map(({ id, title }): Hit => ({ id, kind: 'scene', title })),
      ...Object.entries(handouts).map(([id, { title }]): Hit => ({ id, kind: 'page', title })),
    ]
      .filter((hit) => namesOf(hit).some((name) => holdsAll(searchable(name), terms)))
      .sort((a, b) => rank(b) - rank(a))
      .slice(0, BY_NAME);
  });

  const asked = useSettled(query);
  const { data, error, isFetching } = useQuery({
    queryKey: ['pages', asked],
    queryFn: ({ signal }) =>
      connection.api<{ found: FoundPage[] }>(`/pages?${new URLSearchParams({ q: asked })}`, { signal }),
    enabled: asked !== '',
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const isSettled = asked === query && !isFetching;
  const inText = isSettled ? (data?.found ?? []).filter(({ id }) => !named.some((hit) => hit.id === id)) : [];
  return {
    hits: [...named, ...inText] as Hit[],
    isSettled,
    error,
    open: ({ id, kind }: Hit) =>
      kind !== 'character' ? read(id) : id in met ? showShelf('people') : showSheet(id),
  };
}

/** Enter may come before the server's answer, and then waits for it. */
export function useEnter<Found>(
  { isSettled }: { isSettled: boolean },
  first: Found | undefined,
  open: (found: Found) => void,
) {
  const [awaits, setAwaits] = useState(false);
  useEffect(() => {
    if (!awaits || !(first || isSettled)) return;
    setAwaits(false);
    if (first) open(first);
  });
  return setAwaits;
}

export function Found({ hits, isSettled, error, open }: ReturnType<typeof useFinding>) {
  const { t, label } = useWords();
  return (
    <>
      <ul aria-label={t('journal.found')}>
        {hits.map((hit) => (
          <Row
            key={hit.id}
            icon={ICONS[hit.kind]}
            name={label(hit.title)}
            note={hit.excerpt ?? t(`journal.kinds.${hit.kind}`)}
            onOpen={() => open(hit)}
          />
        ))}
      </ul>
      {isSettled && !error && hits.length === 0 && <p className="text-muted">{t('journal.nothingFound')}</p>}
      <Failure error={error} />
    </>
  );
}
