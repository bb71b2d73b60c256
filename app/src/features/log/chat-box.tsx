import { SendHorizontal } from 'lucide-react';
import { type FormEvent, useState } from 'react';
import { useCommand } from '@/features/live/room';
import { useWords } from '@/shell/words';
import { IconButton } from '@/ui/button';
import { Problem } from '@/ui/field';

export function ChatBox() {
  const { t } = useWords();
  const { send, error } = useCommand({ inline: true });
  const [text, setText] = useState('');

  function submit(event: FormEvent) {
    event.preventDefault();
    if (!text.trim()) return;
    setText('');
    // A refused message goes back in the box, in front of anything typed since.
    send({ type: 'chat.send', text }, undefined, () =>
      setText((typed) => [text, typed].filter(Boolean).join('\n')),
    );
  }

  return (
    <form onSubmit={submit} className="flex flex-col gap-2 border-t p-2">
      {error && <Problem>{error}</Problem>}
      <div className="flex items-end gap-2">
        <textarea
          rows={1}
          aria-label={t('log.chatLabel')}
          placeholder={t('log.chatPlaceholder')}
          enterKeyHint="send"
          // The second tap of a double tap on a button that has just made way for this box.
          onMouseDown={(event) =>
            event.detail > 1 && document.activeElement !== event.target && event.preventDefault()
          }
          value={text}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={(event) =>
            event.key === 'Enter' && !event.shiftKey && !event.nativeEvent.isComposing && submit(event)
          }
          className="control max-h-32 resize-none content-center py-1.5 field-sizing-content"
        />
        <IconButton type="submit" tone="plain" icon={SendHorizontal} label={t('log.send')} />
      </div>
    </form>
  );
}
