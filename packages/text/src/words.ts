import { type Label, type Locale, labelIn } from '@volya/rules/core';
import {
  createTranslator,
  type ICUArgs,
  type MessageKeys,
  type NestedKeyOf,
  type NestedValueOf,
} from 'use-intl/core';
import type { en } from './en';

/** A part of the catalogue with its texts left open, for another language to fill in. */
export type Translation<Source> = {
  [Key in keyof Source]: Source[Key] extends string ? string : Translation<Source[Key]>;
};

export type Messages = Translation<typeof en>;

type Values = Record<string, string | number>;

export type MessageKey = MessageKeys<typeof en, NestedKeyOf<typeof en>>;

type ValuesOf<Key extends MessageKey> = ICUArgs<
  Extract<NestedValueOf<typeof en, Key>, string>,
  { ICUArgument: string | number; ICUNumberArgument: number; ICUDateArgument: Date }
>;

type Translate = <Key extends MessageKey>(
  key: Key,
  ...values: Extract<NestedValueOf<typeof en, Key>, `${string}{${string}`> extends never
    ? []
    : [values: ValuesOf<Key>]
) => string;

/** All that is needed to say something to one reader. */
export interface Words {
  locale: Locale;
  /** Keys and their values are checked by the compiler. */
  t: Translate;
  /** For a key that is put together at run time, such as one under a game's id. Undefined if there is none. */
  find(key: string, values?: Values): string | undefined;
  label(label: Label): string;
  list(items: readonly string[]): string;
  /** Hundredths as a decimal with no tail of digits: 570 is "5.7" or "5,7". */
  hundredths(value: number): string;
  /** By the reader's clock, with 24 hours in every language. */
  time(at: number): string;
  dateTime(at: number): string;
  /** A chance from 0 to 1. Only the impossible reads as 0%, and only the certain as 100%. */
  percent(chance: number): string;
}

export function createWords(locale: Locale, messages: Partial<Messages>): Words {
  const loose = createTranslator({ locale, messages }) as unknown as {
    (key: string, values?: Values): string;
    has(key: string): boolean;
  };
  const decimals = new Intl.NumberFormat(locale, { maximumFractionDigits: 2, useGrouping: false });
  const clock = { timeStyle: 'short', hourCycle: 'h23' } as const;
  const times = new Intl.DateTimeFormat(locale, clock);
  const dateTimes = new Intl.DateTimeFormat(locale, { ...clock, dateStyle: 'medium' });
  const lists = new Intl.ListFormat(locale);
  return {
    locale,
    t: loose as Translate,
    find: (key, values) => (loose.has(key) ? loose(key, values) : undefined),
    label: (label) => labelIn(label, locale),
    list: (items) => lists.format(items),
    hundredths: (value) => decimals.format(value / 100).replace('-', '−'),
    time: (at) => times.format(at),
    dateTime: (at) => dateTimes.format(at),
    percent(chance) {
      const rounded = Math.round(chance * 100);
      if (rounded === 0 && chance > 1e-12) return '<1%';
      return rounded === 100 && chance < 1 - 1e-12 ? '>99%' : `${rounded}%`;
    },
  };
}

/** As it is added in a sum: "+ 2" or "− 1". */
export const asTerm = (value: number): string => (value < 0 ? `− ${-value}` : `+ ${value}`);

/** `+2`, or `−2` with a true minus sign. */
export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);
