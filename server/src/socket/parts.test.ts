import { once } from 'node:events';
import { applyPatch, LIMITS } from '@volya/protocol';
import { dotsSheet } from '@volya/room/testing/fights';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { Client } from '../testing/client';
import { useServer } from '../testing/harness';
import { hungUp } from '../testing/steady-play';
import { anyDatabase } from '../testing/storage';

const server = useServer(anyDatabase, { rateLimits: 'on' });

async function largeTable() {
  const table = await server.table();
  const character = { name: 'Sage', sheet: dotsSheet({}), notes: 'я'.repeat(LIMITS.notesLength) };
  await table.gm.send({ type: 'character.create', side: 'enemy', count: 10, character });
  return table;
}

function inParts({ url, roomId, token }) {
  const socket = io(url, { auth: { roomId, token, parts: true }, transports: ['websocket'], forceNew: true });
  onTestFinished(() => socket.disconnect());
  return socket;
}

test('a large view comes in parts, each only once the last is taken, and adds up to the whole', async () => {
  const { gm } = await largeTable();
  const socket = inParts(gm);
  const parts = [];
  socket.on('part', (part) => parts.push(part));
  const [, acknowledge] = await once(socket, 'part');
  await socket.emitWithAck('pulse');
  expect(parts).toHaveLength(1);

  socket.on('part', (_patch, taken) => taken());
  acknowledge();
  const [{ view }] = await once(socket, 'snapshot');
  expect(Math.max(...[view, ...parts].map((each) => Buffer.byteLength(JSON.stringify(each))))).toBeLessThan(
    150_000,
  );
  expect(applyPatch(view, JSON.parse(parts.join('')))).toEqual(gm.view);
});

test.each(['websocket', 'polling'])(
  'a large view that is taken whole over %s comes before any update, and misses none',
  async (transport) => {
    const { gm } = await largeTable();
    const socket = io(gm.url, {
      auth: { roomId: gm.roomId, token: gm.token },
      transports: [transport],
      forceNew: true,
    });
    onTestFinished(() => socket.disconnect());
    let view;
    socket.on('snapshot', (snapshot) => {
      view = snapshot.view;
    });
    socket.on('update', ({ patch }) => {
      view = applyPatch(view, patch);
    });
    await once(socket, 'connect');
    for (const paused of [true, false, true]) await gm.send({ type: 'room.edit', paused });
    await socket.emitWithAck('attend', []);
    expect(view).toEqual(gm.view);
  },
);

test('a seat gets only so many large views whole, and whoever is promoted into one joins again', async () => {
  const { gm, anna } = await largeTable();
  const again = new Client(gm.url, gm.roomId, gm.token);
  let joins = 0;
  while (
    await again.connect().then(
      () => true,
      () => false,
    )
  )
    joins++;
  expect([joins, again.dismissal.details.what]).toEqual([13, 'joined']);

  await gm.send({ type: 'member.role', memberId: anna.viewer.memberId, role: 'gm' });
  await hungUp(anna);
  expect((await anna.connect()).view.notes).toEqual(gm.view.notes);
});

test('a GM who is demoted while their view is on its way never gets the rest of it', async () => {
  const { gm, anna } = await largeTable();
  const setRole = (role) => gm.send({ type: 'member.role', memberId: anna.viewer.memberId, role });
  await setRole('gm');
  const socket = inParts(anna);
  await once(socket, 'part');
  const closed = once(socket, 'disconnect');
  await setRole('player');
  await closed;
  expect((await once(socket, 'snapshot'))[0].viewer.role).toBe('player');
});
