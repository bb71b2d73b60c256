import type { Role } from '@volya/protocol';
import type { Label } from '@volya/rules/core';
import { request } from '@/shell/api';
import { stored } from '@/shell/stored';
import { forgetKept } from './kept';
import { turnPushOff } from './push';

/** One of the seats that this browser holds. It may hold several in a room, one for each member. */
export interface SavedSeat {
  roomId: string;
  token: string;
  /** Null for a spectator. A seat from format 1 has none until it is next opened. */
  memberId?: string | null;
  nickname?: string | null;
  role: Role;
  /** The room's. */
  name: Label;
  game: string;
  /** For a game that its GM can change. */
  gameName?: Label | undefined;
  visitedAt: number;
  takenAt?: number;
  /** The invite that it was taken by. */
  invite?: string;
  /** Tokens that this browser has asked for in place of its own. One may be good although no answer came. */
  spares?: string[];
  /** The server last turned it away. It is kept, since a restored backup may bring it back. */
  refused?: boolean;
}

const isSeat = (found: Partial<SavedSeat> | null) =>
  typeof found?.roomId === 'string' &&
  typeof found.token === 'string' &&
  Boolean(found.name && found.role && found.game);

/** The last visited first. */
export const savedSeats = stored<SavedSeat[]>('seats', (found) =>
  Array.isArray(found) ? found.filter(isSeat) : [],
);

/** Stands for a member whose id this browser has yet to learn. */
export const UNNAMED = 'saved';

/** What tells a seat from the others in its room, and stays when its token or its role changes. */
export const idOfSeat = ({ memberId }: SavedSeat): string =>
  memberId === null ? 'spectator' : (memberId ?? UNNAMED);

/** The browser's own seat first: the earliest taken that has a member and still opens. */
export const seatsIn = (roomId: string, seats = savedSeats.get()): SavedSeat[] =>
  seats
    .filter((seat) => seat.roomId === roomId)
    .sort(
      (a, b) =>
        Number(a.refused ?? false) - Number(b.refused ?? false) ||
        Number(a.role === 'spectator') - Number(b.role === 'spectator') ||
        (a.takenAt ?? 0) - (b.takenAt ?? 0),
    );

export function saveSeat(seat: Omit<SavedSeat, 'visitedAt'>): SavedSeat {
  const isSame = ({ roomId, token, memberId }: SavedSeat) =>
    roomId === seat.roomId &&
    (token === seat.token || (memberId !== undefined && memberId === seat.memberId));
  const [earlier] = savedSeats.get().filter(isSame);
  const saved = {
    ...(earlier?.invite && { invite: earlier.invite }),
    ...seat,
    visitedAt: Date.now(),
    takenAt: earlier ? (earlier.takenAt ?? 0) : Date.now(),
    ...(earlier?.token === seat.token && earlier.spares && { spares: earlier.spares }),
  };
  savedSeats.set([saved, ...savedSeats.get().filter((each) => !isSame(each))]);
  return saved;
}

export const editSeat = (token: string, edit: (seat: SavedSeat) => Partial<SavedSeat>): void =>
  void savedSeats.set(
    savedSeats.get().map((seat) => (seat.token === token ? { ...seat, ...edit(seat) } : seat)),
  );

/** If the server is out of reach the cookie stays, and the seat comes back to be forgotten again. */
export const dropCookie = (roomId: string, seat: string): Promise<unknown> =>
  request(`/seats/${roomId}/${seat}`, { method: 'DELETE' }).catch(() => {});

export async function forgetSeat(seat: SavedSeat): Promise<void> {
  await Promise.allSettled([dropCookie(seat.roomId, idOfSeat(seat)), turnPushOff(seat)]);
  forgetKept(seat.roomId, idOfSeat(seat));
  savedSeats.set(savedSeats.get().filter(({ token }) => token !== seat.token));
}

export const roomPath = (roomId: string): string => `/r/${roomId}`;
export const seatPath = (seat: SavedSeat): string => `${roomPath(seat.roomId)}#as=${idOfSeat(seat)}`;
