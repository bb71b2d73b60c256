import { skipToken, useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { DeadEnd } from '@/features/seat/dead-end';
import { saveSeat, seatIn } from '@/features/seat/saved-seats';
import { registrationOf } from '@/games/registry';
import { useWords } from '@/shell/words';
import { Splash } from '@/ui/logo';
import { useLivePart } from './cache';
import { Connection } from './connection';
import { RoomContext } from './room';

/** Connects a seat, loads its game, and shows its children once there is a view. */
export function LiveRoom({
  roomId,
  token,
  children,
}: {
  roomId: string;
  token: string;
  children: ReactNode;
}) {
  const { t } = useWords();
  const cache = useQueryClient();
  const [connection] = useState(() => new Connection(roomId, token, cache));
  useEffect(() => connection.open(), [connection]);

  const status = useLivePart(token, 'status');
  const viewer = useLivePart(token, 'viewer');
  const about = useLivePart(token, 'view', (view) => view.room.main);
  const load = about && registrationOf(about.game)?.load;
  const { data: ui } = useQuery({ queryKey: ['game', about?.game], queryFn: load ?? skipToken, retry: true });

  useEffect(() => {
    if (about && viewer && seatIn(roomId)?.token === token)
      saveSeat({ roomId, token, role: viewer.role, name: about.name, game: about.game });
  }, [about, viewer, roomId, token]);

  const room = useMemo(
    () => viewer && ui && { connection, source: token, viewer, isGm: viewer.role === 'gm', ui },
    [connection, token, viewer, ui],
  );

  if (status?.state === 'refused') return <DeadEnd refusal={status.refusal} />;
  if (about && !load) return <DeadEnd refusal={{ code: 'noSuchGame' }} />;
  if (room) return <RoomContext value={room}>{children}</RoomContext>;
  const trouble =
    status?.state === 'offline' || status?.state === 'stalled' ? t(`connection.${status.state}`) : undefined;
  return <Splash>{trouble}</Splash>;
}
