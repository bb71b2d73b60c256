import type { Data } from '../core/arena';
import type { Game } from '../core/game';
import { readGame } from './file/read';
import type { GameFile } from './file/schema';
import { respelt, termsIn } from './formulas/respelling';
import { type HomebrewPlay, playOf, valuesOf } from './play/play';
import { withTactics } from './play/tactics';
import { rulesOf } from './rules';
import { type Homebrew, homebrewSchemas } from './schemas';
import { migrate } from './sheet/migration';

type HomebrewGame = Game<Homebrew> & HomebrewPlay;

/** Less the enemies, the sample fight, and the secret items that no ready character holds. */
function publicOf(file: GameFile): GameFile {
  const held = new Set(file.characters.flatMap(({ items }) => items.map(({ id }) => id)));
  return {
    ...file,
    lists: file.lists.map((list) => ({
      ...list,
      items: list.items.filter(({ id, secret }) => !secret || held.has(id)),
    })),
    enemies: [],
    sample: { name: '', party: [], enemies: [] },
  };
}

const compiled = new WeakMap<Data, HomebrewGame>();

/** For a file that has been read before. */
function gameOf(stored: Data): HomebrewGame {
  const known = compiled.get(stored);
  if (known) return known;
  const file = stored as GameFile;
  const rules = rulesOf(file);
  const game: HomebrewGame = {
    ...withTactics(playOf(rules)),
    schemas: homebrewSchemas,
    values: (figure) => valuesOf(rules, figure),
    definition: {
      name: file.name,
      file,
      publicFile: publicOf(file),
      read: readGame,
      gameOf,
      migrate: (figure, earlier) => migrate(rules, gameOf(earlier).rules, figure),
      termsIn: (formula) => termsIn(formula, rules),
      respelt: (formula, terms) => respelt(formula, terms, rules),
    },
  };
  compiled.set(stored, game);
  return game;
}

/** The game that a file states. Refuses one that has a mistake, and says where. */
export const compileGame = (definition: unknown): HomebrewGame => gameOf(readGame(definition));
