export type * from './schemas/gear';

export const MAX_AMOUNT = 200;
export const MAX_WEIGHT = 100_000;
export const MAX_TARGETS = 10;
export const MAX_TURNS = 20;

export const REACHES = ['enemy', 'ally', 'anyone'] as const;
