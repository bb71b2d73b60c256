import {
  type Arena,
  type ConditionRule,
  type Data,
  type Figure,
  isInFight,
  type NoteOptions,
  type RollDie,
  refuse,
} from '@volya/rules/core';
import { catalogueFor } from './campaign/catalogue';
import { addCondition, endConditions } from './characters/conditions';
import { figureOf, isClosed, isOut } from './characters/figures';
import { seemingVitals } from './characters/seeming';
import { stopPretending } from './checks/secret-costs';
import type { Draft } from './draft';
import { requireCharacter, requireGm, requirePlayable } from './rights';
import { fightOf, houseOf } from './state/state';

/** The draft as the game's rules see it. A class, since V8 makes a literal with a getter slowly, and an attack needs three. */
class DraftArena implements Arena {
  readonly house: Data;
  readonly rollDie: RollDie;
  readonly byGm: boolean;

  constructor(private readonly draft: Draft) {
    this.house = houseOf(draft.state);
    this.rollDie = draft.context.rollDie;
    this.byGm = draft.byGm;
  }

  get fight() {
    return fightOf(this.draft.state);
  }

  requireGm(): void {
    requireGm(this.draft);
  }

  newId(): string {
    return this.draft.context.newId();
  }

  catalogue() {
    return catalogueFor(this.draft.state, this.byGm);
  }

  figure(id: string): Figure {
    return figureOf(this.draft.state, id);
  }

  seeming(id: string): Data {
    return seemingVitals(this.draft.state, id);
  }

  named(id: string): Figure {
    return this.figure(requirePlayable(this.draft, id).id);
  }

  foe(id: string, attackerId: string): Figure {
    const { name } = requireCharacter(this.draft, id);
    const fight = this.fight ?? refuse('noFight');
    if (id === attackerId) refuse('targetSelf');
    if (!isInFight(fight, attackerId))
      refuse('notInFight', { name: requireCharacter(this.draft, attackerId).name });
    if (!isInFight(fight, id)) refuse('notInFight', { name });
    if (isOut(this.draft.state, id)) refuse('targetOut', { name });
    return this.figure(id);
  }

  update(id: string, { sheet, vitals, habits }: Partial<Figure>): void {
    if (sheet) this.draft.put('sheets', id, sheet);
    if (vitals) this.draft.put('vitals', id, vitals);
    if (habits) this.draft.put('habits', id, habits);
  }

  impose(
    id: string,
    { id: ruleId, name, modifier }: ConditionRule,
    turns: number | null,
    fromIds: readonly string[] = [],
  ): void {
    const isVeiled = fromIds.some((each) => isClosed(this.draft.state, each));
    addCondition(this.draft, [id], { name, turns, modifier, ruleId, ...(isVeiled && { veiled: true }) });
  }

  lift(id: string, conditionId: string): void {
    endConditions(this.draft, id, ({ ruleId }) => ruleId === conditionId);
  }

  tell(card: Data, cast: readonly string[]): void {
    stopPretending(this.draft, cast);
    this.draft.log({ kind: 'card', card }, cast);
  }

  note(note: Data, cast: readonly string[], options?: NoteOptions): void {
    this.draft.log({ kind: 'note', note, ...(options?.xp && { xp: true }) }, cast, options);
  }
}

export const arenaOf = (draft: Draft): Arena => new DraftArena(draft);
