import type { HeardSignal, LogPage, Presence, RoomView, ServerMessages, Viewer } from '@volya/protocol';
import {
  diffViews,
  newsFor,
  type RoomState,
  type Seat,
  type StoredEntry,
  signalFor,
  viewerOf,
  viewFor,
} from '@volya/room';
import { Refusal } from '@volya/rules/core';

/** How a room reaches its sockets. A message to a channel is encoded once, however many listen. */
export interface Channels {
  send<Name extends keyof ServerMessages>(
    channels: string[],
    name: Name,
    ...payload: Parameters<ServerMessages[Name]>
  ): void;
  /** To all but the socket that gave it. */
  signal(channel: string, signal: HeardSignal, exceptSocketId: string): void;
  /** Says why, and hangs up. */
  dismiss(channel: string, reason: unknown): void;
}

/** Everyone who sees the room alike: one member's tabs, or all the spectators. */
export interface Lens {
  readonly channel: string;
  readonly seat: Seat;
  viewer: Viewer;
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
  private readonly lenses = new Map<string, Lens>();
  private presenceTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly roomId: string,
    private readonly channels: Channels,
  ) {}

  add(seat: Seat, state: RoomState): Lens {
    const viewer = viewerOf(state, seat);
    const channel = [this.roomId, seat.memberId, seat.key, seat.as].join('/');
    const lens = this.lenses.get(channel) ?? {
      channel,
      seat,
      viewer,
      sockets: 0,
      state,
      view: viewFor(state, viewer),
    };
    this.lenses.set(channel, lens);
    lens.sockets++;
    this.announcePresence();
    return lens;
  }

  remove(lens: Lens): void {
    if (--lens.sockets === 0 && this.lenses.get(lens.channel) === lens) this.lenses.delete(lens.channel);
    this.announcePresence();
  }

  dismiss(lens: Lens, reason: unknown): void {
    this.lenses.delete(lens.channel);
    this.channels.dismiss(lens.channel, reason);
  }

  dismissAll(reason: Refusal): void {
    for (const lens of this.lenses.values()) this.dismiss(lens, reason);
  }

  /**
   * Sends each viewer what a commit changed for them, and nothing at all if that is nothing.
   * Returns those whose role it changed: their log reads differently now, so they need a new snapshot.
   */
  publish(state: RoomState, entries: readonly StoredEntry[]): Lens[] {
    const recast: Lens[] = [];
    for (const lens of this.lenses.values()) {
      const viewer =
        state.members === lens.state.members && state.keys === lens.state.keys
          ? lens.viewer
          : this.reseat(lens, state);
      if (!viewer) continue;
      if (viewer.role !== lens.viewer.role) {
        recast.push(
          Object.assign(lens, { viewer, state, view: viewFor(state, viewer), newestPage: undefined }),
        );
        continue;
      }
      const view = viewFor(state, viewer, lens);
      const patch = diffViews(lens.view, view);
      const log = newsFor(entries, viewer);
      lens.state = state;
      lens.view = view;
      if (log.length > 0) lens.newestPage = undefined;
      if (patch.length > 0 || log.length > 0) this.channels.send([lens.channel], 'update', { patch, log });
    }
    return recast;
  }

  signal(state: RoomState, signal: HeardSignal, fromSocketId: string): void {
    for (const { channel, viewer } of this.lenses.values()) {
      const heard = signalFor(state, viewer, signal);
      if (heard) this.channels.signal(channel, heard, fromSocketId);
    }
  }

  /** A GM who is looking through someone's eyes is not that someone being present. */
  presence(): Presence {
    const seated = [...this.lenses.values()].filter(({ seat }) => seat.as === undefined);
    return {
      memberIds: seated.flatMap(({ seat }) => seat.memberId ?? []),
      spectators: seated.find(({ seat }) => seat.memberId === null)?.sockets ?? 0,
    };
  }

  private reseat(lens: Lens, state: RoomState): Viewer | null {
    try {
      return viewerOf(state, lens.seat);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.dismiss(lens, error);
      return null;
    }
  }

  private announcePresence(): void {
    this.presenceTimer ??= setTimeout(() => {
      this.presenceTimer = undefined;
      if (this.lenses.size > 0) this.channels.send([...this.lenses.keys()], 'presence', this.presence());
    }, PRESENCE_DELAY_MS).unref();
  }
}
