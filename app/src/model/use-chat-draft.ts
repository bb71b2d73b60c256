import type { Addressee } from '@volya/protocol';
import type { Label } from '@volya/rules/core';
import { useSeatKey } from '@/live/use-draft';
import { stored, useStored } from '@/shell/stored';

/** Whom a whisper is for, and what to call them. */
export interface Listener {
  addressee: Addressee;
  name: Label;
}

/** A line and its addressee never part, or a whisper would be said aloud. */
export interface Line {
  text: string;
  to: Listener | null;
  /** The character who says it, and whatever comes after it. */
  speakerId?: string | undefined;
  /** Lines that were refused after something else had been typed. */
  held?: Pick<Line, 'text' | 'to'>[] | undefined;
}

export const NO_LINE: Line = { text: '', to: null };

const lines = stored<Partial<Record<string, Line>>>(
  'chat',
  (found) => Object(found),
  () => sessionStorage,
);

export function useLineEditor() {
  const seat = useSeatKey();
  return (edit: (line: Line) => Partial<Line>) => {
    const line = lines.get()[seat] ?? NO_LINE;
    lines.set({ ...lines.get(), [seat]: { ...line, ...edit(line) } });
  };
}

/** What is in the chat box. It outlives a reload. */
export function useLine(): Line {
  const seat = useSeatKey();
  return useStored(lines)[seat] ?? NO_LINE;
}
