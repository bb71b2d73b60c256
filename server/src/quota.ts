import type { Settings } from './settings';

const MB = 1024 * 1024;

/** A room's storage is split, so that no number of maps can stop play. */
export const pictureQuota = ({ maxRoomMb }: Pick<Settings, 'maxRoomMb'>): number => 0.6 * maxRoomMb * MB;
