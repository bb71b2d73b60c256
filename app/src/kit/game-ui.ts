import type { LogEntry, Newcomer } from '@volya/protocol';
import type { Data, Figure, Game, GameTypes, Label, Locale, Play, Values } from '@volya/rules/core';
import type { GameWording, Words } from '@volya/text';
import type { Chapter } from '@volya/text/rulebook/rulebook';
import { createContext, type ReactNode, use } from 'react';
import type { Character, Known } from '@/model/use-characters';

/** How a character may roll from their sheet just now. */
export interface Rolling<T extends GameTypes> {
  /** Why not now, in the reader's language. */
  blocked: string | null;
  spendsTurn: boolean;
  busy: boolean;
  /** Whom the roll could be a contest with. */
  opponents: Pick<Character, 'id' | 'name'>[];
  roll(check: T['check'], opponentId: string | undefined, onDone: () => void): void;
}

export interface ChecksProps<T extends GameTypes> {
  figure: Figure<T>;
  /** Null for a character who is someone else's. */
  rolling: Rolling<T> | null;
}

export interface ActionsProps<T extends GameTypes> {
  actor: Known<T>;
  target: Character<T> | undefined;
  /** How many act at once, when a group does. */
  together?: number;
  /** Why not now, in the reader's language. */
  blocked: string | null;
  busy: boolean;
  act(action: T['action'], onDone?: () => void): void;
}

export interface DefenceProps<T extends GameTypes> {
  defender: Known<T>;
  attackers: Character<T>[];
  /** What the game lets everyone know of the attack. */
  about: Data | undefined;
  busy: boolean;
  /** One for each attacker. */
  answer(answers: T['answer'][]): void;
}

export interface RequestProps<T extends GameTypes> {
  check: T['check'];
  onChange(check: T['check']): void;
  /** It is one side of a contest. */
  contest: boolean;
}

export interface AnswerProps<T extends GameTypes> {
  figure: Figure<T>;
  check: T['check'];
  /** The character may answer with any skill or attribute. */
  free: boolean;
  /** The other side of a contest, if its sheet is open. What it adds to the roll stays unseen. */
  rival: { figure: Figure<T>; check: T['check'] } | undefined;
  busy: boolean;
  answer(check: T['check']): void;
}

export interface CardProps<T extends GameTypes> {
  card: T['card'];
  entry: LogEntry;
}

export interface BuilderProps<T extends GameTypes> {
  sheet: T['sheet'];
  onChange(sheet: T['sheet']): void;
  /** A new hero, for whom the limits are shown. Otherwise the GM is making an enemy or editing a sheet. */
  limited: boolean;
}

export interface PasteProps {
  onAccept(newcomer: Newcomer): void;
  onClose(): void;
}

/** All that the page needs from a game. Declared as methods, so that any game's fits where some game's is wanted. */
export interface GameUi<T extends GameTypes = GameTypes> {
  readonly game: Play<T>;
  /** For reading a character's file. */
  withSchemas(): Promise<Game<T>>;
  readonly wording: GameWording<T>;
  /** A gauge is drawn as hearts or diamonds, or as a bar. */
  gaugeStyle(gaugeId: string): 'pips' | 'bars';
  rulebook(words: Words): Promise<Chapter[]>;
  /** What a formula can read of a character. */
  values(figure: Figure<T>, house: T['house']): Promise<Values>;
  /** Starts a worker that calls `serveForecasts` with this game. */
  forecaster(): Worker;
  /** Those of the keyboard's shortcuts that only some games have. */
  readonly shortcuts: readonly ('will' | 'means')[];

  /** A line or two on a sheet, for choosing between templates. */
  Summary(props: { sheet: T['sheet'] }): ReactNode;
  /** The figures of something from the catalogue, in a line. */
  Gear?(props: { gear: T['listing'] }): ReactNode;
  /** What a character can roll: the top of the sheet. */
  Checks(props: ChecksProps<T>): ReactNode;
  /** The rest of the sheet. */
  Sheet(props: { character: Known<T> }): ReactNode;
  /** Offered between fights, when the character has earned something that waits on a choice. */
  Advancement?(props: { character: Known<T> }): ReactNode;
  Actions(props: ActionsProps<T>): ReactNode;
  /** What an actor can do for a friend, as buttons beside the friend's name. */
  Aid?(props: { actor: Known<T>; target: Character<T> }): ReactNode;
  Defence?(props: DefenceProps<T>): ReactNode;
  /** How the GM says what to roll, and what that starts as. */
  Request(props: RequestProps<T>): ReactNode;
  readonly usualRequest: T['check'];
  /** What to change of that for each request that takes one click. */
  readonly quickRequests: readonly Partial<T['check']>[];
  /** The buttons for a roll that someone has asked for. */
  Answer(props: AnswerProps<T>): ReactNode;
  /** What the rules ask of the GM just now. */
  Questions?(props: object): ReactNode;
  Card(props: CardProps<T>): ReactNode;

  Builder(props: BuilderProps<T>): ReactNode;
  Paste?(props: PasteProps): ReactNode;
  asText?(character: { name: Label; sheet: T['sheet']; notes?: string }, locale: Locale): Promise<string>;
  Catalogue?(props: { onClose(): void }): ReactNode;

  /** For a game whose rules its GM can change: the same under other rules, and where they are changed. */
  definedBy?(file: Data): GameUi;
  Editor?(props: { onClose(): void }): ReactNode;
}

/** A game as the home page offers it. A room loads its own game and no other. */
export interface OfferedGame {
  id: string;
  name(words: Words): string;
  tagline(words: Words): string;
  /** The die that stands for it. */
  sides: number;
  load(): Promise<GameUi>;
}

/** The game that a view's rules make of it. */
export const uiUnder = (ui: GameUi, file: Data | undefined): GameUi => (file && ui.definedBy?.(file)) ?? ui;

export const GameUiContext = createContext<GameUi | null>(null);

export function useGameUi(): GameUi {
  const ui = use(GameUiContext);
  if (!ui) throw new Error('useGameUi needs a live room above it.');
  return ui;
}
