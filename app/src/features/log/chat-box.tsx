import { commandIn } from '@volya/protocol';
import clsx from 'clsx';
import { Dices, Feather, SendHorizontal, X } from 'lucide-react';
import { type FormEvent, type KeyboardEvent, useRef, useState } from 'react';
import { ChatHelp } from '@/kit/chat-entry';
import { Hint } from '@/kit/hint';
import { SavedRolls } from '@/kit/saved-rolls';
import { useCommand } from '@/live/room';
import { useOpenDialog } from '@/model/dialog';
import { useLayout } from '@/model/layout';
import { type Line, NO_LINE, useLine, useLineEditor } from '@/model/use-chat-draft';
import { refusalOf } from '@/shell/api';
import { later } from '@/shell/later';
import { useWords } from '@/shell/words';
import { IconButton } from '@/ui/button';
import { Problem } from '@/ui/problem';
import { type Offer, Offers, useOffers } from './addressees';
import { HeldLines } from './held-lines';
import { SpeakerSelect, useSpeakers } from './speakers';
import { useRefusedLines } from './use-refused-lines';

const DiceTray = later(async () => (await import('./dice-tray')).DiceTray);

const Reckoning = later(async () => (await import('./reckoning')).Reckoning);

/** What was sent before, which the arrow keys walk through. */
function useRecall({ text }: Line, setLine: (line: Line) => void) {
  const sent = useRef<Line[]>([]);
  const back = useRef(0);
  return {
    remember(line: Line) {
      if (JSON.stringify(sent.current[0]) !== JSON.stringify(line)) sent.current.unshift(line);
      back.current = 0;
    },
    /** False when the keys should move the caret, since there is a draft that they would replace. */
    recall(step: number): boolean {
      const lines = [NO_LINE, ...sent.current];
      if (text === '') back.current = 0;
      const line = lines[back.current + step];
      if (line === undefined || text !== lines[back.current]?.text) return false;
      back.current += step;
      setLine(line);
      return true;
    },
  };
}

/** Says over the box that what is typed will not be said plainly, until it is tapped away. */
function Manner({ onDrop, children }: { onDrop(): void; children: string }) {
  const { t } = useWords();
  return (
    <p className="flex min-w-0 items-center rounded-lg bg-accent/15 pl-3 font-medium text-accent">
      <span className="truncate">{children}</span>
      <IconButton icon={X} label={t('common.removeNamed', { name: children })} onClick={onDrop} />
    </p>
  );
}

