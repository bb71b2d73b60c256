import { Readable } from 'node:stream';
import { roomRecord } from '@volya/room';
import { labelIn, Refusal, refuse } from '@volya/rules/core';
import type { GameBundle } from '@volya/text';
import { sql } from 'drizzle-orm';
import { backUp } from '../backups/backup';
import { CommitStore } from '../commits/store';
import type { Database } from '../database/database';
import { rooms } from '../database/schema';
import { gameOfRoom } from '../games';
import { isShown, requireRoom } from '../rooms/stored';
import { founderOf, issueToken, seatIn } from '../seats/seats';

/** What the command line asks of a database, whether it has opened it or a running server has. */
export type Task = { type: 'backup' } | { type: 'rooms' } | { type: 'link'; roomId: string };

export interface FounderLink {
  token: string;
  /** The server's address, if it was a running server that answered. */
  origin?: string | undefined;
}

export interface RoomListing {
  id: string;
  game: string;
  name: string;
  gm: string;
  members: number;
  /** Milliseconds since 1970. */
  lastPlayed: number;
}

async function loadRoom(
  database: Database,
  games: readonly GameBundle[],
  room: { id: string; game: string },
) {
  const { game } = gameOfRoom(games, room.game);
  const { state } = await new CommitStore(database).load(room.id, game);
  return { state, founder: founderOf(state) ?? refuse('noSuchMember') };
}

async function listRooms(database: Database, games: readonly GameBundle[]): Promise<RoomListing[]> {
  const lastPlayed = sql`(select at from commits where room_id = rooms.id order by seq desc limit 1)`.mapWith(
    Number,
  );
  const shown = await database.db
    .select({ id: rooms.id, game: rooms.game, lastPlayed })
    .from(rooms)
    .where(isShown);
  const listed: RoomListing[] = [];
  for (const room of shown) {
    try {
      const { state, founder } = await loadRoom(database, games, room);
      listed.push({
        ...room,
        name: labelIn(roomRecord(state).name, 'en'),
        gm: founder.name,
        members: state.members.size,
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      listed.push({ ...room, name: `(${error.code})`, gm: '', members: 0 });
    }
  }
  return listed.sort((a, b) => b.lastPlayed - a.lastPlayed);
}

/** One more token for the founder's seat. The earlier ones stay good until the GM issues a fresh link in the room. */
async function founderToken(
  database: Database,
  games: readonly GameBundle[],
  roomId: string,
): Promise<string> {
  const { game } = await requireRoom(database.db, roomId);
  const { state, founder } = await loadRoom(database, games, { id: roomId, game });
  return issueToken(database.db, roomId, seatIn(state, founder.id));
}

/** A backup's bytes, or else JSON. */
export async function performTask(
  database: Database,
  games: readonly GameBundle[],
  task: Task,
  origin?: string,
): Promise<Readable> {
  if (task.type === 'backup') return backUp(database);
  const answer =
    task.type === 'rooms'
      ? await listRooms(database, games)
      : { token: await founderToken(database, games, task.roomId), origin };
  return Readable.from([Buffer.from(JSON.stringify(answer))]);
}
