import type { LogEntry } from '@volya/protocol';

/** A session, a scene or a fight. */
export interface Chapter {
  opening: LogEntry;
  closing?: LogEntry;
  /** A session's scenes and fights. */
  parts: Chapter[];
}

/** The table of contents as a tree: sessions with what began in them, and between them, what began in none. */
export function chaptersOf(outline: readonly LogEntry[]): Chapter[] {
  const chapters: Chapter[] = [];
  const open: { session?: Chapter | undefined; fight?: Chapter | undefined } = {};
  for (const entry of outline) {
    if (entry.kind === 'sessionEnded' || entry.kind === 'fightEnded') {
      const what = entry.kind === 'sessionEnded' ? 'session' : 'fight';
      if (open[what]) open[what].closing = entry;
      open[what] = undefined;
      continue;
    }
    const chapter = { opening: entry, parts: [] };
    (open.session?.parts ?? chapters).push(chapter);
    if (entry.kind === 'sessionStarted') open.session = chapter;
    if (entry.kind === 'fightStarted') open.fight = chapter;
  }
  return chapters;
}
