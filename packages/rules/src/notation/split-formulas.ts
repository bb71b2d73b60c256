export const MOST_COMPARED = 4;

/** A quotation, a label, a bracket, a name's definition, or what stands between two formulas. */
const MARKS = /["“”«„][^"“”«»„]*["“”»]|\[[^\]]*\]|[()]|[,|;]|\s(?:vs\.?|против)\s/giu;

/** The formulas of a comparison, each with its place in the text. A comma, a bar or "vs" parts them, or a semicolon that ends no definition. */
export function splitFormulas(text: string): { formula: string; at: number }[] {
  const parts: { formula: string; at: number }[] = [];
  let [at, statement, depth] = [0, 0, 0];
  for (const { 0: mark, index } of text.matchAll(MARKS)) {
    depth += Number(mark === '(') - Number(mark === ')');
    if (depth > 0 || !/^[,|;\s]/.test(mark)) continue;
    const defines = mark === ';' && /^\s*@[^\s=]+\s*=/.test(text.slice(statement, index));
    statement = index + mark.length;
    if (defines) continue;
    parts.push({ formula: text.slice(at, index), at });
    at = statement;
  }
  parts.push({ formula: text.slice(at), at });
  const written = parts.filter(({ formula }) => formula.trim() !== '');
  return written.length > 0 ? written : parts.slice(0, 1);
}
