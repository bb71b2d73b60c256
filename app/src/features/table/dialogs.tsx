import { type ComponentType, lazy, Suspense } from 'react';
import { type DialogName, useFocus } from './focus';

type DialogComponent = ComponentType<{ onClose(): void }>;

const later = (load: () => Promise<DialogComponent>) => lazy(async () => ({ default: await load() }));

// Each loads when it is first opened, so that a player's phone never fetches the GM's.
const DIALOGS: Record<DialogName, DialogComponent> = {
  invite: later(async () => (await import('@/features/members/invite')).InviteDialog),
  members: later(async () => (await import('@/features/members/members')).MembersDialog),
  picker: later(async () => (await import('@/features/characters/picker')).CharacterPicker),
  enemies: later(async () => (await import('@/features/characters/add-enemies')).AddEnemies),
  startFight: later(async () => (await import('@/features/combat/start-fight')).StartFight),
  manageFight: later(async () => (await import('@/features/combat/manage-fight')).ManageFight),
};

export function Dialogs() {
  const { dialog, openDialog } = useFocus();
  const Open = dialog && DIALOGS[dialog];
  return <Suspense>{Open && <Open onClose={() => openDialog(null)} />}</Suspense>;
}
