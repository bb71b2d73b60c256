import { expect, test } from 'vitest';
import { shiftToTakeBack } from './shifts';

const at = (x) => (x === null ? null : { x, y: 0 });
const change = (characterId, from, to) => ({ characterId, from: at(from), to: at(to) });
const now = { sceneId: 'ford', afterStepId: 'attack' };
const shift = (changes, more = {}) => ({ ...now, changes, ...more });
const next = (shifts, spots) => shiftToTakeBack(shifts, now, (id) => at(spots[id] ?? null))?.changes;
const [first, second] = [change('greta', 1, 2), change('greta', 2, 3)];

test('moves are taken back newest first, whether or not the server has answered', () => {
  for (const greta of [1, 2, 3]) {
    expect(next([shift([first]), shift([second])], { greta })).toEqual([second]);
    expect(next([shift([first]), shift([second], { takenBack: true })], { greta })).toEqual([first]);
  }
});

test.each([
  ['on another scene', { sceneId: 'cave' }],
  ['from before the latest action', { afterStepId: undefined }],
])('a move %s is left alone', (_title, more) => {
  expect(next([shift([first], more)], { greta: 2 })).toBeUndefined();
});

test('a token that someone else has moved or taken off since is left alone', () => {
  const placed = change('jan', null, 5);
  expect(next([shift([first, placed])], { greta: 9, jan: 5 })).toEqual([placed]);
  expect(next([shift([placed]), shift([first])], { jan: 5 })).toEqual([placed]);
});
