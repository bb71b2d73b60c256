import { expect, test } from 'vitest';
import { Client } from '../testing/client';
import { look, skip, stageFight, useSlowServer } from '../testing/slow-table';
import { onBothDatabases } from '../testing/storage';

onBothDatabases('what is unread', (kind) => {
  const server = useSlowServer(kind);
  async function leftByBoris() {
    const table = await server.table();
    await stageFight(table);
    await look(table.boris, true, table.boris.log.at(-1).id);
    return table;
  }

  test('is other people’s entries that the member may see, on any device and after a restart', async () => {
    const { gm, anna, boris, roomId } = await leftByBoris();
    await boris.say('Back soon');
    await anna.say('/w GM psst');
    await anna.say('First');
    await skip(gm);
    await server.restart();
    expect(await new Client(server.url, roomId, boris.token).get('/unread')).toEqual({
      call: { kind: 'turn', since: server.time },
      count: 2,
      first: { id: anna.log.find(({ text }) => text === 'First').id, at: server.time },
      now: server.time,
    });
  });

  test('takes in an answer to a request and an edit, until the reader has caught up', async () => {
    const { gm, anna } = await leftByBoris();
    await gm.send({ type: 'rolls.request', characterIds: [gm.idOf('Greta')], check: { skill: 'ferocity' } });
    await anna.say('Meet at 5');
    await gm.settled();
    const [request, line] = gm.log.slice(-2);
    await look(gm, false, line.id, true);
    await anna.send({ type: 'chat.edit', entryId: line.id, text: 'Meet at 9' });
    await anna.send({ type: 'prompt.answer', promptId: Object.keys(anna.view.prompts)[0] });
    expect(await gm.get('/unread')).toMatchObject({ count: 2, first: { id: request.id } });
    await look(gm, true, line.id, true);
    expect((await gm.get('/unread')).count).toBe(0);
  });

  test('never grows back because of a tab that is behind, nor shrinks by a GM’s look through their eyes', async () => {
    const { gm, anna, boris, roomId } = await leftByBoris();
    for (const text of ['One', 'Two', 'Three']) await anna.say(text);
    const [one, two, three] = anna.log.slice(-3).map(({ id }) => id);
    for (const id of [two, one, 'none']) await look(boris, false, id);
    await look(await new Client(server.url, roomId, gm.token, boris.viewer.memberId).connect(), false, three);
    expect(await boris.get('/unread')).toMatchObject({ count: 1, first: { id: three } });
  });

  test('does not grow back when a phone that is behind is put away while a laptop reads on', async () => {
    const { anna, boris, roomId } = await leftByBoris();
    for (const text of ['One', 'Two', 'Three']) await anna.say(text);
    const [one, , three] = anna.log.slice(-3).map(({ id }) => id);
    await look(boris, true, three, true);
    await look(await new Client(server.url, roomId, boris.token).connect(), false, one);
    expect((await boris.get('/unread')).count).toBe(0);
  });

  test('comes with the net of what happened to their character, less what was undone', async () => {
    const { gm, boris } = await leftByBoris();
    const { health } = boris.gauges('Jan');
    const adjust = (name, by) =>
      gm.send({ type: 'character.adjust', characterId: gm.idOf(name), gauge: 'health', by });
    for (const [name, by] of [
      ['Jan', -2],
      ['Greta', -1],
      ['Jan', 1],
      ['Jan', -1],
    ])
      await adjust(name, by);
    await gm.send({
      type: 'undo',
      stepId: Object.values(gm.view.steps).sort((a, b) => b.place - a.place)[0].id,
    });
    const { digest } = await boris.get('/unread?digest=true');
    expect(digest.changes).toMatchObject([
      { characterId: gm.idOf('Jan'), amount: { from: health, to: health - 1 } },
    ]);
    expect(digest.entries).toHaveLength(2);
  });

  test('goes on from a secret that a GM read before they were made a player', async () => {
    const { gm, anna, boris } = await leftByBoris();
    const role = (given) => gm.send({ type: 'member.role', memberId: boris.viewer.memberId, role: given });
    await role('gm');
    await anna.say('/blind d6');
    await look(boris, false, anna.log.at(-1).id);
    await boris.get('/unread');
    await role('player');
    expect((await boris.get('/unread')).count).toBe(1);
  });

  test('talk that is out of character can be left out of the log and of a report', async () => {
    const { anna } = await server.table();
    for (const text of ['The door creaks', '/ooc pizza is here']) await anna.say(text);
    const report = async (query) => String(await anna.get(`/report?format=markdown${query}`));
    expect(await report('')).toMatch(/out of character[\s\S]*pizza|pizza[\s\S]*out of character/);
    expect(await report('&ooc=false')).not.toContain('pizza');
    expect((await anna.history(50, { ooc: false })).at(-1).text).toBe('The door creaks');
  });
});
