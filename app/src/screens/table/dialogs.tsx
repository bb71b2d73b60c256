import { type ComponentType, useEffect } from 'react';
import { useShortcuts } from '@/features/shortcuts/shortcuts';
import { useGameUi } from '@/kit/game-ui';
import { type AskedDialog, useDialog, useOpenDialog } from '@/model/dialog';
import { later } from '@/shell/later';
import { useAfterPaint } from '@/shell/use-after-paint';
import { Boundary } from '@/ui/boundary';
import { WithWords } from '@/ui/with-words';

function Catalogue({ onClose }: { onClose(): void }) {
  const ui = useGameUi();
  return ui.Catalogue && <ui.Catalogue onClose={onClose} />;
}

function Editor({ onClose }: { onClose(): void }) {
  const ui = useGameUi();
  useEffect(() => {
    if (ui.Editor) return;
    // The rules of this room are built in, so the game that is made is another room's.
    open('/editor');
    onClose();
  });
  return ui.Editor && <ui.Editor onClose={onClose} />;
}

const DIALOGS = {
  menu: later(async () => (await import('./menu')).MenuDialog),
  savedRolls: later(async () => (await import('@/features/log/saved-rolls-dialog')).SavedRollsDialog),
  invite: later(async () => (await import('@/features/members/invite')).InviteDialog),
  members: later(async () => (await import('@/features/members/members')).MembersDialog),
  picker: later(async () => (await import('@/features/character-builder/picker')).CharacterPicker),
  enemies: later(async () => (await import('@/features/character-builder/add-enemies')).AddEnemies),
  startFight: later(async () => (await import('@/features/combat/start-fight')).StartFight),
  manageFight: later(async () => (await import('@/features/combat/manage-fight')).ManageFight),
  rest: later(async () => (await import('@/features/campaign/rest')).RestDialog),
  edit: later(async () => (await import('@/features/character-builder/edit')).EditDialog),
  award: later(async () => (await import('@/features/campaign/award')).AwardDialog),
  house: later(async () => (await import('@/features/campaign/house-rules')).HouseRulesDialog),
  rulebook: later(async () => (await import('@/features/campaign/rulebook')).RulebookDialog),
  catalogue: Catalogue,
  editor: Editor,
  request: later(async () => (await import('@/features/checks/request')).RequestDialog),
  undo: later(async () => (await import('@/features/undo/undo-list')).UndoList),
  scenes: later(async () => (await import('@/features/scenes/scenes')).ScenesDialog),
  search: later(async () => (await import('./search')).SearchDialog),
  volume: later(async () => (await import('@/features/scenes/ambience')).VolumeDialog),
  journal: later(async () => (await import('@/features/journal/journal')).JournalDialog),
  npc: later(async () => (await import('@/features/character-builder/add-npc')).AddNpc),
  conditions: later(async () => (await import('@/features/characters/conditions')).ConditionsDialog),
  line: later(async () => (await import('@/features/log/line-actions')).LineActions),
  post: later(async () => (await import('@/features/log/composer')).Composer),
  notices: later(async () => (await import('@/features/waiting/notices')).NoticesDialog),
  mirrors: later(async () => (await import('@/features/waiting/mirrors')).MirrorsDialog),
  seatLink: later(async () => (await import('@/features/members/seat-link')).OwnSeatLinkDialog),
  room: later(async () => (await import('@/features/members/room-settings')).RoomSettings),
  contents: later(async () => (await import('@/features/history/contents')).ContentsDialog),
  session: later(async () => (await import('@/features/history/session')).SessionDialog),
  campaignFile: later(async () => (await import('@/features/campaign/export')).ExportDialog),
  handOut: later(async () => (await import('@/features/members/hand-out')).HandOutDialog),
  shortcuts: later(async () => (await import('@/features/shortcuts/shortcuts-dialog')).ShortcutsDialog),
} satisfies { [Name in AskedDialog['name']]: ComponentType<AskedDialog & { name: Name; onClose(): void }> };

export function Dialogs({ dormant }: { dormant: boolean }) {
  const dialog = useDialog();
  const openDialog = useOpenDialog();
  useEffect(() => {
    if (dormant) openDialog(null);
  }, [dormant, openDialog]);
  useShortcuts(!dormant, openDialog);
  const isDue = useAfterPaint(dialog !== null);
  const Open = dialog && (DIALOGS[dialog.name] as ComponentType<AskedDialog & { onClose(): void }>);
  return (
    <Boundary resetOn={dialog}>
      {/* The tap is answered at once, while the dialog is being drawn, or its code is still on its way. */}
      {Open && (
        <div className="pointer-events-none fixed inset-0 z-50 bg-[#000]/60 [body:has(dialog[open])_&]:hidden" />
      )}
      {Open && isDue && (
        <WithWords parts={['dialogs']}>
          <Open {...dialog} onClose={() => openDialog(null)} />
        </WithWords>
      )}
    </Boundary>
  );
}
