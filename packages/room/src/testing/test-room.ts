import { commandSchema } from '@volya/protocol';
import { labelIn } from '@volya/rules/core';
import { scripted } from '@volya/rules/testing/dice';
import { addCharacters } from '../characters/arrival';
import { gaugesOf } from '../characters/figures';
import { Draft } from '../draft';
import { admit, decide, emptyRoom, entryFor, evolve, foundRoom, recallsOf, viewFor } from '../index';
import { remembering } from '../remembering';
import { diffTable } from '../view/diff';

export const SPECTATOR = 'spectator';

const viewsOf = remembering(() => new Map());

/** A room with no server: members and characters go by name, and every die is scripted. */
export class TestRoom {
  /** Each entry as it now stands, by id. */
  stored = new Map();
  commits = [];
  rollDie = scripted();
  ids = 0;
  now = 1_700_000_000_000;

  constructor(game, { house = {}, sample = false, rollDie } = {}) {
    if (rollDie) this.rollDie = rollDie;
    this.state = emptyRoom(game);
    const founding = { memberId: 'gm', nickname: 'gm', name: 'Test', sample };
    this.commit(
      foundRoom(
        { ...game, defaultHouse: { ...game.defaultHouse, ...house } },
        founding,
        this.contextOf('gm'),
      ),
    );
  }

  viewer(member) {
    if (member === SPECTATOR) return { role: 'spectator', memberId: null };
    return { role: this.state.members.get(member)?.role ?? 'player', memberId: member };
  }

  contextOf(member) {
    return {
      caller: this.viewer(member),
      now: this.now,
      rollDie: (sides) => this.rollDie(sides),
      newId: () => this.newId(),
    };
  }

  newId() {
    return `id${++this.ids}`;
  }

  /** Through JSON, as the database would give it back. */
  commit(outcome) {
    const commit = JSON.parse(JSON.stringify(outcome));
    this.state = evolve(this.state, commit.events);
    for (const entry of commit.entries) this.stored.set(entry.id, entry);
    this.commits.push(commit);
  }

  join(member) {
    this.commit(admit(this.state, { memberId: member, nickname: member }, this.contextOf(member)));
    return this;
  }

  /** Puts a character with any sheet in the room. One with no player is a closed enemy. */
  add(name, sheet, { player = null, side = player ? 'party' : 'enemy', open = side === 'party' } = {}) {
    if (player && !this.state.members.has(player)) this.join(player);
    const draft = new Draft(this.state, this.contextOf('gm'), 'gm');
    addCharacters(draft, { name, sheet }, { side, ownerId: player, open });
    this.commit(draft.finish());
    return this;
  }

  dice(...faces) {
    if (this.rollDie.left?.length) throw new Error(`Scripted dice were never rolled: ${this.rollDie.left}`);
    this.rollDie = scripted(...faces);
    return this;
  }

  /** Returns the decision, refusal or not. */
  attempt(member, intent) {
    const command = commandSchema.parse({ id: 'command', ...intent });
    const recalled = recallsOf(this.state, command, this.viewer(member)).flatMap(
      (id) => this.stored.get(id) ?? [],
    );
    const decision = decide(this.state, command, { ...this.contextOf(member), recalled });
    if (decision.ok) this.commit(decision);
    return decision;
  }

  /** The code that a command is refused with. */
  refusal(member, command) {
    return this.attempt(member, command).code;
  }

  send(member, command) {
    const decision = this.attempt(member, command);
    if (!decision.ok)
      throw new Error(`${command.type} was refused: ${decision.code} ${JSON.stringify(decision.details)}`);
    return this;
  }

  gm(command) {
    return this.send('gm', command);
  }

  say(member, text, more = {}) {
    return this.send(member, { type: 'chat.send', text, ...more });
  }

  /** Oldest first. */
  stepsOf(member) {
    return Object.values(this.view(member).steps).sort((a, b) => a.place - b.place);
  }

  get steps() {
    return this.stepsOf('gm');
  }

  undo(count = 1, member = 'gm') {
    const steps = this.stepsOf(member);
    return this.send(member, { type: 'undo', stepId: steps.at(-1).id, toStepId: steps.at(-count).id });
  }

