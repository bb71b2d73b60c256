import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { MemberView, UnclaimedSeats } from '@volya/protocol';
import { useLivePart } from '@/live/cache';
import { useRoom, useView } from '@/live/room';
import { TUNNEL_CHECK_MS } from '@/model/links';

export interface Stranded {
  member: MemberView;
  key: string | null | undefined;
  /** They last came by an address that the server no longer has. */
  hasMoved: boolean;
}

/** For the GM: the members who have no link that works, as after an import or a change of address. */
export function useUnclaimed(): Stranded[] {
  const { connection } = useRoom();

  const members = useView((view) => view.members);
  const present = useLivePart('presence')?.memberIds;
  const { data } = useQuery({
    queryKey: ['unclaimed', present],
    queryFn: () => connection.api<UnclaimedSeats>('/members'),
    placeholderData: keepPreviousData,
    gcTime: 0,
    refetchInterval: ({ state }) => state.data?.moved !== undefined && TUNNEL_CHECK_MS,
  });
  const { unopened = [], moved = [], keys = {} } = data ?? {};
  return Object.values(members).flatMap((member) =>
    [...unopened, ...moved].includes(member.id)
      ? { member, key: keys[member.id], hasMoved: moved.includes(member.id) }
      : [],
  );
}
