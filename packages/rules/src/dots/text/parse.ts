import { MAX_NAME_LENGTH } from '../../core/label';
import { SKILLS } from '../sheet';
import { blankDraft, type ParsedSheet, type SheetProblem } from './draft';
import { Escapes, plainLine, withoutTags } from './markup';
import { readPhrases } from './phrases';
import { type Reading, SheetReader } from './reader';
import { leadingDots, readValue } from './values';
import { afterSpecialisationsHeading, isHeading, leadingField } from './vocabulary';

const MAX_SHEET_BYTES = 100 * 1024;

/** A longer line is prose, and is spared the patterns, some of which are quadratic. */
const MAX_LINE = 1000;
const LINE_END = /\r\n|[\n\r\v\f\u0085\u2028\u2029]|<br ?\/?>/i;

/** Cuts "Ferocity 4, Spirit 3" before each field that has a value. */
function statementsOf(text: string): string[] {
  const first = leadingField(text)?.field;
  if (first === undefined || first === 'injury' || first === 'curse') return [text];
  const statements: string[] = [];
  let from = 0;
  for (const gap of text.matchAll(/ ?[,;|] ?|(?<=[^\p{L}\s:=\-–—]) /gu)) {
    const next = leadingField(text.slice(gap.index + gap[0].length));
    if (!next || readValue(next.rest) === undefined) continue;
    statements.push(text.slice(from, gap.index));
    from = gap.index + gap[0].length;
  }
  return [...statements, text.slice(from)];
}

function readStatement(reader: SheetReader, text: string, nextLine = ''): Reading {
  const dots = leadingDots(text);
  const named = leadingField(dots ? dots.rest.trimStart() : text);
  if (named) return reader.readField(named.field, dots ? ` ${dots.filled} ${named.rest}` : named.rest);

  const closed = /^={2,}([^=]+)={2,}$/.exec(text)?.[1];
  if (closed)
    return reader.readClosed(
      readPhrases(`==${closed}`),
      nextLine.length <= MAX_LINE && ratesASkill(plainLine(nextLine).text),
    );

  const listed = afterSpecialisationsHeading(text);
  if (listed) reader.skill = undefined;
  if (listed || reader.isListing)
    return reader.readSpecialisations(readPhrases(`== ${(listed ?? text).replace(/^=+/, '')}`));

  const phrases = readPhrases(text);
  const isTagged = phrases.length > 0 && phrases.every(({ dice }) => dice !== undefined);
  if (text.startsWith('==') || isTagged) return reader.readSpecialisations(phrases);

  reader.skill = undefined;
  // A word or two and then a rating is most likely a skill that is misspelt.
  const value = readValue(/^\p{L}[\p{L}-]*(?: \p{L}+)?(?=[^\p{L}])(.*)$/u.exec(text)?.[1] ?? '');
  return typeof value === 'object' && value.filled <= 7 && /^(==|$)/.test(value.rest)
    ? 'unknownSkill'
    : ratesASkill(text)
      ? 'unreadSkill'
      : 'prose';
}

/** Whether a skill and a rating stand somewhere inside a line that was not understood. */
const ratesASkill = (text: string) =>
  [...text.matchAll(/(?<!\p{L})\p{L}/gu)].some(({ index }) => {
    const named = leadingField(text.slice(index));
    return named && SKILLS.some((skill) => skill === named.field) && readValue(named.rest) !== undefined;
  });

/** The rating that stands alone on the line below a bare name. */
function ratingBelow(text: string, next = ''): string | undefined {
  const below = next.length <= MAX_LINE ? plainLine(next).text : '';
  const value = /^:?$/.test(leadingField(text)?.rest ?? '?') ? readValue(below) : undefined;
  return typeof value === 'object' && value.rest === '' && !/^[-–—]{2}/.test(below) ? below : undefined;
}

const looksLikeName = (text: string) =>
  text.length <= MAX_NAME_LENGTH && /^\p{L}[^\d:.!?=,]*$/u.test(text) && text.split(' ').length <= 4;

