import { useEffect, useEffectEvent, useState } from 'react';
import { useRoomUrl } from '@/model/links';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Failure } from '@/ui/problem';
import { LinkField } from '@/ui/shared-link';
import { MemberName } from './member-name';
import { type Stranded, useUnclaimed } from './unclaimed';
import { useFreshToken } from './use-fresh-token';

/** With `isWanted` it makes its link by itself, if it has none. */
function SeatRow({
  seat: { member, key: seatKey, hasMoved },
  isWanted,
}: {
  seat: Stranded;
  isWanted: boolean;
}) {
  const { t } = useWords();
  const { id, name } = member;
  const url = useRoomUrl();
  const fresh = useFreshToken(id, hasMoved);
  // Another GM may have issued a later one.
  const token = fresh.last?.key === seatKey && !hasMoved ? fresh.last?.token : undefined;
  const make = useEffectEvent(() => token ?? (fresh.isIdle && fresh.mutate()));
  useEffect(() => void (isWanted && make()), [isWanted]);
  return (
    <li aria-label={name} className="flex flex-col gap-2 rounded-xl border bg-card p-2.5">
      <div className="flex items-center gap-3">
        <MemberName member={member} />
        <Button
          tone={token ? 'quiet' : 'primary'}
          className="shrink-0"
          busy={fresh.isPending}
          onClick={() => fresh.mutate()}
        >
          {t(token ? 'seats.replaceInvite' : 'campaignFile.makeLink')}
        </Button>
      </div>
      <Failure error={fresh.error} />
      {token && url && <LinkField label={t('seats.linkOf', { name })} url={`${url}#seat=${token}`} />}
      {token && fresh.last?.told && <p className="text-muted">{t('sharing.told')}</p>}
    </li>
  );
}

export function HandOutDialog({ all = false, onClose }: { all?: boolean; onClose(): void }) {
  const [wantsAll, setWantsAll] = useState(all);
  const { t } = useWords();
  const members = useUnclaimed();
  return (
    <Dialog title={t('banners.handOut')} onClose={onClose} guarded>
      <p className="text-muted">{t('campaignFile.handOutHint')}</p>
      {!wantsAll && members.length > 1 && (
        <Button onClick={() => setWantsAll(true)}>{t('sharing.makeAll')}</Button>
      )}
      <ul className="flex flex-col gap-2">
        {members.map((seat) => (
          <SeatRow key={seat.member.id} seat={seat} isWanted={wantsAll} />
        ))}
      </ul>
    </Dialog>
  );
}
