import {
  Archive,
  Bell,
  BookOpen,
  CalendarDays,
  Dices,
  Feather,
  History,
  Image,
  Keyboard,
  KeyRound,
  type LucideIcon,
  Megaphone,
  Package,
  PencilRuler,
  Plus,
  Settings2,
  SlidersHorizontal,
  Swords,
  TableOfContents,
  UserPlus,
  Users,
  Volume2,
} from 'lucide-react';
import { useGameUi } from '@/kit/game-ui';
import { useIsFighting, useRoom, useView } from '@/live/room';
import type { useOpenDialog } from '@/model/dialog';
import { useShownScene } from '@/model/scene';
import { useUpkeep } from '@/model/use-upkeep';
import { useWords } from '@/shell/words';

export type Item = [dialog: Parameters<ReturnType<typeof useOpenDialog>>[0], icon: LucideIcon, label: string];

const offered = (...items: (Item | false | undefined)[]) => items.filter((item) => Array.isArray(item));

/** All that the viewer can open, by the menu's sections. `play` has buttons of its own, and is only searched. */
export function useMenu(): Record<'story' | 'table' | 'room' | 'play', Item[]> {
  const { t } = useWords();
  const { isGm, viewer, connection } = useRoom();
  const ui = useGameUi();
  const inSession = useView((view) => Boolean(view.room.main?.session));
  const isFighting = useIsFighting();
  const hasSound = useShownScene()?.sound !== undefined;
  const upkeep = useUpkeep();
  const isMember = viewer.memberId !== null;
  return {
    story: offered(
      isGm && ['session', CalendarDays, t(inSession ? 'session.end' : 'session.start')],
      ['contents', TableOfContents, t('contents.title')],
      ...(isGm ? upkeep : []),
      isGm && ['scenes', Image, t('pages.scenes')],
      isMember ? ['undo', History, t('undo.list')] : ['journal', BookOpen, t('tabs.journal')],
      hasSound && ['volume', Volume2, t('sound.volume')],
    ),
    table: offered(
      isGm && ['invite', UserPlus, t('invite.open')],
      ['members', Users, t('presence.title')],
      isMember && !connection.eyes && ['seatLink', KeyRound, t('seats.link')],
      isMember && !connection.eyes && ['notices', Bell, t('notices.title')],
      isGm && ['mirrors', Megaphone, t('mirrorLog')],
      isGm && ['room', Settings2, t('room.title')],
      isGm && ['campaignFile', Archive, t('campaignFile.title')],
    ),
    room: offered(
      ['rulebook', BookOpen, t('rulebook.title')],
      ui.game.houseRules.length > 0 && ['house', SlidersHorizontal, t('house.title')],
      isGm && ['editor', PencilRuler, t(ui.Editor ? 'menu.editGame' : 'menu.makeGame')],
      matchMedia('(any-pointer: fine)').matches && ['shortcuts', Keyboard, t('help.shortcuts.title')],
      isGm && ui.Catalogue && ['catalogue', Package, t('catalogue.title')],
    ),
    play: offered(
      isGm &&
        (isFighting ? ['manageFight', Swords, t('fight.manage')] : ['startFight', Swords, t('fight.start')]),
      isGm && ['request', Dices, t('request.title')],
      isGm && ['enemies', Plus, t('enemies.add')],
      isGm && ['npc', Plus, t('people.add')],
      isMember && ['picker', Plus, t('pick.forGm')],
      isMember && ['post', Feather, t('post.open')],
      ['menu', Settings2, t('preferences.title')],
    ),
  };
}
