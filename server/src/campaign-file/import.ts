import type { FileHandle } from 'node:fs/promises';
import type { ImportedRoom } from '@volya/protocol';
import type { RoomState } from '@volya/room';
import { restartClock, roomRecord } from '@volya/room';
import { refuse } from '@volya/rules/core';
import { eq } from 'drizzle-orm';
import { rooms } from '../database/schema';
import { breathe } from '../limits/breathe';
import { campaignFileLimits } from '../limits/quota';
import { linesOf, parseLine, verifyArchive } from '../packed-lines/unpack';
import { newId } from '../random';
import { eraseRoom } from '../rooms/erase';
import { issueInvites, underKey } from '../seats/invites';
import { founderOf, founderSeat, issueToken, seatIn } from '../seats/seats';
import type { Services } from '../services';
import { chunksOf, keptIn, withSpool } from '../spool';
import { isTooDense } from './density';
import { CAMPAIGN, campaignLineSchema } from './format';
import { RoomBuilder } from './room-builder';

interface Watching {
  onProgress(share: number): void;
  signal: AbortSignal;
}

/** The importer takes the founder's seat. The other members keep theirs, with no token until the GM issues one. */
function publish({ database }: Services, roomId: string, state: RoomState): Promise<ImportedRoom> {
  const founder = founderOf(state) ?? refuse('fileDamaged', { problem: 'members' });
  const gms = [...state.members.values()].flatMap(({ id, name, role }) =>
    role === 'gm' ? { id, name } : [],
  );
  return database.db.transaction(async (tx) => {
    await tx.update(rooms).set({ hiddenAt: null }).where(eq(rooms.id, roomId));
    const token = await issueToken(tx, roomId, seatIn(state, founder.id));
    return { roomId, token, invites: underKey(await issueInvites(tx, roomId), state), gms };
  });
}

async function build(
  services: Services,
  file: FileHandle,
  { gameId, bytes }: { gameId: string; bytes: number },
  { onProgress, signal }: Watching,
): Promise<ImportedRoom> {
  const { database, registry, settings } = services;
  const roomId = newId();
  await database.db.insert(rooms).values({ id: roomId, game: gameId, hiddenAt: new Date() });
  const builder = new RoomBuilder(services, roomId, registry.gameNamed(gameId).game);
  try {
    let [number, done] = [0, 0];
    for await (const lines of linesOf(chunksOf(file), campaignFileLimits(settings).unpacked)) {
      if (signal.aborted) refuse('campaignCut');
      for (const line of lines) {
        done += line.length;
        if (++number === 1) continue;
        if (await isTooDense(line)) refuse('fileDamaged', { problem: `line ${number}` });
        await builder.add(parseLine(campaignLineSchema, line, number));
        await breathe();
      }
      await builder.flush();
      onProgress(done / bytes);
    }
    await builder.idle();
    const state = builder.finish();
    const imported = await publish(services, roomId, state);
    // Nobody has their seat yet, so the time that the file spent elsewhere must not count.
    if (roomRecord(state).timeLimit)
      await registry.use(roomId, (room) => room.submit({ from: founderSeat(state), decide: restartClock }));
    services.search.prepare(roomId);
    return imported;
  } catch (error) {
    await builder.idle().catch(() => {});
    // If the database is what failed, the sweep will see to it.
    await eraseRoom(database, roomId).catch(() => {});
    throw error;
  }
}

/** Reads the file twice: quickly as it arrives, to turn a bad one away before anything is stored, and then record by record. */
export function importCampaign(
  services: Services,
  upload: AsyncIterable<Buffer>,
  watching: Watching,
): Promise<ImportedRoom> {
  return withSpool(async (file) => {
    const head = await verifyArchive(
      keptIn(file, upload),
      campaignFileLimits(services.settings).unpacked,
      CAMPAIGN,
      (id) => services.registry.gameNamed(id),
    );
    return services.lanes.heavy.run('imports', () => build(services, file, head, watching));
  });
}
