import {
  type Forecast,
  type Matchup,
  type SimulatedFight,
  simulateFight,
  summarise,
} from '@volya/rules/forecast/forecast';
import { games } from '@volya/rules/games';

export interface ForecastRequest {
  gameId: string;
  matchup: Matchup;
  fights: number;
}

export interface ForecastProgress {
  done: number;
  forecast?: Forecast;
}

const REPORT_EVERY = 50;
const rollDie = (sides: number) => 1 + Math.floor(Math.random() * sides);
const report = (progress: ForecastProgress) => postMessage(progress);

addEventListener('message', ({ data: { gameId, matchup, fights } }: MessageEvent<ForecastRequest>) => {
  const game = games.find(({ id }) => id === gameId);
  if (!game) throw new Error(`There is no game ${gameId}.`);
  const played: SimulatedFight[] = [];
  while (played.length < fights) {
    played.push(simulateFight(game, matchup, rollDie));
    if (played.length % REPORT_EVERY === 0) report({ done: played.length });
  }
  report({
    done: fights,
    forecast: summarise(
      played,
      matchup.figures.map(({ id }) => id),
    ),
  });
});
