import { clamp } from '../../core/numbers';
import type { Field, GameFile, List, Settings, TemplateRule } from '../file/schema';
import type { Item, Sheet, Value } from '../schemas';

/** An author's id as an object's key. No id has a dash in it, so `constructor-` is nobody else's. */
export const keyOf = (id: string): string => (id in Object.prototype ? `${id}-` : id);

export const byId = <Part extends { id: string }>(parts: readonly Part[], id: unknown): Part | undefined =>
  parts.find((part) => part.id === id);

export const sheetFieldsOf = (file: GameFile) => file.sections.flatMap(({ fields }) => fields);

/** Those that a formula can read. */
export const numericOf = <Each extends Field>(fields: readonly Each[]): Each[] =>
  fields.filter(({ kind }) => kind !== 'text');

/** What a field holds, given what was stored for it under these rules or any others. */
export function valueIn(file: GameFile, field: Field, stored: unknown): Value {
  switch (field.kind) {
    case 'number':
      return clamp(typeof stored === 'number' ? stored : field.start, field.min, field.max);
    case 'die':
      return (
        field.sizes.findLast((size) => typeof stored === 'number' && size <= stored) ?? field.sizes[0] ?? 1
      );
    case 'choice':
      return (byId(field.options, stored) ?? field.options[0])?.id ?? '';
    case 'link': {
      const fields = numericOf(byId(file.sections, field.section)?.fields ?? []);
      return (byId(fields, stored) ?? fields[0])?.id ?? '';
    }
    case 'tick':
      return stored === true;
    case 'text':
      return typeof stored === 'number'
        ? String(stored)
        : typeof stored === 'boolean'
          ? ''
          : ((stored as Value) ?? '');
    case 'derived':
      return 0;
  }
}

export const heldIn = (file: GameFile, field: Field, { values }: Pick<Sheet, 'values'>): Value =>
  valueIn(file, field, values[keyOf(field.id)]);

const fitted = (file: GameFile, fields: readonly Field[], holder: Pick<Sheet, 'values'>): Sheet['values'] =>
  Object.fromEntries(
    fields.flatMap((field) =>
      field.kind === 'derived' ? [] : [[keyOf(field.id), heldIn(file, field, holder)]],
    ),
  );

const valuesOf = (settings: Settings): Sheet['values'] =>
  Object.fromEntries(settings.map(({ id, value }) => [keyOf(id), value]));

export const fittedItem = (file: GameFile, list: List, item: Item): Item => ({
  ...item,
  values: fitted(file, list.fields, item),
});

/** With every field that these rules have, within its bounds, and nothing that they lack. */
export const fittedSheet = (file: GameFile, sheet: Sheet): Sheet => ({
  values: fitted(file, sheetFieldsOf(file), sheet),
  items: sheet.items.flatMap(({ item, count }) => {
    const list = byId(file.lists, item.list);
    return list ? { item: fittedItem(file, list, item), count } : [];
  }),
  xp: sheet.xp,
});

export const catalogueOf = (file: GameFile): Item[] =>
  file.lists.flatMap((list) =>
    list.items.map(({ id, name, note, values, secret }) =>
      fittedItem(file, list, {
        id: keyOf(id),
        name,
        note,
        list: list.id,
        values: valuesOf(values),
        ...(secret && { secret }),
      }),
    ),
  );

export const sheetOf = (
  file: GameFile,
  catalogue: readonly Item[],
  { values, items }: Pick<TemplateRule, 'values' | 'items'>,
): Sheet => ({
  values: fitted(file, sheetFieldsOf(file), { values: valuesOf(values) }),
  items: items.flatMap(({ id, count }) => {
    const item = byId(catalogue, keyOf(id));
    return item ? { item, count } : [];
  }),
  xp: 0,
});

export const heldOf = (sheet: Sheet, listId: string): Sheet['items'] =>
  sheet.items.filter(({ item }) => item.list === listId);
