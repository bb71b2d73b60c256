import type { Sql } from 'postgres';
import type { CommitRow } from './commit';

/** Inserts many rows in one statement, passing over any whose place or command id is taken. Returns the rooms that got one. */
export async function insertRows(sql: Sql, rows: CommitRow[]): Promise<Set<string>> {
  // Joined by a control character, which JSON never holds bare. An array would need every quote in it escaped.
  const column = (pick: (row: CommitRow) => string | number | null) => rows.map(pick).join('\x1e');
  const inserted = await sql<{ room_id: string }[]>`
    insert into commits (room_id, seq, member_id, command_id, at, version, events, entries, outline, entry_keys)
    select room_id, seq::int, member_id, command_id, at::bigint, version::smallint, events, entries, outline::smallint, entry_keys::int[]
    from unnest(
      string_to_array(${column((row) => row.roomId)}, chr(30), ''), string_to_array(${column((row) => row.seq)}, chr(30), ''),
      string_to_array(${column((row) => row.memberId)}, chr(30), ''), string_to_array(${column((row) => row.commandId)}, chr(30), ''),
      string_to_array(${column((row) => row.at)}, chr(30), ''), string_to_array(${column((row) => row.version)}, chr(30), ''),
      string_to_array(${column((row) => row.events)}, chr(30), ''), string_to_array(${column((row) => row.entries)}, chr(30), ''),
      string_to_array(${column((row) => row.outline)}, chr(30), ''),
      string_to_array(${column((row) => row.entryKeys && `{${row.entryKeys}}`)}, chr(30), '')
    ) as batch (room_id, seq, member_id, command_id, at, version, events, entries, outline, entry_keys)
    on conflict do nothing
    returning room_id`;
  return new Set(inserted.map((row) => row.room_id));
}
