import type { MessageKey } from '@volya/text';
import {
  Archive,
  BookOpen,
  CalendarDays,
  HeartPulse,
  History,
  Image,
  Keyboard,
  KeyRound,
  type LucideIcon,
  Mail,
  Moon,
  Package,
  Pause,
  Play,
  Settings2,
  SlidersHorizontal,
  Sparkles,
  TableOfContents,
  UserPlus,
  Users,
} from 'lucide-react';
import { useCommand, usePaused, useRoom, useView } from '@/features/live/room';
import { PreferencesFields } from '@/shell/preferences-menu';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Section } from '@/ui/section';
import type { DialogName } from './dialogs';
import { useFocus } from './focus';

type Item = [dialog: DialogName, icon: LucideIcon, label: MessageKey];

function Items({ title, items }: { title: string; items: (Item | false | undefined)[] }) {
  const words = useWords();
  const { openDialog } = useFocus();
  const shown = items.filter((item) => Array.isArray(item));
  if (shown.length === 0) return null;
  return (
    <Section title={title}>
      <div className="grid grid-cols-2 gap-1.5">
        {shown.map(([dialog, icon, label]) => (
          <Button
            key={dialog}
            icon={icon}
            className="min-h-11 justify-start text-left leading-tight"
            onClick={() => openDialog(dialog)}
          >
            {words.find(label)}
          </Button>
        ))}
      </div>
    </Section>
  );
}

export function MenuDialog({ onClose }: { onClose(): void }) {
  const { t } = useWords();
  const { ui, isGm, viewer, connection } = useRoom();
  const { send } = useCommand();
  const inSession = useView((view) => Boolean(view.room.main?.session));
  const paused = usePaused();
  return (
    <Dialog title={t('menu.title')} onClose={onClose}>
      <Items
        title={t('menu.story')}
        items={[
          isGm && ['session', CalendarDays, inSession ? 'session.end' : 'session.start'],
          ['contents', TableOfContents, 'contents.title'],
          isGm && ['sceneRest', HeartPulse, 'rest.scene'],
          isGm && ['nightRest', Moon, 'rest.night'],
          isGm && ['award', Sparkles, 'xp.award'],
          isGm && ['scenes', Image, 'pages.scenes'],
          ['handouts', Mail, 'pages.handouts'],
          isGm && ['undo', History, 'undo.list'],
        ]}
      />
      <Items
        title={t('menu.table')}
        items={[
          isGm && ['invite', UserPlus, 'invite.open'],
          ['members', Users, 'presence.title'],
          viewer.memberId !== null && !connection.eyes && ['seatLink', KeyRound, 'seats.link'],
          isGm && ['room', Settings2, 'room.title'],
          isGm && ['campaignFile', Archive, 'campaignFile.title'],
        ]}
      />
      {isGm && (
        <Button
          icon={paused ? Play : Pause}
          onClick={() => send({ type: 'room.edit', paused: !paused }, onClose)}
        >
          {t(paused ? 'room.resume' : 'room.pause')}
        </Button>
      )}
      <Items
        title={t('menu.room')}
        items={[
          ['rulebook', BookOpen, 'rulebook.title'],
          ['house', SlidersHorizontal, 'house.title'],
          matchMedia('(any-pointer: fine)').matches && ['shortcuts', Keyboard, 'help.shortcuts.title'],
          isGm && ui.Catalogue && ['catalogue', Package, 'catalogue.title'],
        ]}
      />
      <PreferencesFields />
    </Dialog>
  );
}
