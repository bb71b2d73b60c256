import { useMutation } from '@tanstack/react-query';
import type { FoundedRoom, NewRoom } from '@volya/protocol';
import { HOMEBREW } from '@volya/rules/homebrew/file/limits';
import { roomPath, saveSeat } from '@/live/saved-seats';
import { api } from '@/shell/api';
import { passwordHeaders } from './room-password';

/** Makes a room, keeps the GM's seat and goes there. */
export const useFoundRoom = () =>
  useMutation({
    async mutationFn(room: NewRoom) {
      const { roomId, token } = await api<FoundedRoom>('/rooms', {
        body: { ...room, lang: document.documentElement.lang },
        headers: passwordHeaders(),
      });
      // A sample's name is the server's to choose, and replaces this one on arrival.
      saveSeat({ roomId, token, role: 'gm', game: room.game ?? HOMEBREW, name: room.name ?? '…' });
      location.assign(roomPath(roomId));
    },
  });
