import { dequal } from 'dequal';
import type { Figure } from '../../core/arena';
import { areOut } from '../../core/gauges';
import type { Label } from '../../core/label';
import { orFailure } from '../../core/refusal';
import type { HomebrewPlay } from '../play/play';
import type { Homebrew, Value } from '../schemas';
import { migrate } from './migration';
import { Reading } from './reading';
import { byId, heldIn, sheetFieldsOf } from './values';

/** Something that a change of rules does to a character. A value that is left out was not there, or is not any more. */
export type Difference =
  | { kind: 'value'; name: Label; from?: Value | undefined; to?: Value | undefined }
  | { kind: 'itemChanged' | 'itemLoose'; name: Label }
  | { kind: 'out' | 'standing' };

/** Each field and gauge as its sheet shows it, by id. */
function shownOf(play: HomebrewPlay, figure: Figure<Homebrew>): Map<string, { name: Label; value: Value }> {
  const { file } = play.rules;
  const self = new Reading(play.rules, { sheet: figure.sheet, vitals: figure.vitals });
  const fields = sheetFieldsOf(file).map((field) => {
    const [held, derived] = [
      heldIn(file, field, figure.sheet),
      field.kind === 'derived' && orFailure(() => self.get(field.id)),
    ];
    const value =
      field.kind === 'derived'
        ? typeof derived === 'number'
          ? derived
          : '?'
        : field.kind === 'die'
          ? `d${held}`
          : field.kind === 'choice'
            ? (byId(field.options, held)?.name ?? '')
            : held;
    return [field.id, { name: field.name, value }] as const;
  });
  const levels = play.gauges(figure, {});
  const gauges = file.gauges.map(
    ({ id, name }, place) => [id, { name, value: `${levels[place]?.value}/${levels[place]?.max}` }] as const,
  );
  return new Map([...fields, ...gauges]);
}

export function differencesFor(
  figure: Figure<Homebrew>,
  earlier: HomebrewPlay,
  later: HomebrewPlay,
): Difference[] {
  const { loose, ...parts } = migrate(later.rules, earlier.rules, figure);
  const migrated = { ...figure, ...parts };
  const [before, after] = [shownOf(earlier, figure), shownOf(later, migrated)];
  const [wasOut, isOut] = [areOut(earlier.gauges(figure, {})), areOut(later.gauges(migrated, {}))];
  return [
    ...(wasOut === isOut ? [] : [{ kind: isOut ? 'out' : 'standing' } as const]),
    ...[...new Map([...before, ...after])].flatMap(([id, { name }]): Difference[] => {
      const [from, to] = [before.get(id)?.value, after.get(id)?.value];
      return dequal(from, to) ? [] : [{ kind: 'value', name, from, to }];
    }),
    ...parts.sheet.items.flatMap(({ item }): Difference[] =>
      figure.sheet.items.some((held) => dequal(held.item, item))
        ? []
        : [{ kind: 'itemChanged', name: item.name }],
    ),
    ...loose.map(({ name }): Difference => ({ kind: 'itemLoose', name })),
  ];
}
