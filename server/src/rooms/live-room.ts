import type { LogPage, Snapshot, Viewer } from '@volya/protocol';
import { type Context, type Decision, evolve, type Outcome, type RoomState } from '@volya/room';
import { type RollDie, refuse } from '@volya/rules/core';
import type { FastifyBaseLogger } from 'fastify';
import type { CommitStore } from '../commits/store';
import type { Queries } from '../database/database';
import { type PageRequest, readPage } from '../log/pages';
import { newId } from '../random';
import { Audience, type Channels } from './audience';

export interface RoomServices {
  db: Queries;
  store: CommitStore;
  channels: Channels;
  rollDie: RollDie;
  logger: FastifyBaseLogger;
}

export interface Submission {
  /** Null for a spectator. */
  memberId: string | null;
  commandId: string;
  decide(state: RoomState, context: Context): Decision;
}

export const SNAPSHOT_EVERY = 200;
const FIRST_PAGE = { limit: 50, maxBytes: 60_000 };

/** One room in memory. It does one thing at a time, and tells nobody of a command before it is stored. */
export class LiveRoom {
  private readonly audience: Audience;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly id: string,
    public state: RoomState,
    private seq: number,
    private readonly services: RoomServices,
  ) {
    this.audience = new Audience(id, services.channels);
  }

  viewerOf(memberId: string | null): Viewer {
    if (memberId === null) return { role: 'spectator', memberId };
    return { role: this.state.members.get(memberId)?.role ?? refuse('badToken'), memberId };
  }

  /** Resolves once the command is stored, now or by an earlier try. Rejects with its refusal. */
  submit(submission: Submission): Promise<void> {
    return this.inTurn(() => this.commit(submission));
  }

  /** Takes a snapshot and subscribes in one step, so that no commit falls between. Returns how to leave. */
  watch(
    memberId: string | null,
    subscribe: (channel: string, snapshot: Snapshot) => void,
  ): Promise<() => void> {
    return this.inTurn(async () => {
      await this.catchUp();
      const viewer = this.viewerOf(memberId);
      const lens = this.audience.add(viewer, this.state);
      const leave = () => this.audience.remove(lens);
      try {
        lens.newestPage ??= await this.page(viewer, FIRST_PAGE);
      } catch (error) {
        leave();
        throw error;
      }
      const { entries: log, before } = lens.newestPage;
      subscribe(lens.channel, { viewer, view: lens.view, log, before, presence: this.audience.presence() });
      return leave;
    });
  }

  page(viewer: Viewer, request: Omit<PageRequest, 'head'>): Promise<LogPage> {
    return readPage(this.services.db, this.id, viewer, { ...request, head: this.seq });
  }

  /** Resolves when all that was asked of the room so far is done. */
  idle(): Promise<unknown> {
    return this.queue;
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => {});
    return result;
  }

  private async commit({ memberId, commandId, decide }: Submission): Promise<void> {
    const { store, rollDie } = this.services;
    for (;;) {
      const at = Date.now();
      const role = memberId === null ? 'spectator' : (this.state.members.get(memberId)?.role ?? 'player');
      const decision = decide(this.state, { caller: { role, memberId }, now: at, rollDie, newId });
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
    for await (const commit of this.services.store.after(this.id, from)) this.apply(commit);
    return this.seq > from;
  }

  private apply({ seq, events, entries }: Outcome & { seq: number }): void {
    this.state = evolve(this.state, events);
    this.seq = seq;
    this.audience.publish(this.state, entries);
    if (seq % SNAPSHOT_EVERY !== 0) return;
    const { store, logger } = this.services;
    store
      .saveSnapshot(this.id, seq, this.state)
      .catch((err: unknown) => logger.warn({ err }, 'A snapshot was not saved'));
  }
}
