import { randomFillSync, randomInt } from 'node:crypto';
import type { RollDie } from '@volya/rules/core';

export const fairDie: RollDie = (sides) => randomInt(1, sides + 1);

const ID_BYTES = 9;
// Every roll needs an id, and asking the system for each one's bytes costs more than the roll.
const pool = Buffer.alloc(ID_BYTES * 512);
let used = pool.length;

/** 72 random bits, so an id says nothing of when it was made or how many came before. */
export function newId(): string {
  if (used === pool.length) {
    randomFillSync(pool);
    used = 0;
  }
  used += ID_BYTES;
  return pool.toString('base64url', used - ID_BYTES, used);
}
