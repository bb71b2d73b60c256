import { type Label, labelIn } from '../../core/label';
import { sum } from '../../core/numbers';
import type { Field, GameFile, List, PickRule } from '../file/schema';
import type { Item } from '../schemas';
import type { Reading, Scene } from '../sheet/reading';
import { byId, heldIn, heldOf, numericOf, sheetFieldsOf } from '../sheet/values';
import { NOBODY, SELF, TARGET, type Term } from './scope';

/** The names that every game has, as they are typed in each language. */
const WORDS = {
  max: { en: 'max', ru: 'макс' },
  target: { en: 'target', ru: 'цель' },
  item: { en: 'item', ru: 'предмет' },
  result: { en: 'Result', ru: 'Итог' },
  against: { en: 'Against', ru: 'Против' },
  conditions: { en: 'Conditions', ru: 'Состояния' },
  value: { en: 'Value', ru: 'Значение' },
  serious: { en: 'Serious', ru: 'Тяжело' },
};

const joined = (first: Label, second: Label): Label => ({
  en: `${labelIn(first, 'en')} ${labelIn(second, 'en')}`,
  ru: `${labelIn(first, 'ru')} ${labelIn(second, 'ru')}`,
});

export const lookOf = ({ kind }: Field): Pick<Term, 'look'> =>
  kind === 'die' || kind === 'tick' ? { look: kind } : {};

/** A term that a sheet answers by itself. */
export type SheetTerm = Term & { of(reading: Reading): number };

const ofSheet = (name: string, label: Label, of: SheetTerm['of'], told?: Label): SheetTerm => ({
  name,
  label,
  from: SELF,
  of,
  read: ({ self }) => self.get(name),
  ...(told && { told }),
});

function listTerms(list: List): SheetTerm[] {
  const inUse = ({ sheet }: Reading) =>
    list.single
      ? heldOf(sheet, list.id)
          .slice(0, 1)
          .map(({ item }) => ({ item, count: 1 }))
      : heldOf(sheet, list.id);
  return [
    ofSheet(list.id, list.name, ({ sheet }) => sum(heldOf(sheet, list.id).map(({ count }) => count))),
    ...numericOf(list.fields)
      .filter(({ kind }) => kind !== 'link')
      .map((field) =>
        ofSheet(
          `${list.id}_${field.id}`,
          joined(list.name, field.name),
          (reading) => sum(inUse(reading).map(({ item, count }) => count * reading.figureIn(field, item))),
          list.name,
        ),
      ),
  ];
}

/** Fields, gauges and their maximums, and the totals of lists. */
export const sheetTerms = (file: GameFile): SheetTerm[] => [
  ...numericOf(sheetFieldsOf(file)).map((field) => ({
    ...ofSheet(field.id, field.name, (reading) => reading.field(field)),
    ...lookOf(field),
  })),
  ...file.gauges.flatMap((gauge) => [
    ofSheet(gauge.id, gauge.name, (reading) => reading.level(gauge)),
    ofSheet(`max_${gauge.id}`, joined(WORDS.max, gauge.name), (reading) => reading.maximum(gauge)),
  ]),
  ...file.lists.flatMap(listTerms),
];

/** 1 while the character has it. Everyone can see a condition, so it gives no sheet away. */
export const conditionTerms = ({ conditions }: GameFile): SheetTerm[] =>
  conditions.map((condition) => ({
    ...ofSheet(`is_${condition.id}`, condition.name, (reading) =>
      Number(reading.conditions().includes(condition)),
    ),
    from: NOBODY,
    look: 'tick',
  }));

export const targetTerms = (terms: readonly Term[]): Term[] =>
  terms.map(({ name, label, from }) => ({
    name: `target_${name}`,
    label: joined(WORDS.target, label),
    from: from && TARGET,
    read: ({ target }) => target?.get(name) ?? 0,
  }));

const fieldsOfItem = (
  list: List | undefined,
  id: string,
  name: Label,
  itemIn: (scene: Scene) => Item | undefined,
): Term[] =>
  numericOf(list?.fields ?? []).map((field, _place, all) => ({
    name: `${id}_${field.id}`,
    label: joined(name, field.name),
    from: SELF,
    ...lookOf(field),
    // "Strength" for a weapon's ability, and the item's own name for its only figure.
    told(scene) {
      const [item, { file }] = [itemIn(scene), scene.self.rules];
      if (item && field.kind === 'link') return byId(sheetFieldsOf(file), heldIn(file, field, item))?.name;
      return all.filter(({ kind }) => kind !== 'link').length === 1 ? item?.name : field.name;
    },
    read(scene) {
      const item = itemIn(scene);
      return item ? scene.self.figureIn(field, item) : 0;
    },
  }));

/** For a limit or a price, which is worked out for one item at a time. */
export const itemTerms = (list: List): Term[] => fieldsOfItem(list, 'item', WORDS.item, ({ item }) => item);

export const pickTerms = (file: GameFile, picks: readonly PickRule[]): Term[] =>
  picks.flatMap((pick): Term[] => [
    {
      name: pick.id,
      label: pick.name,
      from: pick.kind === 'number' || pick.kind === 'option' ? NOBODY : SELF,
      read: ({ picked }) => picked?.get(pick.id)?.value ?? 0,
      // The card names what was picked, and shows a number to beat apart.
      ...(pick.kind !== 'spend' && (pick.kind !== 'number' || pick.toBeat) && { told: null }),
    },
    ...(pick.kind === 'item'
      ? fieldsOfItem(
          byId(file.lists, pick.list),
          pick.id,
          pick.name,
          ({ picked }) => picked?.get(pick.id)?.item,
        )
      : []),
  ]);

/** One that the scene holds under its own name. A roll's result is defined by its dice, and is only spelt here. */
export const given = (name: 'result' | 'against' | 'value' | 'serious', from = NOBODY): Term => ({
  name,
  label: WORDS[name],
  from,
  read: (scene) => (name === 'result' ? 0 : (scene[name] ?? 0)),
  told: null,
});

export const CONDITIONS_TERM: Term = {
  name: 'conditions',
  label: WORDS.conditions,
  from: NOBODY,
  read: ({ self }) => sum(self.figure.modifiers?.map(({ value }) => value) ?? []),
};
