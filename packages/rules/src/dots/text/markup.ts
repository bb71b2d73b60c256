const BBCODE =
  /\[\/?(?:b|i|u|s|center|left|right|justify|align|size|color|font|quote|spoiler|hide|code|list|ul|ol|li|h[1-6]|hr|table|tr|td|th|indent|url|\*)(?:[= ][^[\]]{0,200})?\]/gi;
const HTML = /<\/?(?:b|i|u|p|em|strong|br)\s?\/?>/gi;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cc}]/gu;
const EMPHASIS = /(?<![\p{L}\p{N}*_])(\*{1,3}|_{1,3}|`{1,3}|~~)(?=[^\s*_`~])(.*?[^\s*_`])\1/gu;
/** An emoji for a bullet, or the time and nickname of a line copied from a chat. */
const LEAD_IN = /^(?:(?![♥♦❤])\p{Extended_Pictographic} ?(?=\p{L})|\[[\d.,:/ ]{4,22}\] [^:[\]]{1,40}: )/u;
/** Dots that change colour or are struck out partway: some of them may stand for empty ones. */
const RESTYLED_DOTS = /(?<=[•●])(?=(?:\[\/?(?:color|s)\b[^\]]{0,30}\]|~~)+[•●])/giu;
const LIST_MARK = /^(?:#{1,6}|>+|\d{1,2}\s?[.)](?!\d)|[-–—+*•·▪◦►▸→✦](?=\s*[\p{L}=]))\s*/u;

/** What `escaped` hides from the reading, and so what a backslash restores. */
const SPECIAL = /[\\*_`~[\]()<>=|#,;:+\-–—"«»“”]|[^\S ]|(?<= ) |\p{Default_Ignorable_Code_Point}/gu;

/** Writes a name so that it reads back as itself. Ordinary names, hyphens and commas included, are left as they are. */
export const escaped = (name: string, readsBack: (written: string) => boolean): string =>
  readsBack(name) ? name : name.replace(SPECIAL, '\\$&');

const STAND_INS = 0xf0000;

/** Swaps each escaped character for a private one that no pattern matches, and back. */
export class Escapes {
  private readonly hidden: string[] = [];

  hide(line: string): string {
    return line.replace(
      /\\([^\p{L}\p{N}]|\p{Default_Ignorable_Code_Point})|([\u{f0000}-\u{fffff}])/gu,
      (_match, character, standIn) =>
        String.fromCodePoint(STAND_INS + this.hidden.push(character ?? standIn) - 1),
    );
  }

  restore(text: string): string {
    return text.replace(
      /[\u{f0000}-\u{fffff}]/gu,
      (standIn) => this.hidden[(standIn.codePointAt(0) ?? 0) - STAND_INS] ?? '',
    );
  }
}

export const withoutTags = (line: string): string => line.replace(BBCODE, '').replace(HTML, '');

/** A line with its BBCode, Markdown, list marks and odd spaces gone. `marked` if it was bold or a heading. */
export function plainLine(line: string): { text: string; marked: boolean } {
  const spaced = line
    .replace(RESTYLED_DOTS, '?')
    .replace(/\[\/t[dh]\]|\s/gi, ' ')
    .replace(INVISIBLE, '');
  let text = withoutTags(spaced).replace(EMPHASIS, '$2').replace(EMPHASIS, '$2');
  const marked = text !== spaced || /^\s*#/.test(text);
  text = text.replace(/ {2,}/g, ' ').trim();
  if (text.startsWith('|')) text = text.replace(/ ?\| ?/g, ' ').trim();
  return {
    text: text.replace(LEAD_IN, '').replace(LIST_MARK, '').replace(LEAD_IN, '').replace(LIST_MARK, ''),
    marked,
  };
}
