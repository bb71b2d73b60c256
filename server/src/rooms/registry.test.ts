import { games } from '@volya/rules/games';
import { expect, onTestFinished, test } from 'vitest';
import { CommitStore } from '../commits/store';
import { openDatabase } from '../database/database';
import { useServer } from '../testing/harness';
import { hasPostgres } from '../testing/storage';
import { Registry } from './registry';

const server = useServer(hasPostgres ? 'postgres' : 'embedded');

test.skipIf(!hasPostgres)('a room stays in memory while it is used, and leaves when idle', async () => {
  const { roomId } = await server.table();
  const database = await openDatabase(server.storage);
  onTestFinished(database.close);
  const registry = new Registry({ db: database.db, store: new CommitStore(database) }, games, 1);
  const lease = await registry.lease(roomId);
  expect(await registry.use(roomId, (room) => room)).toBe(lease.room);
  await expect(registry.lease('missing')).rejects.toThrow('noSuchRoom');
  expect(registry.size).toBe(1);
  lease.release();
  await expect.poll(() => registry.size).toBe(0);
});
