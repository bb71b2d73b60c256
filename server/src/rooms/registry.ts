import { getHeapStatistics } from 'node:v8';
import { LIMITS } from '@volya/protocol';
import { WEIGHED, weightOf } from '@volya/room';
import { refuse, sum } from '@volya/rules/core';
import type { GameBundle } from '@volya/text';
import { gameOfRoom } from '../games';
import { breathe } from '../limits/breathe';
import { LiveRoom, type RoomServices } from './live-room';
import { requireRoom } from './stored';

const LARGE_ROOM_BYTES = LIMITS.commitBytes;

interface Tenancy {
  room: Promise<LiveRoom>;
  users: number;
  loaded?: LiveRoom;
  eviction?: NodeJS.Timeout;
}

export interface Lease {
  room: LiveRoom;
  release(): void;
}

/** The rooms that are in memory. One is loaded when first asked for, and leaves when nobody has used it for a while. */
export class Registry {
  private readonly tenancies = new Map<string, Tenancy>();

  constructor(
    private readonly services: RoomServices,
    readonly games: readonly GameBundle[],
    private readonly idleMs: number,
    /** Other processes may be writing to the same database. */
    private readonly onPostgres = false,
    /** Past this in all, no more large rooms are opened. Their undo steps and views take as much again. */
    private readonly maxContents = getHeapStatistics().heap_size_limit / 4,
  ) {}

  get size(): number {
    return this.tenancies.size;
  }

  peek(roomId: string): LiveRoom | undefined {
    return this.tenancies.get(roomId)?.loaded;
  }

  loaded(): LiveRoom[] {
    return [...this.tenancies.values()].flatMap(({ loaded }) => loaded ?? []);
  }

  gameNamed(id: string): GameBundle {
    return gameOfRoom(this.games, id);
  }

  async lease(roomId: string): Promise<Lease> {
    const tenancy: Tenancy = this.tenancies.get(roomId) ?? { room: this.load(roomId), users: 0 };
    this.tenancies.set(roomId, tenancy);
    tenancy.users++;
    clearTimeout(tenancy.eviction);
    const evict = () => {
      if (this.tenancies.get(roomId) === tenancy) this.tenancies.delete(roomId);
    };
    const release = () => {
      if (--tenancy.users === 0) tenancy.eviction = setTimeout(evict, this.idleMs).unref();
    };
    try {
      tenancy.loaded = await tenancy.room;
      return { room: tenancy.loaded, release };
    } catch (error) {
      evict();
      throw error;
    }
  }

  /** Another node may just have seated the caller, or removed them, so the room is brought up to date first. */
  async use<Result>(roomId: string, work: (room: LiveRoom) => Result | Promise<Result>): Promise<Result> {
    const { room, release } = await this.lease(roomId);
    try {
      if (room.deleted) refuse('noSuchRoom');
      if (this.onPostgres) await room.refresh();
      return await work(room);
    } finally {
      release();
    }
  }

  /** Waits for every command under way. */
  async drain(): Promise<void> {
    await Promise.allSettled([...this.tenancies.values()].map(async ({ room }) => (await room).idle()));
  }

  private makeRoomFor(contents: number): void {
    const fits = () => sum(this.loaded().map((room) => room.contents)) + contents <= this.maxContents;
    for (const [roomId, { users }] of this.tenancies)
      if (users === 0 && !fits()) this.tenancies.delete(roomId);
    if (this.loaded().length > 0 && !fits()) refuse('serverFull');
  }

  private async load(roomId: string): Promise<LiveRoom> {
    const { db, store } = this.services;
    const { game, wording } = this.gameNamed((await requireRoom(db, roomId)).game);
    const loaded = await store.load(roomId, game);
    let contents = 0;
    for (const table of WEIGHED)
      for (const record of loaded.state[table].values()) {
        contents += weightOf(record);
        await breathe();
      }
    if (contents > LARGE_ROOM_BYTES) this.makeRoomFor(contents);
    const room = new LiveRoom(roomId, { ...loaded, contents }, wording, this.services);
    this.services.onOpened?.(room);
    return room;
  }
}
