import { LIMITS, type Thing } from '@volya/protocol';
import { type Game, refuse, sameLabel } from '@volya/rules/core';
import { dequal } from 'dequal/lite';
import { figureOf, gaugesOf, isPlayers } from '../characters/figures';
import type { Draft } from '../draft';
import type { Handlers } from '../handlers';
import { gmOnly } from '../log/redact';
import { requireGm } from '../rights';
import { MAIN } from '../state/records';
import { fightOf, required } from '../state/state';
import { giveThing } from '../things/holdings';

/** Gear that the rules no longer know stays with its holder, as a plain thing. */
function thingUnder(game: Game, earlier: Game, { gear, ...thing }: Thing): Thing {
  if (!gear) return thing;
  const [was, listed] = [earlier, game].map(({ catalogue }) => catalogue.find(({ id }) => id === gear.id));
  const now = listed && !dequal(was, listed) ? listed : gear;
  return game.gear.canBeCarried(now) ? { ...thing, name: now.name, gear: now } : thing;
}

/** A condition that is borne follows its rule's name and modifier, unless it was given its own. */
function followConditions(draft: Draft, earlier: Game): void {
  const { game, conditions } = draft.state;
  draft.putAll(
    'conditions',
    [...conditions].map(([id, { list }]) => [
      id,
      {
        list: list.map(({ ruleId, ...borne }) => {
          const was = earlier.conditions.find((rule) => rule.id === ruleId);
          const rule = game.conditions.find((each) =>
            was ? each.id === ruleId : sameLabel(each.name, borne.name),
          );
          if (!rule) return borne;
          const modifier = borne.modifier === (was?.modifier ?? 0) ? rule.modifier : borne.modifier;
          return { ...borne, name: rule.name, modifier, ruleId: rule.id };
        }),
      },
    ]),
  );
}

export const ruleHandlers = {
  'game.change'(draft, { definition: input, was }) {
    requireGm(draft);
    const { state: before } = draft;
    const earlier = before.game.definition ?? refuse('rulesAreFixed');
    if (fightOf(before)) refuse('notDuringFight');
    if (before.prompts.size > 0) refuse('stillRolling');
    const file = earlier.read(input);
    if (dequal(file, earlier.file)) refuse('noChange');
    if (was !== undefined && was !== required(before.definition, MAIN).version) refuse('editedMeanwhile');

    draft.put('definition', MAIN, { file, version: draft.context.newId() });
    const { game } = draft.state;
    const definition = game.definition ?? earlier;
    const migrated = [...before.characters.keys()].map(
      (id) => [id, definition.migrate(figureOf(before, id), earlier.file)] as const,
    );
    for (const [table, part] of [
      ['sheets', 'sheet'],
      ['vitals', 'vitals'],
      ['habits', 'habits'],
    ] as const)
      draft.putAll(
        table,
        migrated.map(([id, parts]) => [id, parts[part]]),
      );
    draft.putAll(
      'holdings',
      [...before.holdings].map(([id, { things, coins }]) => [
        id,
        { things: things.map((thing) => thingUnder(game, before.game, thing)), coins },
      ]),
    );
    for (const [id, { loose }] of migrated)
      for (const { name, count } of loose)
        giveThing(draft, id, { name, count: Math.min(count, LIMITS.thingCount), note: '' });
    followConditions(draft, before.game);
    // A change to the enemies alone is preparation, which players hear nothing of.
    if (dequal(definition.publicFile, earlier.publicFile)) draft.logForms(gmOnly({ kind: 'rulesChanged' }));
    else
      draft.notice(
        'rulesChanged',
        ...[...before.characters.keys()].filter(
          (id) => isPlayers(before, id) && !dequal(gaugesOf(before, id), gaugesOf(draft.state, id)),
        ),
      );
  },
} satisfies Partial<Handlers>;
