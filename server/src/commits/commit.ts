import type { Outcome, RoomEvent, StoredEntry } from '@volya/room';
import { refuse } from '@volya/rules/core';

/** One accepted command. */
export interface Commit extends Outcome {
  roomId: string;
  seq: number;
  memberId: string;
  commandId: string;
  at: number;
}

/** The format of the events, entries and snapshots that this server writes. */
export const FORMAT_VERSION = 1;

/** Every stored list is read through here, which is where an older format is to be upgraded. */
function readList<Item>(version: number, json: string | null): Item[] {
  if (version > FORMAT_VERSION) refuse('newerFormat');
  return json === null ? [] : JSON.parse(json);
}

export const readEvents = (row: { version: number; events: string | null }) =>
  readList<RoomEvent>(row.version, row.events);

export const readEntries = (row: { version: number; entries: string | null }) =>
  readList<StoredEntry>(row.version, row.entries);

export const quoteCommandId = (commandId: string): string => JSON.stringify(commandId);

const writeList = (list: readonly unknown[]) => (list.length > 0 ? JSON.stringify(list) : null);

export const toRow = ({ roomId, seq, memberId, commandId, at, events, entries }: Commit) => ({
  roomId,
  seq,
  memberId,
  commandId: quoteCommandId(commandId),
  at,
  version: FORMAT_VERSION,
  events: writeList(events),
  entries: writeList(entries),
  revises: entries.some(({ revision }) => revision),
  entryIds: entries.length > 0 ? entries.map(({ id }) => id) : null,
});
export type CommitRow = ReturnType<typeof toRow>;
