import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import * as z from 'zod';
import { refuse } from '../../core/refusal';
import { GAME_LIMITS } from './limits';
import { type Mistake, type Path, placeIn } from './mistakes';
import { type GameFile, gameFileSchema } from './schema';
import { type Vetted, vetGame } from './vet';

/** As people save it, with its indents. */
export const MOST_FILE_BYTES = 10 * GAME_LIMITS.bytes;

const headSchema = z.object({ format: z.literal('volya-game'), version: z.unknown() });

export const sizeOf = (file: unknown): number => new TextEncoder().encode(JSON.stringify(file)).length;

function mistakeOf(issue: z.core.$ZodIssue): Mistake {
  // Of a name in one language or two, the complaint that is not merely about which it is.
  const inner =
    issue.code === 'invalid_union' && issue.errors.flat().find(({ code }) => code !== 'invalid_type');
  if (inner) return { ...mistakeOf(inner), path: issue.path as Path };
  const path = issue.path as Path;
  if (issue.code === 'too_big' && issue.origin === 'string')
    return { path, code: 'tooLong', details: { max: Number(issue.maximum) } };
  if (issue.code === 'too_big' && issue.origin === 'array')
    return { path, code: 'editor.tooMany', details: { max: Number(issue.maximum) } };
  if (issue.code === 'custom') return { path, code: 'notOneLine', details: {} };
  if (issue.code === 'unrecognized_keys')
    return { path: [...path, String(issue.keys[0]).slice(0, 60)], code: 'editor.unknownKey', details: {} };
  return { path, code: 'editor.badShape', details: { problem: issue.message.slice(0, 200) } };
}

/** A copy with one part changed. */
export function withAt<Whole>(whole: Whole, [key, ...rest]: Path, value: unknown): Whole {
  if (key === undefined) return value as Whole;
  const part = withAt(Object(whole)[key], rest, value);
  return (Array.isArray(whole) ? whole.with(Number(key), part) : { ...whole, [key]: part }) as Whole;
}

export const partAt = (whole: unknown, path: Path): unknown =>
  path.reduce((part, key) => Object(part)[key], whole);

/** With an id for each name in its formulas, so that a later renaming breaks none. */
export const withIds = (file: GameFile, sources: Vetted['sources']): GameFile =>
  [...sources.values()].reduce((sofar, { path, text }) => {
    const written = partAt(sofar, path);
    return written && written !== text ? withAt(sofar, path, text) : sofar;
  }, file);

/** Refuses what is no game's file at all. With no `file`, it is not even of the right shape. */
export function checkGame(input: unknown): { file?: GameFile; mistakes: Mistake[] } {
  const head = headSchema.safeParse(input).data ?? refuse('notAGame');
  if (Number(head.version) > 1) refuse('fileNewer');
  const { data, error } = gameFileSchema.safeParse(input);
  if (error) return { mistakes: error.issues.slice(0, 100).map(mistakeOf) };
  const tooLarge: Mistake = { path: [], code: 'editor.tooLarge', details: { max: GAME_LIMITS.bytes / 1024 } };
  if (sizeOf(data) > GAME_LIMITS.bytes) return { mistakes: [tooLarge] };
  const { mistakes, sources } = vetGame(data);
  const file = withIds(data, sources);
  // An id may be longer than the name that it stands for.
  return file === data ? { file, mistakes } : checkGame(file);
}

/** Refuses a file with its first mistake, and that mistake's place. */
export function readGame(input: unknown): GameFile {
  const {
    file,
    mistakes: [first],
  } = checkGame(input);
  if (first) refuse(first.code, { ...first.details, ...placeIn(input, first.path) });
  return file as GameFile;
}

/** The JSON in a file's bytes. */
export function jsonOfGame(bytes: Uint8Array): unknown {
  if (bytes.length > MOST_FILE_BYTES) refuse('editor.tooLarge', { max: GAME_LIMITS.bytes / 1024 });
  const text = legacyHookDecode(bytes);
  if (text.includes('\ufffd\ufffd')) refuse(text.includes('volya-game') ? 'fileNotUtf8' : 'notAGame');
  try {
    return JSON.parse(text);
  } catch (error) {
    return text.includes('volya-game')
      ? refuse('editor.notJson', { problem: String((error as Error).message).slice(0, 200) })
      : refuse('notAGame');
  }
}

export const writeGame = (file: GameFile): string => `${JSON.stringify(file, null, 2)}\n`;

export const gameJsonSchema = () => z.toJSONSchema(gameFileSchema, { io: 'input' });
