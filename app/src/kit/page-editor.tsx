import type { Intent, Page } from '@volya/protocol';
import { ImageOff, ImagePlus, Trash2 } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { useCommand, useRoom, useView } from '@/live/room';
import { useDraft } from '@/live/use-draft';
import { usePage } from '@/live/use-page';
import { usePictureUpload } from '@/live/use-picture';
import { useWords } from '@/shell/words';
import { Unanswered } from '@/ui/awaited';
import { Button, IconButton } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { NameField, TextArea } from '@/ui/field';
import { FileButton, PICTURE_TYPES } from '@/ui/file-button';
import { FormDialog } from '@/ui/form-dialog';
import { UploadFailure } from '@/ui/problem';
import { Clash } from './clash';
import { PageTools } from './page-tools';
import { PagePicture } from './page-view';
import { SceneSound } from './scene-sound';
import { useMerged } from './use-merged';

interface PageEditorProps {
  kind: 'page' | 'scene';
  /** None for a new one. */
  id: string | undefined;
  folderId?: string | undefined;
  onClose(): void;
  /** Given a way to save the page and close it, before going on to something else. */
  children?(saveThen: (next: () => void) => void): ReactNode;
}

/** `from` is as it is saved now. */
function PageForm({
  kind,
  id,
  draftId,
  folderId,
  from,
  onClose,
  children,
}: PageEditorProps & { draftId: string | undefined; from: Page | undefined }) {
  const { isGm, viewer } = useRoom();
  const area = useRef<HTMLTextAreaElement>(null);
  const isKeeper = useView(({ handouts }) => isGm || handouts[id ?? '']?.authorId === viewer.memberId);
  const draftName = `${kind === 'page' ? 'handout' : kind}/${draftId ?? 'new'}`;
  const saving = (edit: { page: Page; was: Page | undefined }): Intent =>
    kind === 'page'
      ? { type: 'handout.save', handoutId: id, folderId, ...edit }
      : { type: 'scene.save', sceneId: id, ...edit };
  const removing: Intent | undefined =
    id && isKeeper
      ? kind === 'page'
        ? { type: 'handout.remove', handoutId: id }
        : { type: 'scene.remove', sceneId: id }
      : undefined;
  const { t, label } = useWords();
  const { send, busy, error } = useCommand({ inline: true });
  const saved: Page = {
    title: from?.title ?? '',
    text: from?.text ?? '',
    pictureId: from?.pictureId ?? null,
  };
  const [{ was, typed }, editDraft, draft] = useDraft(draftName, { was: saved, typed: saved });

  // Whatever has not been touched here follows what another GM saves meanwhile.
  const heading = useMerged(label(was.title), label(typed.title), label(saved.title), { whole: true });
  const { text, clash } = useMerged(was.text, typed.text, saved.text);
  const page: Page = {
    title: heading.text === label(saved.title) ? saved.title : typed.title,
    text: text ?? typed.text,
    pictureId: typed.pictureId === was.pictureId ? saved.pictureId : typed.pictureId,
  };
  const open = {
    ...(heading.text === undefined && { title: was.title }),
    ...(text === undefined && { text: was.text }),
  };
  const edit = (part: Partial<Page>, settled: Partial<Page> = {}) =>
    editDraft({ typed: { ...page, ...part }, was: { ...saved, ...open, ...settled } });

  function finish(next?: () => void) {
    draft.discard();
    onClose();
    next?.();
  }
  const saveThen = (next?: () => void) =>
    send(saving({ page, was: from && { ...saved, ...open } }), () => finish(next));
  const upload = usePictureUpload('pictures', (pictureId) => edit({ pictureId }));

  return (
    <FormDialog
      title={from ? label(from.title) : t(kind === 'page' ? 'journal.newPage' : 'pages.newScene')}
      width="wide"
      onClose={onClose}
      submit={t('common.save')}
      onSubmit={saveThen}
      draft={draft}
      disabled={Object.keys(open).length > 0}
      busy={busy || upload.isPending}
      error={error}
      aside={
        removing && (
          <Button tone="danger" icon={Trash2} onClick={() => send(removing, () => finish())}>
            {t('characters.remove')}
          </Button>
        )
      }
    >
      <NameField label={t('pages.heading')} value={page.title} onChange={(next) => edit({ title: next })} />
      {heading.clash && (
        <Clash texts={heading.clash} onChoose={(chosen) => edit({ title: chosen }, { title: saved.title })} />
      )}
      <TextArea
        ref={area}
        label={t('pages.text')}
        className="max-h-[45dvh] min-h-40"
        value={page.text}
        onChange={(next) => edit({ text: next })}
      />
      <PageTools area={area} onChange={(next) => edit({ text: next })} />
      {clash && <Clash texts={clash} onChoose={(chosen) => edit({ text: chosen }, { text: saved.text })} />}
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
      <UploadFailure upload={upload} />
      {kind === 'scene' && id && <SceneSound sceneId={id} />}
      {children?.(saveThen)}
    </FormDialog>
  );
}

/** One that has been removed meanwhile is saved as a new one, so that nothing typed is lost. */
export function PageEditor(props: PageEditorProps) {
  const { t } = useWords();
  const { id, onClose } = props;
  const exists = useView(({ handouts, scenes }) => id !== undefined && (id in handouts || id in scenes));
  const { data, error } = usePage(id);
  if (!exists || data)
    return <PageForm {...props} id={exists ? id : undefined} draftId={id} from={exists ? data : undefined} />;
  return (
    <Dialog title={t('common.loading')} width="wide" onClose={onClose}>
      <Unanswered error={error} />
    </Dialog>
  );
}
