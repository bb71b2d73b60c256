import clsx from 'clsx';
import { type ReactNode, useEffectEvent, useLayoutEffect } from 'react';
import { useTurnAlert } from '@/features/combat/turn-alert';
import { useFollowingLinks, useReplay } from '@/features/history/browsing';
import { ArrivingPages } from '@/features/journal/arriving-pages';
import { freshToken } from '@/live/open-seat';
import { useRoom, useView } from '@/live/room';
import { useOpenDialog } from '@/model/dialog';
import { SUMMONS, useCallToAct } from '@/model/use-turn';
import { later } from '@/shell/later';
import { useWords } from '@/shell/words';
import { Boundary } from '@/ui/boundary';
import { WithWords } from '@/ui/with-words';
import { Announcer } from './announcer';
import { Dialogs } from './dialogs';
import { Header } from './header';
import { LogColumn } from './log-column';
import { PlayLayout } from './play-layout';

/** Calls the viewer to act: by the tab's title, a sound and a buzz. */
function Summons() {
  const { t, label } = useWords();
  const name = useView((view) => view.room.main?.name ?? '');
  const call = useCallToAct();
  useTurnAlert(call);
  const summons = call && `▶ ${t(SUMMONS[call])}`;
  return <title>{[summons, label(name), t('common.product')].filter(Boolean).join(' · ')}</title>;
}

const WatchLayout = later(async () => (await import('@/screens/watch/watch-layout')).WatchLayout);
const Ambience = later(async () => (await import('@/features/scenes/ambience')).Ambience);
const RollOnMap = later(async () => (await import('@/features/log/roll-on-map')).RollOnMap);
const Replay = later(async () => (await import('@/screens/replay/replay')).Replay);

/** A replay lies over the live table, which keeps its drafts and its scroll. */
function LiveOrReplay({ children }: { children: ReactNode }) {
  const replay = useReplay();
  return (
    <div className="relative flex min-h-0 grow flex-col">
      <div inert={replay !== null} className={clsx('flex min-h-0 grow flex-col', replay && 'opacity-0')}>
        <Boundary>{children}</Boundary>
      </div>
      <Boundary resetOn={replay}>
        {replay && (
          <WithWords parts={['dialogs']}>
            <Replay key={replay.spanId} {...replay} />
          </WithWords>
        )}
      </Boundary>
    </div>
  );
}

/** A seat opens on its fresh link, or on the choice of a character if it has none. */
function useFirstDialog(): void {
  const { viewer, connection } = useRoom();
  const openDialog = useOpenDialog();
  const hasCharacter = useView(
    ({ characters, proposals }) =>
      Object.keys(proposals).length > 0 ||
      Object.values(characters).some(({ ownerId, retired }) => ownerId === viewer.memberId && !retired),
  );
  const open = useEffectEvent(() => {
    if (connection.eyes || location.hash.includes('entry=')) return;
    if (freshToken.get() === connection.token) openDialog('seatLink');
    else if (viewer.role === 'player' && !hasCharacter) openDialog('picker');
  });
  useLayoutEffect(() => open(), []);
}

/** `dormant` while the GM is looking through someone else's eyes. */
export function TableScreen({ dormant }: { dormant: boolean }) {
  const { viewer, connection } = useRoom();
  const { role } = viewer;
  const soundId = useView(({ scenes }) => Object.values(scenes).find(({ shown }) => shown)?.sound?.id ?? '');
  useFirstDialog();
  useFollowingLinks();
  return (
    <div
      className={clsx(
        'relative flex h-dvh flex-col overflow-hidden',
        role === 'gm' ? '[--corner:16.5rem]' : '[--corner:10.5rem]',
      )}
    >
      {!dormant && <Summons />}
      {!dormant && (
        <Boundary>
          <Announcer />
        </Boundary>
      )}
      <Header dormant={dormant} />
      <LiveOrReplay>
        {role === 'spectator' ? (
          <WatchLayout overMap={<RollOnMap />}>
            <LogColumn />
          </WatchLayout>
        ) : (
          <PlayLayout />
        )}
      </LiveOrReplay>
      <Dialogs dormant={dormant} />
      {soundId && !dormant && <Ambience soundId={soundId} />}
      {role === 'player' && !connection.eyes && <ArrivingPages />}
    </div>
  );
}
