import type {
  HeardSignal,
  LogEntry,
  LogPage,
  Patch,
  Presence,
  RefusalReply,
  ServerMessages,
  Snapshot,
  Viewer,
} from '@volya/protocol';
import {
  isTakenBack,
  type KeptView,
  newFormFor,
  newsFor,
  type RoomState,
  type Seat,
  type StoredEntry,
  signalFor,
  Views,
  viewerOf,
} from '@volya/room';
import { Refusal, sum } from '@volya/rules/core';

/** How a room reaches its sockets. A message to a channel is encoded once, however many listen. */
export interface Channels {
  send<Name extends keyof ServerMessages>(
    channels: string[],
    name: Name,
    ...payload: Parameters<ServerMessages[Name]>
  ): void;
  /** Gives a viewer whose role has changed their new view. */
  recast(channel: string, snapshot: Snapshot): void;
  /** To all but the socket that gave it. */
  signal(channel: string, signal: HeardSignal, exceptSocketId: string): void;
  /** Says why, and hangs up. */
  dismiss(channel: string, reason: unknown): void;
}

export interface Lean {
  socketId: string;
  attend: readonly string[];
}

/** Everyone who sees the room alike: all the spectators, one member's tabs, or one tab with a lean view. */
export interface Lens {
  readonly channel: string;
  readonly seat: Seat;
  viewer: Viewer;
  attends: ReadonlySet<string> | undefined;
  sockets: number;
  state: RoomState;
  view: KeptView;
  /** Kept until the next entry, so that a crowd arriving together costs one query. */
  newestPage?: LogPage | undefined;
}

/** One update, and all the channels that are to get just that. */
interface Parcel {
  patch: Patch;
  forms: (object | undefined)[];
  log: LogEntry[];
  channels: string[];
}

/** A change in these may change how old entries read. */
const TAKING_BACK = ['recipients', 'visibility', 'takenBack'] as const;

const areSame = (a: readonly unknown[], b: readonly unknown[]) =>
  a.length === b.length && a.every((item, index) => item === b[index]);

/** Those who are connected to one room on this node, and what each was last sent. */
export class Audience {
  private readonly lenses = new Map<string, Lens>();
  private readonly views = new Views();

  constructor(
    private readonly roomId: string,
    private readonly channels: Channels,
  ) {}

  add(seat: Seat, lean: Lean | undefined, state: RoomState): Lens {
    const viewer = viewerOf(state, seat);
    const tab = lean && (seat.memberId === null ? 'lean' : lean.socketId);
    const channel = [this.roomId, seat.memberId, seat.key, seat.as, tab].join('/');
    const attends = lean && new Set(lean.attend);
    const lens = this.lenses.get(channel) ?? {
      channel,
      seat,
      viewer,
      attends,
      sockets: 0,
      state,
      view: this.views.open(state, { ...viewer, attends }),
    };
    this.lenses.set(channel, lens);
    lens.sockets++;
    return lens;
  }

  attend(socketId: string, ids: readonly string[]): void {
    const lens = [...this.lenses.values()].find(({ channel }) => channel.endsWith(`/${socketId}`));
    if (!lens) return;
    lens.attends = new Set(ids);
    const patch = this.views.advance(lens.view, lens.state, { ...lens.viewer, attends: lens.attends }, true);
    if (patch.length > 0) this.channels.send([lens.channel], 'update', { patch, log: [] });
  }

  remove(lens: Lens): void {
    if (--lens.sockets === 0 && this.lenses.get(lens.channel) === lens) this.lenses.delete(lens.channel);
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
    const parcels: Parcel[] = [];
    for (const lens of this.lenses.values()) {
      const viewer =
        state.members === lens.state.members && state.keys === lens.state.keys
          ? lens.viewer
          : this.reseat(lens, state);
      if (!viewer) continue;
      const looker = lens.attends ? { ...viewer, attends: lens.attends } : viewer;
      if (viewer.role !== lens.viewer.role) {
        recast.push(
          Object.assign(lens, { viewer, state, view: this.views.open(state, looker), newestPage: undefined }),
        );
        continue;
      }
      const patch = this.views.advance(lens.view, state, looker);
      // One who is left less than their form says shares a message with nobody.
      const forms = entries.map((entry) => {
        const form = newFormFor(entry, viewer);
        return form && isTakenBack(entry, viewer, state) ? { ...form } : form;
      });
      const hasNews = forms.some(Boolean);
      if (hasNews || TAKING_BACK.some((table) => state[table] !== lens.state[table]))
        lens.newestPage = undefined;
      lens.state = state;

      if (patch.length === 0 && !hasNews) continue;
      const alike = parcels.filter((each) => areSame(each.forms, forms));
      const parcel = alike.find((each) => areSame(each.patch, patch));
      if (parcel) parcel.channels.push(lens.channel);
      else
        parcels.push({
          patch,
          forms,
          log: alike[0]?.log ?? newsFor(entries, viewer, state),
          channels: [lens.channel],
        });
    }
    for (const { channels, patch, log } of parcels) this.channels.send(channels, 'update', { patch, log });
    return recast;
  }

  signal(state: RoomState, signal: HeardSignal, fromSocketId: string): void {
    for (const { channel, viewer, attends } of this.lenses.values()) {
      const heard = signalFor(state, { ...viewer, attends }, signal);
      if (heard) this.channels.signal(channel, heard, fromSocketId);
    }
  }

  /** A GM who is looking through someone's eyes is not that someone being present. */
  presence(): Presence {
    const seated = [...this.lenses.values()].filter(({ seat }) => seat.as === undefined);
    return {
      memberIds: [...new Set(seated.flatMap(({ seat }) => seat.memberId ?? []))],
      spectators: sum(seated.map(({ seat, sockets }) => (seat.memberId === null ? sockets : 0))),
    };
  }

  warnGms(reason: RefusalReply): void {
    const channels = [...this.lenses.values()].flatMap(({ channel, viewer }) =>
      viewer.role === 'gm' ? channel : [],
    );
    if (channels.length > 0) this.channels.send(channels, 'ruleFailed', reason);
  }

  announce(presence: Presence): void {
    if (this.lenses.size > 0) this.channels.send([...this.lenses.keys()], 'presence', presence);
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
}
