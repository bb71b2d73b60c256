import type { LogPage, Presence, RoomView, ServerMessages, Viewer } from '@volya/protocol';
import { diffViews, entryFor, type RoomState, type StoredEntry, viewFor } from '@volya/room';

/** How a room reaches its sockets. A message to a channel is encoded once, however many listen. */
export interface Channels {
  send<Name extends keyof ServerMessages>(
    channels: string[],
    name: Name,
    ...payload: Parameters<ServerMessages[Name]>
  ): void;
}

/** Everyone who sees the room alike: one member's tabs, or all the spectators. */
export interface Lens {
  readonly channel: string;
  readonly viewer: Viewer;
  sockets: number;
  state: RoomState;
  view: RoomView;
  /** Kept until the next entry, so that a crowd arriving together costs one query. */
  newestPage?: LogPage | undefined;
}

// Long enough that a thousand arrivals do not send a million messages.
const PRESENCE_DELAY_MS = 50;

/** Those who are connected to one room on this server, and what each was last sent. */
export class Audience {
  private readonly lenses = new Map<string | null, Lens>();
  private presenceTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly roomId: string,
    private readonly channels: Channels,
  ) {}

  add(viewer: Viewer, state: RoomState): Lens {
    const channel = `${this.roomId}/${viewer.memberId ?? ''}`;
    const lens = this.lenses.get(viewer.memberId) ?? {
      channel,
      viewer,
      sockets: 0,
      state,
      view: viewFor(state, viewer),
    };
    this.lenses.set(viewer.memberId, lens);
    lens.sockets++;
    this.announcePresence();
    return lens;
  }

  remove(lens: Lens): void {
    if (--lens.sockets === 0) this.lenses.delete(lens.viewer.memberId);
    this.announcePresence();
  }

  /** Sends each viewer what a commit changed for them, and nothing at all if that is nothing. */
  publish(state: RoomState, entries: readonly StoredEntry[]): void {
    for (const lens of this.lenses.values()) {
      const view = viewFor(state, lens.viewer, lens);
      const patch = diffViews(lens.view, view);
      const log = entries.flatMap((entry) => entryFor(entry, lens.viewer) ?? []);
      lens.state = state;
      lens.view = view;
      if (log.length > 0) lens.newestPage = undefined;
      if (patch.length > 0 || log.length > 0) this.channels.send([lens.channel], 'update', { patch, log });
    }
  }

  presence(): Presence {
    const memberIds = [...this.lenses.keys()].filter((id) => id !== null);
    return { memberIds, spectators: this.lenses.get(null)?.sockets ?? 0 };
  }

  private announcePresence(): void {
    this.presenceTimer ??= setTimeout(() => {
      this.presenceTimer = undefined;
      const channels = [...this.lenses.values()].map(({ channel }) => channel);
      if (channels.length > 0) this.channels.send(channels, 'presence', this.presence());
    }, PRESENCE_DELAY_MS).unref();
  }
}
