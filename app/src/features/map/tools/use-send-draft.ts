import type { Intent } from '@volya/protocol';
import { useCommand } from '@/live/room';
import { afterView } from '@/live/use-setting';
import { useBoard } from '../surface/use-board';

/** Sends what has been drawn. Its draft stays on show until the server has answered. */
export function useSendDraft() {
  const { passing } = useBoard();
  const { send } = useCommand();
  return (intent: Intent, draft = passing.draft) => {
    const clear = afterView(() => passing.draft === draft && passing.setDraft(null));
    passing.setDraft(draft);
    send(intent, clear, clear);
  };
}
