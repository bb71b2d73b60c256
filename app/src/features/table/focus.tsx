import { createContext, type ReactNode, use, useMemo, useState } from 'react';
import type { DialogName } from './dialogs';

export const TABS = ['table', 'sheet', 'log'] as const;
export type Tab = (typeof TABS)[number];

function useFocusState(firstDialog: DialogName | null) {
  const [tab, setTab] = useState<Tab>('table');
  const [dialog, openDialog] = useState<DialogName | null>(firstDialog);
  const [sheetId, setSheetId] = useState<string>();
  const [actorId, setActor] = useState<string>();
  const [targets, setTargets] = useState<Record<string, string>>({});
  return useMemo(
    () => ({
      tab,
      setTab,
      dialog,
      openDialog,
      sheetId,
      showSheet(id: string) {
        setSheetId(id);
        setTab('sheet');
      },
      actorId,
      setActor,
      /** Each actor's chosen target. */
      targets,
      setTarget: (actor: string, target: string) => setTargets((chosen) => ({ ...chosen, [actor]: target })),
    }),
    [tab, dialog, sheetId, actorId, targets],
  );
}

const FocusContext = createContext<ReturnType<typeof useFocusState> | null>(null);

/** What this viewer is looking at and pointing at. None of it leaves the tab. */
export function FocusProvider({
  firstDialog,
  children,
}: {
  firstDialog: DialogName | null;
  children: ReactNode;
}) {
  return <FocusContext value={useFocusState(firstDialog)}>{children}</FocusContext>;
}

export function useFocus() {
  const focus = use(FocusContext);
  if (!focus) throw new Error('useFocus needs a table above it.');
  return focus;
}
