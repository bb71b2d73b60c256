import type { Lasting, Result, Use } from './gear';

export const ranged = (type: 'damage' | 'heal' | 'energy', min: number, max: number): Result => ({
  type,
  range: { min, max },
});

export const timed = (turns: number, effect: Partial<Lasting>, oncePerFight = false): Result => ({
  type: 'timed',
  turns,
  toHit: 0,
  toDodge: 0,
  soak: 0,
  armour: 0,
  losesTurns: false,
  oncePerFight,
  ...effect,
});

export const on = (reach: Use['reach'], result: Result, targets = 1): Use => ({ reach, targets, result });
