import { useMutation } from '@tanstack/react-query';
import { LIMITS, type Newcomer } from '@volya/protocol';
import type { Side } from '@volya/rules/core';
import { ClipboardPaste, FileUp, PencilLine, PencilRuler } from 'lucide-react';
import { useState } from 'react';
import { useGameUi } from '@/kit/game-ui';
import { useRoom } from '@/live/room';
import { useDraftsUnder, useKept } from '@/live/use-draft';
import { uploadPicture } from '@/live/use-picture';
import { fromBase64, requireSize } from '@/shell/files';
import { later } from '@/shell/later';
import { randomId } from '@/shell/random-id';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { FileButton } from '@/ui/file-button';
import { Failure } from '@/ui/problem';
import type { Arrival, Building } from './build';

const BuildDialog = later(async () => (await import('./build')).BuildDialog);

/** Building, pasting or loading a character. All three end in the builder, where the sheet can be checked and mended. */
export function OtherWays({
  side,
  name,
  arrival,
  onDone,
}: {
  side: Side;
  name?: string;
  arrival?: Arrival;
  onDone(): void;
}) {
  const { t, label } = useWords();
  const { connection, isGm } = useRoom();
  const ui = useGameUi();
  const [step, setStep] = useState<'paste' | { draftName: string } | null>(null);
  // Each sheet that is begun has a draft of its own, so that none takes another's place.
  const unfinished = useDraftsUnder<Building>(`new/${side}/`);
  const [newName, setNewName] = useState(() => `new/${side}/${randomId()}`);
  const kept = useKept<Building>(newName);

  function build() {
    setStep({ draftName: newName });
    setNewName(`new/${side}/${randomId()}`);
  }

  function buildFrom({ gmNotes, ...character }: Newcomer) {
    kept.handOver({
      character: { ...character, ...(isGm && { gmNotes }) },
      hidden: arrival?.hidden ?? false,
    });
    build();
  }

  const loading = useMutation({
    async mutationFn(file: File): Promise<Newcomer> {
      requireSize(file, LIMITS.characterFileBytes);
      const { readCharacterFile } = await import('@volya/protocol/character-file');
      const { portrait, ...character } = readCharacterFile(
        new Uint8Array(await file.arrayBuffer()),
        await ui.withSchemas(),
      );
      return portrait
        ? { ...character, portraitId: await uploadPicture(connection, 'portraits', fromBase64(portrait)) }
        : character;
    },
    onSuccess: buildFrom,
  });

  return (
    <>
      <div className="flex flex-wrap gap-2 *:grow">
        {unfinished.map(({ name: draftName, value: { character } }) => (
          <Button key={draftName} tone="primary" icon={PencilLine} onClick={() => setStep({ draftName })}>
            {t('builder.resume', { name: label(character.name) || t('builder.unnamed') })}
          </Button>
        ))}
        <Button icon={PencilRuler} onClick={build}>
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
      {step === 'paste' && ui.Paste && <ui.Paste onAccept={buildFrom} onClose={() => setStep(null)} />}
      {step !== null && step !== 'paste' && (
        <BuildDialog
          side={side}
          draftName={step.draftName}
          name={name}
          arrival={arrival}
          onDone={onDone}
          onClose={() => setStep(null)}
        />
      )}
    </>
  );
}
