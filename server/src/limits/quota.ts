import { inMegabytes } from '@volya/protocol';
import type { Decision } from '@volya/room';
import type { Settings } from '../settings';

const MB = 1024 * 1024;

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

/** Room past the quota for ending seats, so that whoever filled a room can still be put out of it. */
const RESERVE = 1.05;

/** The decision, or a refusal if a room that has `stored` bytes of history may not add it. */
export function withinQuota(decision: Decision, stored: number, quota: number): Decision {
  if (!decision.ok || stored < quota) return decision;
  const endsSeat = decision.events.some(
    (event) => event.type !== 'stepTaken' && event.table === (event.type === 'removed' ? 'members' : 'keys'),
  );
  return endsSeat && stored < RESERVE * quota
    ? decision
    : { ok: false, code: 'logFull', details: { megabytes: inMegabytes(quota) } };
}
