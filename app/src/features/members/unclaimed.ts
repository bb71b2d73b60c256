import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type { MemberView, UnclaimedSeats } from '@volya/protocol';
import { useRoom, useView } from '@/features/live/room';

/** For the GM: the members for whom this server has made no link, as after an import. */
export function useUnclaimed(): MemberView[] {
  const { connection } = useRoom();
  const members = useView((view) => view.members);
  const { data } = useQuery({
    queryKey: ['unclaimed', connection.roomId],
    queryFn: () => connection.api<UnclaimedSeats>('/members'),
  });
  return (data?.unclaimed ?? []).flatMap((id) => members[id] ?? []);
}

/** Issues a member a new token, which ends their earlier ones. */
export function useFreshToken() {
  const { connection } = useRoom();
  const cache = useQueryClient();
  return useMutation({
    mutationFn: (memberId: string) =>
      connection.api<{ token: string }>(`/members/${memberId}/token`, { body: {} }),
    onSuccess: (_token, memberId) =>
      cache.setQueryData<UnclaimedSeats>(
        ['unclaimed', connection.roomId],
        (seats) => seats && { unclaimed: seats.unclaimed.filter((id) => id !== memberId) },
      ),
  });
}
