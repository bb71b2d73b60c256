'use client';

import { useCallback, useEffect, useState } from 'react';
import { LiveRoom } from '@/features/live/live-room';
import { type Eyes, ViewAsContext } from '@/features/live/view-as';
import { TableScreen } from '@/features/table/table-screen';
import { later } from '@/shell/later';
import { DeadEnd } from './dead-end';
import { Join, TakeSeat } from './join';
import { tokenFor } from './tab-seat';

const Overlay = later(async () => (await import('@/features/watch/overlay')).Overlay);

// Secrets ride in the fragment, which browsers send to no server.
const readFragment = () => new URLSearchParams(location.hash.slice(1));

/** Decides what a room's address shows: the way in, the table, or why there is neither. */
export function RoomDoor() {
  const roomId = location.pathname.split('/')[2] ?? '';
  const [fragment, setFragment] = useState(readFragment);
  const [token, setToken] = useState(() => tokenFor(roomId));
  const [eyes, setEyes] = useState<Eyes | null>(null);

  useEffect(() => {
    const onHashChange = () => setFragment(readFragment());
    addEventListener('hashchange', onHashChange);
    return () => removeEventListener('hashchange', onHashChange);
  }, []);

  const onSeated = useCallback(() => {
    const entry = readFragment().get('entry');
    history.replaceState(
      history.state,
      '',
      location.pathname + location.search + (entry ? `#entry=${entry}` : ''),
    );
    setToken(tokenFor(roomId));
    setFragment(readFragment());
  }, [roomId]);

  const [invite, seat] = [fragment.get('invite'), fragment.get('seat')];
  if (invite !== null) return <Join roomId={roomId} invite={invite} onSeated={onSeated} />;
  if (seat !== null) return <TakeSeat roomId={roomId} token={seat} onSeated={onSeated} />;
  if (!token) return <DeadEnd refusal={{ code: 'badToken' }} />;
  // As a spectator whoever opens it, so that a GM's own browser puts no secret on a stream.
  if (new URLSearchParams(location.search).has('overlay'))
    return (
      <LiveRoom roomId={roomId} token={token} eyes={{ as: 'spectator', name: '' }}>
        <Overlay />
      </LiveRoom>
    );
  return (
    <ViewAsContext value={setEyes}>
      {/* The GM's own table stays connected under another's, so they stay present and keep their drafts. */}
      <div hidden={eyes !== null}>
        <LiveRoom key={token} roomId={roomId} token={token} eyes={null}>
          <TableScreen dormant={eyes !== null} />
        </LiveRoom>
      </div>
      {eyes && (
        <LiveRoom key={eyes.as} roomId={roomId} token={token} eyes={eyes}>
          <TableScreen dormant={false} />
        </LiveRoom>
      )}
    </ViewAsContext>
  );
}
