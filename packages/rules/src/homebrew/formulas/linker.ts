import { LOCALES } from '../../core/label';
import type { RefusalDetails } from '../../core/refusal';
import { foldName, nearestTo } from '../../notation/names';
import { parseNotation } from '../../notation/parse';
import { type Expression, everyPartIn, type Formula, NotationError, partsOf } from '../../notation/syntax';
import type { Mistake, Path } from '../file/mistakes';
import { NOBODY, type Scope, type Term } from './scope';
import { CONDITIONS_TERM } from './terms';

/** One of a game's formulas, ready to be worked out. */
export interface Line extends Formula {
  path: Path;
  /** Where its own definitions start, after those of the formulas that it follows. */
  start: number;
  /** All that it and those formulas name. */
  terms: ReadonlyMap<string, Term>;
  /** Whose sheets each definition comes from. */
  sources: readonly number[];
  /** Whose sheets its result comes from, and whose choose its dice. */
  from: number;
  diceFrom: number;
  size: number;
}

/** A formula in its place, for an editor. */
export interface Source {
  path: Path;
  /** With an id for every name that could be given one. */
  text: string;
  scope: Scope;
  locals: string[];
}

interface Options {
  /** The formula whose dice it may ask about. */
  after?: Line | undefined;
  /** It may throw dice. */
  rolls?: boolean;
  /** It may not define names, since its like are worked out side by side. */
  isTest?: boolean;
  /** Its result becomes `@result`. Unless it names the room's conditions itself, they are added with this sign. */
  result?: { conditions?: '+' | '-' };
}

const MOST_MISTAKES = 100;
const ZERO: Expression = { type: 'number', value: 0 };

/** Reads a game's formulas, and gathers all that is wrong with it. */
export class Linker {
  readonly mistakes: Mistake[] = [];
  readonly sources = new Map<string, Source>();

  /** One mistake is enough for a place. */
  note(path: Path, code: Mistake['code'], details: RefusalDetails = {}): void {
    if (this.mistakes.length < MOST_MISTAKES && !this.mistakes.some((each) => `${each.path}` === `${path}`))
      this.mistakes.push({ path, code, details });
  }

  /** A formula with a mistake in it comes to 0. */
  line(path: Path, written: string, scope: Scope, options: Options = {}): Line {
    const earlier = options.after?.definitions ?? [];
    const locals = earlier.map(({ name }) => foldName(name)).filter((name) => name !== 'result');
    const source = { path, text: scope.stored(written, locals), scope, locals };
    if (!this.sources.has(`${path}`)) this.sources.set(`${path}`, source);
    const terms = new Map(options.after?.terms);
    const { definitions, result } = this.read(source, terms, options) ?? {
      definitions: earlier,
      result: ZERO,
    };
    return linked({ path, definitions, result, terms }, options);
  }

  private read(
    source: Source,
    terms: Map<string, Term>,
    { after, rolls, isTest }: Options,
  ): Formula | undefined {
    const { path, text, scope } = source;
    const wrong = (code: Mistake['code']) => void this.note(path, code);
    if (!text.trim()) return wrong('editor.formulaNeeded');
    try {
      const { formula, names, comment } = parseNotation(text, after?.definitions);
      const own = formula.definitions.slice(after?.definitions.length);
      if (comment && !text.includes('#')) throw new NotationError('unexpected', text.lastIndexOf(comment));
      for (const { name, at } of names) {
        const term = name === 'result' ? undefined : scope.find(name);
        if (!term) return void this.noteUnknown(source, name, at);
        terms.set(name, term);
      }
      const parts = everyPartIn(own, formula.result);
      if (formula.outcomes.length > 0) return wrong('editor.noQuotes');
      if (!rolls && parts.some(({ type }) => type === 'dice')) return wrong('editor.noDiceHere');
      return isTest && own.length > 0 ? wrong('editor.noNamesHere') : formula;
    } catch (error) {
      if (!(error instanceof NotationError)) throw error;
      return void this.note(path, `dice.${error.code}`, { place: placeOf(source, error.position) });
    }
  }

  private noteUnknown(source: Source, name: string, at: number): void {
    if (this.mistakes.length >= MOST_MISTAKES) return;
    const { scope, locals, path } = source;
    const [en, ru] = LOCALES.map((locale) =>
      nearestTo(foldName(name), [
        ...locals,
        ...scope.all().map((term) => scope.spelling(term.name, locale) ?? ''),
      ]),
    );
    const place = placeOf(source, at);
    if (en && ru) this.note(path, 'dice.nearName', { place, nearest: { en, ru } });
    else this.note(path, 'dice.unknownName', { place });
  }
}

function placeOf({ text, scope, locals }: Source, at: number) {
  const [en = '', ru = ''] = LOCALES.map((locale) => {
    const shown = scope.shown(`${text.slice(0, at)}▸${text.slice(at)}`, locale, locals);
    return shown.slice(Math.max(0, shown.indexOf('▸') - 20), shown.indexOf('▸') + 20);
  });
  return { en, ru };
}

function linked(
  { path, terms, ...read }: Pick<Line, 'path' | 'definitions' | 'result'> & { terms: Map<string, Term> },
  { after, result: asResult }: Options,
): Line {
  let { definitions, result } = read;
  const start = after?.definitions.length ?? 0;
  const ownParts = () => everyPartIn(definitions.slice(start), result);
  if (asResult) {
    const { name } = CONDITIONS_TERM;
    const operator = asResult.conditions;
    if (operator && !ownParts().some((part) => part.type === 'name' && part.name === name)) {
      result = { type: 'arithmetic', at: 0, operator, left: result, right: { type: 'name', at: 0, name } };
      terms.set(name, CONDITIONS_TERM);
    }
    definitions = [...definitions, { name: 'result', value: result }];
    result = { type: 'name', at: 0, name: 'result', defined: definitions.length - 1 };
  }

  const sources = [...(after?.sources ?? [])];
  let diceFrom = NOBODY;
  /** `chosenBy` is whose sheets decide whether it is worked out at all. */
  function fromOf(part: Expression, chosenBy: number): number {
    if (part.type === 'name')
      return part.defined === undefined
        ? (terms.get(part.name)?.from ?? NOBODY)
        : (sources[part.defined] ?? NOBODY);
    const branches = part.type === 'if' || part.type === 'logic';
    const from = partsOf(part).reduce(
      (sofar, each) => sofar | fromOf(each, branches ? chosenBy | sofar : chosenBy),
      NOBODY,
    );
    if (part.type === 'dice') diceFrom |= from | chosenBy;
    return from;
  }
  for (const { value } of definitions.slice(start)) sources.push(fromOf(value, NOBODY));
  const from = fromOf(result, NOBODY);
  return {
    path,
    definitions,
    result,
    outcomes: [],
    start,
    terms,
    sources,
    from,
    diceFrom,
    size: ownParts().length,
  };
}
