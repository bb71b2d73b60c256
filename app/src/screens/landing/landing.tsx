import { PencilRuler, Swords } from 'lucide-react';
import { ImportButton } from '@/features/new-room/import';
import { NewRoomForm } from '@/features/new-room/new-room-form';
import { useFoundRoom } from '@/features/new-room/use-found-room';
import { useServer } from '@/features/new-room/use-server';
import { RoomList } from '@/features/seat/room-list';
import { GAMES } from '@/screens/games/registry';
import { useWords } from '@/shell/words';
import { Button, buttonClass } from '@/ui/button';
import { Die } from '@/ui/die';
import { Logo, Splash } from '@/ui/logo';
import { LanguageButton, PreferencesButton } from '@/ui/preferences-menu';
import { Failure } from '@/ui/problem';
import { WithWords } from '@/ui/with-words';

function Samples() {
  const words = useWords();
  const { t } = words;
  const founding = useFoundRoom();
  const start = (game: string) => founding.mutate({ game, sample: true });
  return (
    <div className="grid gap-3 sm:grid-cols-2">
      {GAMES.map(({ id, name, tagline, sides }) => (
        <section
          key={id}
          aria-label={name(words)}
          className="flex flex-col gap-3 rounded-2xl border bg-panel p-4"
        >
          <div className="flex grow items-start gap-3" data-fresh>
            <Die sides={sides} face={sides} look="lit" className="size-12" />
            <div>
              <h2 className="font-display text-2xl font-semibold">{name(words)}</h2>
              <p className="text-muted">{tagline(words)}</p>
            </div>
          </div>
          <Button icon={Swords} className="min-h-11" busy={founding.isPending} onClick={() => start(id)}>
            {t('landing.sample')}
          </Button>
        </section>
      ))}
      <Failure error={founding.error} />
    </div>
  );
}

function Home() {
  const isGuest = useServer()?.guestsOnly;
  const { t } = useWords();
  return (
    <div className="lamplit flex min-h-dvh flex-col">
      <title>{t('common.product')}</title>
      <header className="mx-auto flex w-full max-w-6xl items-center gap-2 px-4 py-3">
        <Logo className="size-8" />
        <span className="grow font-display text-2xl font-semibold">{t('common.product')}</span>
        <LanguageButton />
        <PreferencesButton />
      </header>
      <main className="mx-auto grid w-full max-w-6xl grow grid-cols-1 content-center gap-x-14 gap-y-8 px-4 pt-4 pb-16 lg:grid-cols-[1fr_23rem]">
        <div className="flex flex-col justify-center gap-5">
          <h1 className="whitespace-pre-line font-display text-4xl leading-[1.05] font-bold sm:text-6xl">
            {t('landing.headline')}
          </h1>
          <p className="mb-2 max-w-xl text-base text-muted sm:text-lg">{t('landing.lead')}</p>
          {isGuest ? (
            <p className="max-w-xl font-medium text-accent">{t('sharing.guestsOnly')}</p>
          ) : (
            <Samples />
          )}
        </div>
        <div hidden={isGuest} className="flex flex-col gap-2 self-end">
          <NewRoomForm games={GAMES} />
          <a href="/editor" className={`${buttonClass('quiet')} px-3`}>
            <PencilRuler aria-hidden className="size-4 shrink-0" />
            {t('menu.makeGame')}
          </a>
          <ImportButton />
        </div>
        <RoomList games={GAMES} />
      </main>
    </div>
  );
}

export const Landing = () => (
  <WithWords parts={['dialogs', ...GAMES.map(({ id }) => id)]} meanwhile={<Splash />}>
    <Home />
  </WithWords>
);
