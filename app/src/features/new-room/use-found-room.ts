import { useMutation } from '@tanstack/react-query';
import type { FoundedRoom, NewRoom } from '@volya/protocol';
import { HOMEBREW } from '@volya/rules/homebrew/file/limits';
import { roomPath, saveSeat } from '@/live/saved-seats';
import { api } from '@/shell/api';
import { preferences } from '@/shell/preferences';
import { useWords } from '@/shell/words';
import { passwordHeaders } from './founder-fields';

/** Makes a room, keeps the GM's seat and goes there. */
export function useFoundRoom() {
  const { t, locale } = useWords();
  return useMutation({
    async mutationFn({ typedName, ...room }: Omit<NewRoom, 'nickname'> & { typedName?: string | undefined }) {
      if (typedName !== undefined) preferences.nickname.set(typedName.trim());
      const nickname = preferences.nickname.get() || t('roles.gm');
      const { roomId, token } = await api<FoundedRoom>('/rooms', {
        body: { ...room, nickname, lang: locale },
        headers: passwordHeaders(),
      });
      // A sample's name is the server's to choose, and replaces this one on arrival.
      saveSeat({ roomId, token, role: 'gm', game: room.game ?? HOMEBREW, name: room.name ?? '…' });
      location.assign(roomPath(roomId));
    },
  });
}
