import { useMutation } from '@tanstack/react-query';
import { decodeText, LIMITS, type Newcomer } from '@volya/protocol';
import type { Side } from '@volya/rules/core';
import { ClipboardPaste, FileUp, PencilRuler } from 'lucide-react';
import { useState } from 'react';
import { useRoom } from '@/features/live/room';
import { uploadPicture } from '@/features/pictures/use-picture';
import { fromBase64, requireSize } from '@/shell/files';
import { later } from '@/shell/later';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { FileButton } from '@/ui/file-button';
import { Failure } from '@/ui/problem';

const BuildDialog = later(async () => (await import('./build')).BuildDialog);

/** Building, pasting or loading a character. All three end in the builder, where the sheet can be checked and mended. */
export function OtherWays({ side, onDone }: { side: Side; onDone(): void }) {
  const { t } = useWords();
  const { ui, connection } = useRoom();
  const [step, setStep] = useState<'paste' | { from?: Newcomer } | null>(null);

  const loading = useMutation({
    async mutationFn(file: File): Promise<Newcomer> {
      requireSize(file, LIMITS.characterFileBytes);
      const { readCharacterFile } = await import('@volya/protocol/character-file');
      const { portrait, ...character } = readCharacterFile(
        decodeText(new Uint8Array(await file.arrayBuffer())),
        await ui.withSchemas(),
      );
      return portrait
        ? { ...character, portraitId: await uploadPicture(connection, 'portraits', fromBase64(portrait)) }
        : character;
    },
    onSuccess: (from) => setStep({ from }),
  });

  return (
    <>
      <div className="flex flex-wrap gap-2 *:grow">
        <Button icon={PencilRuler} onClick={() => setStep({})}>
          {t(side === 'party' ? 'pick.build' : 'enemies.build')}
        </Button>
        {ui.Paste && (
          <Button icon={ClipboardPaste} onClick={() => setStep('paste')}>
            {t('pick.paste')}
          </Button>
        )}
        <FileButton
          icon={FileUp}
          accept=".json,application/json"
          busy={loading.isPending}
          onFile={loading.mutate}
        >
          {t('pick.load')}
        </FileButton>
      </div>
      <Failure error={loading.error} />
      {step === 'paste' && ui.Paste && (
        <ui.Paste onAccept={(from) => setStep({ from })} onClose={() => setStep(null)} />
      )}
      {step !== null && step !== 'paste' && (
        <BuildDialog side={side} from={step.from} onDone={onDone} onClose={() => setStep(null)} />
      )}
    </>
  );
}
