import type { LogEntry } from '@volya/protocol';
import type { Figure, Game, GameTypes } from '@volya/rules/core';
import type { CardWording } from '@volya/text';
import type { ReactNode } from 'react';
import type { Character } from '@/features/characters/use-characters';

/** A character whose statistics the viewer has. */
export type Known<T extends GameTypes> = Character<T> & { figure: Figure<T> };

/** How a character may roll from their sheet just now. */
export interface Rolling<T extends GameTypes> {
  /** Why not now, in the reader's language. */
  blocked: string | null;
  spendsTurn: boolean;
  busy: boolean;
  roll(check: T['check'], onDone?: () => void): void;
}

export interface SheetProps<T extends GameTypes> {
  character: Known<T>;
  /** Null for a character who is someone else's. */
  rolling: Rolling<T> | null;
}

export interface ActionsProps<T extends GameTypes> {
  actor: Known<T>;
  target: Character<T> | undefined;
  /** Why not now, in the reader's language. */
  blocked: string | null;
  busy: boolean;
  act(action: T['action'], onDone?: () => void): void;
}

export interface DefenceProps<T extends GameTypes> {
  defender: Known<T>;
  busy: boolean;
  answer(answer: T['answer']): void;
}

export interface CardProps<T extends GameTypes> {
  card: T['card'];
  entry: LogEntry;
}

/** All that the page needs from a game. Declared as methods, so that any game's fits where some game's is wanted. */
export interface GameUi<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly wording: CardWording<T['card']>;
  /** Gauges are drawn as hearts and diamonds, or as bars. */
  readonly gaugeStyle: 'pips' | 'bars';
  /** A line or two on a sheet, for choosing between templates. */
  Summary(props: { sheet: T['sheet'] }): ReactNode;
  Sheet(props: SheetProps<T>): ReactNode;
  Actions(props: ActionsProps<T>): ReactNode;
  Defence?(props: DefenceProps<T>): ReactNode;
  Card(props: CardProps<T>): ReactNode;
}
