import clsx from 'clsx';
import { SheetPanel } from '@/features/characters/sheet-panel';
import { GaugeHistory } from '@/features/history/gauge-history';
import { Belongings } from '@/features/things/belongings';
import { Pausable } from '@/kit/pausable';
import { SHELVES, useLayout, useSetLayout } from '@/model/layout';
import { later } from '@/shell/later';
import { useWords } from '@/shell/words';
import { Boundary } from '@/ui/boundary';

const Journal = later(async () => (await import('@/features/journal/journal')).Journal);
const Stores = later(async () => (await import('@/features/things/loot-and-stash')).Stores);

/** A sheet, or the journal. The sheet stays laid out meanwhile, and so keeps its scroll. */
export function SideColumn() {
  const { t } = useWords();
  const shelf = useLayout(({ shelf }) => shelf);
  const readId = useLayout(({ trail }) => trail.at(-1));
  const setLayout = useSetLayout();
  const isSheet = shelf === 'sheet';
  return (
    <>
      <nav
        aria-label={t('tabs.journal')}
        className={clsx('flex shrink-0 border-b', isSheet && 'max-lg:hidden')}
      >
        {SHELVES.map((each) => (
          <button
            key={each}
            type="button"
            aria-current={each === shelf || undefined}
            className={clsx(
              'min-h-tap grow px-1 font-medium -outline-offset-2',
              each === shelf
                ? 'text-accent shadow-[inset_0_-2px_0_currentColor]'
                : 'text-muted hover:text-ink',
              each === 'sheet' && 'max-lg:hidden',
            )}
            onClick={() => setLayout({ shelf: each, ...(each === shelf && { trail: [] }) })}
          >
            {t(`tabs.${each}`)}
          </button>
        ))}
      </nav>
      <div className="relative min-h-0 grow">
        <div data-sheets className={clsx('absolute inset-0 overflow-y-auto', !isSheet && 'invisible')}>
          <Boundary>
            <SheetPanel GaugeHistory={GaugeHistory} Belongings={Belongings} />
          </Boundary>
        </div>
        {!isSheet && (
          <section
            key={shelf === 'pages' ? readId : shelf}
            aria-label={t(`tabs.${shelf}`)}
            className="absolute inset-0 flex flex-col gap-3 overflow-y-auto px-4 py-3 *:shrink-0"
          >
            <Boundary>
              {shelf === 'things' ? (
                <Pausable>
                  <Stores />
                </Pausable>
              ) : (
                <Journal shelf={shelf} />
              )}
            </Boundary>
          </section>
        )}
      </div>
    </>
  );
}
