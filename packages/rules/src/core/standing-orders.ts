/** What a character who defends without being asked is to do. Under `orders` in their habits, which only their player and the GM get. */
export interface Orders {
  /** They spend a point on the defence while they have this much Health left, or less. */
  spendAt: number;
}

/** More than any gauge holds. */
export const ALWAYS = 1_000_000;

export const isOrderedToSpend = (
  { autoDefend, orders }: { autoDefend: boolean; orders?: Orders | undefined },
  healthLeft: number,
): boolean => autoDefend && orders !== undefined && healthLeft <= orders.spendAt;
