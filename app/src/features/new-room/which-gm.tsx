import { useMutation } from '@tanstack/react-query';
import type { ImportedRoom } from '@volya/protocol';
import { openSeat } from '@/live/open-seat';
import { forgetSeat, type SavedSeat, seatPath } from '@/live/saved-seats';
import { api, request } from '@/shell/api';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { Failure } from '@/ui/problem';

/** Takes another GM's seat in place of the founder's. Each step leaves this browser with a seat that opens. */
async function become(founder: SavedSeat, memberId: string): Promise<SavedSeat> {
  if (memberId === founder.memberId) return founder;
  const path = `/rooms/${founder.roomId}/members/${memberId}`;
  const asFounder = { token: founder.token, body: {} };
  const seat = await openSeat(
    founder.roomId,
    (await api<{ token: string }>(`${path}/token`, asFounder)).token,
  );
  await request(`${path}/founder`, asFounder);
  await forgetSeat(founder);
  return seat;
}

/** A campaign file does not say who is opening it. Not a dialog, since closing one would have to choose for them. */
export function WhichGm({ seat, gms }: { seat: SavedSeat; gms: ImportedRoom['gms'] }) {
  const { t } = useWords();
  const choice = useMutation({
    mutationFn: (memberId: string) => become(seat, memberId),
    onSuccess: (own) => location.assign(seatPath(own)),
  });
  return (
    <section
      aria-label={t('campaignFile.whichGm')}
      className="flex flex-col gap-3 rounded-2xl border border-accent bg-panel p-4"
    >
      <h2 className="font-display text-xl font-semibold">{t('campaignFile.whichGm')}</h2>
      <p className="text-muted">{t('campaignFile.whichGmHint')}</p>
      <div className="flex flex-col gap-1.5">
        {gms.map(({ id, name }) => (
          <Button
            key={id}
            ref={(button) => button?.scrollIntoView({ block: 'nearest' })}
            busy={choice.isPending || choice.isSuccess}
            onClick={() => choice.mutate(id)}
          >
            {name}
          </Button>
        ))}
      </div>
      <Failure error={choice.error} />
    </section>
  );
}
