export const DIE_SIDES = 6;

export type Range = { min: number; max: number };

/** What a d6 picks from a range: the minimum on a 1, the maximum on a 6 (P16, P17). */
export const damageInRange = ({ min, max }: Range, face: number): number =>
  min + Math.round(((max - min) * (face - 1)) / (DIE_SIDES - 1));
