import type { LogEntry, Viewer } from '@volya/protocol';
import { dequal } from 'dequal/lite';
import type { RoomState } from '../state/state';
import { entryLessTakenBack } from '../undo/taken-back';
import { type EntryForm, isAmong, type StoredEntry } from './stored-entry';

const formFor = ({ forms }: StoredEntry, viewer: Viewer): EntryForm | undefined =>
  forms.find(({ audience }) => isAmong(viewer, audience));

/** The one filter between the stored log and anyone who reads it. What has been taken back keeps its place, for cursors. */
export function entryFor(entry: StoredEntry, viewer: Viewer, now: RoomState): LogEntry | null {
  const stored = formFor(entry, viewer)?.body;
  if (!stored) return null;
  const body = viewer.role === 'gm' ? stored : entryLessTakenBack(stored, viewer, now);
  return {
    id: entry.id,
    at: entry.at,
    by: entry.by,
    ...(body ?? { kind: 'withdrawn', struck: true, ...(stored.revised && { revised: true }) }),
  };
}

/** Whether a viewer has been left less of an entry than was stored for them. */
export function isTakenBack(entry: StoredEntry, viewer: Viewer, now: RoomState): boolean {
  const stored = viewer.role === 'gm' ? undefined : formFor(entry, viewer)?.body;
  return stored !== undefined && !dequal(stored, entryLessTakenBack(stored, viewer, now));
}

/** The form of an entry that a viewer is to be told of, if any. Viewers who get the same forms get the same message. */
export function newFormFor(entry: StoredEntry, viewer: Viewer): EntryForm | undefined {
  const form = formFor(entry, viewer);
  return form?.same ? undefined : form;
}

/** What a viewer is sent of a commit's entries. */
export const newsFor = (entries: readonly StoredEntry[], viewer: Viewer, now: RoomState): LogEntry[] =>
  entries.flatMap((entry) => (newFormFor(entry, viewer) && entryFor(entry, viewer, now)) ?? []);

/** Whether someone else has whispered this to the viewer. A GM reads every whisper, but is the addressee of only some. */
export function isWhisperTo({ by, forms: [form] }: StoredEntry, { role, memberId }: Viewer): boolean {
  if (form?.body.kind !== 'chat' || form.audience === 'all' || by.id === memberId) return false;
  const [, addressee] = form.audience;
  return addressee === undefined ? role === 'gm' : addressee === memberId;
}
