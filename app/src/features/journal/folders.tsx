import type { FILED } from '@volya/protocol';
import clsx from 'clsx';
import { ArrowDown, ArrowUp, ChevronRight, FolderPlus, Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useCommand, useRoom } from '@/live/room';
import { screenState } from '@/live/screen-state';
import type { Folder } from '@/model/use-folders';
import { useWords } from '@/shell/words';
import { Button, IconButton } from '@/ui/button';
import { Checkbox } from '@/ui/choice';
import { NameField } from '@/ui/field';
import { FormDialog } from '@/ui/form-dialog';

type Filed = (typeof FILED)[number];
const [useOpened, useSetOpened] = screenState(() => ({}) as Record<string, boolean>);

function FolderDialog({ of, folder, onClose }: { of: Filed; folder?: Folder; onClose(): void }) {
  const { t, label } = useWords();
  const { send, busy, error } = useCommand({ inline: true });
  const [name, setName] = useState(folder?.name ?? '');
  const [shared, setShared] = useState(folder?.shared ?? false);
  return (
    <FormDialog
      title={folder ? label(folder.name ?? '') : t('journal.newFolder')}
      onClose={onClose}
      submit={t('common.save')}
      onSubmit={() => send({ type: 'folder.save', folderId: folder?.id, name, of, shared }, onClose)}
      busy={busy}
      error={error}
      aside={
        folder && (
          <Button
            tone="danger"
            icon={Trash2}
            onClick={() => send({ type: 'folder.remove', folderId: folder.id }, onClose)}
          >
            {t('journal.removeFolder')}
          </Button>
        )
      }
    >
      <NameField data-autofocus value={name} onChange={setName} />
      {of === 'pages' && (
        <Checkbox checked={shared} onChange={setShared}>
          {t('journal.sharedFolder')}
        </Checkbox>
      )}
    </FormDialog>
  );
}

export function NewFolder({ of }: { of: Filed }) {
  const { t } = useWords();
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton
        tone="plain"
        icon={FolderPlus}
        label={t('journal.newFolder')}
        onClick={() => setOpen(true)}
      />
      {open && <FolderDialog of={of} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Moves a page or a folder among its neighbours. */
export function Reorder({
  id,
  name,
  ids,
  folderId = null,
}: {
  id: string;
  name: string;
  ids: string[];
  folderId?: string | null;
}) {
  const { t } = useWords();
  const { send, busy } = useCommand();
  const index = ids.indexOf(id);
  const before = (place: number) => () =>
    send({ type: 'folder.file', itemId: id, folderId, beforeId: ids[place] });
  return (
    <>
      <IconButton
        repeats
        busy={busy}
        icon={ArrowUp}
        label={t('fight.moveUp', { name })}
        disabled={index === 0}
        onClick={before(index - 1)}
      />
      <IconButton
        repeats
        busy={busy}
        icon={ArrowDown}
        label={t('fight.moveDown', { name })}
        disabled={index === ids.length - 1}
        onClick={before(index + 2)}
      />
    </>
  );
}

interface FoldProps {
  id: string;
  name: string;
  count: number;
  startsOpen?: boolean;
  aside?: ReactNode;
  children: ReactNode;
}

/** What is folded away is not drawn, so a long campaign costs nothing until it is opened. */
export function Fold({ id, name, count, startsOpen = false, aside, children }: FoldProps) {
  const open = useOpened((opened) => opened[id] ?? startsOpen);
  const setOpened = useSetOpened();
  return (
    <section aria-label={name}>
      <div className="-mx-2 flex items-center">
        <button
          type="button"
          aria-expanded={open}
          className="flex min-h-tap min-w-0 grow items-center gap-2.5 rounded-lg px-2 text-left hover:bg-card"
          onClick={() => setOpened({ [id]: !open })}
        >
          <ChevronRight
            aria-hidden
            className={clsx('size-4 shrink-0 text-muted transition', open && 'rotate-90')}
          />
          <span className="min-w-0 font-display text-base font-semibold">{name}</span>
          <span className="text-xs text-muted">{count}</span>
        </button>
        {aside}
      </div>
      {open && <ul className="pl-3">{children}</ul>}
    </section>
  );
}

export function FolderFold({
  folder,
  among,
  children,
}: {
  folder: Folder;
  among?: Folder[] | undefined;
  children: ReactNode;
}) {
  const { t, label } = useWords();
  const { isGm } = useRoom();
  const [editing, setEditing] = useState(false);
  const name = label(folder.name ?? '');
  const aside = among ? (
    <Reorder id={folder.id} name={name} ids={among.map(({ id }) => id)} />
  ) : (
    isGm && (
      <IconButton icon={Pencil} label={t('common.editNamed', { name })} onClick={() => setEditing(true)} />
    )
  );
  return (
    <>
      <Fold id={folder.id} name={name} count={folder.itemIds.length} aside={aside}>
        {children}
      </Fold>
      {editing && <FolderDialog of={folder.of} folder={folder} onClose={() => setEditing(false)} />}
    </>
  );
}
