import type { EntryBody, EntryHead, LogEntry, Viewer } from '@volya/protocol';

/** Everyone, or the GMs and the members listed. */
export type Audience = 'all' | string[];

export const GM_ONLY: Audience = [];

export interface EntryForm {
  audience: Audience;
  body: EntryBody;
  /** In a revision: this form is as it was, so its readers must not be told that anything happened. */
  same?: true;
}

export interface StoredEntry extends EntryHead {
  /** The whole form first, then any redacted ones. A viewer gets the first that is meant for them. */
  forms: EntryForm[];
  /** Takes the place of the earlier entry with this id. It never changes who may read it. */
  revision?: true;
}

export const isAmong = (viewer: Viewer, audience: Audience): boolean =>
  audience === 'all' ||
  viewer.role === 'gm' ||
  (viewer.memberId !== null && audience.includes(viewer.memberId));

const formFor = ({ forms }: StoredEntry, viewer: Viewer): EntryForm | undefined =>
  forms.find(({ audience }) => isAmong(viewer, audience));

/** The one filter between the stored log and anyone who reads it. */
export function entryFor(entry: StoredEntry, viewer: Viewer): LogEntry | null {
  const form = formFor(entry, viewer);
  return form ? { id: entry.id, at: entry.at, by: entry.by, ...form.body } : null;
}

/** The form of an entry that a viewer is to be told of, if any. Viewers who get the same forms get the same message. */
export function newFormFor(entry: StoredEntry, viewer: Viewer): EntryForm | undefined {
  const form = formFor(entry, viewer);
  return form?.same ? undefined : form;
}

/** What a viewer is sent of a commit's entries. */
export const newsFor = (entries: readonly StoredEntry[], viewer: Viewer): LogEntry[] =>
  entries.flatMap((entry) => (newFormFor(entry, viewer) && entryFor(entry, viewer)) ?? []);
