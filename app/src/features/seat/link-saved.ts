import { stored } from '@/shell/stored';

/** Whether this browser's user has their seat's link, or has declined it. */
export const linkSaved = (roomId: string) => stored(`linkSaved.${roomId}`, (found) => found === true);
