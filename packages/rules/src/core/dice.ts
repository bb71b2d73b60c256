/** Returns a face from 1 to `sides`. The only source of chance in the rules. */
export type RollDie = (sides: number) => number;

/** Either way, for a bonus or a penalty that someone types in. */
export const MAX_MODIFIER = 20;
