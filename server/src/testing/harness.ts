import { seeded } from '@volya/rules/testing/dice';
import { afterAll, beforeAll } from 'vitest';
import { createServer } from '../server';
import { seatTable } from './client';
import { newStorage } from './storage';

/** A server in this process for the length of a suite, with dice that can be scripted. */
export function useServer(kind, options = {}) {
  const { rollDie } = seeded(1);
  let script = [];
  const harness = {
    start: (more = {}) =>
      createServer({
        host: '127.0.0.1',
        port: 0,
        pages: async () => {},
        rateLimits: 'off',
        logLevel: 'error',
        rollDie: (sides) => script.shift() ?? rollDie(sides),
        ...harness.storage,
        ...options,
        ...more,
      }),
    get url() {
      return harness.server.url;
    },
    dice(...faces) {
      script = faces;
    },
    table: (room) => seatTable(harness.url, room),
    /** `meanwhile` runs while the server is down. */
    async restart(meanwhile = async () => {}) {
      await harness.server.close();
      await meanwhile();
      harness.server = await harness.start();
    },
  };
  beforeAll(async () => {
    harness.storage = await newStorage(kind);
    harness.server = await harness.start();
  });
  afterAll(() => harness.server.close());
  return harness;
}

/** Greta, whose turn it is, against a leader. */
export async function stageDuel({ gm, anna, settled }) {
  await anna.send({ type: 'character.pick', templateId: 'greta' });
  await gm.send({ type: 'enemies.add', templateId: 'leader' });
  await gm.send({ type: 'fight.start', mode: 'firstMove', firstId: gm.idOf('Greta') });
  await settled();
  const action = { type: 'attack', targetId: anna.idOf('Leader'), will: 1 };
  return { type: 'character.act', characterId: anna.idOf('Greta'), action, turn: anna.fight.turn };
}
