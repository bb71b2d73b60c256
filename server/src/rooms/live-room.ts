import type { Signal, Snapshot } from '@volya/protocol';
import {
  type Context,
  type Decision,
  evolve,
  type RoomState,
  type Seat,
  vetSignal,
  viewerOf,
} from '@volya/room';
import { Refusal, type RollDie, refuse } from '@volya/rules/core';
import type { FastifyBaseLogger } from 'fastify';
import type { News } from '../cluster/news';
import { bytesOf, toRow } from '../commits/commit';
import { type CommitStore, type Landed, type Loaded, SNAPSHOT_EVERY } from '../commits/store';
import type { Queries } from '../database/database';
import { isPassing } from '../database/faults';
import { withinQuota } from '../limits/quota';
import { readPage } from '../log/pages';
import { LogReader } from '../log/reader';
import { newId } from '../random';
import { Audience, type Channels, type Lens } from './audience';
import { PresenceBoard } from './presence';

export interface RoomServices {
  db: Queries;
  store: CommitStore;
  channels: Channels;
  tellPeers(news: News): void;
  /** How many bytes of commits and snapshots a room may store. */
  logQuota: number;
  rollDie: RollDie;
  logger: FastifyBaseLogger;
}

interface Submission {
  /** Who gives it: someone with a seat, or by the id that they are about to have, a newcomer. */
  from: Seat | { newMemberId: string };
  commandId?: string;
  /** The log entries that `decide` needs. */
  recalls?(state: RoomState): string[];
  decide(state: RoomState, context: Context): Decision;
}

const FIRST_PAGE = { limit: 50, maxBytes: 60_000 };

/** One room in memory. It does one thing at a time, and tells nobody of a command before it is stored. */
export class LiveRoom {
  state: RoomState;
  readonly presence: PresenceBoard;
  private seq: number;
  private bytes: number;
  private readonly audience: Audience;
  private queue: Promise<unknown> = Promise.resolve();
  private refreshing: Promise<unknown> | undefined;
  /** Counts the times that the database was found to be away. */
  private outages = 0;
  private deleted = false;

  constructor(
    readonly id: string,
    { state, seq, bytes }: Loaded,
    private readonly services: RoomServices,
  ) {
    [this.state, this.seq, this.bytes] = [state, seq, bytes];
    this.audience = new Audience(id, services.channels);
    this.presence = new PresenceBoard({
      here: () => this.audience.presence(),
      toSockets: (presence) => this.audience.announce(presence),
      toNodes: (presence) => services.tellPeers({ type: 'presence', roomId: id, presence }),
    });
  }

  /** The log as far as it has been published. */
  get log(): LogReader {
    return new LogReader(this.services.db, this.id, this.seq);
  }

  /** Resolves once the command is stored, now or by an earlier try. Rejects with its refusal. */
  submit(submission: Submission): Promise<void> {
    return this.inTurn(() => this.commit(submission));
  }

  /** Reads what other nodes have committed. Callers who come while one is waiting its turn share it. */
  refresh(): Promise<unknown> {
    this.refreshing ??= this.inTurn(
      () => this.catchUp(),
      () => {
        this.refreshing = undefined;
      },
    );
    return this.refreshing;
  }

  /** Takes a snapshot and subscribes in one step, so that no commit falls between. Returns how to leave. */
  watch(seat: Seat, subscribe: (channel: string, snapshot: Snapshot) => void): Promise<() => void> {
    return this.inTurn(async () => {
      const lens = this.audience.add(seat, this.state);
      const leave = () => {
        this.audience.remove(lens);
        this.presence.changed();
      };
      try {
        subscribe(lens.channel, await this.snapshotFor(lens));
      } catch (error) {
        leave();
        throw error;
      }
      this.presence.changed();
      return leave;
    });
  }

  /** Passes a ping or a drag preview on to those who may see it. It is not stored, and waits for no command. */
  signal(from: Seat, given: Signal, socketId: string): void {
    const signal = vetSignal(this.state, viewerOf(this.state, from), given);
    this.audience.signal(this.state, signal, socketId);
    this.services.tellPeers({ type: 'signal', roomId: this.id, signal, seq: this.seq });
  }

