import { Dices, Menu, UserPlus } from 'lucide-react';
import { useRoom, useView } from '@/features/live/room';
import { PresenceButton } from '@/features/members/presence';
import { useShownScene } from '@/features/scenes/page-view';
import { UndoButton } from '@/features/undo/undo-button';
import { LanguageButton } from '@/shell/preferences-menu';
import { useWords } from '@/shell/words';
import { Button, IconButton } from '@/ui/button';
import { Logo } from '@/ui/logo';
import { Banners } from './banners';
import { useFocus } from './focus';

export function Header() {
  const words = useWords();
  const { t } = words;
  const { ui, isGm, viewer } = useRoom();
  const { openDialog, replay } = useFocus();
  const name = useView((view) => view.room.main?.name ?? '');
  const scene = useShownScene();
  return (
    <header className="border-b bg-panel">
      <div className="flex items-center gap-0.5 px-1 py-0.5 lg:gap-1.5 lg:px-3 lg:py-1.5">
        <a
          href="/"
          aria-label={t('common.home')}
          className="grid size-tap shrink-0 place-items-center rounded-lg"
        >
          <Logo />
        </a>
        <div className="flex min-w-0 grow items-baseline gap-3">
          <h1 className="truncate font-display text-lg font-semibold lg:text-xl">{words.label(name)}</h1>
          {scene && (
            <p className="truncate font-display text-lg text-muted max-lg:hidden">
              {words.label(scene.title)}
            </p>
          )}
          <p className="caption shrink-0 max-sm:hidden">
            {words.find(`${ui.game.id}.name`)} · {t(`roles.${viewer.role}`)}
          </p>
        </div>
        <PresenceButton />
        {isGm && !replay && (
          <>
            <Button icon={UserPlus} className="shrink-0 max-sm:hidden" onClick={() => openDialog('invite')}>
              {t('invite.open')}
            </Button>
            <Button
              icon={Dices}
              data-shortcut="request"
              className="shrink-0 px-0 md:px-3"
              onClick={() => openDialog('request')}
            >
              <span className="max-md:sr-only">{t('request.title')}</span>
            </Button>
            <UndoButton />
          </>
        )}
        <span className={isGm ? 'max-sm:hidden' : undefined}>
          <LanguageButton />
        </span>
        <IconButton icon={Menu} label={t('menu.title')} onClick={() => openDialog('menu')} />
      </div>
      <Banners />
    </header>
  );
}
