import type { LogEntry } from '@volya/protocol';
import type { Wording } from '../game-wording';
import type { Words } from '../words';

export interface ReportHead {
  words: Words;
  gameId: string;
  title: string;
  /** The room, the game and the version, in a line. */
  subtitle: string;
  secrets: boolean;
  contents: { id: string; title: string; level: number }[];
}

/** An entry, worded. None of its text has been made safe for any format yet. */
export interface ReportItem extends Wording {
  entry: LogEntry;
  /** For a heading, from 2 to 4. */
  level: number | null;
  /** The date, on a day's first entry. */
  day: string | null;
  time: string;
  /** "undone", "GM only" and the like. */
  flags: string[];
  /** A scene's or a handout's picture, as a `data:` address, for a format that `wantsPictures`. */
  picture?: string | undefined;
}

/** One format of report, written piece by piece so that it can be streamed. */
export interface ReportWriter {
  readonly extension: string;
  readonly mediaType: string;
  readonly wantsPictures?: boolean;
  open(head: ReportHead): string;
  item(item: ReportItem, index: number): string;
  readonly close: string;
}

/** Control characters and direction overrides would rearrange the report around them. */
export const printable = (text: string): string =>
  text
    .replace(/\r\n?|[\u2028\u2029\u0085]/g, '\n')
    .replace(/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '');
