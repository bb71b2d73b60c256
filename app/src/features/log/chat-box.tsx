import { Dices, SendHorizontal, X } from 'lucide-react';
import { type FormEvent, type KeyboardEvent, useRef, useState } from 'react';
import { useCharacters } from '@/features/characters/use-characters';
import { Hint } from '@/features/help/hint';
import { useCommand } from '@/features/live/room';
import { refusalOf } from '@/shell/api';
import { later } from '@/shell/later';
import { useWords } from '@/shell/words';
import { IconButton } from '@/ui/button';
import { Select } from '@/ui/choice';
import { Problem } from '@/ui/problem';
import { ChatHelp } from './chat-entry';

const DiceTray = later(async () => (await import('./dice-tray')).DiceTray);

/** The text in the box, and what was sent before it, which the arrow keys walk through. */
function useChatText() {
  const [text, setText] = useState('');
  const sent = useRef<string[]>([]);
  const back = useRef(0);
  return {
    text,
    setText,
    remember(line: string) {
      if (sent.current[0] !== line) sent.current.unshift(line);
      back.current = 0;
    },
    /** False when the keys should move the caret, since there is a draft that they would replace. */
    recall(step: number): boolean {
      const lines = ['', ...sent.current];
      if (text === '') back.current = 0;
      const line = lines[back.current + step];
      if (line === undefined || text !== lines[back.current]) return false;
      back.current += step;
      setText(line);
      return true;
    },
  };
}

export function ChatBox() {
  const { t, label } = useWords();
  const { send, error, clearError } = useCommand({ inline: true });
  const { text, setText, remember, recall } = useChatText();
  const box = useRef<HTMLTextAreaElement>(null);
  const [panel, setPanel] = useState<'tray' | 'help' | null>(null);
  const [speakerId, setSpeaker] = useState('');
  const speakers = useCharacters().filter(({ controlled, hidden }) => controlled && !hidden);
  const characterId = speakers.find(({ id }) => id === speakerId)?.id;

  /** A refused message goes back in the box, in front of anything typed since, with the caret where the fault is. */
  function putBack(refused: string, reason: unknown) {
    setText((typed) => [refused, typed].filter(Boolean).join('\n'));
    const position = refusalOf(reason).details?.position;
    if (typeof position === 'number')
      requestAnimationFrame(() => box.current?.setSelectionRange(position, position + 1));
  }

  function submit(event: FormEvent) {
    event.preventDefault();
    const line = text.trim();
    if (!line) return;
    setText('');
    remember(line);
    clearError();
    if (/^\/(help|помощь)$/i.test(line)) return setPanel('help');
    if (panel === 'help') setPanel(null);
    send({ type: 'chat.send', text: line, characterId }, undefined, (reason) => putBack(line, reason));
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Enter' && !event.shiftKey && !event.nativeEvent.isComposing) submit(event);
    if ((event.key === 'ArrowUp' || event.key === 'ArrowDown') && recall(event.key === 'ArrowUp' ? 1 : -1))
      event.preventDefault();
    // With nothing to close, it leaves the box, so that the shortcuts work again.
    if (event.key === 'Escape') panel ? setPanel(null) : box.current?.blur();
  }

  return (
    <form onSubmit={submit} className="flex flex-col gap-1.5 border-t p-2">
      <Hint about="log" />
      {panel === 'tray' && <DiceTray characterId={characterId} />}
      {panel === 'help' && (
        <div className="flex items-start">
          <ChatHelp />
          <IconButton icon={X} label={t('common.close')} onClick={() => setPanel(null)} />
        </div>
      )}
      {error && <Problem>{error}</Problem>}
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
          placeholder={t('log.chatPlaceholder')}
          enterKeyHint="send"
          value={text}
          onChange={({ target: { value } }) => {
            setText(value);
            if (error && value === '') clearError();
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
      <div className="flex items-center gap-2">
        {speakers.length > 0 && (
          <Select
            label={t('log.speakAs')}
            hideLabel
            className="w-36 shrink-0"
            options={[
              { value: '', label: t('log.asMyself') },
              ...speakers.map(({ id, name }) => ({ value: id, label: label(name) })),
            ]}
            value={characterId ?? ''}
            onChange={setSpeaker}
          />
        )}
        <p className="text-xs leading-tight text-muted">/help · {t('log.whispersHint')}</p>
      </div>
    </form>
  );
}
