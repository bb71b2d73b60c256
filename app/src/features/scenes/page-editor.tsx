import type { Intent, Page } from '@volya/protocol';
import { MAX_NAME_LENGTH } from '@volya/rules/core';
import { ImageOff, ImagePlus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useCommand } from '@/features/live/room';
import { usePictureUpload } from '@/features/pictures/use-picture';
import { wordError } from '@/shell/api';
import { useWords } from '@/shell/words';
import { Button, IconButton } from '@/ui/button';
import { TextArea, TextField } from '@/ui/field';
import { FileButton, PICTURE_TYPES } from '@/ui/file-button';
import { FormDialog } from '@/ui/form-dialog';
import { PagePicture } from './page-view';

interface PageEditorProps {
  title: string;
  from: Page | undefined;
  saving(page: Page): Intent;
  removing: Intent | undefined;
  onClose(): void;
  children?: ReactNode;
}

export function PageEditor({ title, from, saving, removing, onClose, children }: PageEditorProps) {
  const words = useWords();
  const { t, label } = words;
  const { send, busy, error } = useCommand({ inline: true });
  const [page, setPage] = useState<Page>({
    title: from?.title ?? '',
    text: from?.text ?? '',
    pictureId: from?.pictureId ?? null,
  });
  const edit = (part: Partial<Page>) => setPage((sofar) => ({ ...sofar, ...part }));
  const upload = usePictureUpload('pictures', (pictureId) => edit({ pictureId }));

  return (
    <FormDialog
      title={title}
      width="wide"
      onClose={onClose}
      submit={t('common.save')}
      onSubmit={() => send(saving(page), onClose)}
      busy={busy || upload.isPending}
      error={upload.error ? wordError(words, upload.error) : error}
      aside={
        removing && (
          <Button tone="danger" icon={Trash2} onClick={() => send(removing, onClose)}>
            {t('characters.remove')}
          </Button>
        )
      }
    >
      <TextField
        label={t('pages.heading')}
        value={label(page.title)}
        onChange={(text) => edit({ title: text })}
        maxLength={MAX_NAME_LENGTH}
      />
      <TextArea
        label={t('pages.text')}
        className="max-h-72 min-h-32"
        value={page.text}
        onChange={(text) => edit({ text })}
      />
      <div className="flex items-center gap-2">
        <PagePicture pictureId={page.pictureId} className="h-20 w-32 rounded-lg" />
        <FileButton icon={ImagePlus} accept={PICTURE_TYPES} busy={upload.isPending} onFile={upload.mutate}>
          {t('pages.picture')}
        </FileButton>
        {page.pictureId && (
          <IconButton
            tone="plain"
            icon={ImageOff}
            label={t('pages.noPicture')}
            onClick={() => edit({ pictureId: null })}
          />
        )}
      </div>
      {children}
    </FormDialog>
  );
}
