// A 7,000-pixel map with 200 tokens against the same with 5, and a room with it against one with none.

import { chromium } from 'playwright';
import { findBrowser } from '../scripts/browser.mjs';
import { seatTable } from '../server/src/testing/client';
import { largePicture } from './support/large-picture';
import { median, quantile, rounded, timed, verdict } from './support/measure';
import { startVolya } from './support/servers';

const CELL = 140;
const FRAMES = 200;
const STILL_FRAMES = 30;
const TRIES = 300;

const picture = await largePicture();
const server = await startVolya('embedded');

/** A Psi room in mid-fight, with this many tokens, or with none and no map. */
async function roomWith(tokens) {
  const table = await seatTable(server.url, { game: 'psi' });
  const { gm } = table;
  await gm.send({ type: 'enemies.add', templateId: 'thug', count: 5 });
  await gm.send({ type: 'fight.start', mode: 'rolled' });
  for (let count = 5; count < tokens; count += 15) {
    await gm.send({ type: 'enemies.add', templateId: 'guard', count: 15 });
    const outside = gm.fight.order.filter(({ id }) => gm.view.characters[id].name.en.startsWith('Guard'));
    for (const { id } of outside) await gm.send({ type: 'fight.remove', characterId: id });
  }
  if (tokens === 0) return table;
  const { sceneId } = (await gm.call('/maps?filename=50x50.jpg', { body: picture })).body;
  const place = (characterId, index) => ({
    characterId,
    x: (25.5 + 2 * ((index % 15) - 7 * Number(index > 0))) * CELL,
    y: (25.5 - 2 * Math.floor(index / 15) - Number(index > 0)) * CELL,
  });
  await gm.send({ type: 'token.move', sceneId, moves: Object.keys(gm.view.characters).map(place) });
  await gm.send({ type: 'scene.show', sceneId });
  return table;
}

/** Waits until no canvas has been drawn on for several frames in a row. */
async function stillness(page) {
  await page.evaluate('stillFrames = 0');
  await page.waitForFunction((frames) => ++window.stillFrames > frames, STILL_FRAMES, { polling: 'raf' });
}

/** Moves the mouse once a frame from so many cells beside the first token, and counts which canvases are drawn on meanwhile. */
async function framesOf(page, session, offset) {
  const { x, y, width } = await page.locator('[data-token]').first().boundingBox();
  const from = { x: x + (offset + 0.5) * width, y: y + (offset + 0.5) * width };
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + 12, from.y, { steps: 3 });
  await stillness(page);
  await page.evaluate(`window.times = []; window.cleared = [0, 0, 0, 0];
    window.tick ??= requestAnimationFrame(function tick(time) { times.push(time); requestAnimationFrame(tick); })`);
  const busySeconds = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  const before = await busySeconds();
  for (let frame = 0; frame < FRAMES; frame++)
    await page.mouse.move(from.x + 12 + 240 * Math.sin(frame / 25), from.y + 100 * Math.sin(frame / 17));
  const work = (1000 * ((await busySeconds()) - before)) / FRAMES;
  const { times, cleared } = await page.evaluate('({ times, cleared })');
  await page.mouse.move(from.x, from.y);
  await page.mouse.up();
  const frames = times.slice(1).map((time, index) => time - times[index]);
  return { work, p95: quantile(frames, 0.95), cleared };
}

async function inBrowser(browser, { roomId, gm }) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(`const { clearRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.clearRect = function (...area) {
      const layer = [...document.querySelectorAll('canvas')].indexOf(this.canvas);
      if (window.cleared && layer !== -1) cleared[layer]++;
      window.stillFrames = 0;
      clearRect.apply(this, area);
    };`);
  await page.goto(`${server.url}/r/${roomId}#seat=${gm.token}`, { waitUntil: 'networkidle' });
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await stillness(page);
  const measured = { drag: await framesOf(page, session, 0), pan: await framesOf(page, session, 10) };
  await page.close();
  return measured;
}

/** From asking for the page until a phone has its first tile, and all that it fetches of the picture. */
async function openingOn(browser, { roomId, spectator }) {
  const page = await browser.newPage({
    viewport: { width: 360, height: 740 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
  });
  const tiles = [];
  const start = performance.now();
  page.on('response', (response) => {
    if (response.url().includes('/tiles/'))
      tiles.push({
        ms: Math.round(performance.now() - start),
        bytes: Number(response.headers()['content-length']),
      });
  });
  await page.goto(`${server.url}/r/${roomId}#seat=${spectator.token}`);
  await page.waitForResponse(/\/tiles\//);
  await page.waitForLoadState('networkidle');
  await page.close();
  const kilobytes = Math.round(tiles.reduce((sum, { bytes }) => sum + bytes, 0) / 1000);
  return `A phone has its first tile after ${tiles[0].ms} ms and its last after ${tiles.at(-1).ms}: ${tiles.length} tiles, ${kilobytes} KB.`;
}

const [bare, few, many] = [await roomWith(0), await roomWith(5), await roomWith(200)];

const browser = await chromium.launch({ executablePath: findBrowser() });
console.log(await openingOn(browser, few));
const [light, heavy] = [await inBrowser(browser, few), await inBrowser(browser, many)];
await browser.close();
const frames = ['drag', 'pan'].map((name) => [
  name,
  {
    '5 tokens, ms': rounded(light[name].work),
    '200 tokens, ms': rounded(heavy[name].work),
    ...verdict(heavy[name].work / light[name].work, { atMost: 2 }),
    'p95 frame with 200': rounded(heavy[name].p95),
    'redraws: ground, fog, resting, moving': heavy[name].cleared.join(' '),
  },
]);
console.table(Object.fromEntries(frames));
const [ground, fog, resting, moving] = heavy.drag.cleared;
if (ground + fog + resting > 0 || moving === 0) process.exitCode = 1;

/** Each attack is undone, untimed, so that the fight never ends. */
const ACTIONS = {
  roll: ({ anna }) => timed(() => anna.say('/r 2d6+3')),
  async attack({ gm }) {
    const targetId = gm.fight.order.find(({ id }) => id !== gm.fight.currentId).id;
    const ms = await timed(() =>
      gm.send({
        type: 'character.act',
        characterId: gm.fight.currentId,
        action: { type: 'attack', targetId },
        turn: gm.fight.turn,
      }),
    );
    await gm.send({ type: 'undo', stepId: Object.keys(gm.view.steps).at(-1) });
    return ms;
  },
};
const costs = {};
for (const [name, act] of Object.entries(ACTIONS)) {
  const samples = [[], []];
  for (let index = 0; index < TRIES; index++)
    for (const [which, table] of [bare, many].entries()) samples[which].push(await act(table));
  const [without, withMap] = samples.map(median);
  costs[name] = {
    'no map, ms': rounded(without),
    '200 tokens, ms': rounded(withMap),
    ...verdict(withMap / without, { atMost: 2 }),
  };
}
console.table(costs);

const [{ sceneId, characterId }] = Object.values(many.gm.view.tokens);
await many.gm.send({ type: 'token.move', sceneId, moves: [{ characterId, x: 70, y: 70 }] });
const update = (await many.spectator.settled()).heard.at(-1);
console.log(
  `Of ${Object.keys(many.spectator.view.tokens).length} tokens, a move sends ${update.patch.length}, in ${JSON.stringify(update).length} bytes.`,
);
verdict(update.patch.length, { atMost: 1 });

for (const { all } of [bare, few, many]) for (const client of all) client.close();
await server.stop();
