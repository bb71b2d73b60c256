import type { RefusalReply, Signal, Snapshot } from '@volya/protocol';
import {
  evolve,
  growthBy,
  prepareSight,
  READ_FOR_SIGHT,
  type RoomState,
  type Seat,
  type StoredEntry,
  vetSignal,
  viewerOf,
  wholeOf,
} from '@volya/room';
import { Refusal, type RollDie, refuse } from '@volya/rules/core';
import type { GameWording } from '@volya/text';
import type { FastifyBaseLogger } from 'fastify';
import type { News } from '../cluster/news';
import { bytesOf } from '../commits/commit';
import type { CommitStore, Landed, Loaded } from '../commits/store';
import type { WrittenBytes } from '../commits/written-bytes';
import type { Queries } from '../database/database';
import { isPassing } from '../database/faults';
import { inSlices } from '../limits/breathe';
import { type OnWork, timed } from '../limits/pace';
import type { Quota } from '../limits/quota';
import { readPage } from '../log/paging';
import { LogReader } from '../log/reader';
import { newId } from '../random';
import { Audience, type Channels, type Lean, type Lens } from './audience';
import { outcomeOf } from './outcome';
import { Past } from './past';
import { PresenceBoard } from './presence';
import { SnapshotKeeper } from './snapshot-keeper';
import type { Submission } from './submission';

export interface RoomServices {
  db: Queries;
  store: CommitStore;
  channels: Channels;
  tellPeers(news: News): void;
  onOpened?(room: LiveRoom): void;
  quota: Quota;
  rollDie: RollDie;
  now(): number;
  logger: FastifyBaseLogger;
}

const SIGHT = [...READ_FOR_SIGHT, 'drawings'] as const;
const FIRST_PAGE = { limit: 50, maxBytes: 60_000 };

/** One room in memory. It does one thing at a time, and tells nobody of a command before it is stored. */
export class LiveRoom {
  state: RoomState;
  readonly presence: PresenceBoard;
  private seq: number;
  readonly history: WrittenBytes;
  /** The weight of its bulky tables. */
  contents: number;
  private readonly snapshots: SnapshotKeeper;
  private readonly past: Past;
  private readonly audience: Audience;
  private queue: Promise<unknown> = Promise.resolve();
  private refreshing: Promise<unknown> | undefined;
  /** Counts the times that the database was found to be away. */
  outages = 0;
  deleted = false;

  constructor(
    readonly id: string,
    { state, seq, history, mark, contents }: Loaded & { contents: number },
    readonly wording: GameWording,
    private readonly services: RoomServices,
  ) {
    [this.state, this.seq, this.history, this.contents] = [state, seq, history, contents];
    this.snapshots = new SnapshotKeeper(services.store, id, mark, services.logger);
    this.past = new Past(services.store, id, state.game);
    this.audience = new Audience(id, services.channels);
    this.presence = new PresenceBoard({
      here: () => this.audience.presence(),
      toSockets: (presence) => this.audience.announce(presence),
      toNodes: (presence) => services.tellPeers({ type: 'presence', roomId: id, presence }),
    });
  }

  /** The log as far as it has been published. */
  get log(): LogReader {
    return new LogReader(this.services.db, this.id, this.seq, this.state);
  }

  /** The room as it stood after an earlier commit. */
  stateAt(seq: number): Promise<RoomState> {
    return seq === this.seq ? Promise.resolve(this.state) : this.past.stateAt(seq);
  }

