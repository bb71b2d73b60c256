import { useMutation } from '@tanstack/react-query';
import type { ImportedRoom } from '@volya/protocol';
import { FolderOpen } from 'lucide-react';
import { useState } from 'react';
import { useServerShare } from '@/kit/use-server-share';
import { openSeat } from '@/live/open-seat';
import { seatPath } from '@/live/saved-seats';
import { upload } from '@/shell/api';
import { useWords } from '@/shell/words';
import { FileButton } from '@/ui/file-button';
import { UploadFailure } from '@/ui/problem';
import { Progress } from '@/ui/progress';
import { passwordHeaders } from './founder-fields';
import { WhichGm } from './which-gm';

export function ImportButton() {
  const { t } = useWords();
  const [sent, setSent] = useState(0);
  const importing = useMutation({
    async mutationFn({ file, progress }: { file: File; progress: string }) {
      setSent(0);
      const { roomId, token, gms } = await upload<ImportedRoom>(`/rooms/import?progress=${progress}`, file, {
        onProgress: setSent,
        headers: passwordHeaders(),
      });
      const seat = await openSeat(roomId, token);
      if (gms.length === 1) location.assign(seatPath(seat));
      return { seat, gms };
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
      <UploadFailure upload={importing} />
      {importing.data && importing.data.gms.length > 1 && <WhichGm {...importing.data} />}
    </>
  );
}
