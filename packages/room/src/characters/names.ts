import { foldText, type Label, LOCALES, labelIn, MAX_NAME_LENGTH, mapLabel } from '@volya/rules/core';

function withSuffix(stem: Label, suffix: string): Label {
  const join = (text: string) => `${text.slice(0, MAX_NAME_LENGTH - suffix.length - 1).trimEnd()} ${suffix}`;
  return mapLabel(stem, join);
}

/** A, B, … Z, AA: how the GM tells hidden enemies apart until they get their numbers. */
export const lettered = (number: number): string =>
  (number > 26 ? lettered(Math.floor((number - 1) / 26)) : '') +
  String.fromCharCode(65 + ((number - 1) % 26));

/** Names for `count` newcomers. One alone keeps the stem if nobody has it; otherwise they are numbered. */
export function distinctNames(
  stem: Label,
  count: number,
  taken: readonly Label[],
  suffixOf: (number: number) => string = String,
): Label[] {
  const readings = (name: Label) => LOCALES.map((locale) => foldText(labelIn(name, locale)));
  const used = new Set(taken.flatMap(readings));
  const isFree = (name: Label) => !readings(name).some((reading) => used.has(reading));
  if (count === 1 && isFree(stem) && isFree(withSuffix(stem, suffixOf(1)))) return [stem];

  const names: Label[] = [];
  for (let number = isFree(stem) ? 1 : 2; names.length < count; number++) {
    const name = withSuffix(stem, suffixOf(number));
    if (isFree(name)) names.push(name);
  }
  return names;
}
