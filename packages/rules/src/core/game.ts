import type * as z from 'zod';
import type { Fight, OrderMode } from '../turn-order/fight';
import type { RollDie } from './dice';
import type { Label } from './label';

/** JSON whose shape only its game knows. */
export type Data = Record<string, unknown>;

export interface GameTypes {
  /** What a character is. Changes between fights. */
  sheet: Data;
  /** How a character is doing. Changes from turn to turn. */
  vitals: Data;
  /** What a character does unless told otherwise. */
  habits: Data;
  /** The room's house rules. */
  house: Data;
  /** What a character does with a turn, checks and passing aside. */
  action: Data;
  check: Data;
  /** A defender's reply to an attack. */
  answer: Data;
  /** An outcome, as the log keeps it. */
  card: Data;
}

export const SIDES = ['party', 'enemy'] as const;
export type Side = (typeof SIDES)[number];

/** A character as the rules see one. */
export interface Figure<T extends GameTypes = GameTypes> {
  id: string;
  side: Side;
  sheet: T['sheet'];
  vitals: T['vitals'];
  habits: T['habits'];
}

/** Health, Will or energy. Every game has `health`, and whoever has none left is out. */
export interface Gauge {
  id: string;
  value: number;
  max: number;
}

/** A ready character or an enemy template. */
export interface Template<T extends GameTypes = GameTypes> {
  id: string;
  name: Label;
  blurb: Label;
  sheet: T['sheet'];
}

/** What the rules play on: a live room's open command, or a simulated fight. */
export interface Table<T extends GameTypes = GameTypes> {
  readonly house: T['house'];
  readonly rollDie: RollDie;
  readonly fight: Fight | null;
  /** Refuses unless the GM gave the command. */
  requireGm(): void;
  /** A character whose id is known to be good. */
  figure(id: string): Figure<T>;
  /** A character named by the caller. Refuses one whom `attackerId` cannot attack now. */
  foe(id: string, attackerId: string): Figure<T>;
  update(id: string, parts: Partial<Pick<Figure<T>, 'sheet' | 'vitals' | 'habits'>>): void;
  /** Logs a card about these characters, with every gauge that moved since the last card. */
  tell(card: T['card'], cast: readonly string[]): void;
}

export interface Initiative {
  die: number;
  sides: number;
  trait: number;
}

export interface Game<T extends GameTypes = GameTypes> {
  readonly id: string;
  readonly schemas: { readonly [Part in keyof GameTypes]: z.ZodType<T[Part]> };
  readonly defaultHouse: T['house'];
  readonly defaultOrder: OrderMode;
  readonly readyCharacters: readonly Template<T>[];
  readonly enemyTemplates: readonly Template<T>[];
  readonly sample: { name: Label; party: readonly string[]; enemies: readonly string[] };

  /** The state in which a new character enters play. */
  fresh(sheet: T['sheet'], house: T['house']): Pick<Figure<T>, 'vitals' | 'habits'>;
  gauges(figure: Pick<Figure<T>, 'sheet' | 'vitals'>, house: T['house']): Gauge[];
  setGauge(vitals: T['vitals'], gaugeId: string, value: number): T['vitals'];
  rollInitiative(table: Table<T>, id: string): Initiative;

  check(table: Table<T>, actorId: string, check: T['check']): void;
  /** Refuses an illegal action without rolling or spending. Returns who must be asked before it resolves. */
  declare(table: Table<T>, actorId: string, action: T['action']): string | null;
  /** Resolves a declared action. `answer` is there when someone was asked. */
  act(table: Table<T>, actorId: string, action: T['action'], answer?: T['answer']): void;
  turnEnded?(table: Table<T>, id: string, skipped: boolean): void;
  fightEnded?(table: Table<T>, id: string): void;

  /** The card as read by those to whom some of its characters' statistics are closed. */
  redact(card: T['card'], isClosed: (id: string) => boolean): T['card'];
}

export const CONDITIONS = ['unhurt', 'wounded', 'badlyWounded', 'out'] as const;
export type Condition = (typeof CONDITIONS)[number];

/** All that a closed enemy shows of its Health. */
export function conditionOf({ value, max }: Pick<Gauge, 'value' | 'max'>): Condition {
  if (value <= 0) return 'out';
  if (value >= max) return 'unhurt';
  return value * 3 <= max ? 'badlyWounded' : 'wounded';
}

export function healthOf(gauges: readonly Gauge[]): Gauge {
  const health = gauges.find((gauge) => gauge.id === 'health');
  if (!health) throw new Error('A game must give every character a health gauge.');
  return health;
}
