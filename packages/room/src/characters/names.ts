import { foldText, type Label, LOCALES, labelIn, MAX_NAME_LENGTH, mapLabel } from '@volya/rules/core';

type Suffix = (number: number, stem: string) => string;

const withSuffix = (stem: Label, number: number, suffixOf: Suffix): Label =>
  mapLabel(stem, (text) => {
    const suffix = suffixOf(number, text);
    return `${text.slice(0, MAX_NAME_LENGTH - suffix.length - 1).trimEnd()} ${suffix}`;
  });

const LATIN = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** The Russian letters that number a list, without those that look like digits. */
const CYRILLIC = 'АБВГДЕЖИКЛМНПРСТУФХЦШЭЮЯ';

/** A, B, … Z, AA, in the name's own alphabet: how the GM tells hidden enemies apart until they get their numbers. */
export const lettered: Suffix = (number, stem) => {
  const letters = /\p{Script=Cyrillic}/u.test(stem) ? CYRILLIC : LATIN;
  const [higher, last] = [Math.floor((number - 1) / letters.length), (number - 1) % letters.length];
  return (higher > 0 ? lettered(higher, stem) : '') + letters.charAt(last);
};

/** Names for `count` newcomers. One alone keeps the stem if nobody has it; otherwise they are numbered. */
export function distinctNames(
  stem: Label,
  count: number,
  taken: readonly Label[],
  suffixOf: Suffix = String,
): Label[] {
  const readings = (name: Label) => LOCALES.map((locale) => foldText(labelIn(name, locale)));
  const used = new Set(taken.flatMap(readings));
  const isFree = (name: Label) => !readings(name).some((reading) => used.has(reading));
  if (count === 1 && isFree(stem) && isFree(withSuffix(stem, 1, suffixOf))) return [stem];

  const names: Label[] = [];
  for (let number = isFree(stem) ? 1 : 2; names.length < count; number++) {
    const name = withSuffix(stem, number, suffixOf);
    if (isFree(name)) names.push(name);
  }
  return names;
}
