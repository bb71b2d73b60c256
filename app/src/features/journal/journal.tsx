import { LIMITS } from '@volya/protocol';
import { useRef, useState } from 'react';
import { useView } from '@/live/room';
import { useLayout, useSetLayout } from '@/model/layout';
import { useWords } from '@/shell/words';
import { Dialog } from '@/ui/dialog';
import { TextField } from '@/ui/field';
import { Pages } from './pages';
import { People } from './people';
import { Reader } from './reader';
import { Found, type Hit, useEnter, useFinding } from './search';

/** Pages or people, under one search that finds them all. */
export function Journal({ shelf }: { shelf: 'pages' | 'people' }) {
  const { t } = useWords();
  const setLayout = useSetLayout();
  const trail = useLayout((layout) => layout.trail);
  const readId = useView(
    ({ handouts, scenes }) => trail.findLast((id) => id in handouts || id in scenes) ?? null,
  );
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  const finding = useFinding(typed);
  const enter = useEnter(finding, finding.hits[0], open);

  function open(chosen: Hit) {
    setTyped('');
    field.current?.blur();
    finding.open(chosen);
  }

  return (
    <>
      <TextField
        ref={field}
        type="search"
        label={t('journal.findAnything')}
        hideLabel
        placeholder={t('journal.findAnything')}
        maxLength={LIMITS.searchLength}
        value={typed}
        onChange={setTyped}
        onKeyDown={({ key }) => enter(key === 'Enter' && typed.trim() !== '')}
      />
      {typed.trim() ? (
        <Found {...finding} open={open} />
      ) : shelf === 'people' ? (
        <People />
      ) : readId ? (
        <Reader
          key={readId}
          id={readId}
          onBack={() => setLayout({ trail: trail.slice(0, trail.indexOf(readId)) })}
        />
      ) : (
        <Pages />
      )}
    </>
  );
}

/** For a spectator, who has no side column. */
export function JournalDialog({ onClose }: { onClose(): void }) {
  const { t } = useWords();
  return (
    <Dialog title={t('tabs.journal')} width="wide" onClose={onClose}>
      <Journal shelf="pages" />
    </Dialog>
  );
}
