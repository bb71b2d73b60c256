import type * as z from 'zod';
import type { Fight, OrderMode } from '../turn-order/fight';
import type { Adventure } from './adventure';
import type { Arena, ConditionRule, Data, Figure, GameTypes, Outlook } from './arena';
import type { Gauge, Mark } from './gauges';
import type { Label, Locale } from './label';
import type { Problem } from './refusal';
import type { Values } from './values';

/** A face for someone with no portrait: an icon's name at game-icons.net, on a colour. */
export interface Emblem {
  icon: string;
  hue: number;
}

/** A ready character or an enemy template. */
export interface Template<T extends GameTypes = GameTypes> {
  id: string;
  name: Label;
  blurb: Label;
  emblem?: Emblem;
  sheet: T['sheet'];
}

export interface Initiative {
  /** Where `sides` is 0, what several dice came to. */
  die: number;
  sides: number;
  trait: number;
}

/** One switch on the settings page: a choice, with the default first, or a number. */
export type HouseRule = { key: string; rule: string } & (
  | { options: readonly string[] }
  | { min: number; max: number }
);

/** A way in which the GM can let characters recover. */
export interface RestRule {
  id: string;
  /** For the log to keep, in a game whose rules can change. */
  name?: Label;
  /** It is offered when a scene is shown, and enemies take it too. */
  beginsScene?: true;
  /** The GM ticks who is seriously hurt. */
  asksWhoIsHurt?: true;
}

export interface Rest {
  kind: string;
  /** The GM has ticked the character as seriously hurt. */
  serious: boolean;
}

type Played<T extends GameTypes> = Pick<Figure<T>, 'sheet' | 'vitals'>;

/** A map's walls, doors and lights, in cells from its corner. Lines are flat lists of x and y. */
export interface FloorPlan {
  columns: number;
  rows: number;
  walls: readonly (readonly number[])[];
  windows?: readonly (readonly number[])[];
  doors: readonly { points: readonly number[]; open: boolean }[];
  lights: readonly { x: number; y: number; radius: number }[];
}

export interface SampleMap {
  plan: Omit<FloorPlan, 'columns' | 'rows'>;
  title: Label;
  /** One of the pictures that come with Volya. */
  art: string;
  columns: number;
  rows: number;
  /** The cell of each of the sample's party, and then of each enemy. */
  places: readonly (readonly [column: number, row: number])[];
}

/** What a game offers a new room. */
interface Contents<T extends GameTypes> {
  readonly id: string;

  readonly defaultHouse: T['house'];
  readonly houseRules: readonly HouseRule[];
  readonly defaultOrder: OrderMode;
  readonly readyCharacters: readonly Template<T>[];
  readonly enemyTemplates: readonly Template<T>[];
  readonly catalogue: readonly T['listing'][];
  readonly conditions: readonly ConditionRule[];
  readonly sample: { name: Label; party: readonly string[]; enemies: readonly string[]; map?: SampleMap };
}

/** The things that have rules in this game. Someone who has statistics holds them on their sheet. */
interface Gear<T extends GameTypes> {
  canBeCarried(listing: T['listing']): boolean;
  of(sheet: T['sheet']): readonly { gear: T['listing']; count: number }[];
  /** With `more` below zero, fewer. */
  with(sheet: T['sheet'], gear: T['listing'], more: number): T['sheet'];
}

/** Making a character, and what becomes of one between turns. */
interface Characters<T extends GameTypes> {
  /** The limits on a new character that this sheet breaks. The GM may accept it anyway. */
  brokenLimits(sheet: T['sheet'], catalogue: readonly T['listing'][], vitals?: T['vitals']): Problem[];
  /** The state in which a new character enters play. */
  fresh(sheet: T['sheet'], house: T['house']): Pick<Figure<T>, 'vitals' | 'habits'>;
  /** Fresh vitals with whatever outlasts a fight taken from those in a character's file. The gauges are set after. */
  resumed(fresh: T['vitals'], saved: T['vitals']): T['vitals'];
  gauges(figure: Played<T>, house: T['house']): Gauge[];
  /** For the log to keep, in a game whose rules can change. */
  gaugeName?(gaugeId: string): Label;
  setGauge(vitals: T['vitals'], gaugeId: string, value: number, house: T['house']): T['vitals'];
  /** With `closed`, only what anyone at the table could see. */
  marks(figure: Played<T>, closed: boolean, house: T['house']): Mark[];
  /** The least that a character can be, which also stands in for one who has only a name. */
  blankSheet(): T['sheet'];
  readonly gear: Gear<T>;
  change(arena: Arena<T>, id: string, change: T['change']): void;
  /** The sheet with the GM's new version of a catalogue entry in place of the old. */
  refresh(sheet: T['sheet'], listing: T['listing']): T['sheet'];

  /** A sheet that enters play, with whatever it leaves to the room's catalogue filled in. */
  arrived(sheet: T['sheet'], catalogue: readonly T['listing'][]): T['sheet'];
  readonly rests: readonly RestRule[];
  rested(figure: Played<T>, rest: Rest, house: T['house']): T['vitals'];
  /** The smallest award, in hundredths of a point. Null in a game with no experience. */
  readonly xpStep: number | null;
  awarded(sheet: T['sheet'], hundredths: number, reason: string): T['sheet'];
}

