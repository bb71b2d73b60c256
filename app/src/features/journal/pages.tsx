import type { ViewRecord } from '@volya/protocol';
import { ArrowUpDown, CalendarDays, FileText, Image, Plus } from 'lucide-react';
import { useState } from 'react';
import { PageEditor } from '@/kit/page-editor';
import { useRoom, useView } from '@/live/room';
import { useRead } from '@/model/layout';
import { useFolders } from '@/model/use-folders';
import { useWords } from '@/shell/words';
import { Button, IconButton } from '@/ui/button';
import { Fold, FolderFold, NewFolder, Reorder } from './folders';
import { Row } from './row';

/** Who wrote a page, and who has it, as far as the reader knows. */
export function usePageStatus(): (page: ViewRecord<'handouts'>) => string {
  const { t, list } = useWords();
  const members = useView((view) => view.members);
  return ({ audience, authorId = '', writable }) => {
    const names =
      audience === 'all'
        ? []
        : (audience ?? []).flatMap((id) => (id !== authorId && members[id]?.name) || []);
    return [
      members[authorId]?.name,
      audience === 'all'
        ? t('pages.givenToAll')
        : names.length > 0 && t('pages.givenTo', { names: list(names) }),
      writable && t('journal.openToWrite'),
    ]
      .filter(Boolean)
      .join(' · ');
  };
}

function PageRows({
  ids,
  folderId,
  arranging,
}: {
  ids: string[];
  folderId: string | null;
  arranging: boolean;
}) {
  const { label } = useWords();
  const [read, statusOf] = [useRead(), usePageStatus()];
  const pages = useView((view) => view.handouts);
  return ids
    .flatMap((id) => (pages[id] ? { ...pages[id], id } : []))
    .map((page) => (
      <Row
        key={page.id}
        icon={page.recapAt ? CalendarDays : FileText}
        name={label(page.title)}
        note={statusOf(page)}
        onOpen={() => read(page.id)}
      >
        {arranging && <Reorder id={page.id} name={label(page.title)} ids={ids} folderId={folderId} />}
      </Row>
    ));
}

function Scenes() {
  const { t, label } = useWords();
  const read = useRead();
  const scenes = useView((view) =>
    Object.values(view.scenes).sort((a, b) => Number(b.shown) - Number(a.shown) || a.addedAt - b.addedAt),
  );
  if (scenes.length === 0) return null;
  return (
    <Fold id="scenes" name={t('journal.scenes')} count={scenes.length} startsOpen={scenes.length < 8}>
      {scenes.map(({ id, title, shown }) => (
        <Row
          key={id}
          icon={Image}
          name={label(title)}
          note={shown && t('pages.shown')}
          onOpen={() => read(id)}
        />
      ))}
    </Fold>
  );
}

/** The journal's contents: scenes, folders, and pages that are in none. */
export function Pages() {
  const { t } = useWords();
  const { isGm, viewer } = useRoom();
  const folders = useFolders('pages');
  const loose = useView((view) => view.folders.pages?.itemIds ?? []);
  const [writing, setWriting] = useState(false);
  const [arranging, setArranging] = useState(false);
  return (
    <>
      {viewer.memberId !== null && (
        <div className="flex gap-1.5">
          <Button icon={Plus} className="grow" onClick={() => setWriting(true)}>
            {t('journal.newPage')}
          </Button>
          {isGm && <NewFolder of="pages" />}
          {isGm && (
            <IconButton
              repeats
              tone={arranging ? 'primary' : 'plain'}
              icon={ArrowUpDown}
              label={t('journal.arrange')}
              aria-pressed={arranging}
              onClick={() => setArranging(!arranging)}
            />
          )}
        </div>
      )}
      <div>
        <Scenes />
        {folders.map((folder) => (
          <FolderFold key={folder.id} folder={folder} among={arranging ? folders : undefined}>
            <PageRows ids={folder.itemIds} folderId={folder.id} arranging={arranging} />
          </FolderFold>
        ))}
        <ul>
          <PageRows ids={loose} folderId={null} arranging={arranging} />
        </ul>
      </div>
      {folders.length + loose.length === 0 && (
        <p className="text-muted">{t(isGm ? 'journal.emptyGm' : 'journal.empty')}</p>
      )}
      {writing && <PageEditor kind="page" id={undefined} onClose={() => setWriting(false)} />}
    </>
  );
}
