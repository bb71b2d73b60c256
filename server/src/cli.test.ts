import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { seatTable } from './testing/client';
import { freePort } from './testing/postgres';
import { environmentOf, runCli, serve } from './testing/process';
import { anyDatabase, newStorage, scratchFolder } from './testing/storage';

async function expectOneSentence(env, sentence) {
  const run = runCli({ DATA_DIR: scratchFolder(), ...env });
  expect(await run.exited).toBe(1);
  expect(run.stderr).toMatch(/^[^\n]+\.\n$/);
  expect(run.stderr).toMatch(sentence);
  expect(run.stderr).not.toContain('hunter2');
}

test.each([
  [{ PORT: 'eighty' }, /^PORT must be a whole number/],
  [{ PORT: '70000' }, /^PORT must be a whole number/],
  [{ DATABASE_URL: 'mysql://me:hunter2@localhost/volya' }, /^DATABASE_URL must be/],
  [{ PUBLIC_URL: 'volya.example.org' }, /^PUBLIC_URL must be/],
])('a bad setting gets one sentence: %j', expectOneSentence);

test('so does a database that cannot be reached', async () => {
  await expectOneSentence(
    { DATABASE_URL: `postgres://me:hunter2@127.0.0.1:${await freePort()}/volya` },
    /nothing is listening there/,
  );
});

test('so does a data folder that cannot be made', async () => {
  const file = join(scratchFolder(), 'file');
  writeFileSync(file, '');
  await expectOneSentence({ DATA_DIR: file }, /^Cannot keep data in/);
});

test('so does a busy port', async () => {
  const squatter = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => squatter.close());
  await once(squatter, 'listening');
  await expectOneSentence(
    { ...environmentOf(await newStorage(anyDatabase)), PORT: String(squatter.address().port) },
    /is in use/,
  );
});

test('a second server on one folder is refused, and after a crash the next one starts with nothing lost', async () => {
  const storage = await newStorage('embedded');
  const first = await serve(storage);
  const { gm } = await seatTable(first.url);
  await expectOneSentence(environmentOf(storage), /^Another Volya server is using/);
  await gm.say('Last words');
  await first.stop('SIGKILL');

  const next = await serve(storage);
  expect((await gm.connect(next.url)).log.at(-1).text).toBe('Last words');
  expect(await next.stop('SIGINT')).toBe(0);
});

test('the pages are served on the same port, for any room', async () => {
  const { url } = await serve(await newStorage(anyDatabase));
  const answers = await Promise.all(['/', '/r/any-room', '/nowhere'].map((path) => fetch(url + path)));
  expect(answers.map(({ status, headers }) => [status, headers.get('content-type')])).toEqual(
    [200, 200, 404].map((status) => [status, 'text/html; charset=utf-8']),
  );
});
