/** Reads `1,7` or `1.7` as 170, exactly (P32). Null for anything else, a third decimal place included. */
export function parseHundredths(text: string): number | null {
  const match = /^([+\-−]?)(\d{0,7})(?:[.,](\d{0,2}))?$/.exec(text.trim());
  if (!match || !/\d/.test(text)) return null;
  const [, sign, whole = '', fraction = ''] = match;
  const size = Number(whole) * 100 + Number(fraction.padEnd(2, '0'));
  return sign === '' || sign === '+' ? size : 0 - size;
}
