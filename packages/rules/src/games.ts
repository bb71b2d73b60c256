import type { Game } from './core/game';
import { dotsGame } from './dots/game';
import { psiGame } from './psi/game';

/** The games that a server hosts unless it is handed others. */
export const games: readonly Game[] = [dotsGame, psiGame];
