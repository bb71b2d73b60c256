import { applyPatch, commandSchema, logEntrySchema, viewSchema } from '@volya/protocol';
import { games, starters } from '@volya/rules/testing/games';
import { dequal } from 'dequal/lite';
import { describe, expect, test } from 'vitest';
import { gaugesOf, isOut } from './characters/figures';
import { emptyRoom, evolve, restoreRoom, TABLES, Vetter, Views, viewFor } from './index';
import { remembering } from './remembering';
import { recordSchemas } from './state/records';
import { RANDOM_COMMANDS } from './testing/random-commands';
import { forRandomRooms, goalsOf, randomMove, VIEWERS } from './testing/random-play';
import { holdingOf, thingsOf } from './things/holdings';

const saveRoom = (state) => Object.fromEntries(TABLES.map((table) => [table, [...state[table]]]));

function frozen(value) {
  if (typeof value === 'object' && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}
/** Every id and record of a state. Writing to one of them will throw. */
function frozenRecordsOf(state) {
  const all = [];
  for (const table of TABLES) for (const [id, record] of state[table]) all.push(id, frozen(record));
  return all;
}

const STEPS = 300;
const overTheWire = (value) => JSON.parse(JSON.stringify(value));
const TURN_ACTIONS = ['character.act', 'character.check', 'turn.pass', 'prompt.answer'];

/** What a game's runs must come to. For a starter, that is whatever goes through its rules. */
const typesOf = (game) =>
  game.definition
    ? [
        ...TURN_ACTIONS,
        'character.change',
        'character.create',
        'rolls.request',
        'party.rest',
        'party.award',
        'game.change',
        'undo',
      ]
    : Object.keys(RANDOM_COMMANDS);

test('random play knows every command', () => {
  expect(Object.keys(RANDOM_COMMANDS).sort()).toEqual(
    commandSchema.options.map(({ shape }) => shape.type.value).sort(),
  );
});

describe.each([...games, ...starters])('random play of $id', (game) => {
  // The starters share their code, so each gets a part of the runs.
  const runsOf = (runs) => (game.definition ? Math.ceil(runs / 4) : runs);

  test('1: a snapshot plus its patches equals a freshly built view, for every viewer', () => {
    forRandomRooms(game, { seed: 1, runs: runsOf(4) }, (room, random) => {
      const views = new Views();
      const connect = (member) => ({
        view: views.open(room.state, room.viewer(member)),
        received: overTheWire(room.view(member)),
      });
      const links = new Map(VIEWERS.map((member) => [member, connect(member)]));
      for (let step = 0; step < STEPS; step++) {
        const { member, command } = randomMove(room, random);
        if (!room.attempt(member, command).ok) continue;
        for (const [viewer, link] of links) {
          const patch = views.advance(link.view, room.state, room.viewer(viewer));
          const received = applyPatch(link.received, overTheWire(patch));
          const fresh = viewFor(room.state, room.viewer(viewer));
          // The first is the quicker, and the second says what differs.
          if (!dequal(received, fresh)) expect(received).toEqual(fresh);
          links.set(viewer, random.chance(0.02) ? connect(viewer) : { ...link, received });
        }
      }
    });
  });

  test('3: after any commands by anyone, an undo takes back its own step and nothing else, and a redo returns it', () => {
    const MEMORY = /^(explored|doorsSeen)\//;
    const ENTANGLING = [
      'character.pick',
      'character.notes',
      'character.edit',
      'character.remove',
      'fight.end',
      'token.move',
    ];
    // Like who has been met, these are worked out afresh after an undo.
    const WORKED_OUT = {
      fight: { turn: null, since: null },
      prompts: { since: null },
      visibility: { away: null },
    };
    const reached = goalsOf(game, 'undo');
    const rowsOf = remembering((records, table) =>
      [...records].map(([id, record]) => [
        `${table}/${id}`,
        WORKED_OUT[table] ? { ...record, ...WORKED_OUT[table] } : record,
      ]),
    );
    const recordsOf = remembering((state) => {
      const all = new Map();
      for (const table in recordSchemas)
        if (table !== 'met') for (const [key, record] of rowsOf(state[table], table)) all.set(key, record);
      return all;
    });
    const differing = (a, b) =>
      a === b
        ? []
        : [
            ...[...a.keys()].filter((key) => !dequal(a.get(key), b.get(key))),
            ...[...b.keys()].filter((key) => !a.has(key)),
          ];

    forRandomRooms(game, { seed: 3, runs: runsOf(18) }, (room, random) => {
      // What each step found and left, worked out here from whole states.
      const changes = new Map();
      const play = (member, command) => {
        const before = recordsOf(room.state);
        const decision = room.attempt(member, command);
        const [step, ...others] = decision.events?.filter((event) => !event.table) ?? [];
        const after = recordsOf(room.state);
        if (step && others.length === 0) {
          const all = new Map(changes.get(step.joins));
          for (const key of differing(before, after))
            all.set(key, [all.has(key) ? all.get(key)[0] : before.get(key), after.get(key)]);
          changes.set(step.id, all);
        }
        return decision;
      };

      for (let count = 0; count < STEPS; count++) {
        const { member, command } = randomMove(
          room,
          random,
          random.chance(0.1) ? random.pick(ENTANGLING) : undefined,
        );
        if (command.type !== 'undo') play(member, command);
        if (!random.chance(0.15)) continue;

        // Two hands on one token are rare by chance.
        const sceneId = room.state.stage.get('main')?.sceneId ?? 'none';
        const moves = [...room.state.characters.keys()].map((characterId) => ({
          characterId,
          x: count,
          y: count,
        }));
        if (moves.length > 0 && random.chance(0.2) && play('gm', { type: 'token.move', sceneId, moves }).ok)
          for (const move of moves) play('anna', { type: 'token.move', sceneId, moves: [{ ...move, x: 1 }] });

        const undoer = random.pick(['gm', 'gm', 'gm', 'anna']);
        const own = undoer !== 'gm' || random.chance(0.4);
        const [start, log] = [recordsOf(room.state), room.log()];
        let depth = 0;
        for (let left = random.int(1, 6); left > 0; left--) {
          const step = room.stepsOf(undoer).findLast((each) => each.own === own);
          if (!step) break;
          const [before, made] = [recordsOf(room.state), changes.get(step.id)];
          const { visibility } = room.state;
          const { ok, code, entries } = play(undoer, { type: 'undo', stepId: step.id });
          const after = recordsOf(room.state);
          if (!ok) {
            reached.add(code);
            expect([['inTheWay', 'paused'].includes(code), differing(before, after)]).toEqual([true, []]);
            break;
          }
          reached.add(step.command);
          // An undo that found all its records written since leaves nothing to redo.
          if (step.id in room.view(undoer).undone) depth++;
          for (const key of new Set([...differing(before, after), ...made.keys()])) {
            // What the party sees after an undo is remembered as it is after any step.
            if (MEMORY.test(key)) continue;
            const [found, left] = made.get(key) ?? [];
            const isAsLeft = made.has(key) && dequal(before.get(key), left);
            if (made.has(key) && !isAsLeft) reached.add('a record written since');
            // A token or a habit goes with its character, nothing returns to what is gone, and a player's reach may have shrunk.
            const mayBeGone =
              /^(tokens|habits|fog|drawings|proposals|notes|gmNotes|stage)\//.test(key) && isAsLeft;
            if (
              !after.has(key) &&
              (mayBeGone || /^(tokens|habits|characterRolls|whereabouts|sighted)\//.test(key))
            )
              continue;
            // Whoever the undo leaves at the table, or still in the party's sight, is numbered among the rest.
            const appeared = entries.flatMap(({ revision, forms: [{ body }] }) =>
              !revision && body.kind === 'revealed' ? body.cast : [],
            );
            if (appeared.some(({ id }) => key.endsWith(`/${id}`))) continue;
            if (
              key.startsWith('characters/') &&
              visibility.get(key.slice(11))?.away !== room.state.visibility.get(key.slice(11))?.away
            )
              continue;
            // A player who walked through a wall that is now back is stopped by it.
            if (key.startsWith('tokens/') && /^(wall|door|map)\./.test(step.command)) continue;
            // One who walked on from where the GM put them may have no way from where they were.
            if (key.startsWith('tokens/') && found && dequal(after.get(key), found)) continue;
            if (undoer !== 'gm' && dequal(after.get(key), before.get(key))) continue;
            expect(after.get(key), `${step.command}: ${key}`).toEqual(isAsLeft ? found : before.get(key));
          }
        }
        if (random.chance(0.3)) continue;

        room.say('boris', 'Meanwhile');
        const { rollDie } = room;
        room.dice();
        for (; depth > 0; depth--) {
          const step = Object.values(room.view(undoer).undone).findLast((each) => each.own === own);
          expect(play(undoer, { type: 'redo', stepId: step.id }).ok).toBe(true);
        }
        room.rollDie = rollDie;
        // What a player has seen meanwhile stays seen.
        expect(
          differing(start, recordsOf(room.state)).filter((key) => undoer === 'gm' || !MEMORY.test(key)),
        ).toEqual([]);
        const asMade = ({ revised: _revised, ...entry }) => entry;
        expect(room.log().slice(0, log.length).map(asMade)).toEqual(log.map(asMade));
      }
      const vetter = new Vetter(game);
      for (const commit of room.commits) vetter.admit(commit);
    });
    const wanted = game.definition
      ? ['character.act']
      : [
          'character.remove',
          'fight.end',
          'token.move',
          'character.act',
          'fog.paint',
          'inTheWay',
          'a record written since',
        ];
    expect(reached.missing(wanted)).toEqual([]);
  });

  test('4: a stored snapshot plus later commits equals the fold of all commits', () => {
    forRandomRooms(game, { seed: 4, runs: runsOf(8) }, (room, random) => {
      const snapshots = [];
      for (let step = 0; step < STEPS; step++) {
        const { member, command } = randomMove(room, random);
        room.attempt(member, command);
        if (random.chance(0.03))
          snapshots.push({ seq: room.commits.length, saved: overTheWire(saveRoom(room.state)) });
      }
      const fold = (state, commits) => commits.reduce((sofar, { events }) => evolve(sofar, events), state);
      const whole = saveRoom(fold(emptyRoom(game), room.commits));
      expect(snapshots.length).toBeGreaterThan(0);
      for (const { seq, saved } of snapshots)
        expect(saveRoom(fold(restoreRoom(game, saved), room.commits.slice(seq)))).toEqual(whole);
    });
  });

  test('5: gauges stay in bounds, nobody acts twice in a round, and a refusal changes nothing', () => {
    const reached = goalsOf(game, 'bounds');
    const property = (room, random) => {
      let acted = [];
      if (random.chance(0.3)) room.gm({ type: 'fight.end' }).gm({ type: 'fight.start', mode: 'firstMove' });
      for (let step = 0; step < STEPS; step++) {
        const untried = typesOf(game).filter((type) => !reached.has(type));
        const { member, command } = randomMove(
          room,
          random,
          random.chance(0.2) ? random.pick(untried) : undefined,
        );
        const { state, fight } = room;
        const before = frozenRecordsOf(state);
        const decision = room.attempt(member, command);
        const after = frozenRecordsOf(state);
        expect(after.length === before.length && after.every((each, at) => each === before[at])).toBe(true);
        reached.add(decision.ok ? command.type : 'refusal');
        if (!decision.ok) continue;

        for (const id of room.state.characters.keys()) {
          expect(gaugesOf(room.state, id).filter(({ value, max }) => value < 0 || value > max)).toEqual([]);
        }
        if (room.fight?.current) expect(isOut(room.state, room.fight.current)).toBe(false);

        const isAsking = room.state.prompts.size > state.prompts.size;
        const inTurn = command.turn !== undefined || state.prompts.get(command.promptId)?.kind === 'defence';
        if (TURN_ACTIONS.includes(command.type) && inTurn && !isAsking) {
          const actor =
            command.characterId ?? state.prompts.get(command.promptId)?.attackerIds[0] ?? fight.current;
          // A turn in hand may be that of the round before (T11).
          if (fight.held?.includes(actor)) expect(room.fight.held).not.toContain(actor);
          else {
            expect(acted).not.toContain(actor);
            acted.push(actor);
          }
        }
        if (room.fight?.round !== fight?.round) acted = [];
        if (['undo', 'redo'].includes(command.type)) acted = [...(room.fight?.done ?? [])];

        if (room.fight?.round > 2) reached.add('long fight');
        for (const { forms } of decision.entries) {
          if (forms.length > 1) reached.add('secret');
          if (
            forms[0].body.kind === 'card' &&
            forms[0].body.changes?.some(({ condition }) => condition === 'out')
          )
            reached.add('mortal wound');
        }
      }
    };
    const unused = game.definition
      ? []
      : ['game.change', ...(game.catalogue.length > 0 ? [] : ['catalogue.save', 'catalogue.remove'])];
    const wanted = [...typesOf(game), 'refusal', 'long fight', 'secret', 'mortal wound'];
    forRandomRooms(game, { seed: 5, runs: runsOf(20) }, property);
    // A rare command may need a few more rooms.
    for (let seed = 6; seed < 60 && reached.missing(wanted).length > unused.length; seed++)
      forRandomRooms(game, { seed, runs: 1 }, property);
    expect(reached.missing(wanted)).toEqual(unused);
  });

  test('moving things and coins never makes or loses any', () => {
    const MOVES = [
      'thing.move',
      'thing.buy',
      'coins.move',
      'coins.split',
      'loot.show',
      'loot.takeAll',
      'loot.search',
    ];
    const reached = goalsOf(game, 'wealth');
    const wealthOf = (state) => {
      const wealth = { coins: 0 };
      for (const id of new Set([...state.holdings.keys(), ...state.characters.keys()])) {
        wealth.coins += holdingOf(state, id).coins;
        for (const { name, count } of thingsOf(state, id))
          wealth[JSON.stringify(name)] = (wealth[JSON.stringify(name)] ?? 0) + count;
      }
      return wealth;
    };
    forRandomRooms(game, { seed: 7, runs: runsOf(8) }, (room, random) => {
      const { id: characterId } = [...room.state.characters.values()].find(({ side }) => side === 'enemy');
      room.gm({ type: 'character.adjust', characterId, gauge: 'health', by: -99 });
      if (game.adventure)
        room.gm({ type: 'scene.show', sceneId: random.pick([...room.state.scenes.keys()].slice(1)) });
      for (let step = 0; step < STEPS; step++) {
        const { member, command } = randomMove(
          room,
          random,
          random.chance(0.6) ? random.pick(MOVES) : undefined,
        );
        const before = wealthOf(room.state);
        if (!room.attempt(member, command).ok || !MOVES.includes(command.type)) continue;
        reached.add(command.type);
        expect(wealthOf(room.state), command.type).toEqual(before);
        if (random.chance(0.2)) expect(wealthOf(room.undo().state)).toEqual(before);
      }
    });
    // A starter's sample has no coins, shop or chest.
    const wanted = game.adventure ? MOVES : ['thing.move', 'loot.takeAll'];
    expect(reached.missing(wanted)).toEqual([]);
  });

  test('all that is stored or sent fits its schema', () => {
    forRandomRooms(game, { seed: 6, runs: runsOf(8) }, (room, random) => {
      for (let step = 0; step < STEPS; step++) {
        const { member, command } = randomMove(room, random);
        room.attempt(member, command);
      }
      const vetter = new Vetter(game);
      for (const { events, entries } of room.commits)
        expect(vetter.admit({ events, entries })).toEqual({ events, entries });
      for (const viewer of VIEWERS) {
        expect(viewSchema.parse(room.view(viewer))).toEqual(room.view(viewer));
        for (const entry of room.log(viewer)) logEntrySchema.parse(entry);
      }
    });
  });
});
