import { useQuery } from '@tanstack/react-query';
import { LIMITS, type Unread } from '@volya/protocol';
import { wordRoughly } from '@volya/text';
import clsx from 'clsx';
import { X } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { OfferedGame } from '@/kit/game-ui';
import { restoreSeats } from '@/live/open-seat';
import { forgetSeat, type SavedSeat, savedSeats, seatPath } from '@/live/saved-seats';
import { SUMMONS } from '@/model/use-turn';
import { api } from '@/shell/api';
import { useStored } from '@/shell/stored';
import { useWords } from '@/shell/words';
import { IconButton } from '@/ui/button';
import { Confirm } from '@/ui/dialog';
import { Die } from '@/ui/die';
import { adoptSeats, offerSeatsToHomeScreen } from './home-screen';
import { OpenLink } from './open-link';

const REFRESH_MS = 60_000;

/** Whether the table waits for this seat, and how much it has not read. */
function News({ seat: { roomId, token } }: { seat: SavedSeat }) {
  const words = useWords();
  const { t } = words;
  const { data } = useQuery({
    queryKey: ['unread', token],
    queryFn: () => api<Unread>(`/rooms/${roomId}/unread`, { token }),
    refetchOnWindowFocus: 'always',
    refetchInterval: REFRESH_MS,
  });
  if (!data || (!data.call && data.count === 0)) return null;
  const { call, count, now } = data;
  return (
    <span className="mt-1 flex flex-wrap gap-1.5 text-xs font-semibold *:rounded-md *:px-1.5 *:py-0.5">
      {call && (
        <span className="bg-accent text-on-accent">
          {t(SUMMONS[call.kind === 'roll' || call.kind === 'defence' ? call.kind : 'turn'])}
          {call.until !== undefined &&
            ` · ${t('waiting.left', { time: wordRoughly(words, call.until - now) })}`}
        </span>
      )}
      {count > 0 && (
        <span className="bg-raised">
          {t('unread.count', { count: count < LIMITS.unread ? count : `${count - 1}+` })}
        </span>
      )}
    </span>
  );
}

function RoomRow({ seat, game }: { seat: SavedSeat; game: OfferedGame | undefined }) {
  const words = useWords();
  const { t } = words;
  const [forgetting, setForgetting] = useState(false);
  const name = words.label(seat.name);
  const sides = game?.sides ?? 20;
  const visited = new Date(seat.visitedAt).toLocaleDateString(words.locale, {
    day: 'numeric',
    month: 'short',
  });
  return (
    <li className="flex items-center rounded-xl border bg-panel pr-1 hover:border-edge">
      <a href={seatPath(seat)} className="flex min-w-0 grow items-center gap-3 rounded-xl p-3">
        <Die sides={sides} face={sides} />
        <span className="min-w-0">
          <span className="block truncate font-display text-lg leading-tight font-semibold">{name}</span>
          <span className="text-muted">
            {[
              game?.name(words) ?? words.label(seat.gameName ?? ''),
              seat.nickname,
              t(`roles.${seat.role}`),
              seat.refused ? t('landing.shutOut') : visited,
            ]
              .filter(Boolean)
              .join(' · ')}
          </span>
          {seat.role !== 'spectator' && !seat.refused && <News seat={seat} />}
        </span>
      </a>
      <IconButton icon={X} label={t('landing.forget', { name })} onClick={() => setForgetting(true)} />
      {forgetting && (
        <Confirm
          title={t('landing.forgetTitle')}
          action={t('landing.forgetConfirm')}
          onConfirm={() => forgetSeat(seat)}
          onClose={() => setForgetting(false)}
        >
          {t('landing.forgetWarning', { name })} {seat.role === 'gm' && <b>{t('landing.forgetGm')}</b>}
        </Confirm>
      )}
    </li>
  );
}

export function RoomList({ games }: { games: readonly OfferedGame[] }) {
  const { t } = useWords();
  const seats = useStored(savedSeats);
  useQuery({ queryKey: ['keptSeats'], queryFn: () => restoreSeats() });
  useQuery({ queryKey: ['adopted'], queryFn: adoptSeats, retry: 3 });
  useEffect(offerSeatsToHomeScreen, []);
  return (
    <section
      aria-label={t('landing.yourRooms')}
      // On a phone the rest of the page would push it out of sight of whoever has come back to play.
      className={clsx(
        'flex flex-col gap-3 lg:col-span-2',
        seats.length > 0 ? 'max-lg:order-first' : '[@media(display-mode:standalone)]:order-first',
      )}
    >
      <h2 className="caption">{t('landing.yourRooms')}</h2>
      {seats.length === 0 ? (
        <p className="text-muted">{t('landing.noRooms')}</p>
      ) : (
        <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
          {seats.map((seat) => (
            <RoomRow key={seat.token} seat={seat} game={games.find(({ id }) => id === seat.game)} />
          ))}
        </ul>
      )}
      <OpenLink />
    </section>
  );
}
