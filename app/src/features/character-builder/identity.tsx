import type { Emblem, Label, Side } from '@volya/rules/core';
import { ImageOff, ImagePlus, Palette } from 'lucide-react';
import { useState } from 'react';
import { Avatar } from '@/kit/avatar';
import { usePictureUpload } from '@/live/use-picture';
import { later } from '@/shell/later';
import { useWords } from '@/shell/words';
import { IconButton } from '@/ui/button';
import { NameField } from '@/ui/field';
import { FileButton, PICTURE_TYPES } from '@/ui/file-button';
import { UploadFailure } from '@/ui/problem';

const EmblemPicker = later(async () => (await import('@/kit/emblem-picker')).EmblemPicker);

export interface Identity {
  name: Label;
  portraitId?: string | undefined;
  emblem?: Emblem | undefined;
}

/** A character's name and face. A name of ours keeps both its languages until it is typed over. */
export function IdentityFields({
  value,
  side,
  onChange,
}: {
  value: Identity;
  side: Side;
  onChange(part: Partial<Identity>): void;
}) {
  const { t } = useWords();
  const [choosing, setChoosing] = useState(false);
  const upload = usePictureUpload('portraits', (portraitId) => onChange({ portraitId }));
  return (
    <>
      <div className="flex items-end gap-2">
        <button
          type="button"
          title={t('emblems.choose')}
          aria-label={t('emblems.choose')}
          className="relative mr-1 shrink-0 rounded-full"
          onClick={() => setChoosing(true)}
        >
          <Avatar who={{ ...value, name: value.name || '?', side }} className="size-14 text-2xl" />
          <Palette
            aria-hidden
            className="absolute -right-1 -bottom-1 size-6 rounded-full border bg-raised p-1"
          />
        </button>
        <NameField
          label={t('characters.name')}
          className="grow"
          value={value.name}
          onChange={(name) => onChange({ name })}
        />
        <FileButton
          icon={ImagePlus}
          aria-label={t('characters.portrait')}
          title={t('characters.portrait')}
          accept={PICTURE_TYPES}
          busy={upload.isPending}
          onFile={upload.mutate}
        />
        {value.portraitId && (
          <IconButton
            tone="plain"
            icon={ImageOff}
            label={t('characters.noPortrait')}
            onClick={() => onChange({ portraitId: undefined })}
          />
        )}
      </div>
      {choosing && (
        <EmblemPicker
          value={value.emblem}
          hostile={side === 'enemy'}
          onChoose={(emblem) => onChange({ emblem, ...(emblem && { portraitId: undefined }) })}
          onClose={() => setChoosing(false)}
        />
      )}
      <UploadFailure upload={upload} />
    </>
  );
}