  redo(member = 'gm') {
    return this.send(member, { type: 'redo' });
  }

  id(name) {
    const character = [...this.state.characters.values()].find((each) => labelIn(each.name, 'en') === name);
    if (!character) throw new Error(`Nobody is called ${name}.`);
    return character.id;
  }

  name(id) {
    return id ? labelIn(this.state.characters.get(id).name, 'en') : null;
  }

  controller(name) {
    return this.state.ownership.get(this.id(name)).memberId ?? 'gm';
  }

  get fight() {
    return this.state.fight.get('main');
  }

  /** The command for an action, with the turn token as it now stands. */
  action(name, action) {
    return { type: 'character.act', characterId: this.id(name), action, turn: this.fight?.turn };
  }

  act(name, action) {
    return this.send(this.controller(name), this.action(name, action));
  }

  attackCommand(name, target, options = {}) {
    return this.action(name, { type: 'attack', targetId: this.id(target), ...options });
  }

  attack(name, target, options = {}) {
    return this.send(this.controller(name), this.attackCommand(name, target, options));
  }

  checkCommand(name, check) {
    return { type: 'character.check', characterId: this.id(name), check, turn: this.fight?.turn };
  }

  check(name, check) {
    return this.send(this.controller(name), this.checkCommand(name, check));
  }

  changeCommand(name, change) {
    return { type: 'character.change', characterId: this.id(name), change };
  }

  change(name, change, member = this.controller(name)) {
    return this.send(member, this.changeCommand(name, change));
  }

  award(name, points, reason = '') {
    return this.gm({
      type: 'party.award',
      characterIds: [this.id(name)],
      hundredths: Math.round(points * 100),
      reason,
    });
  }

  rest(kind, serious = []) {
    return this.gm({
      type: 'party.rest',
      kind,
      characterIds: [...this.state.characters.keys()],
      seriousIds: serious.map((name) => this.id(name)),
    });
  }

  get prompt() {
    return [...this.state.prompts.values()].at(-1);
  }

  answer(answer = {}, member = this.controller(this.name(this.prompt.characterId))) {
    return this.send(member, { type: 'prompt.answer', promptId: this.prompt.id, answer });
  }

  pass(...names) {
    for (const name of names)
      this.send(this.controller(name), {
        type: 'turn.pass',
        characterId: this.id(name),
        turn: this.fight.turn,
      });
    return this;
  }

  adjust(name, by, gauge = 'health') {
    return this.gm({ type: 'character.adjust', characterId: this.id(name), gauge, by });
  }

  /** Starts a fight with no dice, in the order the characters were added. */
  inOrder(options = {}) {
    return this.gm({ type: 'fight.start', mode: 'firstMove', ...options }).gm({ type: 'fight.closeOrder' });
  }

  turn() {
    return `${this.name(this.fight.current)}, round ${this.fight.round}`;
  }

  order() {
    return this.fight.order.map(({ id }) => this.name(id));
  }

  gauge(gaugeId) {
    const of = (id) => gaugesOf(this.state, id).find((gauge) => gauge.id === gaugeId).value;
    return Object.fromEntries([...this.state.characters.keys()].map((id) => [this.name(id), of(id)]));
  }

  health() {
    return this.gauge('health');
  }

  sheet(name) {
    return this.state.sheets.get(this.id(name));
  }

  vitals(name) {
    return this.state.vitals.get(this.id(name));
  }

  view(member) {
    const views = viewsOf(this.state);
    if (!views.has(member)) views.set(member, viewFor(this.state, this.viewer(member)));
    return views.get(member);
  }

  log(member = 'gm') {
    return [...this.stored.values()].flatMap(
      (entry) => entryFor(entry, this.viewer(member), this.state) ?? [],
    );
  }

  lastCard(member = 'gm') {
    return this.log(member).findLast(({ kind }) => kind === 'card');
  }
}

export const diffViews = (before, after) =>
  Object.keys(after).flatMap((table) => diffTable(table, before[table], after[table]));
