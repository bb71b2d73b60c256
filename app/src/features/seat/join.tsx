import { useMutation, useQuery } from '@tanstack/react-query';
import type { Invitation } from '@volya/protocol';
import { useEffect, useState } from 'react';
import type { OfferedGame } from '@/kit/game-ui';
import { openSeat } from '@/live/open-seat';
import { refusalOf } from '@/shell/api';
import { preferences } from '@/shell/preferences';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { NameField } from '@/ui/field';
import { Splash } from '@/ui/logo';
import { Failure } from '@/ui/problem';
import { DeadEnd, Doorstep } from './dead-end';
import { followInvite, join } from './follow-invite';
import { HeldSeats } from './held-seats';
import { linkSaved } from './link-saved';
import { sitIn } from './tab-seat';

interface JoinProps {
  games: readonly OfferedGame[];
  roomId: string;
  invite: string;
  onSeated(): void;
}

function NameForm({ games, roomId, invite, invitation, onSeated }: JoinProps & { invitation: Invitation }) {
  const words = useWords();
  const { t } = words;
  const [nickname, setNickname] = useState(preferences.nickname.get);
  const joining = useMutation({
    mutationFn: () => join(roomId, invite, invitation, nickname),
    onSuccess() {
      preferences.nickname.set(nickname);
      onSeated();
    },
  });
  return (
    <Doorstep title={words.label(invitation.name)}>
      <p className="-mt-2 text-base text-muted">
        {t('join.invited', {
          game:
            games.find(({ id }) => id === invitation.game)?.name(words) ??
            words.label(invitation.gameName ?? ''),
        })}
      </p>
      <form
        className="flex flex-col gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          joining.mutate();
        }}
      >
        <NameField
          label={t('landing.yourName')}
          value={nickname}
          onChange={setNickname}
          autoComplete="nickname"
          autoFocus
        />
        <Failure error={joining.error} />
        <Button
          type="submit"
          tone="primary"
          className="min-h-11"
          busy={joining.isPending || joining.isSuccess}
        >
          {t('join.submit')}
        </Button>
      </form>
      <HeldSeats roomId={roomId} />
    </Doorstep>
  );
}

export function Join(props: JoinProps) {
  const { roomId, invite, onSeated } = props;
  const { data: invitation, error } = useQuery({
    queryKey: ['invitation', roomId, invite],
    queryFn: () => followInvite(roomId, invite),
    gcTime: 0,
  });
  useEffect(() => {
    if (invitation === null) onSeated();
  }, [invitation, onSeated]);

  if (error) return <DeadEnd roomId={roomId} refusal={refusalOf(error)} />;
  return invitation ? <NameForm {...props} invitation={invitation} /> : <Splash />;
}

/** Follows a private link, which brings a seat to this device. */
export function TakeSeat({ roomId, token, onSeated }: { roomId: string; token: string; onSeated(): void }) {
  const { data, error } = useQuery({
    queryKey: ['seat', token],
    queryFn: () => openSeat(roomId, token),
    gcTime: 0,
  });
  useEffect(() => {
    if (!data) return;
    sitIn(data);
    linkSaved(roomId).set(true);
    onSeated();
  }, [data, roomId, onSeated]);
  return error ? <DeadEnd roomId={roomId} refusal={refusalOf(error)} /> : <Splash />;
}
