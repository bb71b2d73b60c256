import { useQuery } from '@tanstack/react-query';
import type { InviteLinks } from '@volya/protocol';
import { useRoom } from '@/features/live/room';
import { roomPath } from '@/features/seat/saved-seats';
import { wordError } from '@/shell/api';
import { useWords } from '@/shell/words';
import { Dialog } from '@/ui/dialog';
import { Problem } from '@/ui/field';
import { SharedLink } from '@/ui/shared-link';

const isLoopback = (url: string) => /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(url).hostname);

/** The address to give to others. The GM's own "localhost" would lead a phone to itself. */
const originOf = ({ publicUrl, networkUrl }: InviteLinks) =>
  publicUrl ?? (isLoopback(location.origin) ? networkUrl : null) ?? location.origin;

export function InviteDialog({ onClose }: { onClose(): void }) {
  const words = useWords();
  const { t } = words;
  const { connection } = useRoom();
  const { data, error } = useQuery({
    queryKey: ['invites', connection.roomId],
    queryFn: () => connection.api<InviteLinks>('/invites'),
    staleTime: 0,
  });
  return (
    <Dialog title={t('invite.title')} width="wide" onClose={onClose}>
      {error && <Problem>{wordError(words, error)}</Problem>}
      {data && (
        <div className="grid grid-cols-1 gap-3 sm:grid-cols-2">
          {(['player', 'spectator'] as const).map((role) => (
            <SharedLink
              key={role}
              title={t(`invite.${role}`)}
              hint={t(`invite.${role}Hint`)}
              url={`${originOf(data)}${roomPath(connection.roomId)}#invite=${data.invites[role]}`}
            />
          ))}
        </div>
      )}
      {data && isLoopback(originOf(data)) && <p className="text-muted">{t('invite.localOnly')}</p>}
    </Dialog>
  );
}
