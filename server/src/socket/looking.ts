import { lookSchema } from '@volya/protocol';
import { viewerOf } from '@volya/room';
import { parseOrRefuse } from '@volya/rules/core';
import type { LiveRoom } from '../rooms/live-room';
import type { Services } from '../services';
import type { SeatedSocket } from './gateway';

/** Keeps track of whether a socket's member is looking, and how far they have read. Returns the handler of `look`. */
export function followEyes(socket: SeatedSocket, { lookers, bookmarks }: Services) {
  const { roomId, seat, looking } = socket.data;
  const { memberId } = seat;
  if (memberId === null || seat.as !== undefined) return () => {};

  const setLooking = (isLooking: boolean) => {
    lookers.set(roomId, memberId, socket, isLooking);
    if (!isLooking) void bookmarks.save(roomId, memberId);
  };
  setLooking(looking);
  socket.on('disconnect', () => setLooking(false));

  return (room: LiveRoom, input: unknown) => {
    const look = parseOrRefuse(lookSchema, input);
    if (look.readId)
      bookmarks.move(
        room,
        { ...viewerOf(room.state, seat), memberId },
        socket.id,
        look.readId,
        look.caughtUp,
      );
    setLooking(look.looking && socket.connected);
  };
}
