import type { Moment, Timeline } from '@volya/protocol';
import { History, Radio } from 'lucide-react';
import { useState } from 'react';
import { type Replayed, useSetReplay } from '@/features/history/browsing';
import { useSpan } from '@/features/history/use-span';
import { OverMap } from '@/features/log/roll-on-map';
import { Entry } from '@/kit/entry';
import { GameUiContext } from '@/kit/game-ui';
import { RoomContext } from '@/live/room';
import { useSetLayout } from '@/model/layout';
import { isRoll } from '@/model/rolls';
import { SUMMONS, useCallToAct } from '@/model/use-turn';
import { WatchLayout } from '@/screens/watch/watch-layout';
import { useWords } from '@/shell/words';
import { Awaited, Unanswered } from '@/ui/awaited';
import { Button } from '@/ui/button';
import { Controls } from './controls';
import { useMoment } from './use-moment';

/** What this moment added, under what led up to it. A reversed column starts out scrolled to its bottom. */
function Cards({ log, news }: Moment) {
  const { t } = useWords();
  const earlier = log.filter(({ id }) => !news.some((entry) => entry.id === id));
  return (
    <section
      tabIndex={0}
      aria-label={t('log.title')}
      className="relative flex min-h-0 grow flex-col-reverse gap-2 overflow-y-auto p-3 -outline-offset-2"
    >
      <div data-news className="flex flex-col gap-2 rounded-2xl border-2 border-accent p-2">
        {news.map((entry) => (
          <Entry key={entry.id} entry={entry} />
        ))}
      </div>
      <div className="flex flex-col gap-2">
        {earlier.map((entry) => (
          <Entry key={entry.id} entry={entry} />
        ))}
      </div>
    </section>
  );
}

function Player({ moments }: Timeline) {
  const setLayout = useSetLayout();
  const [index, setIndex] = useState(0);
  const { room, ui, moment, arrived, error } = useMoment(moments[index]?.id, moments[index + 1]?.id);
  const news = moment?.news.find(isRoll) ?? moment?.news[0];
  return (
    <>
      {moment && !error ? (
        <RoomContext value={room}>
          <GameUiContext value={ui}>
            <WatchLayout
              withEnemies
              overMap={news && <OverMap entry={news} whole onTap={() => setLayout({ tab: 'log' })} />}
            >
              <Cards {...moment} />
            </WatchLayout>
          </GameUiContext>
        </RoomContext>
      ) : (
        <div className="grow p-4">
          <Unanswered error={error} />
        </div>
      )}
      <Controls moments={moments} index={index} arrived={arrived} onSeek={setIndex} />
    </>
  );
}

export function Replay({ spanId, title }: Replayed) {
  const { t } = useWords();
  const setReplay = useSetReplay();
  const call = useCallToAct();
  return (
    <section
      aria-label={t('replay.title')}
      className="absolute inset-0 flex flex-col bg-table max-lg:fixed max-lg:z-45"
    >
      <div className="flex items-center gap-2 border-b border-accent bg-accent/10 px-3 py-1">
        <History aria-hidden className="size-5 shrink-0 text-accent" />
        <h2 className="grow truncate font-display text-lg font-semibold">
          {t('replay.title')} · {title}
        </h2>
        <Button autoFocus tone="primary" icon={Radio} className="shrink-0" onClick={() => setReplay(null)}>
          {t(call ? SUMMONS[call] : 'replay.toLive')}
        </Button>
      </div>
      <Awaited query={useSpan<Timeline>('moments', spanId)}>{(timeline) => <Player {...timeline} />}</Awaited>
    </section>
  );
}