interface Checks<T extends GameTypes> {
  /** Refuses a check that the character cannot make, without rolling or spending. */
  vetCheck(arena: Outlook<T>, id: string, check: T['check']): void;
  check(arena: Arena<T>, id: string, check: T['check']): void;
  /** Rolls two vetted checks against each other, on one card. */
  contest(
    arena: Arena<T>,
    first: { id: string; check: T['check'] },
    second: { id: string; check: T['check'] },
  ): void;
  /** The part of a check that says what is tested, with none of one character's own choices. */
  subjectOf(check: T['check']): T['check'];
  /** What the GM asked for, with the player's own choices added. */
  asAsked(asked: T['check'], answer: T['check']): T['check'];
  /** The check with no number to beat. */
  withoutNumber(check: T['check']): T['check'];
}

/** How a simulated character fights, for the forecast. The game's words must say the same in plain language. */
export interface Tactics<T extends GameTypes> {
  /** `foeIds` are those still standing, the preferred target first. With `spending`, nothing is saved for later. Null passes. */
  action(
    arena: Arena<T>,
    id: string,
    field: { foeIds: string[]; allyIds: string[]; spending: boolean },
  ): T['action'] | null;
  answer?(arena: Arena<T>, id: string, spending: boolean): T['answer'];
}

export interface Declaration {
  /** Whom it attacks. The room brings them and the attacker into the open (T11). */
  foeIds: readonly string[];
  /** It is made in the actor's turn, but does not end it. */
  isFree?: boolean;
  /** Who must answer before it resolves. */
  askedId?: string | undefined;
  /** What everyone may know of it while it waits. */
  about?: Data;
}

interface Combat<T extends GameTypes> {
  readonly tactics: Tactics<T>;
  rollInitiative(arena: Arena<T>, id: string): Initiative;
  /** Refuses an illegal action, and says whom a legal one concerns. */
  declare(arena: Outlook<T>, actorId: string, action: T['action']): Declaration;
  /** Resolves a declared action. `answer` is there when someone was asked. */
  act(arena: Arena<T>, actorId: string, action: T['action'], answer?: T['answer']): void;
  /** Whether one who is still standing loses this turn. */
  sitsOut(figure: Figure<T>, fight: Fight): boolean;
  turnEnded(arena: Arena<T>, id: string, skipped: boolean): void;
  fightEnded(arena: Arena<T>, id: string): void;
  /** The card as read by those to whom some of its characters' statistics are closed. */
  redact(card: T['card'], isClosed: (id: string) => boolean): T['card'];
}

/** What a summary of play needs to read from the game's cards. */
interface Tallies<T extends GameTypes> {
  /** By a die's sides, the lowest face that is a success, for those dice whose successes are counted. */
  readonly successFrom: Readonly<Partial<Record<number, number>>>;
  /** The gauge that is spent on rolls and powers. */
  readonly spentGauge: string | null;
  diceOf(card: T['card']): { by: string; sides: number; faces: number[] }[];
  /** Who dealt the wound that this card gave someone. */
  dealerOf(card: T['card'], hurtId: string): string | null;
}

/** A game less its schemas. That is all that a page needs, and it spares the page the weight of zod. */
export interface Play<T extends GameTypes = GameTypes>
  extends Contents<T>,
    Characters<T>,
    Checks<T>,
    Combat<T>,
    Tallies<T> {}

/** A character under new rules. `loose` is the gear that those have no place for. */
export type Migrated<T extends GameTypes = GameTypes> = Pick<Figure<T>, 'sheet' | 'vitals' | 'habits'> & {
  loose: { name: Label; count: number }[];
};

/** Which value a name in a formula meant when it was typed, and in which language. */
export interface NamedTerm {
  typed: string;
  id: string;
  locale: Locale;
}

/** The rules of a game that its room keeps, and its GM can change. */
export interface Definition<T extends GameTypes = GameTypes> {
  name: Label;
  file: Data;
  /** Less the enemies, and whatever else only a GM may read. */
  publicFile: Data;
  /** Refuses a file with a mistake in it. */
  read(input: unknown): Data;
  gameOf(file: Data): Game<T>;
  migrate(figure: Figure<T>, earlierFile: Data): Migrated<T>;
  termsIn(formula: string): NamedTerm[];
  /** A formula that was typed under any rules, with today's name for each of its terms. */
  respelt(formula: string, terms: readonly NamedTerm[]): string;
}

export interface Game<T extends GameTypes = GameTypes> extends Play<T> {
  readonly definition?: Definition<T>;
  /** What follows the sample's fight. */
  readonly adventure?: Adventure;
  /** What a formula can read of a character, by name. */
  values?(figure: Figure<T>, house: T['house']): Values;
  readonly schemas: { readonly [Part in keyof GameTypes]: z.ZodType<T[Part]> };
}

/** A template's or a bestiary's sheet, with its things as a catalogue has them now. */
export const refreshed = <T extends GameTypes>(
  game: Play<T>,
  sheet: T['sheet'],
  catalogue: readonly T['listing'][],
): T['sheet'] => catalogue.reduce<T['sheet']>((sofar, listing) => game.refresh(sofar, listing), sheet);
