import type { Role } from '@volya/protocol';
import { stored } from '@/shell/stored';
import { type SavedSeat, saveSeat, seatIn } from './saved-seats';

const RANK: Record<Role, number> = { spectator: 0, player: 1, gm: 2 };

const outranks = (a: Role, b: Role): boolean => RANK[a] > RANK[b];

const tabToken = (roomId: string) =>
  stored<string | null>(
    `token.${roomId}`,
    (found) => (typeof found === 'string' ? found : null),
    () => sessionStorage,
  );

/** The seat that this tab took, or else the one that the browser has saved. */
export const tokenFor = (roomId: string): string | null =>
  tabToken(roomId).get() ?? seatIn(roomId)?.token ?? null;

/** A GM who tries their own invite links gets that seat in one tab, and keeps the GM's in the browser. */
export function takeSeat(seat: Omit<SavedSeat, 'visitedAt'>): void {
  const saved = seatIn(seat.roomId);
  const isLesser = saved !== undefined && outranks(saved.role, seat.role);
  tabToken(seat.roomId).set(isLesser ? seat.token : null);
  if (!isLesser) saveSeat(seat);
}
