import { wordRefusal } from '@volya/text';
import { Eye, HardDrive, KeyRound, Pause, PencilRuler, RefreshCw, WifiOff, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useUnclaimed } from '@/features/members/unclaimed';
import { NEARLY_FULL, STORES, useUsage } from '@/features/members/use-usage';
import { linkSaved } from '@/features/seat/link-saved';
import { NoticeOffer } from '@/features/waiting/notice-offer';
import { useLivePart } from '@/live/cache';
import { useCommand, usePaused, useRoom, useView } from '@/live/room';
import { useViewAs } from '@/live/view-as';
import { useOpenDialog } from '@/model/dialog';
import type { Refused } from '@/shell/api';
import { useStored } from '@/shell/stored';
import { useWords } from '@/shell/words';
import { Banner } from '@/ui/banner';
import { Button, IconButton } from '@/ui/button';
import { useOutdated } from './use-outdated';

/** Until it is dealt with, once for each room in each browser. */
function SaveYourLink() {
  const { t } = useWords();
  const openDialog = useOpenDialog();
  const { roomId } = useRoom().connection;
  const [dealtWith] = useState(() => linkSaved(roomId));
  if (useStored(dealtWith)) return null;
  function show() {
    dealtWith.set(true);
    openDialog('seatLink');
  }
  return (
    <Banner icon={KeyRound} text={t('banners.saveLink')}>
      <Button onClick={show}>{t('banners.showLink')}</Button>
      <IconButton icon={X} label={t('common.dismiss')} onClick={() => dealtWith.set(true)} />
    </Banner>
  );
}

/** After an import or a change of address, until each member has been given a link. */
function HandOutSeats() {
  const { t } = useWords();
  const openDialog = useOpenDialog();
  const [dismissed, setDismissed] = useState(false);
  const stranded = useUnclaimed();
  const [count, moved] = [stranded.length, stranded.filter(({ hasMoved }) => hasMoved).length];
  if (count === 0 || dismissed) return <SaveYourLink />;
  return (
    <Banner
      icon={KeyRound}
      text={moved > 0 ? t('banners.moved', { count: moved }) : t('banners.unclaimed', { count })}
    >
      <Button onClick={() => openDialog({ name: 'handOut', all: moved > 0 })}>{t('banners.handOut')}</Button>
      <IconButton icon={X} label={t('common.dismiss')} onClick={() => setDismissed(true)} />
    </Banner>
  );
}

function NearlyFull() {
  const { t } = useWords();
  const openDialog = useOpenDialog();
  const [dismissed, setDismissed] = useState<string[]>([]);
  const usage = useUsage();
  const store =
    usage &&
    STORES.find((each) => !dismissed.includes(each) && usage[each].used >= NEARLY_FULL * usage[each].limit);
  if (!store) return null;
  return (
    <Banner
      icon={HardDrive}
      text={t('banners.nearlyFull', { store, share: Math.min(1, usage[store].used / usage[store].limit) })}
    >
      <Button onClick={() => openDialog('room')}>{t('banners.details')}</Button>
      <IconButton icon={X} label={t('common.dismiss')} onClick={() => setDismissed([...dismissed, store])} />
    </Banner>
  );
}

/** A player may be the one to run into it, and only the GM can mend it. */
function FailedRule() {
  const words = useWords();
  const openDialog = useOpenDialog();
  const { connection } = useRoom();
  const [reason, setReason] = useState<Refused>();
  useEffect(() => connection.onRuleFailed(setReason), [connection]);
  return (
    reason && (
      <Banner icon={PencilRuler} text={wordRefusal(words, reason)}>
        <Button onClick={() => openDialog('editor')}>{words.t('common.edit')}</Button>
        <IconButton icon={X} label={words.t('common.dismiss')} onClick={() => setReason(undefined)} />
      </Banner>
    )
  );
}

/** What everyone should know about the room as a whole. */
export function Banners() {
  const { t } = useWords();
  const { connection, isGm, viewer } = useRoom();

  const { send } = useCommand();
  const viewAs = useViewAs();
  const state = useLivePart('status')?.state;
  const outdated = useOutdated(state === 'online');
  const paused = usePaused();
  // A room is worth keeping once someone else is in it.
  const hasCompany = useView((view) => Object.keys(view.members).length > 1);
  return (
    <>
      {(state === 'offline' || state === 'stalled') && (
        <Banner alarm icon={WifiOff} text={t(`connection.${state}`)} />
      )}
      {outdated && (
        <Banner icon={RefreshCw} text={t('help.upgraded')}>
          <Button tone="primary" onClick={() => location.reload()}>
            {t('help.reload')}
          </Button>
        </Banner>
      )}
      {connection.eyes && (
        <Banner icon={Eye} text={t('banners.viewing', { name: connection.eyes.name })}>
          <Button tone="primary" onClick={() => viewAs(null)}>
            {t('banners.stopViewing')}
          </Button>
        </Banner>
      )}
      {paused && (
        <Banner icon={Pause} text={t('room.paused')}>
          {isGm && (
            <Button onClick={() => send({ type: 'room.edit', paused: false })}>{t('room.resume')}</Button>
          )}
        </Banner>
      )}
      {viewer.memberId !== null && !connection.eyes && <NoticeOffer />}
      {isGm && <FailedRule />}
      {isGm && <NearlyFull />}
      {isGm && hasCompany && <HandOutSeats />}
    </>
  );
}
