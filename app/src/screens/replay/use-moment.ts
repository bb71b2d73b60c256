import { keepPreviousData, useQuery, useQueryClient } from '@tanstack/react-query';
import { type Moment, THE_PUBLIC } from '@volya/protocol';
import { useEffect, useLayoutEffect, useMemo, useState } from 'react';
import { uiUnder, useGameUi } from '@/kit/game-ui';
import { liveKey } from '@/live/cache';
import type { Connection } from '@/live/connection';
import { type Room, useRoom } from '@/live/room';

const KEPT_MS = 20_000;

const momentQuery = (connection: Connection, role: string, id: string | undefined) => ({
  queryKey: ['moment', role, id],
  queryFn: ({ signal }: { signal: AbortSignal }) =>
    connection.api<Moment>(`/moments/${id}`, { signal }).then((moment) => ({ ...moment, id })),
  gcTime: KEPT_MS,
});

/** A past moment, as a room that the table's own components can draw. Nothing in it can be acted on. */
export function useMoment(id: string | undefined, nextId: string | undefined) {
  const live = useRoom();
  const { connection } = live;
  const { role } = live.viewer;
  const cache = useQueryClient();
  const { data, error, isPlaceholderData } = useQuery({
    ...momentQuery(connection, role, id),
    enabled: id !== undefined,
    placeholderData: keepPreviousData,
  });
  const arrived = data !== undefined && !isPlaceholderData;
  useEffect(() => {
    if (arrived && nextId) void cache.prefetchQuery(momentQuery(connection, role, nextId));
  }, [arrived, cache, connection, role, nextId]);

  const [moment, setMoment] = useState<typeof data>();
  useLayoutEffect(() => {
    if (data) cache.setQueryData(liveKey('replayed'), data.view);
    setMoment(data);
  }, [cache, data]);

  const ui = uiUnder(useGameUi(), moment?.view.definition.main?.file);
  const room = useMemo(
    (): Room => ({
      ...live,
      isReplay: true,
      viewer: THE_PUBLIC,
      isGm: false,
      momentId: moment?.id,
      game: ui.game,
      wording: ui.wording,
    }),
    [live, moment?.id, ui],
  );
  return { room, ui, moment, arrived, error };
}
