import { useMemo } from 'react';
import { idOfSeat, type SavedSeat, savedSeats, seatsIn, UNNAMED } from '@/live/saved-seats';
import { stored, useStored } from '@/shell/stored';

const inTab = <Value>(name: string, read: (found: unknown) => Value) =>
  stored(name, read, () => sessionStorage);

/** By room, the `idOfSeat` of the seat that this tab sits in. */
const chosen = inTab<Partial<Record<string, string>>>('tabSeats', (found) => Object(found));

/** Format 1 kept a second seat only as a token in its tab. */
export const tabTokenOf = (roomId: string) =>
  inTab(`token.${roomId}`, (found) => (typeof found === 'string' ? found : null));

export const chooseSeat = (roomId: string, id: string): void =>
  void chosen.set({ ...chosen.get(), [roomId]: id });
export const sitIn = (seat: SavedSeat): void => chooseSeat(seat.roomId, idOfSeat(seat));

/** The seat that this tab chose, with whatever token the browser now has for it, or else the browser's own. */
export function useTabSeat(roomId: string): SavedSeat | undefined {
  const [all, id] = [useStored(savedSeats), useStored(chosen)[roomId]];
  return useMemo(() => {
    const seats = seatsIn(roomId, all);
    // A tab whose seat has been forgotten must not slip into another.
    return (
      seats.find((seat) => idOfSeat(seat) === id) ??
      (id === undefined || id === UNNAMED ? seats[0] : undefined)
    );
  }, [roomId, all, id]);
}
