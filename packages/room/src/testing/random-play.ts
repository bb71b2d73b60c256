import { seeded } from '@volya/rules/testing/dice';
import fc from 'fast-check';
import { randomCommand } from './random-commands';
import { SPECTATOR, TestRoom } from './test-room';

export const VIEWERS = ['gm', 'anna', 'boris', SPECTATOR];

/** Runs a property on several seeded games, each starting from the sample fight. */
export function forRandomRooms(game, { seed, runs = 8 }, property) {
  fc.assert(
    fc.property(fc.noShrink(fc.noBias(fc.integer())), (runSeed) => {
      const random = seeded(runSeed);
      property(
        new TestRoom(game, { sample: true, rollDie: random.rollDie }).join('anna').join('boris'),
        random,
      );
    }),
    { seed, numRuns: runs },
  );
}

/** A random member and a command for them to try. */
export function randomMove(room, random) {
  const member = random.pick(['gm', 'gm', 'gm', 'gm', 'gm', 'anna', 'anna', 'boris', 'boris', SPECTATOR]);
  return { member, command: randomCommand(random, room.state.game, room.view(member)) };
}