export function ChatBox() {
  const { t, label } = useWords();
  const { send, error, clearError } = useCommand({ inline: true });
  const line = useLine();
  const { text, to, speakerId } = line;
  const [isMixed, setMixed] = useState(false);
  const editLine = useLineEditor();
  const { remember, recall } = useRecall(line, (next) => editLine(() => next));
  const offers = useOffers(line);
  const keepRefused = useRefusedLines();
  const box = useRef<HTMLTextAreaElement>(null);
  const [panel, setPanel] = useState<'tray' | 'help' | null>(null);
  const setSpeaker = (id: string) => editLine(() => ({ speakerId: id }));
  const [charted, setCharted] = useState('');

  const isBehind = useLayout((layout) => layout.isBehind);
  const openDialog = useOpenDialog();
  const { speakers, onlyId } = useSpeakers();
  const speaker = speakers.find(({ id }) => id === speakerId);
  const characterId = speaker?.id;
  const sheetId = characterId ?? onlyId;
  const { command = '' } = commandIn(to ? '' : text.trim());
  const reckoned = ['roll', 'private', 'blind', 'odds'].includes(command) ? text.trim() : charted;

  function address(offer: Offer) {
    editLine(() => ({ text: offer.text, to: offer.to }));
    clearError();
    setMixed(false);
    box.current?.focus();
  }

  /** The caret goes to where the fault is. */
  function putBack(line: Line, reason: unknown) {
    keepRefused(line);
    const position = refusalOf(reason).details?.position;
    if (typeof position === 'number')
      requestAnimationFrame(
        () => box.current?.value === line.text && box.current.setSelectionRange(position, position + 1),
      );
  }

  function submit(event: FormEvent) {
    event.preventDefault();
    const said = { text: text.trim(), to };
    const [only, other] = offers;
    if (only?.text === '' && !other) return address(only);
    // Neither may be guessed at: as text a command would reach the addressee, and as a command it might reach everyone.
    if (to && said.text.startsWith('/')) return setMixed(true);
    if (!said.text) return;
    editLine(() => NO_LINE);
    remember(said);
    clearError();
    setCharted(command === 'odds' ? said.text : '');
    if (command === 'odds') return setPanel(null);
    if (command === 'help') return setPanel('help');
    if (panel === 'help') setPanel(null);
    send({ type: 'chat.send', text: said.text, characterId, to: to?.addressee }, undefined, (reason) =>
      putBack(said, reason),
    );
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Enter' && !event.shiftKey && !event.nativeEvent.isComposing) submit(event);
    if ((event.key === 'ArrowUp' || event.key === 'ArrowDown') && recall(event.key === 'ArrowUp' ? 1 : -1))
      event.preventDefault();
    // With nothing to close, it leaves the box, so that the shortcuts work again.
    if (event.key === 'Escape') panel ? setPanel(null) : charted ? setCharted('') : box.current?.blur();
  }

  return (
    <form onSubmit={submit} className="group/box flex flex-col gap-1.5 border-t p-2">
      <Hint about="log" />
      {panel === 'tray' && (
        <DiceTray
          characterId={characterId}
          onSaved={() => openDialog({ name: 'savedRolls', characterId: sheetId })}
        />
      )}
      {panel === 'help' && (
        <div className="flex items-start">
          <ChatHelp />
          <IconButton icon={X} label={t('common.close')} onClick={() => setPanel(null)} />
        </div>
      )}
      {reckoned && !error && (
        <Reckoning
          text={reckoned}
          characterId={sheetId}
          onClose={() => {
            setCharted('');
            if (command === 'odds') editLine(() => NO_LINE);
          }}
        />
      )}
      <div className="flex gap-1.5 overflow-x-auto empty:hidden">
        {sheetId && <SavedRolls of={sheetId} speaker={speakers.find(({ id }) => id === sheetId)} />}
        <SavedRolls speaker={speaker} />
      </div>
      {error && <Problem>{error}</Problem>}
      <HeldLines />
      {isMixed && to && <Problem>{t('log.commandInWhisper')}</Problem>}
      {offers.length > 0 && <Offers offers={offers} onChoose={address} />}
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {speaker && (
          <Manner onDrop={() => setSpeaker('')}>{t('log.speakingAs', { name: label(speaker.name) })}</Manner>
        )}
        {to && (
          <Manner onDrop={() => editLine(() => ({ text, to: null }))}>
            {t('log.whisperingTo', { name: label(to.name) })}
          </Manner>
        )}
      </div>
      <div className="flex items-end gap-1.5">
        <IconButton
          tone={panel === 'tray' ? 'primary' : 'plain'}
          icon={Dices}
          label={t('dice.tray')}
          aria-expanded={panel === 'tray'}
          onClick={() => setPanel(panel === 'tray' ? null : 'tray')}
        />
        <textarea
          ref={box}
          data-shortcut="chat"
          rows={1}
          aria-label={t('log.chatLabel')}
          placeholder={t(to ? 'log.whisperPlaceholder' : 'log.chatPlaceholder')}
          enterKeyHint="send"
          value={text}
          onChange={({ target: { value } }) => {
            editLine(() => ({ text: value }));
            setMixed(false);
            if (error && (value === '' || reckoned)) clearError();
          }}
          onKeyDown={onKeyDown}
          // The second tap of a double tap on a button that has just made way for this box.
          onMouseDown={(event) =>
            event.detail > 1 && document.activeElement !== event.target && event.preventDefault()
          }
          className="control max-h-32 resize-none content-center py-1.5 field-sizing-content"
        />
        <IconButton type="submit" tone="plain" icon={SendHorizontal} label={t('log.send')} />
      </div>
      <div
        className={clsx('flex items-center gap-2', isBehind && 'max-lg:not-group-focus-within/box:hidden')}
      >
        <SpeakerSelect speakers={speakers} value={characterId} onChange={setSpeaker} />
        <p className="grow text-xs leading-tight text-muted">/help · {t('log.whispersHint')}</p>
        <IconButton icon={Feather} label={t('post.open')} onClick={() => openDialog('post')} />
      </div>
    </form>
  );
}
