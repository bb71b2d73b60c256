import type { Sql } from 'postgres';
import type { CommitRow } from './commit';

/** Inserts many rows in one statement, passing over any whose place or command id is taken. Returns the rooms that got one. */
export async function insertRows(sql: Sql, rows: CommitRow[]): Promise<Set<string>> {
  const column = <Value>(pick: (row: CommitRow) => Value) => rows.map(pick);
  const inserted = await sql<{ room_id: string }[]>`
    insert into commits (room_id, seq, member_id, command_id, at, version, events, entries, outline, entry_keys)
    select room_id, seq, member_id, command_id, at, version, events, entries, outline, entry_keys::int[]
    from unnest(
      ${column((row) => row.roomId)}::text[], ${column((row) => row.seq)}::int[],
      ${column((row) => row.memberId)}::text[], ${column((row) => row.commandId)}::text[],
      ${column((row) => row.at)}::bigint[], ${column((row) => row.version)}::smallint[],
      ${column((row) => row.events)}::text[], ${column((row) => row.entries)}::text[],
      ${column((row) => row.outline)}::smallint[], ${column((row) => row.entryKeys && `{${row.entryKeys}}`)}::text[]
    ) as batch (room_id, seq, member_id, command_id, at, version, events, entries, outline, entry_keys)
    on conflict do nothing
    returning room_id`;
  return new Set(inserted.map((row) => row.room_id));
}
