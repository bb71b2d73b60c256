import type { Data } from '@volya/rules/core';
import { type GameFile, gameFileSchema } from '@volya/rules/homebrew/file/schema';
import { STARTERS } from '@volya/rules/homebrew/starters/all';
import { ArrowLeft, Swords, X } from 'lucide-react';
import { type ComponentType, useEffect, useState } from 'react';
import { stored, useStored } from '@/shell/stored';
import { useWords } from '@/shell/words';
import { Button, IconButton } from '@/ui/button';
import { Confirm } from '@/ui/dialog';
import { Logo } from '@/ui/logo';
import { LanguageButton, PreferencesButton } from '@/ui/preferences-menu';
import { Problem } from '@/ui/problem';
import { Section } from '@/ui/section';
import { newId } from './editing';
import { Editor, type EditorProps } from './editor';
import { OpenFileButton } from './files';

export interface WorkshopProps extends Pick<EditorProps, 'uiOf'> {
  PlayDialog: ComponentType<{ definition: Data; hasSample: boolean; onClose(): void }>;
}

interface Kept {
  /** Also the page's fragment while it is open. */
  key: string;
  written: GameFile;
}

/** The last edited first. */
const kept = stored<Kept[]>('games', (found) =>
  Array.isArray(found) ? found.filter((each) => each?.written?.format === 'volya-game') : [],
);

const keep = (game: Kept) => kept.set([game, ...kept.get().filter(({ key }) => key !== game.key)]);

function begin(written: GameFile): void {
  const key = newId();
  keep({ key, written });
  location.hash = key;
}

const TILE = 'flex min-w-0 grow flex-col gap-0.5 rounded-xl p-3 text-left';

function Tile({ file: { name, note = '' } }: { file: Pick<(typeof STARTERS)[number], 'name' | 'note'> }) {
  const { t, label } = useWords();
  return (
    <>
      <span className="font-display text-lg leading-tight font-semibold">
        {label(name) || t('editor.unnamed')}
      </span>
      <span className="text-muted">{label(note)}</span>
    </>
  );
}

function Shelf() {
  const { t, label } = useWords();
  const games = useStored(kept);
  const [doomed, setDoomed] = useState<Kept>();
  const grid = 'grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3';
  return (
    <div className="mx-auto flex w-full max-w-6xl flex-col gap-8 overflow-y-auto px-4 pt-4 pb-12 *:shrink-0">
      <p className="max-w-2xl text-base text-muted">{t('editor.lead')}</p>
      {games.length > 0 && (
        <Section title={t('editor.yours')} hint={t('editor.yoursHint')}>
          <ul className={grid}>
            {games.map((game) => (
              <li
                key={game.key}
                className="flex items-center rounded-xl border bg-panel pr-1 hover:border-edge"
              >
                <a href={`#${game.key}`} className={TILE}>
                  <Tile file={game.written} />
                </a>
                <IconButton
                  icon={X}
                  label={t('common.removeNamed', { name: label(game.written.name) })}
                  onClick={() => setDoomed(game)}
                />
              </li>
            ))}
          </ul>
        </Section>
      )}
      <Section title={t('editor.starters')}>
        <ul className={grid}>
          {STARTERS.map((starter) => (
            <li key={starter.id} className="flex rounded-xl border bg-panel hover:border-edge">
              <button
                type="button"
                className={TILE}
                onClick={() => begin({ ...gameFileSchema.parse(starter), id: newId() })}
              >
                <Tile file={starter} />
              </button>
            </li>
          ))}
        </ul>
      </Section>
      <div>
        <OpenFileButton onOpen={begin} />
      </div>
      {doomed && (
        <Confirm
          title={t('editor.removeTitle', { name: label(doomed.written.name) })}
          action={t('characters.remove')}
          onConfirm={() => {
            kept.set(games.filter(({ key }) => key !== doomed.key));
            setDoomed(undefined);
          }}
          onClose={() => setDoomed(undefined)}
        >
          {t('editor.removeWarning')}
        </Confirm>
      )}
    </div>
  );
}

/** The editor's own page: a shelf of drafts and starters, or one game. */
export function Workshop({ uiOf, PlayDialog }: WorkshopProps) {
  const { t, label } = useWords();
  const [key, setKey] = useState(() => location.hash.slice(1));
  const [playing, setPlaying] = useState<GameFile>();
  const [isUnsaved, setUnsaved] = useState(false);
  const written = useStored(kept).find((game) => game.key === key)?.written;
  useEffect(() => {
    const follow = () => setKey(location.hash.slice(1));
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  const title = (written && label(written.name)) || t('menu.makeGame');

  return (
    <div className={`flex h-dvh flex-col ${written ? 'bg-panel' : 'lamplit'}`}>
      <title>{`${title} · ${t('common.product')}`}</title>
      <header className="flex items-center gap-2 border-b px-2 py-1.5 sm:px-4">
        {written ? (
          <IconButton icon={ArrowLeft} label={t('editor.yours')} onClick={() => location.assign('#')} />
        ) : (
          <a href="/" aria-label={t('common.home')} className="grid size-tap place-items-center">
            <Logo />
          </a>
        )}
        <h1 className="min-w-0 grow truncate font-display text-xl font-semibold">{title}</h1>
        <LanguageButton />
        <PreferencesButton />
      </header>
      <main className="flex min-h-0 grow flex-col">
        {isUnsaved && (
          <div className="px-4 py-2">
            <Problem>{t('editor.notKept')}</Problem>
          </div>
        )}
        {written ? (
          <Editor
            key={key}
            start={written}
            onChange={(next) => setUnsaved(!keep({ key, written: next }))}
            onOpen={begin}
            uiOf={uiOf}
            finish={(file, seek) => (
              <Button
                tone={file ? 'primary' : 'plain'}
                icon={Swords}
                onClick={() => (file ? setPlaying(file) : seek())}
              >
                {t('editor.play')}
              </Button>
            )}
          />
        ) : (
          <Shelf />
        )}
      </main>
      {playing && (
        <PlayDialog
          definition={playing}
          hasSample={playing.characters.length > 0 && playing.enemies.length > 0}
          onClose={() => setPlaying(undefined)}
        />
      )}
    </div>
  );
}
