import { useLivePart } from '@/features/live/cache';
import { useRoom } from '@/features/live/room';
import { ChatBox } from './chat-box';
import { LogList } from './log-list';

export function LogPanel() {
  const { source, viewer } = useRoom();
  const log = useLivePart(source, 'log');
  return (
    <>
      {log && <LogList log={log} />}
      {viewer.role !== 'spectator' && <ChatBox />}
    </>
  );
}
