import { storedList } from '@/shell/stored';

type Kept = [key: string, value: unknown];

/** What this browser keeps for its seats, oldest first. Each key starts with its seat's room and member. */
export const KEPT = {
  drafts: { list: storedList<Kept>('drafts'), most: 30 },
  /** Tokens that were issued for other members, which the server cannot show again. */
  links: { list: storedList<Kept>('links'), most: Number.POSITIVE_INFINITY },
};

export function forgetKept(roomId: string, memberId: string): void {
  for (const { list } of Object.values(KEPT))
    list.set(list.get().filter(([key]) => !key.startsWith(`${roomId}/${memberId}/`)));
}
