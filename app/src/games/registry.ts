import type { GameUi } from './game-ui';

interface Registration {
  id: string;
  /** The die that stands for the game. */
  sides: number;
  /** A room loads its own game and no other. */
  load(): Promise<GameUi>;
}

export const GAMES: readonly Registration[] = [
  { id: 'dots', sides: 10, load: async () => (await import('./dots/ui')).dotsUi },
  { id: 'psi', sides: 6, load: async () => (await import('./psi/ui')).psiUi },
];

export const registrationOf = (id: string) => GAMES.find((game) => game.id === id);
