import { useMutation, useQueryClient } from '@tanstack/react-query';
import { freshToken, openSeat } from '@/live/open-seat';
import { useRoom } from '@/live/room';
import { editSeat } from '@/live/saved-seats';
import { useKept } from '@/live/use-draft';
import { randomId } from '@/shell/random-id';

interface Issued {
  token: string;
  key: string;
  /** It has gone to their devices as a notice. */
  told?: true;
}

/** Issues another member a new token, which ends their earlier ones. The server cannot show it again, so this browser keeps it. */
export function useFreshToken(memberId: string, tell = false) {
  const { connection } = useRoom();

  const cache = useQueryClient();
  const kept = useKept<Issued>(memberId, 'links');
  const issuing = useMutation({
    async mutationFn() {
      kept.keep(undefined);
      const issued = await connection.api<Issued>(`/members/${memberId}/token`, {
        body: { tell },
      });
      kept.keep(issued);
      return issued;
    },
    onSuccess: () => cache.invalidateQueries({ queryKey: ['unclaimed'] }),
  });
  return { ...issuing, last: kept.get() };
}

/** Replaces the token of one's own seat. The browser makes it up and saves it first, so a lost answer loses nothing. */
export function useOwnFreshToken() {
  const { connection, viewer } = useRoom();

  return useMutation({
    async mutationFn() {
      const token = randomId() + randomId();
      editSeat(connection.token, ({ spares = [] }) => ({ spares: [...spares, token] }));
      freshToken.set(token);
      await connection.api(`/members/${viewer.memberId}/token`, { body: { token } });
      await openSeat(connection.roomId, token);
    },
  });
}
