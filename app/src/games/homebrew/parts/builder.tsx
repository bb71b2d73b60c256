import { Refusal } from '@volya/rules/core';
import { orFailure } from '@volya/rules/core/refusal';
import { GAME_LIMITS } from '@volya/rules/homebrew/file/limits';
import type { List } from '@volya/rules/homebrew/file/schema';
import type { Homebrew } from '@volya/rules/homebrew/schemas';
import { talliesOf } from '@volya/rules/homebrew/sheet/creation';
import { withItem, withItemFirst } from '@volya/rules/homebrew/sheet/items';
import { Reading } from '@volya/rules/homebrew/sheet/reading';
import { byId, heldIn, heldOf, keyOf } from '@volya/rules/homebrew/sheet/values';
import { wordItem } from '@volya/text/homebrew/fields';
import { figure } from '@volya/text/homebrew/wording';
import { X } from 'lucide-react';
import { useState } from 'react';
import type { BuilderProps } from '@/kit/game-ui';
import { useRoom } from '@/live/room';
import { useCatalogue } from '@/model/use-catalogue';
import { randomId } from '@/shell/random-id';
import { useWords } from '@/shell/words';
import { Button, IconButton } from '@/ui/button';
import { ActionSelect } from '@/ui/choice';
import { Section } from '@/ui/section';
import { Stepper } from '@/ui/stepper';
import { FieldControl } from './field-control';
import { ItemDialog } from './item-dialog';
import { useRules } from './use-rules';

/** `listedOnly` for one of the game's own characters, who holds only what its catalogue has. */
type Props = BuilderProps<Homebrew> & { listedOnly?: boolean };

function Tallies({ sheet }: Pick<Props, 'sheet'>) {
  const { label } = useWords();
  const tallies = talliesOf(useRules(), sheet);
  if (tallies instanceof Refusal) return null;
  // One that allows nothing is news only once it is broken.
  const shown = tallies.filter(({ budget, isBroken }) => budget !== 0 || isBroken);
  return (
    <dl className="sticky -top-1 z-10 flex flex-wrap justify-around gap-x-4 gap-y-1 rounded-lg border bg-table px-2 py-1.5 text-center empty:hidden">
      {shown.map(({ limit, used, budget, isBroken }) => (
        <div key={limit.id}>
          <dt className="text-xs text-muted">{label(limit.name)}</dt>
          <dd className={isBroken ? 'font-bold text-heart underline decoration-wavy' : 'font-semibold'}>
            {figure(used)} / {figure(budget)}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Items({ list, sheet, onChange, limited, listedOnly }: Props & { list: List }) {
  const words = useWords();
  const { t, label } = words;
  const { file } = useRules();
  const { isGm } = useRoom();
  const [writing, setWriting] = useState(false);
  const held = heldOf(sheet, list.id);
  const offered = useCatalogue<Homebrew>().filter(
    ({ id, list: of, secret }) =>
      of === list.id && (isGm || !secret) && !held.some(({ item }) => item.id === id),
  );
  const hasRoom = sheet.items.length < GAME_LIMITS.held;
  return (
    <Section title={label(list.name)} hint={label(list.note)}>
      {held.map(({ item, count }, place) => {
        const name = label(item.name);
        return (
          <div key={item.id} className="flex items-center gap-1 rounded-xl border bg-card py-1 pr-1 pl-3">
            <p className="min-w-0 grow">
              <b className="font-medium">{name}</b>
              <span className="block text-xs text-muted">{wordItem(words, file, item)}</span>
            </p>
            {list.single && place > 0 && (
              <Button tone="quiet" onClick={() => onChange(withItemFirst(sheet, item.id))}>
                {t('homebrew.items.use')}
              </Button>
            )}
            {list.carried && (
              <Stepper
                label={t('homebrew.items.count', { name })}
                value={count}
                min={1}
                max={GAME_LIMITS.count}
                onChange={(next) => onChange(withItem(sheet, item, next - count))}
              />
            )}
            <IconButton
              icon={X}
              label={t('common.removeNamed', { name })}
              onClick={() => onChange(withItem(sheet, item, -count))}
            />
          </div>
        );
      })}
      <div className="flex flex-wrap gap-1.5 *:grow">
        {hasRoom && offered.length > 0 && (
          <ActionSelect
            label={t('homebrew.items.add', { list: label(list.name) })}
            prompt={t('homebrew.items.choose')}
            className="basis-40"
            options={offered.map((item) => ({
              value: item.id,
              label: [label(item.name), wordItem(words, file, item)].filter(Boolean).join(' · '),
            }))}
            onChoose={(id) => {
              const item = byId(offered, id);
              if (item) onChange(withItem(sheet, item, 1));
            }}
          />
        )}
        {hasRoom && !listedOnly && (list.custom || !limited) && (
          <Button onClick={() => setWriting(true)}>{t('homebrew.items.write')}</Button>
        )}
      </div>
      {writing && (
        <ItemDialog
          list={list}
          fields={list.fields}
          submit={() => t('common.add')}
          onSubmit={(item) => {
            onChange(withItem(sheet, { ...item, id: randomId() }, 1));
            setWriting(false);
          }}
          onClose={() => setWriting(false)}
        />
      )}
    </Section>
  );
}

export function HomebrewBuilder(props: Props) {
  const { sheet, onChange, limited } = props;
  const { label } = useWords();
  const rules = useRules();
  const { file } = rules;
  const self = new Reading(rules, { sheet });
  const derived = (id: string) => {
    const value = orFailure(() => self.get(id));
    return typeof value === 'number' ? value : '?';
  };
  return (
    <div className="@container flex flex-col gap-4">
      {limited && <Tallies sheet={sheet} />}
      {file.sections.map(({ id, name, note, fields, ladder }) => (
        <Section key={id} title={label(name)} hint={label(note)}>
          <div className="grid items-end gap-x-6 gap-y-1.5 @lg:grid-cols-2">
            {fields.map((field) => (
              <FieldControl
                key={field.id}
                field={field}
                ladder={ladder}
                value={field.kind === 'derived' ? derived(field.id) : heldIn(file, field, sheet)}
                onChange={(value) =>
                  onChange({ ...sheet, values: { ...sheet.values, [keyOf(field.id)]: value } })
                }
              />
            ))}
          </div>
        </Section>
      ))}
      {file.lists.map((list) => (
        <Items key={list.id} list={list} {...props} />
      ))}
    </div>
  );
}
