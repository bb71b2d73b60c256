import { sum } from '../core/numbers';
import { passes, type Test } from './syntax';
import type { DiceGroup } from './throw';

/** The places in a group's `faces` of the dice that count and pass a test, such as its `count` or its `fail`. */
export function placesPassing({ faces, dropped, chains }: DiceGroup, test: Test | undefined): number[] {
  return (chains ?? faces.map((_, place) => [place]))
    .filter((chain) => test && passes(sum(chain.map((place) => faces[place] ?? 0)), test))
    .flat()
    .filter((place) => !dropped.includes(place));
}
