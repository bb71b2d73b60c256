import { LIMITS } from '@volya/protocol';
import { foldText } from '@volya/rules/core';
import clsx from 'clsx';
import { Flag, type LucideIcon, MousePointerClick, Pause, Play, SunMoon } from 'lucide-react';
import { useId, useState } from 'react';
import { flushSync } from 'react-dom';
import { ICONS, useEnter, useFinding } from '@/features/journal/search';
import { useCommand, useIsFighting, usePaused, useRoom } from '@/live/room';
import { useOpenDialog } from '@/model/dialog';
import { controlsInPlay } from '@/shell/controls';
import { preferences } from '@/shell/preferences';
import { useStored } from '@/shell/stored';
import { useWords } from '@/shell/words';
import { Dialog } from '@/ui/dialog';
import { TextField } from '@/ui/field';
import { Failure } from '@/ui/problem';
import { useMenu } from './use-menu';

interface Result {
  icon: LucideIcon;
  name: string;
  note: string;
  run(): void;
}

const reveal = (option: HTMLElement | null) => option?.scrollIntoView({ block: 'nearest' });

function useCommands(onClose: () => void): Result[] {
  const { t } = useWords();
  const { isGm } = useRoom();
  const { send } = useCommand();
  const openDialog = useOpenDialog();
  const [paused, isFighting, note] = [usePaused(), useIsFighting(), t('search.command')];
  const { play, story, table, room } = useMenu();
  const commands: Result[] = [...play, ...story, ...table, ...room].map(([dialog, icon, name]) => ({
    icon,
    name,
    note,
    run: () => openDialog(dialog),
  }));
  if (isGm)
    commands.push({
      icon: paused ? Play : Pause,
      name: t(paused ? 'room.resume' : 'room.pause'),
      note,
      run: () => send({ type: 'room.edit', paused: !paused }, onClose),
    });
  if (isGm && isFighting)
    commands.push({
      icon: Flag,
      name: t('fight.end'),
      note,
      run: () => send({ type: 'fight.end' }, onClose),
    });
  const other = useStored(preferences.theme) === 'dark' ? 'light' : 'dark';
  commands.push({
    icon: SunMoon,
    name: `${t('preferences.theme')}: ${t(`preferences.${other}`)}`,
    note,
    run() {
      preferences.theme.set(other);
      onClose();
    },
  });
  // The table's own buttons, such as Undo and the map's tools, say that they are commands.
  for (const button of controlsInPlay('[data-command]:enabled'))
    commands.push({
      icon: MousePointerClick,
      name: button.dataset.command ?? '',
      note,
      run() {
        flushSync(onClose);
        button.click();
      },
    });
  return commands;
}

/** One box for any character, page, scene or command. Names and commands come first, and then what is found in texts. */
export function SearchDialog({ onClose }: { onClose(): void }) {
  const { t, label } = useWords();
  const { viewer } = useRoom();
  const openDialog = useOpenDialog();
  const listId = useId();
  const [typed, setTyped] = useState('');
  const [place, setPlace] = useState(0);
  const finding = useFinding(typed);
  const found = (inText: boolean) =>
    finding.hits
      .filter(({ excerpt }) => (excerpt !== undefined) === inText)
      .map(
        (hit): Result => ({
          icon: ICONS[hit.kind],
          name: label(hit.title),
          note: hit.excerpt ?? t(`journal.kinds.${hit.kind}`),
          run() {
            finding.open(hit);
            openDialog(viewer.memberId === null ? 'journal' : null);
          },
        }),
      );
  const commands = useCommands(onClose).filter(({ name }) => foldText(name).includes(foldText(typed.trim())));
  const isStart = ({ name }: Result) => Number(foldText(name).startsWith(foldText(typed.trim())));
  const results = [...[...found(false), ...commands].sort((a, b) => isStart(b) - isStart(a)), ...found(true)];
  const active = Math.min(place, results.length - 1);
  const enter = useEnter(finding, results[active], ({ run }) => run());

  return (
    <Dialog title={t('search.title')} onClose={onClose}>
      <TextField
        data-autofocus
        role="combobox"
        aria-expanded
        aria-controls={listId}
        aria-activedescendant={active < 0 ? undefined : `${listId}-${active}`}
        label={t('search.title')}
        hideLabel
        placeholder={t('search.hint')}
        maxLength={LIMITS.searchLength}
        value={typed}
        onChange={(text) => {
          setTyped(text);
          setPlace(0);
        }}
        onKeyDown={(event) => {
          const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
          enter(event.key === 'Enter');
          if (step || event.key === 'Enter') event.preventDefault();
          if (step) setPlace((active + step + results.length) % results.length || 0);
        }}
      />
      <div
        id={listId}
        role="listbox"
        tabIndex={0}
        aria-label={t('journal.found')}
        className="-mx-2 h-[45dvh] overflow-y-auto"
      >
        {results.map(({ icon: Icon, name, note, run }, index) => (
          <button
            key={index}
            ref={index === active ? reveal : undefined}
            id={`${listId}-${index}`}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            className={clsx(
              'flex min-h-tap w-full items-center gap-2.5 rounded-lg px-2 text-left hover:bg-card',
              index === active && 'bg-raised',
            )}
            onClick={run}
          >
            <Icon aria-hidden className="size-4 shrink-0 text-muted" />
            <span className="max-w-[75%] shrink-0 truncate font-medium">{name}</span>
            <span className="ml-auto truncate text-xs text-muted">{note}</span>
          </button>
        ))}
      </div>
      {results.length === 0 && finding.isSettled && (
        <p className="absolute inset-x-5 top-16 text-muted">{t('journal.nothingFound')}</p>
      )}
      <Failure error={finding.error} />
    </Dialog>
  );
}
