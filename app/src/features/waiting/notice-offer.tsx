import { useQuery } from '@tanstack/react-query';
import { Bell, X } from 'lucide-react';
import { obstacleToPush, turnPushOn } from '@/live/push';
import { useOpenDialog } from '@/model/dialog';
import { useIsSlow } from '@/model/use-turn';
import { storedList, useStored } from '@/shell/stored';
import { useWords } from '@/shell/words';
import { Banner } from '@/ui/banner';
import { Button, IconButton } from '@/ui/button';
import { usePushSeat } from './use-push-seat';

const offeredSeats = storedList<string>('pushOffered');

/** Offers notices once at a slow table, and keeps a subscription fresh where they are on. */
export function NoticeOffer() {
  const { t, locale } = useWords();
  const openDialog = useOpenDialog();
  const { seat, key, isOn } = usePushSeat();
  const wasOffered = useStored(offeredSeats).includes(key);
  const isSlow = useIsSlow();
  useQuery({
    queryKey: ['push', locale],
    queryFn: async () => (await turnPushOn(seat, locale)) ?? null,
    enabled: isOn && !obstacleToPush() && Notification.permission === 'granted',
    gcTime: 0,
  });
  if (isOn || wasOffered || !isSlow) return null;

  const dismiss = () => offeredSeats.set([...offeredSeats.get(), key]);
  function accept() {
    dismiss();
    openDialog('notices');
  }
  return (
    <Banner icon={Bell} text={t('notices.offer')}>
      <Button onClick={accept}>{t('notices.title')}</Button>
      <IconButton icon={X} label={t('common.dismiss')} onClick={dismiss} />
    </Banner>
  );
}
