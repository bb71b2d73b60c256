import { openWordsOf, type Page } from '@volya/protocol';
import clsx from 'clsx';
import { useState } from 'react';
import { usePicture } from '@/live/use-picture';
import { later } from '@/shell/later';
import { useWords } from '@/shell/words';
import { Dialog } from '@/ui/dialog';
import { Prose } from './prose';

export function PagePicture({ pictureId, className }: { pictureId: string | null; className: string }) {
  const url = usePicture(pictureId);
  return (
    pictureId && (
      <span
        className={clsx('block shrink-0 bg-raised bg-cover bg-center', className)}
        style={{ backgroundImage: url && `url(${url})` }}
      />
    )
  );
}

/** A picture that opens to fill the screen, and from there to its every pixel. */
export function FullPicture({ pictureId, title }: { pictureId: string; title: string }) {
  const { t } = useWords();
  const url = usePicture(pictureId);
  const [size, setSize] = useState<'inline' | 'fit' | 'whole'>('inline');
  if (!url) return null;
  return (
    <>
      <button
        type="button"
        aria-label={t('journal.enlarge', { title })}
        className="mx-auto block cursor-zoom-in"
        onClick={() => setSize('fit')}
      >
        <img src={url} alt="" className="max-h-[60dvh] rounded-lg" />
      </button>
      {size !== 'inline' && (
        <Dialog title={title || t('journal.picture')} width="screen" onClose={() => setSize('inline')}>
          <div className="overflow-x-auto">
            <button
              type="button"
              aria-pressed={size === 'whole'}
              className="mx-auto block"
              onClick={() => setSize(size === 'fit' ? 'whole' : 'fit')}
            >
              <img
                src={url}
                alt={t('journal.enlarge', { title })}
                className={size === 'fit' ? 'max-h-[78dvh] cursor-zoom-in' : 'max-w-none cursor-zoom-out'}
              />
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

const PageText = later(async () => (await import('./page-text')).PageText);

export function PageBody({ page: { title, text, pictureId } }: { page: Page }) {
  const { label } = useWords();
  return (
    <>
      {pictureId && <FullPicture pictureId={pictureId} title={label(title)} />}
      <PageText text={text} />
    </>
  );
}

export function PageDialog({ page, onClose }: { page: Page; onClose(): void }) {
  const { label } = useWords();
  return (
    <Dialog title={label(page.title)} width={page.pictureId ? 'full' : 'wide'} onClose={onClose}>
      <PageBody page={page} />
    </Dialog>
  );
}

interface PageCardProps {
  page: Omit<Page, 'text'> & { text?: string | undefined };
  caption?: string;
  compact?: boolean;
  /** In place of a dialog. */
  onOpen?: (() => void) | undefined;
}

/** A scene or a handout as a card that opens. */
export function PageCard({ page: { text = '', ...page }, caption, compact, onOpen }: PageCardProps) {
  const { t, label } = useWords();
  const [open, setOpen] = useState(false);
  const title = label(page.title);
  return (
    <div
      className={clsx(
        'relative flex shrink-0 overflow-hidden rounded-xl border-l-4 border-accent bg-accent/10 hover:bg-accent/15',
        !compact && 'flex-col',
      )}
    >
      <PagePicture pictureId={page.pictureId} className={compact ? 'w-20' : 'h-32'} />
      <div className={clsx('min-w-0', compact ? 'px-3 py-1.5' : 'p-3')}>
        {caption && <p className="caption">{caption}</p>}
        <p className="font-display text-lg leading-tight font-semibold text-accent">{title}</p>
        <Prose
          text={openWordsOf(text)}
          className={clsx('text-muted', compact ? 'line-clamp-1' : 'line-clamp-6')}
        />
      </div>
      <button
        type="button"
        aria-label={t('pages.open', { title })}
        className="absolute inset-0 rounded-xl -outline-offset-2"
        onClick={onOpen ?? (() => setOpen(true))}
      />
      {open && <PageDialog page={{ ...page, text }} onClose={() => setOpen(false)} />}
    </div>
  );
}
