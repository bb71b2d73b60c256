import { type Game, type Locale, refuse } from '@volya/rules/core';
import { createWords, type GameWording, type Words } from '@volya/text';
import { en } from '@volya/text/en';
import { wordings } from '@volya/text/games';
import { ru } from '@volya/text/ru';

export const CATALOGUES = { en, ru };
export const WORDS: Record<Locale, Words> = { en: createWords('en', en), ru: createWords('ru', ru) };

export const wordingOf = (game: Game): GameWording =>
  wordings.find(({ gameId }) => gameId === game.id) ?? refuse('noSuchGame');
