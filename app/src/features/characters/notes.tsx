import { useEffect, useEffectEvent, useState } from 'react';
import { TextArea } from '@/ui/field';

const SAVE_AFTER_MS = 1500;

interface NotesProps {
  label: string;
  placeholder: string;
  saved: string;
  save(text: string, onDone: () => void): void;
}

/** Saves by itself. While there is a draft, nothing that comes from the server replaces it. */
export function Notes({ label, placeholder, saved, save }: NotesProps) {
  const [draft, setDraft] = useState<string | null>(null);
  const flush = () =>
    draft !== null && save(draft, () => setDraft((latest) => (latest === draft ? null : latest)));
  const flushLater = useEffectEvent(flush);
  useEffect(() => {
    if (draft === null) return;
    const timer = setTimeout(flushLater, SAVE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  useEffect(() => () => void flushLater(), []);

  return (
    <TextArea
      label={label}
      placeholder={placeholder}
      value={draft ?? saved}
      onChange={setDraft}
      onBlur={flush}
    />
  );
}
