import type { EntryBody, EntryHead, LogEntry, Viewer } from '@volya/protocol';

/** Everyone, or the GMs and the members listed. */
export type Audience = 'all' | string[];

export const GM_ONLY: Audience = [];

export interface EntryForm {
  audience: Audience;
  body: EntryBody;
}

export interface StoredEntry extends EntryHead {
  /** The whole form first, then a redacted one if there is one. A viewer gets the first that is meant for them. */
  forms: EntryForm[];
}

export const isAmong = (viewer: Viewer, audience: Audience): boolean =>
  audience === 'all' ||
  viewer.role === 'gm' ||
  (viewer.memberId !== null && audience.includes(viewer.memberId));

/** The one filter between the stored log and anyone who reads it. */
export function entryFor({ id, at, by, forms }: StoredEntry, viewer: Viewer): LogEntry | null {
  const form = forms.find(({ audience }) => isAmong(viewer, audience));
  return form ? { id, at, by, ...form.body } : null;
}
