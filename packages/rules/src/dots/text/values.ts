import { dotsOfLevel } from './vocabulary';

interface Value {
  filled: number;
  /** The 5 of "3/5", or all the marks of a row that has empty ones. */
  outOf?: number;
  /** What follows the value. */
  rest: string;
}

const FILLED = '•●⬤∙·◉⚫🔴🔵★■▪*♥❤♦◆🔷🔹💎';
const EMPTY = '○◯◦⚪☆□▫♡🤍🖤◇♢';
const MARKS = new RegExp(`^[${FILLED}${EMPTY}](?: ?[${FILLED}${EMPTY}])*`, 'u');
const TIMES = /^ ?\(? ?[xх×*] ?(\d+) ?\)?/iu;
const NUMBER = /^(\d+)(?: ?(?:\/|из|of) ?(\d+))?(?: ?(?:точ(?:ка|ки|ек)|dots?|[dдк]10)(?!\p{L}))?/iu;
const UNSURE = /^(?:[.,]\d| ?[-–—+/] ?\d| ?\?| (?:или|or) \d)/iu;
const SEPARATOR = /^(?:[\s:.…_→]|[-–—−]|=(?!=))*/u;

function bareValue(text: string): Value | undefined {
  const marks = MARKS.exec(text)?.[0];
  if (marks) {
    const row = [...marks.replaceAll(' ', '')];
    const rest = text.slice(marks.length);
    const times = row.length === 1 ? TIMES.exec(rest) : null;
    if (times) return { filled: Number(times[1]), rest: rest.slice(times[0].length) };
    const filled = row.filter((mark) => FILLED.includes(mark)).length;
    return { filled, ...(filled < row.length && { outOf: row.length }), rest };
  }
  const number = NUMBER.exec(text) ?? TIMES.exec(text);
  if (number) {
    // "5 ♥" is five hearts, not a five and a one.
    const rest = text.slice(number[0].length).replace(/^ ?[♥❤♦](?![♥❤♦♡◇])/u, '');
    return { filled: Number(number[1]), ...(number[2] && { outOf: Number(number[2]) }), rest };
  }
  const word = /^\p{L}+(?= ?(?:$|[([,;.]|==))/u.exec(text)?.[0] ?? '';
  const level = dotsOfLevel(word);
  return level === undefined ? undefined : { filled: level, rest: text.slice(word.length) };
}

function valueAt(text: string): Value | undefined {
  const start = text.replace(SEPARATOR, '');
  const bracketed = /^[([] ?([^()[\]]*?) ?[)\]]/.exec(start);
  if (!bracketed) return bareValue(start);
  const inner = bareValue(bracketed[1] ?? '');
  return inner?.rest === '' ? { ...inner, rest: start.slice(bracketed[0].length) } : undefined;
}

/** The value after a field's name: dots, hearts, a number, "3/5", a level's name, or a dash for none. */
export function readValue(text: string): Value | 'unsure' | undefined {
  const value = valueAt(text);
  if (!value) {
    const dash = /^[\s:]*[-–—−]+ ?(?=$|==)/.exec(text);
    return dash ? { filled: 0, rest: text.slice(dash[0].length) } : undefined;
  }
  if (UNSURE.test(value.rest) && !valueAt(value.rest)) return 'unsure';
  // The same said twice, as in "•••• (4)" or "4, Master", must agree.
  const again = valueAt(value.rest.replace(/^,/, ''));
  if (again && again.filled !== value.filled) return 'unsure';
  return {
    ...again,
    ...value,
    rest: (again ?? value).rest.replace(/^[\s.,;]+/, '').replace(/^=(?!=)/, '=='),
  };
}

/** The dots of a line such as "•••• Ferocity". One alone could be a list's bullet, and is gone by now. */
export function leadingDots(text: string): Value | undefined {
  return MARKS.test(text) ? bareValue(text) : undefined;
}
