import clsx from 'clsx';
import { Dices, Menu, Search, UserPlus, Volume2 } from 'lucide-react';
import { useReplay } from '@/features/history/browsing';
import { PresenceButton } from '@/features/members/presence';
import { StepButton } from '@/features/undo/undo-button';
import { useRoom, useView } from '@/live/room';
import { useOpenDialog } from '@/model/dialog';
import { useShownScene } from '@/model/scene';
import { useWords } from '@/shell/words';
import { Button, IconButton } from '@/ui/button';
import { Logo } from '@/ui/logo';
import { LanguageButton } from '@/ui/preferences-menu';
import { Banners } from './banners';

export function Header({ dormant }: { dormant: boolean }) {
  const words = useWords();
  const { t } = words;
  const { isGm, viewer, wording, connection } = useRoom();

  const openDialog = useOpenDialog();
  const replay = useReplay();
  const name = useView((view) => view.room.main?.name ?? '');
  const scene = useShownScene();
  const floats = viewer.memberId !== null && !replay;
  const aside = floats && 'low:hidden';
  return (
    // On a phone's side, a player's is only its buttons, in the corner of the scene.
    <header
      className={clsx(
        'border-b bg-panel',
        floats &&
          'low:pointer-events-none low:absolute low:top-0 low:right-0 low:z-40 low:flex low:max-w-md low:flex-col low:items-end low:gap-1 low:border-0 low:bg-transparent low:p-1.5 low:*:floating',
      )}
    >
      <div className="group flex items-center gap-0.5 px-1 py-0.5 lg:gap-1.5 lg:px-3 lg:py-1.5 low:px-0.5">
        <a
          href="/"
          aria-label={t('common.home')}
          className={clsx('grid size-tap shrink-0 place-items-center rounded-lg', aside)}
        >
          <Logo />
        </a>
        <div className={clsx('flex min-w-0 grow items-baseline gap-3', floats && 'low:sr-only')}>
          <h1 className="truncate font-display text-lg font-semibold lg:text-xl">{words.label(name)}</h1>
          {scene && (
            <p className="truncate font-display text-lg text-muted max-lg:hidden">
              {words.label(scene.title)}
            </p>
          )}
          <p className="caption shrink-0 max-sm:hidden">
            {wording.name(words)} · {t(`roles.${viewer.role}`)}
          </p>
        </div>
        {scene?.sound && (
          <IconButton
            icon={Volume2}
            label={t('sound.volume')}
            className={clsx(isGm && 'max-sm:hidden', aside)}
            onClick={() => openDialog('volume')}
          />
        )}
        <span className={clsx('flex max-sm:group-has-data-[shortcut=redo]:hidden', aside)}>
          <PresenceButton />
        </span>
        {viewer.memberId !== null && !replay && (
          <IconButton
            icon={Search}
            label={t('search.title')}
            data-shortcut="find"
            className="max-lg:hidden"
            onClick={() => openDialog('search')}
          />
        )}
        {isGm && !replay && (
          <>
            <Button
              icon={UserPlus}
              className="shrink-0 max-sm:hidden low:hidden"
              onClick={() => openDialog('invite')}
            >
              {t('invite.open')}
            </Button>
            <Button
              icon={Dices}
              data-shortcut="request"
              className="shrink-0 px-0 lg:px-3"
              onClick={() => openDialog('request')}
            >
              <span className="max-lg:sr-only">{t('request.title')}</span>
            </Button>
          </>
        )}
        {viewer.memberId !== null && !connection.eyes && !replay && (
          <>
            <StepButton way="redo" dormant={dormant} />
            <StepButton way="undo" dormant={dormant} />
          </>
        )}
        <span
          className={clsx(isGm ? 'max-sm:hidden' : 'max-sm:group-has-data-[shortcut=undo]:hidden', aside)}
        >
          <LanguageButton />
        </span>
        <IconButton icon={Menu} label={t('menu.title')} onClick={() => openDialog('menu')} />
      </div>
      <Banners />
    </header>
  );
}
