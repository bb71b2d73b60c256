import { expect, test } from 'vitest';
import { stageDuel, useServer } from '../testing/harness';
import { onBothDatabases } from '../testing/storage';

const textsOf = (entries) => entries.map(({ text, kind }) => text ?? kind);

onBothDatabases('finding things in the log', (kind) => {
  const server = useServer(kind);

  test('search ignores case and ё, takes words in any order, and reads signs as text', async () => {
    const { gm, anna } = await server.table();
    for (const text of ['ЁЖИК в тумане', 'ежевика', 'Ежик ушёл', '100% "sure" _a_ \\ b', 'и\u0306од'])
      await gm.say(text);
    const found = async (q) => textsOf(await anna.history(1, { q }));
    expect(await found('ёжик')).toEqual(['ЁЖИК в тумане', 'Ежик ушёл']);
    expect(await found('УШЕЛ ежик')).toEqual(['Ежик ушёл']);
    for (const q of ['%', '"sure"', '\\', '_a_']) expect(await found(q), q).toEqual(['100% "sure" _a_ \\ b']);
    expect([await found('йод'), await found('еж%к'), await found('\u0000')]).toEqual([['и\u0306од'], [], []]);
  });

  test('it finds a card by its wording in the reader’s language, and never by what the reader may not know', async () => {
    const table = await server.table();
    const { gm, anna, boris, spectator } = table;
    await anna.send(await stageDuel(table));
    await gm.say('/w Anna the key is under the mat');
    const count = async (client, filter) => (await client.history(50, filter)).length;
    expect(await count(spectator, { q: 'свирепость грета', lang: 'ru' })).toBe(1);
    expect(
      await Promise.all([gm, anna, boris, spectator].map((each) => count(each, { q: 'under the mat' }))),
    ).toEqual([1, 1, 0, 0]);
    expect([await count(gm, { q: '(4 dots):' }), await count(anna, { q: '(4 dots):' })]).toEqual([1, 0]);
  });

  test('it finds dice however they are typed, and what a member says as a character', async () => {
    const table = await server.table();
    const { anna } = table;
    const { characterId } = await stageDuel(table);
    await anna.say('/r 2d6 + 3');
    await anna.send({ type: 'chat.send', text: 'Who goes there?', characterId });
    const count = async (q) => (await anna.history(50, { q })).length;
    expect(await Promise.all(['2d6+3', '2d6 + 3', '2к6', '2Д6+3', '2d6+4'].map(count))).toEqual([
      1, 1, 1, 1, 0,
    ]);
    expect(await count('anna goes')).toBe(1);
  });

  test('filters pick by character and by kind, rolls gathered on a request included', async () => {
    const table = await server.table();
    const { gm, anna } = table;
    await stageDuel(table);
    const [greta, leader] = [gm.idOf('Greta'), gm.idOf('Leader')];
    await gm.send({ type: 'character.adjust', characterId: leader, gauge: 'health', by: -1 });
    await gm.send({ type: 'rolls.request', characterIds: [greta], check: { skill: 'spirit' } });
    await gm.send({ type: 'prompt.answer', promptId: Object.keys(gm.view.prompts)[0], answer: { will: 1 } });
    await gm.send({ type: 'party.award', characterIds: [greta], hundredths: 200 });
    await anna.send({ type: 'chat.send', text: 'Ha', characterId: greta });
    await anna.say('/r d6');
    const found = async (filter) => textsOf(await anna.history(50, filter));
    expect(await found({ kind: 'rolls' })).toEqual(['request', 'dice']);
    expect(await found({ kind: 'wounds,xp' })).toEqual(['adjusted', 'xp']);
    expect(await found({ kind: 'wounds', character: greta })).toEqual([]);
    expect(await found({ kind: 'gauges', character: greta })).toEqual(['request']);
    expect(await found({ kind: 'chat', character: greta })).toEqual(['Ha']);
    expect((await anna.call('/log?kind=jokes')).status).toBe(400);
  });

  test('a link opens among its neighbours, and paging on from it misses nothing', async () => {
    const { gm, spectator } = await server.table();
    for (let line = 0; line < 30; line++) await gm.say(line % 3 === 0 ? '/gmroll d6' : `Line ${line}`);
    const whole = await spectator.history();
    const page = await spectator.get(`/log?around=${whole[9].id}&limit=6`);
    expect(page).toEqual({ entries: whole.slice(6, 12), before: whole[6].id, after: whole[11].id });
    expect(await spectator.get(`/log?after=${page.after}`)).toMatchObject({
      entries: whole.slice(12),
      after: null,
    });

    const secret = gm.log.find(({ secrecy }) => secrecy).id;
    for (const path of [
      '/log?around=',
      '/log?after=',
      '/moments/',
      '/summary?span=',
      '/report?span=',
      '/contents?span=',
    ])
      expect(await spectator.call(path + secret), path).toEqual(await spectator.call(`${path}nothing`));
  });
});
