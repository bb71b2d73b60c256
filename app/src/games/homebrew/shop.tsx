import { Refusal } from '@volya/rules/core';
import { orFailure } from '@volya/rules/core/refusal';
import type { Field, List } from '@volya/rules/homebrew/file/schema';
import type { Homebrew, Item } from '@volya/rules/homebrew/schemas';
import { priceOf, stepOf } from '@volya/rules/homebrew/sheet/changes';
import { heldOf } from '@volya/rules/homebrew/sheet/values';
import { wordField, wordItem } from '@volya/text/homebrew/fields';
import { figure as wordFigure } from '@volya/text/homebrew/wording';
import { type ReactElement, useState } from 'react';
import { useRoom } from '@/live/room';
import { useCatalogue } from '@/model/use-catalogue';
import type { Known } from '@/model/use-characters';
import { useChange } from '@/model/use-moves';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Problem } from '@/ui/problem';
import { Section } from '@/ui/section';
import { ItemDialog } from './parts/item-dialog';
import { useRules } from './parts/use-rules';

/** A price whose formula fails is no price. */
function known<Result>(work: () => Result): Result | undefined {
  const result = orFailure(work);
  return result instanceof Refusal ? undefined : result;
}

/** All that XP can buy, or with `only`, all that can be added to one list. */
export function Shop({
  character: { figure },
  only,
  onClose,
}: {
  character: Pick<Known<Homebrew>, 'figure'>;
  only?: List;
  onClose(): void;
}) {
  const words = useWords();
  const { t, label } = words;
  const rules = useRules();
  const { isGm } = useRoom();
  const catalogue = useCatalogue<Homebrew>();
  const { change, busy, error } = useChange<Homebrew>(figure.id, { inline: true });
  const [writing, setWriting] = useState<List>();
  const { file } = rules;
  const { sheet } = figure;
  const costOf = (list: List, item: Item) =>
    known(() => priceOf(rules, sheet, list, item)) ?? (isGm && only ? 0 : undefined);
  const wordPrice = (price: number | undefined) =>
    price ? t('homebrew.shop.price', { price }) : t('homebrew.items.take');

  const offer = (key: string, what: string, detail: string, price: number, bought: Homebrew['change']) => (
    <li key={key} className="flex items-center gap-2">
      <p className="min-w-0 grow">
        {what} <span className="text-xs text-muted">{detail}</span>
      </p>
      <Button
        className="shrink-0"
        aria-label={price ? t('homebrew.shop.buy', { price, what }) : `${wordPrice(0)}: ${what}`}
        disabled={price > sheet.xp}
        busy={busy}
        onClick={() => change(bought)}
      >
        {wordPrice(price)}
      </Button>
    </li>
  );

  function stepFor(field: Field, item?: Item): ReactElement[] {
    const step = !only && known(() => stepOf(rules, sheet, field, item));
    if (!step) return [];
    const what = [item && label(item.name), label(field.name)].filter(Boolean).join(', ');
    const detail =
      step.to === true
        ? ''
        : `${wordField(words, file, field, item ?? sheet)} → ${field.kind === 'die' ? 'd' : ''}${wordFigure(step.to)}`;
    return [
      offer(`${item?.id} ${field.id}`, what, detail, step.price, {
        type: 'buy',
        fieldId: field.id,
        itemId: item?.id,
      }),
    ];
  }

  function offersOf(list: List): ReactElement[] {
    const held = heldOf(sheet, list.id).map(({ item }) => item);
    const isOffered = only !== undefined || list.price !== '';
    const fresh = catalogue.filter(
      (item) =>
        isOffered &&
        item.list === list.id &&
        (isGm || !item.secret) &&
        (list.carried || !held.some(({ id }) => id === item.id)),
    );
    return [
      ...held.flatMap((item) => list.fields.flatMap((field) => stepFor(field, item))),
      ...fresh.flatMap((item) => {
        const price = costOf(list, item);
        return price === undefined
          ? []
          : offer(item.id, label(item.name), wordItem(words, file, item), price, {
              type: 'take',
              itemId: item.id,
            });
      }),
      ...(isOffered && (list.custom || isGm)
        ? [
            <li key="own">
              <Button className="w-full" onClick={() => setWriting(list)}>
                {t('homebrew.items.write')}
              </Button>
            </li>,
          ]
        : []),
    ];
  }

  const shelves = [
    ...file.sections.map(({ id, name, fields }) => ({
      id,
      name,
      offers: fields.flatMap((field) => stepFor(field)),
    })),
    ...(only ? [only] : file.lists).map((list) => ({ id: list.id, name: list.name, offers: offersOf(list) })),
  ].filter(({ offers }) => offers.length > 0);

  return (
    <Dialog
      title={
        only && !only.price
          ? t('homebrew.items.add', { list: label(only.name) })
          : t('homebrew.shop.balance', { xp: sheet.xp })
      }
      onClose={onClose}
      footer={!writing && error && <Problem>{error}</Problem>}
    >
      {shelves.map(({ id, name, offers }) => (
        <Section key={id} title={label(name)}>
          <ul className="flex flex-col gap-1.5">{offers}</ul>
        </Section>
      ))}
      {shelves.length === 0 && <p className="text-muted">{t('homebrew.shop.nothing')}</p>}
      {writing && (
        <ItemDialog
          list={writing}
          fields={writing.fields.filter((field) => !rules.prices.has(field))}
          submit={(item) => wordPrice(costOf(writing, item))}
          onSubmit={({ id: _id, ...item }) => change({ type: 'write', item }, () => setWriting(undefined))}
          busy={busy}
          error={error}
          onClose={() => setWriting(undefined)}
        />
      )}
    </Dialog>
  );
}
