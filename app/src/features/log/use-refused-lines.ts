import type { Addressee } from '@volya/protocol';
import { useEffect, useEffectEvent } from 'react';
import { useRoom, useView } from '@/live/room';
import { type Line, useLineEditor } from '@/model/use-chat-draft';
import { wordError } from '@/shell/api';
import { useWords } from '@/shell/words';
import { toast } from '@/ui/toaster';

/** Brings back to the chat box what the server has refused. Two lines are never joined, since one may be a secret. */
export function useRefusedLines() {
  const words = useWords();
  const { connection } = useRoom();
  const editLine = useLineEditor();

  const [members, characters] = [useView((view) => view.members), useView((view) => view.characters)];
  const nameOf = (to: Addressee) =>
    (to !== 'gm' && ('memberId' in to ? members[to.memberId] : characters[to.characterId])?.name) ||
    words.t('roles.gm');

  const putBack = (refused: Line) =>
    editLine(({ text, held = [] }) => (text ? { held: [...held, refused] } : refused));

  const followEarlier = useEffectEvent(() => {
    for (const { command, answered } of connection.takeEarlier())
      answered.catch((reason: unknown) => {
        toast(wordError(words, reason));
        if (command.type === 'chat.send')
          putBack({
            text: command.text,
            to: command.to ? { addressee: command.to, name: nameOf(command.to) } : null,
          });
      });
  });
  useEffect(() => followEarlier(), []);

  return putBack;
}
