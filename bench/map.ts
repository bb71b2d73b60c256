// A 7,000-pixel map with 200 tokens against the same with 5, and a room with it against one with none.
import { chromium } from 'playwright';
import sharp from 'sharp';
import { findBrowser } from '../scripts/browser.mjs';
import { seatTable } from '../server/src/testing/client';
import { median, quantile, rounded, timed, verdict } from './support/measure';
import { startVolya } from './support/servers';

const SIDE = 7000;
const CELL = 140;
const FRAMES = 200;
const STILL_FRAMES = 30;
const TRIES = 300;

const texture = await sharp({
  create: { width: 700, height: 700, channels: 3, noise: { type: 'gaussian', mean: 120, sigma: 30 } },
})
  .png()
  .toBuffer();
const picture = await sharp(texture).resize(SIDE, SIDE).jpeg().toBuffer();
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

/** Moves the mouse once a frame from a point of the map, and counts which canvases are drawn on meanwhile. */
async function framesOf(page, offset) {
  const box = await page.getByRole('application').boundingBox();
  const cell = Math.min(box.width, box.height) / 50;
  const from = { x: box.x + box.width / 2 + offset * cell, y: box.y + box.height / 2 + offset * cell };
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + 12, from.y, { steps: 3 });
  await stillness(page);
  await page.evaluate(`window.times = []; window.cleared = [0, 0, 0, 0];
    window.tick ??= requestAnimationFrame(function tick(time) { times.push(time); requestAnimationFrame(tick); })`);
  for (let frame = 0; frame < FRAMES; frame++)
    await page.mouse.move(from.x + 12 + 240 * Math.sin(frame / 25), from.y + 100 * Math.sin(frame / 17));
  const { times, cleared } = await page.evaluate('({ times, cleared })');
  await page.mouse.move(from.x, from.y);
  await page.mouse.up();
  const frames = times.slice(1).map((time, index) => time - times[index]);
  return { median: median(frames), p95: quantile(frames, 0.95), cleared };
}

async function inBrowser(browser, { roomId, gm }) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(`const { clearRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.clearRect = function (...area) {
      const layer = [...document.querySelectorAll('canvas')].indexOf(this.canvas);
      if (window.cleared && layer !== -1) cleared[layer]++;
      window.stillFrames = 0;
      clearRect.apply(this, area);
    };
    const decode = createImageBitmap;
    window.createImageBitmap = async (picture) => {
      const bitmap = await decode(picture);
      window.wholeDecoded ||= bitmap.width === ${SIDE};
      return bitmap;
    };`);
  await page.goto(`${server.url}/r/${roomId}#seat=${gm.token}`);
  await page.waitForFunction(() => window.wholeDecoded);
  await stillness(page);
  const measured = { drag: await framesOf(page, 0.5), pan: await framesOf(page, 10) };
  await page.close();
  return measured;
}

const [bare, few, many] = [await roomWith(0), await roomWith(5), await roomWith(200)];

const browser = await chromium.launch({ executablePath: findBrowser() });
const [light, heavy] = [await inBrowser(browser, few), await inBrowser(browser, many)];
await browser.close();
const frames = ['drag', 'pan'].map((name) => [
  name,
  {
    '5 tokens, ms': rounded(light[name].median),
    '200 tokens, ms': rounded(heavy[name].median),
    ...verdict(heavy[name].median / light[name].median, { atMost: 2 }),
    'p95 with 200': rounded(heavy[name].p95),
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
