import { useMutation } from '@tanstack/react-query';
import { Bell, BellOff } from 'lucide-react';
import { isInstalled, obstacleToPush, turnPushOff, turnPushOn } from '@/live/push';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Failure, Problem } from '@/ui/problem';
import { usePushSeat } from './use-push-seat';

export function NoticesDialog({ onClose }: { onClose(): void }) {
  const { t, locale } = useWords();
  const { seat, isOn: wasAsked } = usePushSeat();
  const standing = obstacleToPush();
  const isOn = wasAsked && !standing && Notification.permission === 'granted';
  const turning = useMutation({
    mutationFn: async () => (isOn ? void (await turnPushOff(seat)) : turnPushOn(seat, locale)),
  });
  const obstacle = standing ?? turning.data;
  return (
    <Dialog title={t('notices.title')} onClose={onClose}>
      <p>{t('push.about')}</p>
      {obstacle && <Problem>{t(`push.obstacles.${obstacle}`)}</Problem>}
      <Failure error={turning.error} />
      {isOn && (
        <p role="status" className="font-medium text-accent">
          {t('push.on')}
        </p>
      )}
      {(!standing || standing === 'denied') && (
        <Button
          tone={isOn ? 'plain' : 'primary'}
          icon={isOn ? BellOff : Bell}
          busy={turning.isPending}
          onClick={() => turning.mutate()}
        >
          {t(isOn ? 'push.turnOff' : 'notices.turnOn')}
        </Button>
      )}
      {!standing && !isInstalled() && <p className="text-muted">{t('push.install')}</p>}
    </Dialog>
  );
}
