import type { FILED } from '@volya/protocol';
import { useCommand } from '@/live/room';
import { useFolders } from '@/model/use-folders';
import { useWords } from '@/shell/words';
import { Select } from '@/ui/choice';

/** Files a page or a character. Nothing until there is a folder to put it in. */
export function FolderSelect({ itemId, of }: { itemId: string; of: (typeof FILED)[number] }) {
  const { t, label } = useWords();
  const { send } = useCommand();
  const folders = useFolders(of);
  if (folders.length === 0) return null;
  return (
    <Select
      label={t('journal.folder')}
      options={[
        { value: '', label: t('journal.noFolder') },
        ...folders.map(({ id, name }) => ({ value: id, label: label(name ?? '') })),
      ]}
      value={folders.find(({ itemIds }) => itemIds.includes(itemId))?.id ?? ''}
      onChange={(folderId) => send({ type: 'folder.file', itemId, folderId: folderId || null })}
    />
  );
}
