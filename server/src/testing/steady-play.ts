import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { dotsSheet } from '@volya/room/testing/fights';
import { expect } from 'vitest';
import { newId } from '../random';

const RETRY_MS = 50;

export async function reconnect(client) {
  while (!client.socket.connected) await client.connect().catch(() => setTimeout(RETRY_MS));
}

/** Sends a command as the page does: again and again under one id, over new connections if need be, until it is answered. */
export async function insist(client, intent, refusals = []) {
  const command = { id: newId(), ...intent };
  for (; ; await setTimeout(RETRY_MS)) {
    await reconnect(client);
    const ack = await client.attempt(command).catch(() => null);
    if (ack?.ok) return;
    if (ack) refusals.push(ack.code);
    if (ack && ack.code !== 'tryAgain') throw new Error(`${command.type} was refused: ${ack.code}`);
  }
}

/** A duel and two players' talk, which go on until `stop`. That then checks that all happened once, and that everyone agrees. */
export async function playSteadily(table) {
  const { gm, anna, boris, all } = table;
  const habits = { defence: { skill: 'ferocity', specialisations: [] }, autoDefend: true };
  await gm.send({
    type: 'character.create',
    count: 2,
    character: { name: 'Duellist', sheet: dotsSheet({ ferocity: 3, health: 30 }), habits },
  });
  await gm.send({ type: 'fight.start' });
  const play = { attacks: 0, said: [], refusals: [], running: true };

  async function duel() {
    for (; play.running; play.attacks++, await setTimeout(5)) {
      const { currentId, turn, order } = gm.fight;
      for (const { id } of order)
        if (gm.view.status[id].gauges[0].value < 5)
          await insist(
            gm,
            { type: 'character.adjust', characterId: id, gauge: 'health', by: 20 },
            play.refusals,
          );
      const action = { type: 'attack', targetId: order.find(({ id }) => id !== currentId).id };
      await insist(gm, { type: 'character.act', characterId: currentId, turn, action }, play.refusals);
    }
  }
  async function talk(client) {
    for (; play.running; await setTimeout(5)) {
      const text = newId();
      await insist(client, { type: 'chat.send', text }, play.refusals);
      play.said.push(text);
    }
  }
  const playing = Promise.all([duel(), talk(anna), talk(boris)]);
  playing.catch(() => {});

  return Object.assign(play, {
    /** Resolves once this many more attacks have been acknowledged. */
    async goesOn(attacks = 3) {
      const wanted = play.attacks + attacks;
      await Promise.race([playing, expect.poll(() => play.attacks).toBeGreaterThanOrEqual(wanted)]);
    },

    async stop() {
      play.running = false;
      await playing;
      for (const client of all) await reconnect(client);
      const log = await gm.history();
      expect(log.flatMap(({ text }) => text ?? []).sort()).toEqual(play.said.toSorted());
      expect(log.filter(({ kind }) => kind === 'card')).toHaveLength(play.attacks);
      // Every wound starts from where the one before it ended.
      const health = {};
      for (const { characterId, amount } of log.flatMap(({ changes = [] }) => changes)) {
        expect(amount.from).toBe(health[characterId] ?? 30);
        health[characterId] = amount.to;
      }
      for (const client of all) {
        await expect.poll(() => client.log.at(-1).id).toBe(log.at(-1).id);
        expect(client.log).toEqual(log.slice(-client.log.length));
        expect([client.fight, client.view.status]).toEqual([gm.fight, gm.view.status]);
      }
      for (const [id, value] of Object.entries(health))
        expect(gm.view.status[id].gauges[0].value).toBe(value);
    },
  });
}

export const hungUp = (client) => (client.socket.connected ? once(client.socket, 'disconnect') : undefined);
