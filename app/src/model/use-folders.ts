import type { FILED, ViewRecord } from '@volya/protocol';
import { useView } from '@/live/room';

export type Folder = ViewRecord<'folders'> & { id: string };

/** The named ones, in the GM's order. */
export const useFolders = (of: (typeof FILED)[number]): Folder[] =>
  useView(({ folders }) =>
    Object.entries(folders)
      .flatMap(([id, folder]) => (folder.of === of && folder.name !== null ? { id, ...folder } : []))
      .sort((a, b) => a.place - b.place),
  );
