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
