import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { LogEntry } from '@volya/protocol';
import { useArrivals, useRoom } from './room';

/** Entries by their ids, however far back they are, kept up with their revisions. */
export function useEntries(ids: readonly string[]): LogEntry[] {
  const { connection } = useRoom();
  const { data, refetch } = useQuery({
    queryKey: ['entries', ids.join()],
    queryFn: () => connection.api<{ entries: LogEntry[] }>(`/entries?ids=${ids}`),
    enabled: ids.length > 0,
    placeholderData: keepPreviousData,
    meta: { followsTheLog: true },
    gcTime: 0,
  });
  useArrivals((entries) => entries.some(({ id, revised }) => revised && ids.includes(id)) && refetch());
  return data?.entries ?? [];
}
