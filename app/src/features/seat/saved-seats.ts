import type { Role } from '@volya/protocol';
import type { Label } from '@volya/rules/core';
import { stored } from '@/shell/stored';

/** What this browser remembers of a room: its token, and enough to list it. */
export interface SavedSeat {
  roomId: string;
  token: string;
  role: Role;
  name: Label;
  game: string;
  visitedAt: number;
}

const isSeat = (found: Partial<SavedSeat> | null) =>
  typeof found?.roomId === 'string' &&
  typeof found.token === 'string' &&
  Boolean(found.name && found.role && found.game);

export const savedSeats = stored<SavedSeat[]>('seats', (found) =>
  Array.isArray(found) ? found.filter(isSeat) : [],
);

export const seatIn = (roomId: string) => savedSeats.get().find((seat) => seat.roomId === roomId);

const others = (roomId: string) => savedSeats.get().filter((seat) => seat.roomId !== roomId);

export const saveSeat = (seat: Omit<SavedSeat, 'visitedAt'>): void =>
  savedSeats.set([{ ...seat, visitedAt: Date.now() }, ...others(seat.roomId)]);

export const forgetSeat = (roomId: string): void => savedSeats.set(others(roomId));

export const roomPath = (roomId: string): string => `/r/${roomId}`;
