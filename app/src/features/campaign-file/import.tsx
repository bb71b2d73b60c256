import { useMutation } from '@tanstack/react-query';
import type { FoundedRoom, SeatDetails } from '@volya/protocol';
import { FolderOpen } from 'lucide-react';
import { useState } from 'react';
import { passwordHeaders } from '@/features/landing/room-password';
import { roomPath } from '@/features/seat/saved-seats';
import { takeSeat } from '@/features/seat/tab-seat';
import { useServerShare } from '@/features/transfer/use-server-share';
import { api, upload } from '@/shell/api';
import { useWords } from '@/shell/words';
import { FileButton } from '@/ui/file-button';
import { Failure } from '@/ui/problem';
import { Progress } from '@/ui/progress';

export function ImportButton() {
  const { t } = useWords();
  const [sent, setSent] = useState(0);
  const importing = useMutation({
    async mutationFn({ file, progress }: { file: File; progress: string }) {
      setSent(0);
      const { roomId, token } = await upload<FoundedRoom>(`/rooms/import?progress=${progress}`, file, {
        onProgress: setSent,
        headers: passwordHeaders(),
      });
      const { name, game } = await api<SeatDetails>(`/rooms/${roomId}/seat`, { token });
      takeSeat({ roomId, token, role: 'gm', game, name });
      location.assign(roomPath(roomId));
    },
  });
  const { name, share } = useServerShare(importing.isPending && sent === 1);
  return (
    <>
      <FileButton
        tone="quiet"
        icon={FolderOpen}
        busy={importing.isPending}
        onFile={(file) => importing.mutate({ file, progress: name })}
      >
        {t('campaignFile.open')}
      </FileButton>
      {importing.isPending && (
        <Progress
          label={t(sent < 1 ? 'transfer.sending' : 'transfer.unpacking')}
          share={sent < 1 ? sent : share}
        />
      )}
      <Failure error={importing.error} />
    </>
  );
}
