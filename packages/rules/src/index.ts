// The stable surface of the rules. Every other path into this package is private to the workspace.
export type { RollDie } from './core/dice';
export * as dots from './dots/public';
export { type DiceGroup, type NotationResult, rollNotation } from './notation/roll';
export * as psi from './psi/public';
