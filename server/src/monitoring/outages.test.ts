import { expect, onTestFinished, test } from 'vitest';
import { call } from '../testing/client';
import { startPostgres } from '../testing/postgres';
import { serve } from '../testing/process';
import { hasPostgres, newStorage } from '../testing/storage';

test.skipIf(!hasPostgres)(
  'the log says once that the database is away, and once that it is back',
  async () => {
    const postgres = await startPostgres();
    onTestFinished(postgres.dispose);
    const server = await serve(await newStorage('postgres', postgres.url));
    postgres.stop();
    for (const _ of [1, 2]) expect((await call(server.url, '/healthz')).status).toBe(503);
    postgres.start();
    await expect.poll(() => server.stderr).toContain('answers again');
    await server.stop('SIGTERM');
    expect(server.stderr.match(/(?<="msg":")The database[^"]*/g)).toEqual([
      'The database is away',
      'The database answers again',
    ]);
  },
);
