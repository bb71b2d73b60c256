/** How many bytes of a room's commits each member has written. */
export class WrittenBytes {
  total = 0;
  private readonly shares = new Map<string, number>();

  constructor(shares: Iterable<readonly [memberId: string, bytes: number]> = []) {
    for (const [memberId, bytes] of shares) this.add(memberId, bytes);
  }

  add(memberId: string, bytes: number): void {
    this.total += bytes;
    this.shares.set(memberId, this.of(memberId) + bytes);
  }

  of(memberId: string | null): number {
    return this.shares.get(memberId ?? '') ?? 0;
  }

  toJSON(): [memberId: string, bytes: number][] {
    return [...this.shares];
  }
}
