import { describe, expect, test } from 'vitest';
import { Client, seatTable } from '../testing/client';
import { hasDaemons, startNginx, startRedis } from '../testing/daemons';
import { freePort } from '../testing/postgres';
import { serve } from '../testing/process';
import { hungUp, playSteadily } from '../testing/steady-play';
import { hasPostgres, newStorage } from '../testing/storage';

/** Two nodes that start together on a database with no tables yet, behind nginx. */
async function startCluster() {
  const [storage, redis, ports] = [
    await newStorage('postgres'),
    await startRedis(),
    [await freePort(), await freePort()],
  ];
  const env = { REDIS_URL: redis.url, TRUST_PROXY: 'loopback', METRICS_TOKEN: 'peek' };
  const startNode = (port) => serve(storage, { ...env, PORT: String(port) });
  const nodes = await Promise.all(ports.map(startNode));
  const table = await seatTable(await startNginx(ports), { sample: false });
  const socketsOn = async ({ url }) =>
    Number(
      /^volya_sockets (\d+)/m.exec(
        await (await fetch(`${url}/metrics`, { headers: { authorization: 'Bearer peek' } })).text(),
      )[1],
    );
  expect(await Promise.all(nodes.map(socketsOn))).toEqual([2, 2]);
  const onBoth = ({ roomId, token }) =>
    Promise.all(nodes.map(({ url }) => new Client(url, roomId, token).connect()));
  return { redis, nodes, table, onBoth, restartNode: (index) => startNode(ports[index]) };
}

describe.skipIf(!hasPostgres || !hasDaemons)('two nodes behind nginx', () => {
  test('share presence and drags, commit once what is sent to both, and cut a removed member off on both', async () => {
    const { table, onBoth } = await startCluster();
    const { gm, anna, boris, all } = table;
    const present = ({ presence }) => [presence.memberIds.length, presence.spectators];
    await expect.poll(() => all.map(present)).toEqual(Array(4).fill([3, 1]));

    await anna.send({ type: 'character.pick', templateId: 'greta' });
    await gm.send({ type: 'map.blank', title: 'Field', columns: 9, rows: 9 });
    const [sceneId] = Object.keys(gm.view.maps);
    await gm.send({ type: 'scene.show', sceneId });
    const moves = [{ characterId: anna.idOf('Greta'), x: 35, y: 35 }];
    await anna.send({ type: 'token.move', sceneId, moves });
    await expect.poll(() => all.map(({ view }) => Object.keys(view.tokens).length)).toEqual([1, 1, 1, 1]);
    await anna.signal({ type: 'drag', sceneId, moves });
    await expect.poll(() => all.map(({ signals }) => signals.length)).toEqual([1, 0, 1, 1]);

    const tabs = await onBoth(boris);
    for (let roll = 0; roll < 10; roll++)
      await Promise.all(
        tabs.map((tab) => tab.send({ id: `roll ${roll}`, type: 'chat.send', text: '/r d20' })),
      );
    const rolls = (log) => log.filter(({ kind }) => kind === 'dice');
    expect(rolls(await gm.history())).toHaveLength(10);
    expect(rolls(tabs[0].log)).toEqual(rolls(tabs[1].log));

    await gm.send({ type: 'member.remove', memberId: boris.viewer.memberId });
    await Promise.all([boris, ...tabs].map(hungUp));
    expect(tabs.map(({ dismissal }) => dismissal.code)).toEqual(['badToken', 'badToken']);
    await expect.poll(() => [gm, anna].map(present)).toEqual(Array(2).fill([2, 1]));

    const watching = await onBoth(anna);
    expect((await gm.call('', { method: 'DELETE' })).status).toBe(204);
    await Promise.all(watching.map(hungUp));
  });

  test('keep one order of commits while a node is killed, and while Redis is', async () => {
    const { redis, nodes, table, onBoth, restartNode } = await startCluster();
    const play = await playSteadily(table);
    await play.goesOn(10);
    await nodes[0].stop('SIGKILL');
    await play.goesOn(10);
    nodes[0] = await restartNode(0);
    // The GM and Anna come back on different nodes.
    for (const [index, client] of [table.gm, table.anna].entries())
      Object.assign(client, { url: nodes[index].url }).close();
    await play.goesOn();
    await redis.kill();
    await play.goesOn(10);
    await play.stop();

    // With nothing sent on its own node, a viewer still hears of the other's commits.
    const [here, there] = await onBoth(table.anna);
    await here.say('Anyone?');
    await expect.poll(() => there.log.at(-1).text).toBe('Anyone?');

    await startRedis(redis.port);
    await table.gm.send({ type: 'map.blank', title: 'Field', columns: 9, rows: 9 });
    const [sceneId] = Object.keys(table.gm.view.maps);
    await table.gm.send({ type: 'scene.show', sceneId });
    await expect
      .poll(() => here.signal({ type: 'ping', sceneId, x: 1, y: 1 }).then(() => there.signals.length), {
        interval: 200,
      })
      .toBeGreaterThan(0);
    expect(await Promise.all(nodes.map((node) => node.stop('SIGTERM')))).toEqual([0, 0]);
  });
});
