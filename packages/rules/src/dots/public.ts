export type { DotsHouse as HouseRules } from './house';
export { poolOdds } from './odds';
export { type PoolRoll, rollPool } from './pool';