  /** Resolves once the command is stored, now or by an earlier try. Rejects with its refusal. */
  submit(submission: Submission): Promise<void> {
    return this.inTurn(() => this.commit(submission), undefined, submission.outages);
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
  watch(
    seat: Seat,
    lean: Lean | undefined,
    subscribe: (channel: string, snapshot: Snapshot) => Promise<void>,
    onWork?: OnWork,
  ): Promise<() => void> {
    return this.inTurn(async () => {
      await inSlices(prepareSight(this.state));
      const lens = timed(onWork, () => this.audience.add(seat, lean, this.state));
      const leave = () => {
        this.audience.remove(lens);
        this.presence.changed();
      };
      try {
        const snapshot = await this.snapshotFor(lens);
        await timed(onWork, () => subscribe(lens.channel, snapshot));
      } catch (error) {
        leave();
        throw error;
      }
      this.presence.changed();
      return leave;
    });
  }

  /** Changes what a lean view holds. */
  attend(socketId: string, ids: readonly string[], onWork?: OnWork): Promise<void> {
    return this.inTurn(async () => timed(onWork, () => this.audience.attend(socketId, ids)));
  }

  /** Passes a ping or a drag preview on to those who may see it. It is not stored, and waits for no command. */
  signal(from: Seat, given: Signal, socketId: string): void {
    const signal = vetSignal(this.state, viewerOf(this.state, from), given);
    this.audience.signal(this.state, signal, socketId);
    this.services.tellPeers({ type: 'signal', roomId: this.id, signal, seq: this.seq });
  }

  /** A formula of the game has failed on someone's command, and only a GM can mend it. */
  warnGms(reason: RefusalReply): void {
    this.audience.warnGms(reason);
    this.services.tellPeers({ type: 'ruleFailed', roomId: this.id, reason });
  }

  hear(nodeId: string, news: News): void {
    if (news.type === 'deleted') this.close();
    else if (news.type === 'ruleFailed') this.audience.warnGms(news.reason);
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
    return this.queue.then(() => this.snapshots.idle());
  }

  private close(): void {
    this.deleted = true;
    this.audience.dismissAll(new Refusal('noSuchRoom'));
  }

  private inTurn<Result>(
    work: () => Promise<Result>,
    onTurn?: () => void,
    outages = this.outages,
  ): Promise<Result> {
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
    return { viewer: lens.viewer, view: wholeOf(lens.view), log, before, presence: this.presence.all };
  }

  private async commit({
    from,
    commandId = newId(),
    recalls,
    recap: draftRecap,
    decide,
    onWork,
  }: Submission): Promise<void> {
    const { store, rollDie, now, quota, tellPeers } = this.services;
    const roomId = this.id;
    for (;;) {
      const caller =
        'newMemberId' in from
          ? ({ role: 'player', memberId: from.newMemberId } as const)
          : viewerOf(this.state, from);
      const memberId = caller.memberId ?? refuse('spectator');
      const wanted = recalls?.(this.state, caller) ?? [];
      const recalled: StoredEntry[] = [];
      if (wanted.length > 0) for await (const entries of this.log.current(wanted)) recalled.push(...entries);

      const recap = draftRecap && (await draftRecap(caller));
      let refusal: Refusal | undefined;
      try {
        const [at, seq] = [now(), this.seq + 1];
        const begun = timed(onWork, () =>
          decide(this.state, { caller, now: at, rollDie, newId, recalled, recap }),
        );
        const decision = 'ok' in begun ? begun : await inSlices(begun, onWork);
        const { events, entries, row, growth, state } = timed(onWork, () =>
          outcomeOf(this.state, decision, { roomId, seq, memberId, commandId, at }),
        );
        const bytes = bytesOf(row);
        await quota.admit({ roomId, caller, events, bytes, growth }, this);
        if (await store.append(row)) {
          tellPeers({ type: 'commit', roomId, seq });
          await this.apply({ seq, memberId, events, entries, bytes }, onWork, state);
          return this.snapshots.keep({ state: this.state, seq, history: this.history });
        }
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        refusal = error;
      }

      const wasBehind = await this.catchUp();
      // Look the id up before refusing: a retried attack that already landed would read as out of turn.
      const landedAt = await store.seqOfCommand(this.id, memberId, commandId);
      if (landedAt !== null) {
        if (landedAt > this.seq) await this.catchUp();
        return;
      }
      if (!wasBehind) throw refusal ?? new Refusal('tryAgain');
    }
  }

  /** Reads the commits that another node made, or whose insert was never answered. True if there were any. */
  private async catchUp(): Promise<boolean> {
    const from = this.seq;
    for await (const commit of this.services.store.after(this.id, from)) await this.apply(commit);
    return this.seq > from;
  }

  private async apply(
    { seq, memberId, events, entries, bytes }: Landed,
    onWork?: OnWork,
    state = evolve(this.state, events),
  ): Promise<void> {
    const before = this.state;
    // Signals go by the old state meanwhile, as do the views that they are sent to.
    if (SIGHT.some((table) => state[table] !== before[table])) await inSlices(prepareSight(state));

    this.contents += growthBy(before, events);
    [this.state, this.seq] = [state, seq];
    this.history.add(memberId, bytes);
    for (const lens of timed(onWork, () => this.audience.publish(state, entries)))
      await this.snapshotFor(lens).then(
        (snapshot) => timed(onWork, () => this.services.channels.recast(lens.channel, snapshot)),
        (error: unknown) => this.audience.dismiss(lens, error),
      );
  }
}
