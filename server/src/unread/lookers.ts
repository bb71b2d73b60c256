import type { Registry } from '../rooms/registry';

/** How a node on a shared database tells the others who is looking, and asks them. */
interface Elsewhere {
  tell(): void;
  has(looker: string): Promise<boolean>;
}

/** The members who have a table before their eyes. */
export class Lookers {
  private readonly rooms = new Map<string, Map<object, string>>();
  elsewhere: Elsewhere | undefined;

  constructor(private readonly registry: Pick<Registry, 'peek'>) {}

  set(roomId: string, memberId: string, socket: object, isLooking: boolean): void {
    const sockets = this.rooms.get(roomId) ?? new Map<object, string>();
    if (sockets.has(socket) === isLooking) return;
    if (isLooking) this.rooms.set(roomId, sockets.set(socket, memberId));
    else if (sockets.delete(socket) && sockets.size === 0) this.rooms.delete(roomId);
    this.changed(roomId);
  }

  changed(roomId: string): void {
    if (this.isFollowed(roomId)) this.elsewhere?.tell();
  }

  async has(roomId: string, memberId: string): Promise<boolean> {
    const isHere = [...(this.rooms.get(roomId)?.values() ?? [])].includes(memberId);
    return isHere || ((await this.elsewhere?.has(`${roomId}/${memberId}`)) ?? false);
  }

  /** Those on this node whom a notice could be sent to. */
  list(): string[] {
    return [...this.rooms].flatMap(([roomId, sockets]) =>
      this.isFollowed(roomId) ? [...sockets.values()].map((memberId) => `${roomId}/${memberId}`) : [],
    );
  }

  private isFollowed(roomId: string): boolean {
    return Boolean(this.registry.peek(roomId)?.state.followed.size);
  }
}
