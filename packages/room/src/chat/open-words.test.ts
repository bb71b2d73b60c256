import { dotsGame } from '@volya/rules/dots/game';
import { expect, test } from 'vitest';
import { TestRoom } from '../testing/test-room';

test.each([
  ['chat.post', 'A door.\n\n:::gm\nIt is trapped.\n:::'],
  ['chat.post', '/w boris I will betray them'],
  ['chat.post', 'I look around.\n /вслепую d20'],
  ['chat.send', 'Hello\n/w boris psst'],
  ['chat.send', '//shrug\n/w boris psst'],
  ['chat.send', '/r d20 # sneak\n:::gm it is a trap'],
  ['chat.send', '/me nods\n:::gm lying'],
])('%s does not say aloud what was meant as a secret: %j', (type, text) => {
  expect(new TestRoom(dotsGame, { rollDie: () => 1 }).refusal('gm', { type, text })).toBe('noSecretHere');
});