  hear(nodeId: string, news: News): void {
    if (news.type === 'deleted') this.close();
    else if (news.type === 'presence') this.presence.hear(nodeId, news.presence);
    // The poll tries again if this fails. A signal is dropped meanwhile, since fog that is not yet known here might hide it.
    else if (news.seq > this.seq) this.refresh().catch(() => {});
    else if (news.type === 'signal') this.audience.signal(this.state, news.signal, '');
  }

  /** Runs `hide` between commands, then sends everyone away. */
  delete(hide: () => Promise<unknown>): Promise<void> {
    return this.inTurn(async () => {
      await hide();
      this.close();
      this.services.tellPeers({ type: 'deleted', roomId: this.id });
    });
  }

  /** Resolves when all that was asked of the room so far is done. */
  idle(): Promise<unknown> {
    return this.queue;
  }

  private close(): void {
    this.deleted = true;
    this.audience.dismissAll(new Refusal('noSuchRoom'));
  }

  private inTurn<Result>(work: () => Promise<Result>, onTurn?: () => void): Promise<Result> {
    const { outages } = this;
    const result = this.queue.then(() => {
      onTurn?.();
      if (this.deleted) refuse('noSuchRoom');
      // What waited behind a command that could not be stored must not overtake it, nor each wait out a timeout of its own.
      return outages === this.outages ? work() : refuse('tryAgain');
    });
    this.queue = result.catch((error: unknown) => {
      if (isPassing(error)) this.outages++;
    });
    return result;
  }

  private async snapshotFor(lens: Lens): Promise<Snapshot> {
    lens.newestPage ??= await readPage(this.log, lens.viewer, FIRST_PAGE);
    const { entries: log, before } = lens.newestPage;
    return { viewer: lens.viewer, view: lens.view, log, before, presence: this.presence.all };
  }

  private async commit({ from, commandId = newId(), recalls, decide }: Submission): Promise<void> {
    const { store, rollDie, logQuota, tellPeers } = this.services;
    for (;;) {
      const caller =
        'newMemberId' in from
          ? ({ role: 'player', memberId: from.newMemberId } as const)
          : viewerOf(this.state, from);
      const memberId = caller.memberId ?? refuse('spectator');
      const wanted = recalls?.(this.state) ?? [];
      const recalled = wanted.length > 0 ? await this.log.current(wanted) : [];
      const at = Date.now();
      const decision = withinQuota(
        decide(this.state, { caller, now: at, rollDie, newId, recalled }),
        this.bytes,
        logQuota,
      );
      if (decision.ok) {
        const { events, entries } = decision;
        const seq = this.seq + 1;
        const row = toRow({ roomId: this.id, seq, memberId, commandId, at, events, entries });
        if (await store.append(row)) {
          tellPeers({ type: 'commit', roomId: this.id, seq });
          return this.apply({ seq, events, entries, bytes: bytesOf(row) });
        }
      }
      const wasBehind = await this.catchUp();
      // Look the id up before refusing: a retried attack that already landed would read as out of turn.
      const landedAt = await store.seqOfCommand(this.id, memberId, commandId);
      if (landedAt !== null) {
        if (landedAt > this.seq) await this.catchUp();
        return;
      }
      if (!wasBehind) return decision.ok ? refuse('tryAgain') : refuse(decision.code, decision.details);
    }
  }

  /** Reads the commits that another node made, or whose insert was never answered. True if there were any. */
  private async catchUp(): Promise<boolean> {
    const from = this.seq;
    for await (const commit of this.services.store.after(this.id, from)) await this.apply(commit);
    return this.seq > from;
  }

  private async apply({ seq, events, entries, bytes }: Landed): Promise<void> {
    const { store, logger, channels } = this.services;

    this.state = evolve(this.state, events);
    this.seq = seq;
    this.bytes += bytes;
    for (const lens of this.audience.publish(this.state, entries)) {
      await this.snapshotFor(lens).then(
        (snapshot) => channels.send([lens.channel], 'snapshot', snapshot),
        (error: unknown) => this.audience.dismiss(lens, error),
      );
    }
    if (seq % SNAPSHOT_EVERY !== 0) return;
    store.saveSnapshot(this.id, { state: this.state, seq, bytes: this.bytes }).then(
      (added) => {
        this.bytes += added;
      },
      (err: unknown) => logger.warn({ err }, 'A snapshot was not saved'),
    );
  }
}
