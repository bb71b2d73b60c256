// What every game is built from, and all that shared code may know about one.

export type * from './core/adventure';
export * from './core/arena';
export * from './core/catalogue';
export * from './core/define-play';
export * from './core/dice';
export * from './core/game';
export * from './core/gauges';
export * from './core/hundredths';
export * from './core/label';
export * from './core/numbers';
export * from './core/parse';
export * from './core/refusal';
export * from './core/schemas';
export * from './core/sides';
export * from './core/standing-orders';
export type { Values } from './core/values';
export * from './turn-order/fight';
export * from './turn-order/groups';
export * from './turn-order/initiative';
export * from './turn-order/roster';
export * from './turn-order/side-by-side';
export * from './turn-order/turns';
