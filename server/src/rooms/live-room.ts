import type { Signal, Snapshot } from '@volya/protocol';
import {
  type Context,
  type Decision,
  evolve,
  type Outcome,
  type RoomState,
  type Seat,
  vetSignal,
  viewerOf,
} from '@volya/room';
import { Refusal, type RollDie, refuse } from '@volya/rules/core';
import type { FastifyBaseLogger } from 'fastify';
import { type CommitStore, SNAPSHOT_EVERY } from '../commits/store';
import type { Queries } from '../database/database';
import { readPage } from '../log/pages';
import { LogReader } from '../log/reader';
import { newId } from '../random';
import { Audience, type Channels, type Lens } from './audience';

export interface RoomServices {
  db: Queries;
  store: CommitStore;
  channels: Channels;
  rollDie: RollDie;
  logger: FastifyBaseLogger;
}

export interface Submission {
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
  private readonly audience: Audience;
  private queue: Promise<unknown> = Promise.resolve();
  private deleted = false;

  constructor(
    readonly id: string,
    public state: RoomState,
    private seq: number,
    private readonly services: RoomServices,
  ) {
    this.audience = new Audience(id, services.channels);
  }

  /** The log as far as it has been published. */
  get log(): LogReader {
    return new LogReader(this.services.db, this.id, this.seq);
  }

  /** Resolves once the command is stored, now or by an earlier try. Rejects with its refusal. */
  submit(submission: Submission): Promise<void> {
    return this.inTurn(() => this.commit(submission));
  }

  /** Takes a snapshot and subscribes in one step, so that no commit falls between. Returns how to leave. */
  watch(seat: Seat, subscribe: (channel: string, snapshot: Snapshot) => void): Promise<() => void> {
    return this.inTurn(async () => {
      await this.catchUp();
      const lens = this.audience.add(seat, this.state);
      const leave = () => this.audience.remove(lens);
      try {
        subscribe(lens.channel, await this.snapshotFor(lens));
      } catch (error) {
        leave();
        throw error;
      }
      return leave;
    });
  }

  /** Passes a ping or a drag preview on to those who may see it. It is not stored, and waits for no command. */
  signal(from: Seat, signal: Signal, socketId: string): void {
    this.audience.signal(this.state, vetSignal(this.state, viewerOf(this.state, from), signal), socketId);
  }

  /** Runs `erase` between commands, then sends everyone away. */
  delete(erase: () => Promise<unknown>): Promise<void> {
    return this.inTurn(async () => {
      await erase();
      this.deleted = true;
      this.audience.dismissAll(new Refusal('noSuchRoom'));
    });
  }

  /** Resolves when all that was asked of the room so far is done. */
  idle(): Promise<unknown> {
    return this.queue;
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(() => (this.deleted ? refuse('noSuchRoom') : work()));
    this.queue = result.catch(() => {});
    return result;
  }

  private async snapshotFor(lens: Lens): Promise<Snapshot> {
    lens.newestPage ??= await readPage(this.log, lens.viewer, FIRST_PAGE);
    const { entries: log, before } = lens.newestPage;
    return { viewer: lens.viewer, view: lens.view, log, before, presence: this.audience.presence() };
  }

  private async commit({ from, commandId = newId(), recalls, decide }: Submission): Promise<void> {
    const { store, rollDie } = this.services;
    for (;;) {
      const caller =
        'newMemberId' in from
          ? ({ role: 'player', memberId: from.newMemberId } as const)
          : viewerOf(this.state, from);
      const { memberId } = caller;
      const wanted = recalls?.(this.state) ?? [];
      const recalled = wanted.length > 0 ? await this.log.current(wanted) : [];
      const at = Date.now();
      const decision = decide(this.state, { caller, now: at, rollDie, newId, recalled });
      if (decision.ok && memberId !== null) {
        const { events, entries } = decision;
        const commit = { roomId: this.id, seq: this.seq + 1, memberId, commandId, at, events, entries };
        if (await store.append(commit)) return this.apply(commit);
      }
      const wasBehind = await this.catchUp();
      // Look the id up before refusing: a retried attack that already landed would read as out of turn.
      if (memberId !== null && (await store.hasCommand(this.id, memberId, commandId))) return;
      if (!wasBehind) return decision.ok ? refuse('tryAgain') : refuse(decision.code, decision.details);
    }
  }

  /** Reads the commits that another server made, or whose insert was never answered. */
  private async catchUp(): Promise<boolean> {
    const from = this.seq;
    for await (const commit of this.services.store.after(this.id, from)) await this.apply(commit);
    return this.seq > from;
  }

  private async apply({ seq, events, entries }: Outcome & { seq: number }): Promise<void> {
    const { store, logger, channels } = this.services;
    this.state = evolve(this.state, events);
    this.seq = seq;
    for (const lens of this.audience.publish(this.state, entries)) {
      await this.snapshotFor(lens).then(
        (snapshot) => channels.send([lens.channel], 'snapshot', snapshot),
        (error: unknown) => this.audience.dismiss(lens, error),
      );
    }
    if (seq % SNAPSHOT_EVERY === 0)
      store
        .saveSnapshot(this.id, seq, this.state)
        .catch((err: unknown) => logger.warn({ err }, 'A snapshot was not saved'));
  }
}
