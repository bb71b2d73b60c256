import { inMegabytes, LIMITS, MB, type Viewer } from '@volya/protocol';
import type { RoomEvent } from '@volya/room';
import { refuse } from '@volya/rules/core';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { WrittenBytes } from '../commits/written-bytes';
import type { Settings } from '../settings';
import type { Spend } from './rates';

/** In bytes. A room's storage is split, so that no number of maps can stop play. */
export const quotaOf = ({ maxRoomMb }: Pick<Settings, 'maxRoomMb'>) => ({
  pictures: 0.6 * maxRoomMb * MB,
  log: 0.4 * maxRoomMb * MB,
});

/** In bytes. Wide enough for the file of any room that this server would hold: base64 adds a third. */
export const campaignFileLimits = ({ maxRoomMb }: Pick<Settings, 'maxRoomMb'>) => ({
  packed: maxRoomMb * MB,
  unpacked: 1.5 * maxRoomMb * MB,
});

/** Of a room's history and contents, the last part is kept for its GMs, and no player writes more than a share. */
const SHARES = { players: 0.9, onePlayer: 0.25 } as const;

/** A commit of play is no larger than this. */
const ORDINARY_BYTES = 4096;

/** Past its limit a room still takes about two evenings a day from each member, in commits of each of these sizes. */
export const TRICKLE = { bytesADay: 2 * MB, sizes: [ORDINARY_BYTES / 2, 8 * ORDINARY_BYTES] } as const;

/** A stroke, a line of notes or a ready character still fits a full room, up to this much of its limit. */
const SMALL_GROWTH = { bytes: 2 * ORDINARY_BYTES, upTo: 1.25 } as const;

/** A commit that is about to be stored. */
interface Writing {
  roomId: string;
  caller: Viewer;
  events: readonly RoomEvent[];
  bytes: number;
  /** What it adds to the room's contents. */
  growth: number;
}

/** Or a redo. */
export const isUndo = (events: readonly RoomEvent[]): boolean =>
  events.some((event) => event.type === 'stepReversed');

/** Whether a room may store more. */
export class Quota {
  private readonly trickle = new RateLimiterMemory({ points: TRICKLE.bytesADay, duration: 24 * 3600 });

  constructor(
    readonly historyLimit: number,
    private readonly spend: Spend,
  ) {}

  /** Undefined, and at no cost, for what is plainly allowed. */
  admit(
    writing: Writing,
    { history, contents }: { history: WrittenBytes; contents: number },
  ): Promise<void> | undefined {
    const { roomId, caller, events, bytes, growth } = writing;
    const isGm = caller.role === 'gm';
    const share = isGm ? 1 : SHARES.players;
    const slack = growth <= SMALL_GROWTH.bytes ? SMALL_GROWTH.upTo : 1;
    if (growth > 0 && contents + growth > slack * share * LIMITS.contentsBytes)
      refuse('contentsFull', { megabytes: inMegabytes(share * LIMITS.contentsBytes) });
    const ownLimit = SHARES.onePlayer * this.historyLimit;
    if (history.total >= share * this.historyLimit)
      return this.admitPastLimit(writing, () =>
        refuse('logFull', { megabytes: inMegabytes(this.historyLimit) }),
      );
    if (!isGm && history.of(caller.memberId) >= ownLimit)
      return this.admitPastLimit(writing, () => refuse('shareFull', { megabytes: inMegabytes(ownLimit) }));
    if (bytes <= ORDINARY_BYTES || isRemoval(events)) return undefined;
    // Counted apart, so that heavy preparation holds up neither a large fight nor an undo.
    const kind = isUndo(events) ? 'undo' : bytes > TRICKLE.sizes[1] ? 'large' : 'middling';
    return this.spend('written', `${roomId}/${caller.memberId}/${kind}`, Math.min(bytes, LIMITS.commitBytes));
  }

  private async admitPastLimit(
    { roomId, caller, events, bytes }: Writing,
    turnAway: () => never,
  ): Promise<void> {
    if (isRemoval(events)) return;
    const size = TRICKLE.sizes.findIndex((most) => bytes <= most);
    if (size === -1 && !isUndo(events)) turnAway();
    const kind = events.some((event) => 'table' in event && KEEPING_ORDER.includes(event.table))
      ? 'order'
      : size;
    const { consumedPoints } = await this.trickle.penalty(`${roomId}/${caller.memberId}/${kind}`, bytes);
    if (consumedPoints - bytes >= TRICKLE.bytesADay) turnAway();
  }
}

/** Pausing, locking and replacing links have a trickle of their own. */
const KEEPING_ORDER = ['room', 'keys', 'members'];
const REMOVABLE = [
  'members',
  'tokens',
  'characters',
  'scenes',
  'handouts',
  'bestiary',
  'catalogue',
  'fog',
  'drawings',
  'walls',
  'doors',
  'lights',
  'pins',
  'folders',
  'piles',
];

/** Tidying is never refused, since there is only so much to take away. Not by an undo, which could bring as much back, nor where one thing makes way for another. */
const isRemoval = (events: readonly RoomEvent[]): boolean =>
  !isUndo(events) &&
  events.some((event) => event.type === 'removed' && REMOVABLE.includes(event.table)) &&
  !events.some((event) => event.type === 'written' && ['sheets', 'drawings'].includes(event.table));
