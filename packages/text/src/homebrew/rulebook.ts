import type { Label } from '@volya/rules/core';
import type { Path } from '@volya/rules/homebrew/file/mistakes';
import type { Cost, Effect, Field, GameFile, Outcome } from '@volya/rules/homebrew/file/schema';
import { Linker } from '@volya/rules/homebrew/formulas/linker';
import { rulesOf } from '@volya/rules/homebrew/rules';
import { byId, sheetFieldsOf } from '@volya/rules/homebrew/sheet/values';
import type { Chapter, Rule } from '../rulebook/rulebook';
import { signed, type Words } from '../words';
import { wordField } from './fields';
import { figure } from './wording';

type Named = { name: Label; note?: Label };

/** A game's rule book, written from its file. */
export function rulebookOf(words: Words, file: GameFile): Chapter[] {
  const { t, label, locale } = words;
  const linker = new Linker();
  const { catalogue } = rulesOf(file, linker);

  function formula(...path: Path): string {
    const source = linker.sources.get(`${path}`);
    return source?.scope.shown(source.text, locale, source.locals) ?? '';
  }
  const nameIn = (parts: readonly (Named & { id: string })[], id: string | null) =>
    label(byId(parts, id)?.name ?? '');
  const entry = ({ name, note = '' }: Named, ...said: (string | false | null)[]): Rule => ({
    id: label(name),
    text: [label(note), ...said].filter(Boolean).join(' '),
  });
  const chapter = (title: Label, rules: Rule[], tables?: string[][][]): Chapter => ({
    title,
    rules,
    tables: () => tables ?? [],
  });
  const amounts = (costs: readonly Cost[], ...path: Path) =>
    costs
      .map(({ gauge }, index) => `${nameIn(file.gauges, gauge)} ${formula(...path, index, 'amount')}`)
      .join(', ');
  const costsOf = (costs: readonly Cost[], path: Path) =>
    costs.length > 0 && t('homebrew.book.costs', { costs: amounts(costs, ...path, 'costs') });

  function effectsOf(effects: readonly Effect[], path: Path, isAimed: boolean): string {
    return effects
      .map((effect, index) => {
        const at = [...path, 'effects', index];
        const name =
          'gauge' in effect ? nameIn(file.gauges, effect.gauge) : nameIn(file.conditions, effect.condition);
        const what =
          'amount' in effect
            ? `${name} ${effect.kind === 'lower' ? '−' : '+'} (${formula(...at, 'amount')})`.replace(
                /\((\d+)\)$/,
                '$1',
              )
            : effect.kind === 'lift'
              ? t('homebrew.book.lifts', { name })
              : effect.turns
                ? t('homebrew.book.turns', { name, formula: formula(...at, 'turns') })
                : name;
        const aimed = isAimed ? t('homebrew.book.effect', { on: effect.on, what }) : what;
        return effect.when
          ? t('homebrew.book.onlyIf', { what: aimed, formula: formula(...at, 'when') })
          : aimed;
      })
      .join('; ');
  }

  function outcomesOf(outcomes: readonly Outcome[], path: Path, isAimed: boolean): string[][][] {
    const rows = outcomes.map(({ name, note, effects }, index) => [
      formula(...path, 'outcomes', index, 'when') ||
        t(index === 0 ? 'homebrew.book.always' : 'homebrew.book.otherwise'),
      label(name),
      [label(note), effectsOf(effects, [...path, 'outcomes', index], isAimed)].filter(Boolean).join(' '),
    ]);
    const head = [t('homebrew.places.when'), t('homebrew.book.outcome'), t('homebrew.book.effects')];
    const columns = rows.some((row) => row[2]) ? 3 : 2;
    return rows.length === 0 ? [] : [[head, ...rows].map((row) => row.slice(0, columns))];
  }

  function aboutField(field: Field, path: Path): Rule {
    const parts = [
      field.kind === 'number' && t('homebrew.book.range', { min: figure(field.min), max: figure(field.max) }),
      field.kind === 'die' && field.sizes.map((size) => `d${size}`).join(', '),
      field.kind === 'choice' && field.options.map(({ name }) => label(name)).join(', '),
      field.kind === 'derived' && t('homebrew.book.derived', { formula: formula(...path, 'formula') }),
      'price' in field && field.price && t('homebrew.book.price', { formula: formula(...path, 'price') }),
    ];
    return entry(field, parts.filter(Boolean).join('; '));
  }

  const picksOf = (picks: readonly Named[]) =>
    picks.length > 0 && t('homebrew.book.picks', { picks: picks.map(({ name }) => label(name)).join(', ') });
  const { gauges } = file;
  return [
    chapter(t('homebrew.book.about'), [
      ...[file.note, file.about]
        .flatMap((text) => label(text).split(/\n+/))
        .filter(Boolean)
        .map((text) => ({ id: '', text })),
      {
        id: '',
        text: t('homebrew.book.order', {
          mode: t(`fight.modes.${file.order}`),
          formula: formula('initiative'),
        }),
      },
    ]),
    ...file.rolls.map((roll, place) => {
      const [path, { push }] = [['rolls', place], roll];
      const pushed = push && [
        entry(
          push,
          `${push.dice ? formula(...path, 'push', 'dice') : t('homebrew.book.again')}.`,
          costsOf(push.costs, [...path, 'push']),
          effectsOf(push.effects, [...path, 'push'], false),
        ),
      ];
      const own = entry(
        { name: t('homebrew.roll'), note: roll.note },
        picksOf(roll.picks),
        t('homebrew.book.dice', { formula: formula(...path, 'dice') }),
      );
      return chapter(roll.name, [own, ...(pushed ?? [])], outcomesOf(roll.outcomes, path, false));
    }),
    ...file.actions.map((action, place) => {
      const [path, { against, reach, targets, roll }] = [['actions', place], action];
      const what =
        against.kind === 'roll' ? nameIn(file.rolls, against.roll) : formula(...path, 'against', 'formula');
      const own = entry(
        { name: t('homebrew.action'), note: action.note },
        t('homebrew.book.reach', { reach, targets }),
        action.when && t('homebrew.book.allowed', { formula: formula(...path, 'when') }),
        action.free && reach !== 'foe' && t('homebrew.book.free'),
        roll !== null && t('homebrew.book.roll', { name: nameIn(file.rolls, roll) }),
        picksOf(action.picks),
        what && t('homebrew.book.against', { what }),
        costsOf(action.costs, path),
      );
      return chapter(action.name, [own], outcomesOf(action.outcomes, path, reach !== 'self'));
    }),
    ...file.sections.map(({ name, note, fields, ladder }, place) =>
      chapter(
        name,
        [
          {
            id: '',
            text: [label(note), ...ladder.map((step) => `${figure(step.value)} ${label(step.name)}`)]
              .filter(Boolean)
              .join(' · '),
          },
          ...fields.map((field, index) => aboutField(field, ['sections', place, 'fields', index])),
        ].filter(({ id, text }) => id || text),
      ),
    ),
    chapter(t('homebrew.places.gauges'), [
      ...gauges.map((gauge, place) =>
        entry(
          gauge,
          t('homebrew.book.gauge', { runs: gauge.runs, formula: formula('gauges', place, 'max') }),
        ),
      ),
      {
        id: '',
        text: file.out
          ? t('homebrew.book.out', { formula: formula('out') })
          : t('homebrew.book.outAtZero', { name: label(gauges[0]?.name ?? '') }),
      },
    ]),
    ...file.lists.map((list, place) => {
      const items = catalogue.filter((item) => item.list === list.id && !item.secret);
      const rows = items.map((item) => [
        [item.name, item.note].map(label).filter(Boolean).join(' · '),
        ...list.fields.map((field) => wordField(words, file, field, item)),
      ]);
      const said = [
        label(list.note),
        list.price && `${t('homebrew.places.price')}: ${formula('lists', place, 'price')}`,
      ]
        .filter(Boolean)
        .join(' ');
      return chapter(list.name, said ? [{ id: '', text: said }] : [], [
        [[t('homebrew.places.name'), ...list.fields.map(({ name }) => label(name))], ...rows],
      ]);
    }),
    chapter(
      t('homebrew.places.conditions'),
      file.conditions.map((condition) =>
        entry(
          condition,
          [
            condition.modifier !== 0 && t('homebrew.book.modifier', { value: signed(condition.modifier) }),
            ...condition.changes.map(
              ({ field, by }) => `${nameIn(sheetFieldsOf(file), field)} ${signed(by)}`,
            ),
            condition.losesTurn && t('homebrew.book.losesTurn'),
          ]
            .filter(Boolean)
            .join('; '),
        ),
      ),
    ),
    chapter(
      t('homebrew.places.limits'),
      file.limits.map(({ name, message, over, exact }, place) => {
        const across = over === null ? '' : `${nameIn([...file.sections, ...file.lists], over)}: Σ `;
        const sum = {
          over: across,
          cost: formula('limits', place, 'cost'),
          budget: formula('limits', place, 'budget'),
          exact: String(exact),
        };
        return entry({ name }, label(message) || t('homebrew.book.limit', sum));
      }),
    ),
    chapter(
      t('homebrew.places.rests'),
      file.rests.map((rest, place) => entry(rest, amounts(rest.restores, 'rests', place, 'restores'))),
    ),
  ];
}
