import { definePlay } from '../../core/define-play';
import type { Play, Template } from '../../core/game';
import { sum } from '../../core/numbers';
import { orFailure } from '../../core/refusal';
import { type Values, valuesNamed } from '../../core/values';
import { isSurprised } from '../../turn-order/fight';
import { HOMEBREW } from '../file/limits';
import type { TemplateRule } from '../file/schema';
import { Working } from '../formulas/working';
import type { Rules } from '../rules';
import type { Homebrew } from '../schemas';
import { awarded, changeSheet } from '../sheet/changes';
import { brokenLimits } from '../sheet/creation';
import { gaugeCalled, gaugeIdOf, levelsOf, rested, standingsOf } from '../sheet/gauges';
import { withItem, withItemAs } from '../sheet/items';
import { type Readable, Reading } from '../sheet/reading';
import { byId, fittedSheet, keyOf, sheetOf } from '../sheet/values';
import { declareAction, resolveAction } from './actions';
import { dealerOf, diceOf, redactCard } from './cards';
import { asAsked, makeCheck, makeContest, narrowed, pushCheck, vetCheck } from './checks';

export type HomebrewPlay = Play<Homebrew> & { rules: Rules };

/** All that a formula in the chat can read of a character. */
export function valuesOf(rules: Rules, figure: Readable): Values {
  const self = new Reading(rules, figure);
  return valuesNamed(
    [...rules.terms.values()].flatMap(({ name, label }) => {
      const value = orFailure(() => self.get(name));
      return typeof value === 'number' ? [[label, value] as const] : [];
    }),
  );
}

/** The gauge that rolls most plainly cost: the one whose fall on a secret roll is kept from the table. */
function spentGaugeOf({ file, rolls, actions }: Rules): string | null {
  const ids = [...rolls, ...actions].flatMap((move) => [
    ...move.picks.flatMap((pick) => (pick.kind === 'spend' ? pick.gauge : [])),
    ...[...(move.push?.costs ?? []), ...('costs' in move ? move.costs : [])].map(({ gauge }) => gauge),
  ]);
  const gauge = ids.map((id) => byId(file.gauges.slice(1), id)).find((each) => each && each.runs !== 'up');
  return gauge ? gaugeIdOf(file, gauge) : null;
}

/** A game's rules as a room or a page plays them. */
export function playOf(rules: Rules): HomebrewPlay {
  const { file, catalogue } = rules;
  const standingOf = standingsOf(rules);
  const templateOf = (template: TemplateRule): Template<Homebrew> => ({
    id: keyOf(template.id),
    name: template.name,
    blurb: template.note,
    ...(template.emblem && { emblem: template.emblem }),
    sheet: sheetOf(file, catalogue, template),
  });
  const isCarried = (item: Homebrew['listing']) => byId(file.lists, item.list)?.carried ?? false;
  const orFirst = (ids: string[], all: TemplateRule[]) =>
    (ids.length > 0 ? ids : all.slice(0, 1).map(({ id }) => id)).map(keyOf);

  const play = definePlay<Homebrew>({
    id: HOMEBREW + file.id,
    defaultOrder: file.order,
    readyCharacters: file.characters.map(templateOf),
    enemyTemplates: file.enemies.map(templateOf),
    catalogue,
    conditions: file.conditions.map(({ id, name, modifier }) => ({ id: keyOf(id), name, modifier })),
    sample: {
      name: file.sample.name || file.name,
      party: orFirst(file.sample.party, file.characters),
      enemies: orFirst(file.sample.enemies, file.enemies),
    },

    brokenLimits: (sheet, listed) => brokenLimits(rules, sheet, listed),
    blankSheet: () => sheetOf(file, [], { values: [], items: [] }),
    arrived: (sheet) => fittedSheet(file, sheet),
    fresh: (sheet) => ({
      vitals: levelsOf(rules, { sheet, vitals: {} }),
      habits: { defences: {}, autoDefend: false },
    }),
    gauges: (figure) => standingOf(figure).gauges,
    gaugeName: (gaugeId) => gaugeCalled(file, gaugeId)?.name ?? gaugeId,
    setGauge(vitals, gaugeId, value) {
      const gauge = gaugeCalled(file, gaugeId);
      return gauge ? { ...vitals, [keyOf(gauge.id)]: value } : vitals;
    },
    marks: (figure, closed) => (closed ? [] : standingOf(figure).marks),
    gear: {
      canBeCarried: isCarried,
      of: ({ items }) => items.flatMap(({ item, count }) => (isCarried(item) ? { gear: item, count } : [])),
      with: withItem,
    },
    refresh: (sheet, item) => withItemAs(sheet, item.id, item),
    change: (arena, id, change) =>
      change.type === 'push'
        ? pushCheck(rules, arena, id, change.pushId)
        : changeSheet(rules, arena, id, change),
    rests: rules.rests.map(({ id, name, beginsScene, restores }) => ({
      id: keyOf(id),
      name,
      ...(beginsScene && { beginsScene }),
      ...(restores.some(({ amount }) => amount.terms.has('serious')) && { asksWhoIsHurt: true as const }),
    })),
    rested: (figure, { kind, serious }) => rested(rules, figure, kind, serious),
    xpStep: 100,
    awarded: (sheet, hundredths) => awarded(sheet, hundredths / 100),

    vetCheck: (arena, id, check) => vetCheck(rules, arena, { id, check }),
    check: (arena, id, check) => makeCheck(rules, arena, { id, check }),
    contest: (arena, first, second) => makeContest(rules, arena, first, second),
    subjectOf: (check) => narrowed(rules, check, ({ kind }) => kind === 'field'),
    asAsked: (asked, answer) => asAsked(rules, asked, answer),
    withoutNumber: (check) => narrowed(rules, check, (pick) => pick.kind !== 'number' || !pick.toBeat),

    rollInitiative(arena, id) {
      const { initiative } = rules;
      const { total, groups } = new Working(
        { self: new Reading(rules, arena.figure(id)) },
        arena.rollDie,
      ).roll(initiative);
      const die = sum(groups.map(({ value }) => value));
      const [{ sides = 0, faces = [] } = {}, another] = groups;
      // The size of a die that the sheet chose would give a closed enemy away.
      const isPlain = !another && !initiative.diceFrom && faces.length === 1 && faces[0] === die;
      return { die, sides: isPlain && sides !== 'F' ? sides : 0, trait: total - die };
    },
    declare: (arena, id, action) => declareAction(rules, arena, id, action),
    act: (arena, id, action, answer) => resolveAction(rules, arena, id, action, answer),
    sitsOut: (figure, fight) =>
      isSurprised(fight, figure.id) ||
      file.conditions.some(({ id, losesTurn }) => losesTurn && figure.conditionIds?.includes(keyOf(id))),
    redact: redactCard,
    spentGauge: spentGaugeOf(rules),
    diceOf,
    dealerOf,
  });
  return { ...play, rules };
}