/** Reads a sheet as players type one, in Russian or English. It never throws: what it cannot be sure of is in `problems`. */
export function parseSheet(source: string): ParsedSheet {
  if (source.length > MAX_SHEET_BYTES || new TextEncoder().encode(source).length > MAX_SHEET_BYTES) {
    return { draft: blankDraft(), problems: [{ line: 0, code: 'tooLarge', text: '' }] };
  }
  const escapes = new Escapes();
  const reader = new SheetReader(escapes);
  const { draft, seen } = reader;
  const problems: SheetProblem[] = [];
  const untagged: SheetProblem[] = [];
  const notes: string[] = [];
  let title: { line: number; text: string; marked: boolean } | undefined;

  const lines = source.replace(/^\ufeff/, '').split(LINE_END);
  let [takenUpTo, listedFrom, skillsAreSpaced] = [0, 0, false];
  for (const [index, typed] of lines.entries()) {
    const line = index + 1;
    if (line <= takenUpTo) continue;
    const { text, marked } =
      typed.length > MAX_LINE ? { text: 'prose', marked: false } : plainLine(escapes.hide(typed));
    if (text === '' && notes.length > 0 && notes.at(-1) !== '') notes.push('');
    if (isHeading(text) || afterSpecialisationsHeading(text) === '') {
      reader.isListing = afterSpecialisationsHeading(text) !== undefined;
      if (reader.isListing) reader.skill = undefined;
      listedFrom = line + 1;
      continue;
    }
    // A gap ends the list, unless it is the one below the heading.
    if (text === '' && line === listedFrom) listedFrom++;
    else if (text === '') reader.isListing = false;
    if (/^[\s\-–—=_*~:|#`]*$/.test(text)) continue;

    // Below a whole sheet, "Notes:" is followed by nothing but notes, whatever they look like.
    const field = leadingField(text);
    if (
      field?.field === 'notes' &&
      /^:?$/.test(field.rest) &&
      [...SKILLS, 'health' as const, 'will' as const].every((each) => seen.has(each))
    ) {
      notes.push(source.slice(startOfLine(source, line + 1)));
      break;
    }

    const untaggedBefore = reader.untagged;
    const followsGap = lines[index - 1]?.trim() === '';
    if (followsGap && !field && !skillsAreSpaced && SKILLS.filter((skill) => seen.has(skill)).length > 1)
      reader.isApart = true;
    if (field) skillsAreSpaced = followsGap;
    const below = ratingBelow(text, lines[line]);
    if (below) takenUpTo = line + 1;
    const readings = statementsOf(below ? `${text} ${below}` : text).map((statement) =>
      readStatement(reader, statement, lines[line]),
    );
    for (const code of new Set(readings))
      if (code !== 'taken' && code !== 'prose') problems.push({ line, code, text: typed });
    if (reader.untagged > untaggedBefore) untagged.push({ line, code: 'untagged', text: typed });
    if (readings.every((reading) => reading === 'taken')) continue;
    if (
      notes.length === 0 &&
      seen.size === 0 &&
      readings[0] === 'prose' &&
      typed.length <= MAX_LINE &&
      looksLikeName(text)
    )
      title = { line, text, marked };
    notes.push(withoutTags(typed).trim());
  }

  if (title && !seen.has('name') && reader.readName(title.text) === 'taken') {
    notes.shift();
    if (!title.marked)
      problems.push({ line: title.line, code: 'nameGuessed', text: lines[title.line - 1] ?? '' });
  }
  // Two with no tags can only be two specialisations (D4). One alone might be an expertise.
  const isPlainPair =
    draft.specialisations.length === 2 && draft.specialisations.every(({ dice }) => dice === 1);
  if (!isPlainPair)
    problems.push(
      ...untagged.filter(
        ({ line }) => !problems.some((each) => each.line === line && each.code === 'untagged'),
      ),
    );
  if (!SKILLS.some((skill) => seen.has(skill) || draft.skills[skill] > 0))
    problems.push({ line: 0, code: 'noSkills', text: '' });
  draft.notes = notes.join('\n').trim();
  return { draft, problems: problems.sort((a, b) => a.line - b.line) };
}

function startOfLine(source: string, line: number): number {
  const end = [...source.matchAll(new RegExp(LINE_END, 'gi'))][line - 2];
  return end ? end.index + end[0].length : source.length;
}
