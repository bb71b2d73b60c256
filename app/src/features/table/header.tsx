import { Menu, UserPlus, WifiOff } from 'lucide-react';
import { useLivePart } from '@/features/live/cache';
import { useRoom, useView } from '@/features/live/room';
import { PresenceButton } from '@/features/members/presence';
import { LanguageButton } from '@/shell/preferences-menu';
import { useWords } from '@/shell/words';
import { Button, IconButton } from '@/ui/button';
import { Logo } from '@/ui/logo';
import { useFocus } from './focus';

function ConnectionBanner() {
  const { t } = useWords();
  const state = useLivePart(useRoom().connection.token, 'status')?.state;
  if (state !== 'offline' && state !== 'stalled') return null;
  return (
    <p
      role="alert"
      className="flex items-center justify-center gap-2 bg-heart px-3 py-1.5 font-semibold text-table"
    >
      <WifiOff aria-hidden className="size-4 shrink-0" />
      {t(`connection.${state}`)}
    </p>
  );
}

export function Header() {
  const words = useWords();
  const { t } = words;
  const { ui, isGm, viewer } = useRoom();
  const { openDialog } = useFocus();
  const name = useView((view) => view.room.main?.name ?? '');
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
          <p className="caption shrink-0 max-sm:hidden">
            {words.find(`${ui.game.id}.name`)} · {t(`roles.${viewer.role}`)}
          </p>
        </div>
        <PresenceButton />
        {isGm && (
          <Button icon={UserPlus} className="shrink-0 px-0 sm:px-3" onClick={() => openDialog('invite')}>
            <span className="max-sm:sr-only">{t('invite.open')}</span>
          </Button>
        )}
        <LanguageButton />
        <IconButton icon={Menu} label={t('menu.title')} onClick={() => openDialog('menu')} />
      </div>
      <ConnectionBanner />
    </header>
  );
}
