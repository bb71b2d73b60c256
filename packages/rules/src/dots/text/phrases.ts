import { type Affliction, MAX_PENALTY, PENALISED, type Penalised } from '../sheet';
import { diceOfTag, leadingField } from './vocabulary';

export interface Phrase {
  name: string;
  /** Undefined when nothing says what it is. */
  dice: number | undefined;
  /** Two tags on it disagree. */
  conflicting?: boolean;
}

/** Where a tag may stand, the surest first. Each gives the tag and the name. */
const TAG_PLACES: RegExp[] = [
  /^(?<name>.*?) ?[([](?<tag>[^()[\]]*)[)\]]$/u,
  /^[([](?<tag>[^()[\]]*)[)\]]:? ?(?<name>.*)$/u,
  /^(?<tag>\p{L}+\.?) ?(?::| [-–—] ) ?(?<name>.*)$/u,
  /^(?<name>.*?)(?: ?[,:] ?| [-–—] )(?<tag>\p{L}+\.?)$/u,
  /^(?<name>.*?) ?(?<tag>\+ ?\d(?: ?[dдк]10)?)$/iu,
  // With no punctuation only a short form counts: "Мастерство клинка" is a name.
  /^(?<name>.*) (?<tag>\p{L}{3,4}\.?)$/u,
  /^(?<tag>\p{L}{3,4}\.?) (?<name>.*)$/u,
];

function takeTag(text: string): { name: string; tags: number[] } | undefined {
  for (const place of TAG_PLACES) {
    const { name = '', tag = '' } = place.exec(text)?.groups ?? {};
    const tags = tag
      .trim()
      .split(/ ?, ?| (?=\+)/)
      .map(diceOfTag);
    if (tags.every((dice) => dice !== undefined)) return { name, tags };
  }
  return undefined;
}

const unquoted = (name: string) => name.trim().replace(/^["«“](.*)["»”]$/u, '$1');

function readPhrase(text: string): Phrase {
  const first = takeTag(text);
  if (!first) return { name: unquoted(text), dice: undefined };
  // "Axes +2 (EXP)" says it twice.
  const second = /\+ ?\d/.test(text) ? takeTag(first.name) : undefined;
  const tags = [...first.tags, ...(second?.tags ?? [])];
  return { name: unquoted((second ?? first).name), dice: tags[0], conflicting: new Set(tags).size > 1 };
}

/** The specialisations in a text such as `== Axes (EXP)` or `Locks (spec), Knives (spec)`. */
export const readPhrases = (text: string): Phrase[] =>
  text
    .split(/={2,}|;|(?<=[)\]]),/)
    .map((piece) => piece.replace(/^[\s,]+|[\s,]+$/g, ''))
    .filter(Boolean)
    .map(readPhrase);

/** Reads `Broken arm (Ferocity −1, Health −1): a splint`. Undefined without readable penalties in brackets. */
export function readAffliction(text: string): Pick<Affliction, 'name' | 'penalties' | 'cure'> | undefined {
  const [, name, list = '', cure = ''] = /^([^()]+?) ?\(([^()]*)\)(?: ?[:\-–—] ?(.*))?$/u.exec(text) ?? [];
  if (name === undefined) return undefined;
  const penalties: Affliction['penalties'] = {};
  for (const item of list.split(',').filter((each) => !/^ ?[-–—]? ?$/.test(each))) {
    const { field, rest = '' } = leadingField(item.trim().replace(/^([-–−] ?\d+) (.*)$/, '$2 $1')) ?? {};
    const size = Number(/^ ?[-–−] ?(\d+)$/.exec(rest)?.[1]);
    if (!PENALISED.includes(field as Penalised) || !(size >= 1 && size <= MAX_PENALTY)) return undefined;
    penalties[field as Penalised] = size;
  }
  return { name, penalties, cure };
}
