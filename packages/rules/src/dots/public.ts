export type { DotsHouse as HouseRules } from './house';
export { poolOdds } from './odds';
export { type PoolRoll, rollPool } from './pool';
export type { ParsedSheet, SheetDraft, SheetProblem } from './text/draft';
export { parseSheet } from './text/parse';
