import type { GaugeChange, LogEntry, Summary, Viewer, Who } from '@volya/protocol';
import { type Data, healthOf, sum } from '@volya/rules/core';
import { ownerOf } from '../characters/figures';
import type { RoomState } from '../state/state';
import { stateLessTakenBack } from '../undo/taken-back';
import { type KeptView, partOf, Views } from '../view/view';

type Tally = Summary['characters'][number];
type Point = Summary['points'][number];

/** With more figures than this on a chart of Health, every other point is left out. */
const MAX_FIGURES = 20_000;
const figuresIn = ({ health }: Pick<Point, 'health'>) => 1 + Object.keys(health).length;

/** Larger dice fall too seldom on each face to say anything of. */
const MAX_SIDES = 100;
/** A gauge that falls with its maximum, on an edit or a new house rule, is neither wound nor expense. */
const PLAY: LogEntry['kind'][] = ['card', 'note', 'adjusted'];

/** Adds up a stretch of play from what one viewer could see of it, and nothing else. */
export class Summariser {
  private readonly tallies = new Map<string, Tally>();
  private readonly dice = new Map<string, Summary['dice'][number]>();
  private points: Point[] = [];
  private view: KeptView | undefined;
  private readonly views = new Views();
  private figures = 0;
  private last: { state: RoomState; at: number } | undefined;

  /** With `fightersOnly`, those of the party who stay out of the fight are left out. */
  constructor(
    private readonly viewer: Viewer,
    private readonly now: RoomState,
    private readonly fightersOnly: boolean,
  ) {}

  /** One commit: the room after it, and its entries as the viewer now reads them. */
  add(state: RoomState, entries: readonly LogEntry[]): void {
    // A revealed roll counts once, as its public copy.
    for (const entry of entries.filter(({ struck, revealed }) => !struck && !revealed)) {
      const { at } = entry;
      if (entry.kind === 'round') this.sample(state, { at, when: 'round', round: entry.round });
      else if (entry.kind === 'fightEnded') this.sample(state, { at, when: 'fightEnded' });
      else if (this.points.length === 0 && entry.kind !== 'fightStarted' && !this.fightersOnly)
        this.sample(state, { at, when: 'start' });
      this.count(state, entry);
      this.last = { state, at };
    }
  }

  finish(): Summary {
    const { last } = this;
    const latest = this.points.at(-1);
    if (last && !(latest?.when === 'fightEnded' && latest.at === last.at))
      this.sample(last.state, { at: last.at, when: 'end' });
    return { characters: [...this.tallies.values()], points: this.points, dice: [...this.dice.values()] };
  }

  private tallyOf({ id, name, side }: Who): Tally {
    const none = () => ({ total: 0, unseen: 0 });
    const tally = {
      dealt: none(),
      taken: none(),
      spent: side === 'party' ? 0 : null,
      ...this.tallies.get(id),
      id,
      name,
      side,
    };
    this.tallies.set(id, tally);
    return tally;
  }

  private sample(past: RoomState, point: Omit<Point, 'health'>): void {
    const state = stateLessTakenBack(past, this.viewer, this.now);
    this.view ??= this.views.open(state, this.viewer);
    this.views.advance(this.view, state, this.viewer);
    const { characters, status, fight } = partOf(this.view, 'characters', 'status', 'fight');
    const fighting = [...(fight.main?.order.map(({ id }) => id) ?? []), ...(fight.main?.unplaced ?? [])];
    const justFought = point.when === 'fightEnded' ? Object.keys(this.points.at(-1)?.health ?? {}) : [];
    const health: Point['health'] = {};
    for (const character of Object.values(characters)) {
      const { id, side, retired } = character;
      const isAlways = this.fightersOnly ? this.tallies.has(id) : side === 'party' && !retired;
      if (!isAlways && !fighting.includes(id) && !justFought.includes(id)) continue;
      const tally = this.tallyOf(character);
      const gauges = status[id]?.gauges;
      if (!gauges) continue;
      tally.spent ??= 0;
      health[id] = { value: healthOf(gauges).value, max: healthOf(gauges).max };
    }
    this.points.push({ ...point, health });
    this.figures += figuresIn({ health });
    if (this.figures <= MAX_FIGURES) return;
    this.points = this.points.filter((_, index, all) => index % 2 === 0 || index === all.length - 1);
    this.figures = sum(this.points.map(figuresIn));
  }

  private count(state: RoomState, entry: LogEntry): void {
    const cast = entry.cast ?? [];
    if (entry.kind === 'request')
      for (const { card, changes, struck } of entry.rolls)
        if (!struck) this.countPlay(state, cast, card, changes, true);
    if (PLAY.includes(entry.kind))
      this.countPlay(
        state,
        cast,
        entry.kind === 'card' ? entry.card : null,
        entry.changes,
        entry.kind !== 'adjusted',
      );
    if (entry.kind === 'initiative')
      for (const { characterId, sides, die } of entry.rolls.filter(oncePerGroup(state)))
        this.countDice(state, ownerOf(state, characterId), sides, [die]);
    if (entry.kind === 'dice')
      for (const { sides, faces } of entry.result?.groups ?? [])
        if (sides !== 'F') this.countDice(state, entry.by.id, sides, faces);
  }

  private countPlay(
    state: RoomState,
    cast: Who[],
    card: Data | null,
    changes: GaugeChange[] | undefined,
    spends: boolean,
  ): void {
    const { game } = state;
    const tallyFor = (id: string | null) => {
      const who = cast.find((each) => each.id === id);
      return who && this.tallyOf(who);
    };
    for (const { by, sides, faces } of card ? game.diceOf(card) : [])
      this.countDice(state, ownerOf(state, by), sides, faces);
    for (const { characterId, gauge, amount } of changes ?? []) {
      const lost = amount && amount.from - amount.to;
      // With no figures, only a blow from the other side is known to have been a wound.
      const dealer = cast.find(({ id }) => id === (card && game.dealerOf(card, characterId)));
      const tally = tallyFor(characterId);
      if (!tally || (lost === null ? !dealer || dealer.side === tally.side : lost <= 0)) continue;
      if (gauge !== 'health') {
        if (spends && gauge === game.spentGauge) tally.spent = (tally.spent ?? 0) + (lost ?? 0);
        continue;
      }
      for (const damage of [tally.taken, tallyFor(dealer?.id ?? null)?.dealt]) {
        if (damage && lost === null) damage.unseen++;
        else if (damage) damage.total += lost ?? 0;
      }
    }
  }

  private countDice(
    state: RoomState,
    memberId: string | null,
    sides: number,
    faces: readonly number[],
  ): void {
    if (sides < 2 || sides > MAX_SIDES || faces.length === 0) return;
    const member = state.members.get(memberId ?? '');
    const player = member?.role === 'player' ? { id: member.id, name: member.name } : null;
    const key = `${player?.id ?? ''}/${sides}`;
    const counts = this.dice.get(key)?.counts ?? Array<number>(sides).fill(0);
    for (const face of faces) if (face >= 1 && face <= sides) counts[face - 1] = (counts[face - 1] ?? 0) + 1;
    this.dice.set(key, { player, sides, counts });
  }
}

/** A group's one initiative die is listed for each of its members. */
const oncePerGroup =
  (state: RoomState) =>
  ({ characterId }: { characterId: string }, index: number, all: { characterId: string }[]) => {
    const placeOf = (id: string) => state.groups.get(id)?.groupId ?? id;
    return all.findIndex((other) => placeOf(other.characterId) === placeOf(characterId)) === index;
  };
