import { pushedSeats, pushKeyOf } from '@/live/push';
import { useRoom } from '@/live/room';
import { useStored } from '@/shell/stored';

/** This seat as notices know it, and whether this browser has asked for them. */
export function usePushSeat() {
  const { connection, viewer } = useRoom();
  const seat = { roomId: connection.roomId, token: connection.token, memberId: viewer.memberId };
  const key = pushKeyOf(seat);
  return { seat, key, isOn: useStored(pushedSeats).includes(key) };
}
