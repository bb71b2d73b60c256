export const MAX_NAME_LENGTH = 60;
export const MAX_REMARK_LENGTH = 200;

export const LOCALES = ['en', 'ru'] as const;
export type Locale = (typeof LOCALES)[number];

/** A name: as a user typed it, or one of ours, which each reader gets in their own language. */
export type Label = string | Record<Locale, string>;

export const labelIn = (label: Label, locale: Locale): string =>
  typeof label === 'string' ? label : label[locale];

export const mapLabel = (label: Label, change: (text: string) => string): Label =>
  typeof label === 'string' ? change(label) : { en: change(label.en), ru: change(label.ru) };

/** The form in which texts are compared and searched: letter case and ё/е make no difference. */
export const foldText = (text: string): string => text.normalize('NFC').toLowerCase().replaceAll('ё', 'е');

/** True when the two read alike in any language. */
export const sameLabel = (a: Label, b: Label): boolean =>
  LOCALES.some((locale) => foldText(labelIn(a, locale)) === foldText(labelIn(b, locale)));

/** A name without the number that tells it from its like. */
export const stemOf = (name: Label): Label => mapLabel(name, (text) => text.replace(/\s+\d+$/, ''));

/** One of a numbered crowd. */
export const isNumbered = (name: Label): boolean => !sameLabel(stemOf(name), name);

/** A name, and its number or the letters that a hidden enemy has in place of one. */
export function splitName(name: string): [stem: string, suffix: string] {
  const [, stem = name, suffix = ''] = /^(.*)\s(\d+|\p{Lu}{1,2})$/u.exec(name) ?? [];
  return [stem, suffix];
}

/** Control and direction-override characters would let a name rearrange the sentence around it. */
export const isOneLine = (text: string): boolean =>
  !/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u.test(text);

export const showsSomething = (text: string): boolean => /[^\s\p{Default_Ignorable_Code_Point}]/u.test(text);

/** The text as `lineSchema` would take it, for code that must not load zod. */
export function asLine(text: string, maxLength: number): string | undefined {
  const line = text.trim();
  return line.length <= maxLength && isOneLine(line) ? line : undefined;
}

export const asName = (text: string): string | undefined =>
  showsSomething(text) ? asLine(text, MAX_NAME_LENGTH) : undefined;
