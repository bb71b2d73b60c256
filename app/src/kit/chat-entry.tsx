import type { EntryOf } from '@volya/protocol';
import { speakerOf } from '@volya/text';
import clsx from 'clsx';
import { Ellipsis, Reply as ReplyIcon } from 'lucide-react';
import { useRoom, useView } from '@/live/room';
import { useOpenDialog } from '@/model/dialog';
import { useLineEditor } from '@/model/use-chat-draft';
import { controlsInPlay } from '@/shell/controls';
import { useWords } from '@/shell/words';
import { IconButton } from '@/ui/button';
import { Avatar } from './avatar';
import { Time } from './card-parts';
import { Prose } from './prose';

/** Addresses the chat box to whoever whispered, by who they are and not by what they are called. */
function Reply({ memberId }: { memberId: string }) {
  const { t } = useWords();
  const { viewer } = useRoom();

  const name = useView((view) => view.members[memberId]?.name);
  const editLine = useLineEditor();
  if (name === undefined || viewer.memberId === null || viewer.memberId === memberId) return null;
  function reply() {
    editLine(({ text }) => ({ text, to: { addressee: { memberId }, name: name ?? '' } }));
    controlsInPlay('[data-shortcut=chat]')[0]?.focus();
  }
  return (
    <IconButton
      icon={ReplyIcon}
      label={t('log.reply', { name })}
      className="-my-1 -mr-1 self-start"
      onClick={reply}
    />
  );
}

export function ChatEntry({ entry }: { entry: EntryOf<'chat'> }) {
  const words = useWords();
  const { t, label } = words;
  const { text, emote, to, cast: [character] = [] } = entry;
  const { isGm, viewer } = useRoom();
  const openDialog = useOpenDialog();
  const name = speakerOf(words, entry);
  const said = [entry.ooc && t('log.ooc'), entry.corrected && t('lines.corrected')]
    .filter(Boolean)
    .join(' · ');
  const remarks = said && <span className="text-xs text-muted not-italic">{said}</span>;
  return (
    <div className={clsx('flex gap-2', to ? 'rounded-lg border border-dashed border-edge p-2' : 'px-1')}>
      {character && <Avatar who={character} className="mt-0.5 size-7 text-xs" />}
      <div className="min-w-0 grow">
        <p className={clsx('flex items-baseline gap-2', emote && 'hidden')}>
          <span className="min-w-0 font-display text-base font-semibold text-accent">
            {to ? t('log.whisper', { name, to: label(to) }) : name}
          </span>
          {character && <span className="truncate text-xs text-muted">{entry.by.name}</span>}
          {remarks}
          <Time at={entry.at} />
        </p>
        {emote ? (
          <div className="italic">
            <span className="font-display text-base font-semibold text-accent">{name}</span>{' '}
            <Prose text={text} className="inline *:inline" /> {remarks}
          </div>
        ) : (
          <Prose text={text} className={entry.ooc ? 'text-muted' : undefined} />
        )}
      </div>
      {to && <Reply memberId={entry.by.id} />}
      {!entry.struck && (isGm || entry.by.id === viewer.memberId) && (
        <IconButton
          icon={Ellipsis}
          label={t('lines.more', { name })}
          className="-my-1 -mr-2 -ml-2 self-start"
          onClick={() => openDialog({ name: 'line', entry })}
        />
      )}
    </div>
  );
}

const COMMANDS = ['roll', 'private', 'blind', 'odds', 'emote', 'ooc', 'whisper'] as const;

export function ChatHelp() {
  const { t } = useWords();
  return (
    <div className="flex flex-col gap-2 text-[0.8125rem]">
      <dl className="grid grid-cols-[auto_1fr] gap-x-3 gap-y-1">
        {COMMANDS.map((command) => (
          <div key={command} className="contents">
            <dt className="font-mono text-xs leading-5 text-accent">{t(`log.help.examples.${command}`)}</dt>
            <dd className="normal-nums">{t(`log.help.${command}`)}</dd>
          </div>
        ))}
      </dl>
      <p className="text-muted">{t('log.help.notation')}</p>
    </div>
  );
}
