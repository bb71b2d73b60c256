import { useBrowse, useBrowsing } from '@/features/history/browsing';
import { LogPanel } from '@/features/log/log-panel';
import { Waiting } from '@/features/waiting/waiting';
import { later } from '@/shell/later';

const HistoryPanel = later(async () => (await import('@/features/history/history-panel')).HistoryPanel);

export function LogColumn() {
  const [browsing, browse] = [useBrowsing(), useBrowse()];
  return (
    <LogPanel
      history={browsing && <HistoryPanel browsing={browsing} />}
      waiting={<Waiting />}
      onBrowse={() => browse({})}
    />
  );
}
