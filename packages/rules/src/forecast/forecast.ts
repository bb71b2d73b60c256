import type { Data, Figure } from '../core/arena';
import type { RollDie } from '../core/dice';
import type { Play } from '../core/game';
import { areOut, healthOf } from '../core/gauges';
import { sum } from '../core/numbers';
import type { Camp } from '../core/sides';
import type { OrderMode } from '../turn-order/fight';
import { openFight } from '../turn-order/initiative';
import { placeTheRest } from '../turn-order/roster';
import { bySides } from '../turn-order/side-by-side';
import { endTurn, type Referee, settle } from '../turn-order/turns';
import { bareArena, type Held } from './bare-arena';

/** A fight that is still going after this many rounds is counted as a stalemate. */
const MAX_ROUNDS = 100;

export interface Matchup {
  figures: Figure[];
  house: Data;
  mode: OrderMode;
  surprisedIds: string[];
  /** Who moves first, or whose side does. */
  firstId?: string | undefined;
  /** The conditions that each starts with, by id. */
  conditions?: Record<string, Held[]>;
  /** Whether Will, psi energy and consumables are spent, or saved. */
  spending: boolean;
}

export interface SimulatedFight {
  winner: Camp | null;
  rounds: number;
  /** Whoever was out at any point. */
  dropped: string[];
}

/** Plays one fight to its end, with the game's own rules and its stated tactics. */
export function simulateFight(game: Play, matchup: Matchup, rollDie: RollDie): SimulatedFight {
  const { figures, house, mode, spending, firstId } = matchup;
  const arena = bareArena(figures, house, rollDie, matchup.conditions);
  const health = (id: string) => healthOf(game.gauges(arena.figure(id), house)).value;
  const isOut = (id: string) => areOut(game.gauges(arena.figure(id), house));
  const standing = (side: Camp) => figures.filter((each) => each.side === side && !isOut(each.id));
  const referee: Referee = {
    isOut,
    isHidden: () => false,
    sitsOut: (id, fight) => game.sitsOut(arena.figure(id), fight),
    turnEnded(id, skipped) {
      game.turnEnded(arena, id, skipped);
      arena.tick(id);
    },
    roundBegan() {},
  };

  // Under first move nobody knows who will speak up first, so the rest of the order is drawn.
  const entrants =
    mode === 'rolled'
      ? figures
      : mode === 'sides'
        ? bySides(figures, (id) => arena.figure(id).side, figures.find(({ id }) => id === firstId)?.side)
        : figures
            .map((figure) => ({ figure, lot: figure.id === firstId ? 0 : rollDie(1000) }))
            .sort((a, b) => a.lot - b.lot)
            .map(({ figure }) => figure);
  const combatants = entrants.map(({ id, side }) => ({
    id,
    initiative: mode === 'rolled' ? { ...game.rollInitiative(arena, id), party: side === 'party' } : null,
  }));
  let fight = settle(placeTheRest(openFight(mode, combatants, matchup.surprisedIds)), referee);
  const dropped = new Set<string>();
  const drawn = (side: Figure[]) => [...side.splice(rollDie(side.length) - 1, 1), ...side];

  for (let rounds = 1; ; ) {
    for (const { id } of figures) if (isOut(id)) dropped.add(id);
    const [party, enemies] = [standing('party'), standing('enemy')];
    if (party.length === 0 || enemies.length === 0 || fight.current === null || fight.round > MAX_ROUNDS) {
      const winner = enemies.length === 0 && party.length > 0 ? 'party' : party.length === 0 ? 'enemy' : null;
      return { winner, rounds, dropped: [...dropped] };
    }
    rounds = fight.round;
    arena.fight = fight;
    const actor = arena.figure(fight.current);
    // The party finishes off whoever is weakest, and enemies strike at random.
    const foes =
      actor.side === 'party' ? enemies.toSorted((a, b) => health(a.id) - health(b.id)) : drawn(party);
    const allyIds = figures.filter(({ side }) => side === actor.side).map(({ id }) => id);
    const action =
      actor.side !== 'neutral' &&
      game.tactics.action(arena, actor.id, {
        foeIds: foes.map(({ id }) => id),
        allyIds,
        spending,
      });
    if (action) {
      const { askedId } = game.declare(arena, actor.id, action);
      game.act(
        arena,
        actor.id,
        action,
        askedId === undefined ? undefined : game.tactics.answer?.(arena, askedId, spending),
      );
    }
    fight = endTurn(fight, referee);
  }
}

export interface Forecast {
  fights: number;
  /** Shares of the fights, from 0 to 1. */
  wins: number;
  stalemates: number;
  /** The median, and the range that eight fights in ten fall in. */
  rounds: { low: number; median: number; high: number };
  dropRisk: Record<string, number>;
}

export function summarise(fights: readonly SimulatedFight[], ids: readonly string[]): Forecast {
  const share = (matches: (fight: SimulatedFight) => boolean) =>
    sum(fights.map((fight) => Number(matches(fight)))) / fights.length;
  const lengths = fights.map(({ rounds }) => rounds).sort((a, b) => a - b);
  const quantile = (part: number) => lengths[Math.floor(part * (lengths.length - 1))] ?? 0;
  return {
    fights: fights.length,
    wins: share(({ winner }) => winner === 'party'),
    stalemates: share(({ winner }) => winner === null),
    rounds: { low: quantile(0.1), median: quantile(0.5), high: quantile(0.9) },
    dropRisk: Object.fromEntries(ids.map((id) => [id, share(({ dropped }) => dropped.includes(id))])),
  };
}
