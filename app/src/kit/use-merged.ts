import { useQuery } from '@tanstack/react-query';
import type { Clashing } from './clash';

/**
 * An edit, laid over whatever someone else has saved since it began. With neither `text` nor `clash`,
 * the code that merges is still on its way: few tables ever need it. A `whole` text, such as a title, is not merged by words.
 */
export function useMerged(
  was: string,
  mine: string,
  theirs: string,
  { whole = false } = {},
): { text?: string; clash?: Clashing } {
  const plain = theirs === was || theirs === mine ? mine : mine === was ? theirs : undefined;
  const { data: merge } = useQuery({
    queryKey: ['mergeText'],
    queryFn: async () => (await import('./merge-text')).mergeText,
    enabled: plain === undefined && !whole,
    retry: true,
  });
  if (plain !== undefined) return { text: plain };
  if (whole) return { clash: { both: `${theirs} / ${mine}`, mine, theirs } };
  if (!merge) return {};
  const { text, clashes } = merge(was, mine, theirs);
  return clashes ? { clash: { both: text, mine, theirs } } : { text };
}
