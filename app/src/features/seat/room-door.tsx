'use client';

import { useCallback, useEffect, useState } from 'react';
import { LiveRoom } from '@/features/live/live-room';
import { TableScreen } from '@/features/table/table-screen';
import { DeadEnd } from './dead-end';
import { Join } from './join';
import { tokenFor } from './tab-seat';

// Secrets ride in the fragment, which browsers send to no server.
const readInvite = () => new URLSearchParams(location.hash.slice(1)).get('invite');

/** Decides what a room's address shows: the way in, the table, or why there is neither. */
export function RoomDoor() {
  const roomId = location.pathname.split('/')[2] ?? '';
  const [invite, setInvite] = useState(readInvite);
  const [token, setToken] = useState(() => tokenFor(roomId));

  useEffect(() => {
    const onHashChange = () => setInvite(readInvite());
    addEventListener('hashchange', onHashChange);
    return () => removeEventListener('hashchange', onHashChange);
  }, []);

  const onSeated = useCallback(() => {
    history.replaceState(history.state, '', location.pathname);
    setToken(tokenFor(roomId));
    setInvite(null);
  }, [roomId]);

  if (invite !== null) return <Join roomId={roomId} invite={invite} onSeated={onSeated} />;
  if (!token) return <DeadEnd refusal={{ code: 'badToken' }} />;
  return (
    <LiveRoom key={token} roomId={roomId} token={token}>
      <TableScreen />
    </LiveRoom>
  );
}
