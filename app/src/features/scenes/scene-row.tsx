import type { Page } from '@volya/protocol';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { PagePicture } from '@/kit/page-view';
import { useWords } from '@/shell/words';
import { IconButton } from '@/ui/button';

export const byAge = (a: { addedAt: number }, b: { addedAt: number }): number => a.addedAt - b.addedAt;

/** One of the GM's prepared scenes. */
export function SceneRow({
  page,
  thumbnailId,
  status,
  onEdit,
  children,
}: {
  page: Omit<Page, 'text'>;
  /** For a page with no picture of its own. */
  thumbnailId?: string | undefined;
  status: string | false;
  onEdit(): void;
  children: ReactNode;
}) {
  const { t, label } = useWords();
  const name = label(page.title);
  return (
    <li aria-label={name} className="flex items-center gap-1.5 rounded-xl border bg-card p-2">
      <PagePicture pictureId={page.pictureId ?? thumbnailId ?? null} className="size-11 rounded-md sm:w-16" />
      <div className="min-w-0 grow basis-0 pl-1">
        <p className="font-display text-base font-semibold">{name}</p>
        <p className="text-xs text-accent">{status}</p>
      </div>
      <IconButton icon={Pencil} label={t('common.editNamed', { name })} onClick={onEdit} />
      {children}
    </li>
  );
}
