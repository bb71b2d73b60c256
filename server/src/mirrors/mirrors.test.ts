import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { HOUR, MINUTE, mirrored, useSlowServer } from '../testing/slow-table';
import { hasPostgres } from '../testing/storage';
import { SERVICES } from './messengers';
import { HOLD_MS } from './telling';

const plain = (text) => text.replace(/\\(.)/g, '$1').replaceAll('\u2060', '');

describe.skipIf(!hasPostgres).each(['discord', 'telegram'])('a mirror to %s', (service) => {
  const server = useSlowServer('postgres');
  async function mirroredTable(lang) {
    const table = await server.table();
    const place = await mirrored(server.standIn, table.gm, service, lang);
    const status = async () => (await table.gm.get('/mirrors')).mirrors[0];
    return { ...table, place, status, posted: () => plain(place.got().join('\n\n')) };
  }

  test('posts the spectators’ log in its language, less what was taken back in time', async () => {
    const { gm, anna, posted } = await mirroredTable('ru');
    server.dice(3, 4, 5);
    for (const text of ['Привет', '/r 2d6', '/w Boris psst', '/gmroll d6', 'Опечатка', 'Лишнее'])
      await anna.say(text);
    await anna.send({ type: 'chat.edit', entryId: anna.log.at(-2).id, text: 'Исправлено' });
    await anna.send({ type: 'chat.remove', entryId: anna.log.at(-1).id });
    await gm.send({ type: 'enemies.add', templateId: 'leader', hidden: true });
    await server.pass(HOLD_MS - 1);
    expect(posted()).toBe('');
    await server.pass(1);
    expect(posted()).toMatch(/^Anna: Привет\n\nAnna.* 2d6\n.*3 4.*\n.*7\n\nAnna: Исправлено$/);
  });

  test('says what is undone after it was posted, and tells it again when it is redone', async () => {
    const { gm, anna, place } = await mirroredTable();
    await anna.send({ type: 'character.pick', templateId: 'greta' });
    await gm.settled();
    await gm.send({ type: 'character.adjust', characterId: gm.idOf('Greta'), gauge: 'health', by: -1 });
    const stepId = Object.values(gm.view.steps).sort((a, b) => b.place - a.place)[0].id;
    await server.pass(HOLD_MS);
    for (const type of ['undo', 'redo']) {
      await gm.send({ type, stepId });
      await server.pass(HOLD_MS);
    }
    const [first, undone, redone] = place.got().map(plain);
    expect([undone, first.endsWith(redone)]).toEqual([`${redone.split('\n')[0]} (undone)`, true]);
  });

  test('is announced at the table, and ends when whoever connected it is no longer a GM', async () => {
    const { gm, anna, boris } = await server.table();
    const role = (given) => gm.send({ type: 'member.role', memberId: boris.viewer.memberId, role: given });
    await role('gm');
    const place = await mirrored(server.standIn, boris, service);
    await role('player');
    await anna.say('After');
    await server.pass(HOLD_MS);
    expect(anna.log.map(({ kind }) => kind)).toContain('mirrored');
    expect([place.got(), (await gm.get('/mirrors')).mirrors]).toEqual([[], []]);
  });

  test('posts each answer to a request as it comes', async () => {
    const { gm, anna, place, posted } = await mirroredTable();
    await anna.send({ type: 'character.pick', templateId: 'greta' });
    await gm.send({
      type: 'rolls.request',
      characterIds: [anna.idOf('Greta')],
      check: { skill: 'ferocity' },
    });
    await server.pass(HOLD_MS);
    await gm.send({ type: 'prompt.answer', promptId: Object.keys(gm.view.prompts)[0] });
    await server.pass(HOLD_MS);
    expect(posted().match(/asks for a roll/g)).toHaveLength(1);
    expect(plain(place.got().at(-1))).toMatch(/^Greta.*Ferocity/s);
  });

  test('pings nobody, and keeps text as text', async () => {
    const { anna, place, posted } = await mirroredTable();
    const text = '@everyone <@123> **bold** [a](https://example.org) <b>x</b>\n# big /start \\';
    await anna.say(text);
    await server.pass(HOLD_MS);
    const sent = JSON.parse(place.requests[0].body);
    expect(place.got()[0]).not.toMatch(/@\w/);
    if (service === 'discord') {
      expect(sent.allowed_mentions).toEqual({ parse: [] });
      expect(sent.content.replace(/\\./g, '')).not.toMatch(/[*<>#[\]\\]/);
      expect(posted()).toBe(`Anna: ${text}`);
    } else
      expect([sent.parse_mode, sent.text.replaceAll('\u2060', '')]).toEqual([undefined, `Anna: ${text}`]);
  });

  test('splits a long post within the limit, with the gap between messages', async () => {
    const { anna, place, posted } = await mirroredTable();
    const text = Array.from({ length: 1500 }, (_, index) => `🐉*${index}`).join(' ');
    await anna.send({ type: 'chat.post', text });
    await server.pass(HOLD_MS);
    await server.pass(SERVICES[service].gapMs - 1);
    expect(place.requests).toHaveLength(1);
    for (let message = 0; message < 8; message++) await server.pass(MINUTE);
    expect(Math.max(...place.got().map(({ length }) => length))).toBeLessThanOrEqual(
      service === 'discord' ? 2000 : 4096,
    );
    expect(posted().replaceAll('\n\n', ' ')).toBe(`Anna: ${text}`);
  });

  test('waits as long as the service asks, for a test too', async () => {
    const { gm, anna, place, posted, status } = await mirroredTable();
    place.answer({
      status: 429,
      body: service === 'discord' ? { retry_after: 90.5 } : { parameters: { retry_after: 90.5 } },
    });
    await anna.say('One');
    await server.pass(HOLD_MS);
    await anna.say('Two');
    await server.pass(90_499);
    await gm.call(`/mirrors/${service}/test`, { body: {} });
    expect([place.requests.length, (await status()).failure]).toMatchObject([1, { why: 'busy' }]);
    await server.pass(1);
    expect([posted(), (await status()).failure]).toEqual(['Anna: One\n\nAnna: Two', null]);
  });

  test('shows a refusal without the secret, and loses nothing until a test goes through', async () => {
    const { gm, anna, place, posted, status } = await mirroredTable();
    place.answer({ status: 401, body: { message: `No such token ${place.secret}` } });
    await anna.say('One');
    await server.pass(HOLD_MS);
    await server.pass(HOUR / 2);
    expect((await status()).failure).toMatchObject({ why: 'refused', status: 401, said: 'No such token …' });
    await gm.call(`/mirrors/${service}/test`, { body: {} });
    await server.pass(MINUTE);
    expect(posted()).toBe('Volya will post the log of “Test” here.\n\nAnna: One');
  });

  test('is in no view, answer or campaign file, and stops when it is removed', async () => {
    const { gm, anna, all, place } = await mirroredTable();
    const known = [all.map(({ heard }) => heard), await gm.get('/mirrors'), await gm.history()];
    expect(JSON.stringify(known) + gunzipSync(await gm.get('/export'))).not.toContain(place.secret);
    await gm.call(`/mirrors/${service}`, { method: 'DELETE' });
    await anna.say('One');
    await server.pass(HOUR);
    expect(place.requests).toEqual([]);
  });
});

test.each([
  [
    'discord',
    { webhook: ' <https://discord.com/api/webhooks/1/a-B_c> ' },
    'https://discord.com/api/webhooks/1/a-B_c?wait=true',
  ],
  [
    'discord',
    { webhook: 'discord.com/api/v10/webhooks/1/a?thread_id=2' },
    'https://discord.com/api/v10/webhooks/1/a?thread_id=2&wait=true',
  ],
  [
    'telegram',
    { token: 'bot12:a-B', chat: '−100' },
    'https://api.telegram.org/bot12:a-B/sendMessage',
    '-100',
  ],
  [
    'telegram',
    { token: '12:a', chat: 'https://t.me/our_game' },
    'https://api.telegram.org/bot12:a/sendMessage',
    '@our_game',
  ],
])('settings for %s are read as people paste them: %j', (service, typed, url, chat) => {
  const mirror = SERVICES[service].read(typed);
  expect([mirror.url, mirror.chat]).toEqual([url, chat]);
});

test.each([
  ['discord', { webhook: 'https://discord.com/channels/1/2' }],
  ['discord', { webhook: '' }],
  ['telegram', { token: '@our_bot', chat: '1' }],
  ['telegram', { token: '1:a', chat: 'https://t.me/+invite' }],
])('settings for %s that cannot work are refused: %j', (service, typed) => {
  expect(() => SERVICES[service].read(typed)).toThrow('badMirror');
});
