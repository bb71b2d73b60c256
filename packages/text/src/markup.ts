import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';

const SAFE_LINK = /^(https?:\/\/|mailto:)/i;

/** Stars and tildes that are arithmetic, as in `2*3*4` and `~5`, and a `>` that compares. */
const SIGNS =
  /(?<=[\d)%])\*+(?=[\d(]|[dдк]\d)|(?<=\p{L})\*(?=[\d(]|[dдк]\d)|(?<=\d )\*(?=\d)|(?<=\d)\*+(?=\p{L})|(?<!~)~(?=\d)|>(?==|[ \t]*\d)/giu;
const MARKS = '*~>';
/** Noncharacters, which stand in for those signs while the text is lexed. */
const STAND_INS = '\ufdd0\ufdd1\ufdd2';

const swap = (text: string, from: string, to: string) =>
  Array.from(text, (sign) => to[from.indexOf(sign)] ?? sign).join('');
const shield = (text: string) => text.replace(SIGNS, (signs) => swap(signs, MARKS, STAND_INS));
const typed = (text: string) => swap(text, STAND_INS, MARKS);

/** A user's Markdown as a tree, in which all but these few kinds is plain text. `own` is a link or a picture that leads to no outside address. */
export type Markup =
  | string
  | { kind: 'paragraph' | 'heading' | 'strong' | 'em' | 'del' | 'quote'; parts: Markup[] }
  | { kind: 'code'; text: string; block: boolean }
  | { kind: 'link'; href: string; parts: Markup[] }
  | { kind: 'own'; href: string; label: string; raw: string }
  | { kind: 'list'; ordered: boolean; items: { marker: string | null; parts: Markup[] }[] }
  | { kind: 'space' };

/** A list's numbers are the writer's own, and before a figure a `+` or a `-` is its sign. */
function listOf({ ordered, items }: Tokens.List): Markup {
  const keepsMarkers = ordered || items.some(({ text }) => /^(?:[\d(]|[dдк]\d)/iu.test(text));
  return {
    kind: 'list',
    ordered,
    items: items.map(({ raw, tokens }) => ({
      marker: keepsMarkers ? (/\S+/.exec(raw)?.[0] ?? '') : null,
      parts: all(tokens),
    })),
  };
}

const all = (tokens: Token[] = []): Markup[] => tokens.flatMap((token) => partOf(token as MarkedToken));

function partOf(token: MarkedToken): Markup | Markup[] {
  switch (token.type) {
    case 'paragraph':
    case 'heading':
    case 'strong':
    case 'em':
    case 'del':
      return { kind: token.type, parts: all(token.tokens) };
    case 'codespan':
    case 'code':
      return { kind: 'code', text: typed(token.text), block: token.type === 'code' };
    case 'blockquote':
      return { kind: 'quote', parts: all(token.tokens) };
    case 'list':
      return listOf(token);
    case 'link':
    case 'image': {
      const href = typed(token.href);
      return token.type === 'link' && SAFE_LINK.test(href)
        ? { kind: 'link', href, parts: all(token.tokens) }
        : { kind: 'own', href, label: typed(token.text).replace(/\\(.)/g, '$1'), raw: typed(token.raw) };
    }
    case 'text':
      return token.tokens ? all(token.tokens) : typed(token.raw);
    case 'escape':
      return typed(token.text);
    case 'space':
      return { kind: 'space' };
    default:
      return typed(token.raw);
  }
}

/** A rule of any length, or blank lines, nest nothing. */
const RULE_OR_BLANK = /^(-+|_+|\*+|[ \t]*)\r?$/gm;

export function markupOf(text: string): Markup[] {
  // Thousands of nested quotes or lists would overflow the stack, here or in the drawing.
  return /[>*+\-_\s]{60}/.test(text.replace(RULE_OR_BLANK, '.'))
    ? [text]
    : all(new Lexer({ gfm: true }).lex(shield(text)));
}
