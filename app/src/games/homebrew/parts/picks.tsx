import { orFailure } from '@volya/rules/core/refusal';
import type { PickRule } from '@volya/rules/homebrew/file/schema';
import type { Move } from '@volya/rules/homebrew/formulas/link-moves';
import { itemsFor, mostToSpend } from '@volya/rules/homebrew/play/picks';
import { byId, numericOf } from '@volya/rules/homebrew/sheet/values';
import { figure } from '@volya/text/homebrew/wording';
import { useWords } from '@/shell/words';
import { Chip, Segmented, Select } from '@/ui/choice';
import { signedOrZero } from '@/ui/modifier';
import { Pip } from '@/ui/pips';
import { Stepper } from '@/ui/stepper';
import { Amount } from './amount';
import type { Picking } from './use-picks';

const MOST_CHIPS = 4;

type Chooser = Pick<Picking, 'self' | 'picked' | 'choose'>;

export function mostOf(pick: PickRule, { self }: Chooser): number {
  const most = pick.kind === 'spend' && orFailure(() => mostToSpend(pick, self));
  return typeof most === 'number' ? most : 0;
}

/** Nothing, for one who has nothing to spend. */
export function Spend({ pick, picking, compact }: { pick: PickRule; picking: Chooser; compact?: boolean }) {
  const name = useWords().label(pick.name);
  const [most, value] = [mostOf(pick, picking), picking.picked.get(pick.id)?.value ?? 0];
  const onChange = (next: number) => picking.choose(pick, next);
  if (most === 0) return null;
  const caption = <span className={compact ? 'max-sm:sr-only' : undefined}>{name}</span>;
  return most > 1 ? (
    <span className="flex items-center gap-1.5 text-muted">
      <Pip shape="diamond" />
      {caption}
      <Stepper label={name} value={value} min={0} max={most} onChange={onChange} />
    </span>
  ) : (
    <Chip
      tone="will"
      shortcut="will"
      checked={value > 0}
      onChange={(on) => onChange(Number(on))}
      mark={<Pip shape="diamond" empty={value === 0} className="size-5 text-will" />}
    >
      {caption}
    </Chip>
  );
}

/** With `forAnyone`, no figures from a sheet are shown. */
export function PickControl({
  pick,
  picking,
  forAnyone,
}: {
  pick: PickRule;
  picking: Chooser;
  forAnyone?: boolean | undefined;
}) {
  const { t, label } = useWords();
  const { self, picked, choose } = picking;
  const { choice = '', value = 0 } = picked.get(pick.id) ?? {};
  const control = {
    label: label(pick.name),
    value: String(choice),
    onChange: (next: string) => choose(pick, next),
  };
  switch (pick.kind) {
    case 'spend':
      return <Spend pick={pick} picking={picking} />;
    case 'number':
      return (
        <div className="grow basis-44">
          <Amount
            label={control.label}
            value={value}
            min={pick.min}
            max={pick.max}
            format={pick.toBeat ? figure : signedOrZero}
            onChange={(next) => choose(pick, next)}
          />
        </div>
      );
    case 'option': {
      const options = pick.options.map(({ id, name }) => ({ value: id, label: label(name) }));
      return (
        <div className="min-w-0 grow basis-56">
          {options.length > 3 ? (
            <Select options={options} {...control} />
          ) : (
            <Segmented hideLabel options={options} {...control} />
          )}
        </div>
      );
    }
    case 'field': {
      const options = numericOf(byId(self.rules.file.sections, pick.section)?.fields ?? []).map(
        ({ id, name, kind }) => {
          const held = !forAnyone && orFailure(() => self.get(id));
          return {
            value: id,
            label:
              typeof held === 'number'
                ? `${label(name)} · ${kind === 'die' ? 'd' : ''}${figure(held)}`
                : label(name),
          };
        },
      );
      return <Select hideLabel={!forAnyone} className="grow basis-36" options={options} {...control} />;
    }
    case 'item': {
      const items = itemsFor(pick, self, picked).map(({ id, name }) => ({ value: id, label: label(name) }));
      if (items.length > MOST_CHIPS)
        return (
          <Select
            hideLabel
            className="grow basis-36"
            options={
              pick.optional
                ? [{ value: '', label: `${control.label}: ${t('common.none')}` }, ...items]
                : items
            }
            {...control}
          />
        );
      return items.map((item) => (
        <Chip
          key={item.value}
          oneOf
          checked={item.value === choice}
          onChange={(on) => (on || pick.optional) && choose(pick, on ? item.value : '')}
        >
          {item.label}
        </Chip>
      ));
    }
  }
}

/** Those of a move's picks that are `shown`, and whether to push. */
export function PickControls({
  picking,
  shown = () => true,
  mayPush = true,
}: {
  picking: Picking;
  shown?(pick: PickRule): boolean;
  mayPush?: boolean;
}) {
  const { t, label } = useWords();
  const {
    move: { picks, push },
    pushes,
    setPushes,
  } = picking;
  return (
    <div className="flex flex-wrap items-center gap-x-2 gap-y-1.5 empty:hidden">
      {picks.filter(shown).map((pick) => (
        <PickControl key={pick.id} pick={pick} picking={picking} />
      ))}
      {push && mayPush && (
        <Chip tone="will" checked={pushes} onChange={setPushes}>
          {t('homebrew.pushIfFails', { name: label(push.name) })}
        </Chip>
      )}
    </div>
  );
}

/** Nothing if there is only one outcome, or they are not known. */
export function Chances({
  outcomes,
  chances,
}: {
  outcomes: Move['outcomes'];
  chances: number[] | undefined;
}) {
  const { t, label, percent } = useWords();
  if (outcomes.length < 2 || chances?.length === 0) return null;
  return (
    <dl
      aria-label={t('homebrew.odds.title')}
      className="flex flex-wrap justify-around gap-x-3 gap-y-1 rounded-lg border bg-table px-2 py-1.5 text-center"
    >
      {outcomes.map(({ id, name }, place) => (
        <div key={id}>
          <dt className="text-xs text-muted">{label(name)}</dt>
          <dd className="font-semibold">{chances ? percent(chances[place] ?? 0) : '…'}</dd>
        </div>
      ))}
    </dl>
  );
}
