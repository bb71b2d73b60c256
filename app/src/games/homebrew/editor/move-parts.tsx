import { GAME_LIMITS } from '@volya/rules/homebrew/file/limits';
import type { Cost, Effect, Outcome, PickRule, Settings } from '@volya/rules/homebrew/file/schema';
import { byId, numericOf } from '@volya/rules/homebrew/sheet/values';
import { useWords } from '@/shell/words';
import { Checkbox, Select } from '@/ui/choice';
import { Figure, Link, Naming, OneOf, Row, Tick } from './controls';
import { type Lens, narrowed, unnamed, useEditing } from './editing';
import { Bounds, newOption, OptionLines } from './fields';
import { Formula } from './formula';
import { Cards, Lines } from './many';

const firstOf = (parts: readonly { id: string }[]) => parts[0]?.id ?? 'none';

function Particulars({ of, earlier }: { of: Lens<PickRule>; earlier: readonly PickRule[] }) {
  const { t } = useWords();
  const { sections, lists, gauges } = useEditing().game.value;
  const pick = of.value;
  switch (pick.kind) {
    case 'field':
      return (
        <Link of={narrowed(of, pick).at('section')} label={t('editor.fields.section')} among={sections} />
      );
    case 'option':
      return <OptionLines of={narrowed(of, pick).at('options')} />;
    case 'number':
      return (
        <>
          <Bounds of={narrowed(of, pick)} />
          <Tick of={narrowed(of, pick).at('toBeat')} label={t('editor.picks.toBeat')} />
        </>
      );
    case 'spend':
      return (
        <Row>
          <Link of={narrowed(of, pick).at('gauge')} label={t('editor.effects.gauge')} among={gauges} />
          <Figure of={narrowed(of, pick).at('max')} label={t('editor.fields.max')} min={1} />
        </Row>
      );
    case 'item': {
      const [item, skills] = [narrowed(of, pick), earlier.filter(({ kind }) => kind === 'field')];
      const isLinked = byId(lists, pick.list)?.fields.some(({ kind }) => kind === 'link');
      return (
        <>
          <Row>
            <Link of={item.at('list')} label={t('editor.picks.list')} among={lists} />
            {((isLinked && skills.length > 0) || pick.under !== null) && (
              <Link
                of={item.at('under')}
                label={t('editor.picks.under')}
                among={skills}
                none={t('editor.picks.anyItem')}
              />
            )}
          </Row>
          <div>
            <Tick of={item.at('optional')} label={t('editor.picks.optional')} />
            <Tick of={item.at('usesUp')} label={t('editor.picks.usesUp')} />
          </div>
        </>
      );
    }
  }
}

/** `earlier` are those of the roll that an action makes. */
export function Picks({
  of,
  earlier = [],
}: {
  of: Lens<PickRule[]>;
  earlier?: readonly PickRule[] | undefined;
}) {
  const { t } = useWords();
  const { sections, lists, gauges } = useEditing().game.value;
  const blanks: { [Kind in PickRule['kind']]: () => Extract<PickRule, { kind: Kind }> } = {
    field: () => ({ ...unnamed(), kind: 'field', section: firstOf(sections) }),
    item: () => ({
      ...unnamed(),
      kind: 'item',
      list: firstOf(lists),
      optional: false,
      usesUp: false,
      under: null,
    }),
    number: () => ({ ...unnamed(), kind: 'number', min: -20, max: 20, start: 0, toBeat: false }),
    option: () => ({ ...unnamed(), kind: 'option', options: [newOption(), newOption()] }),
    spend: () => ({ ...unnamed(), kind: 'spend', gauge: firstOf(gauges.toReversed()), max: 1 }),
  };
  return (
    <Cards<PickRule>
      of={of}
      title={t('editor.picks.title')}
      hint={t('editor.picks.hint')}
      max={GAME_LIMITS.picks}
      add={t('editor.picks.add')}
      make={(['field', 'item', 'number', 'option', 'spend'] as const).map((kind) => ({
        label: t(`editor.picks.kinds.${kind}`),
        make: blanks[kind],
      }))}
      about={({ kind }) => t(`editor.picks.kinds.${kind}`)}
    >
      {(pick, index) => (
        <>
          <Naming of={pick} withNote={false} />
          <Particulars of={pick} earlier={[...earlier, ...of.value.slice(0, index)]} />
        </>
      )}
    </Cards>
  );
}

/** What is picked for a roll unless the player says otherwise. */
export function Usual({ of, picks }: { of: Lens<Settings>; picks: readonly PickRule[] }) {
  const { t, label } = useWords();
  const { sections } = useEditing().game.value;
  const set = (id: string, value: string | boolean) =>
    of.set([...of.value.filter((each) => each.id !== id), ...(value ? [{ id, value }] : [])]);
  const controls = picks.flatMap((pick) => {
    const [{ id }, name] = [pick, label(pick.name)];
    const usual = byId(of.value, id)?.value;
    if (pick.kind === 'item' && pick.optional)
      return (
        <Checkbox key={id} checked={usual === true} onChange={(on) => set(id, on)}>
          {t('editor.actions.usualItem', { name })}
        </Checkbox>
      );
    if (pick.kind !== 'field') return [];
    const options = numericOf(byId(sections, pick.section)?.fields ?? []).map((field) => ({
      value: field.id,
      label: label(field.name),
    }));
    return (
      <Select
        key={id}
        label={t('editor.actions.usual', { name })}
        options={options}
        value={String(usual ?? '')}
        onChange={(value) => set(id, value)}
      />
    );
  });
  return controls.length > 0 && <Row>{controls}</Row>;
}

export function Amounts({ of, title, add }: { of: Lens<Cost[]>; title: string; add: string }) {
  const { t } = useWords();
  const { gauges } = useEditing().game.value;
  return (
    <Lines
      of={of}
      title={title}
      max={GAME_LIMITS.effects}
      add={add}
      make={() => ({ gauge: firstOf(gauges.toReversed()), amount: '1' })}
    >
      {(cost) => (
        <Row>
          <Link of={cost.at('gauge')} label={t('editor.effects.gauge')} among={gauges} />
          <Formula of={cost.at('amount')} label={t('homebrew.places.amount')} />
        </Row>
      )}
    </Lines>
  );
}

/** Those of a roll are on its roller, and only on gauges. */
export function Effects({ of, ofRoll }: { of: Lens<Effect[]>; ofRoll: boolean }) {
  const { t } = useWords();
  const { gauges, conditions } = useEditing().game.value;
  const [on, gauge, condition] = [
    ofRoll ? ('self' as const) : ('target' as const),
    firstOf(gauges),
    firstOf(conditions),
  ];
  const blanks: Record<Effect['kind'], Effect> = {
    lower: { kind: 'lower', on, when: '', gauge, amount: '1' },
    raise: { kind: 'raise', on, when: '', gauge, amount: '1' },
    impose: { kind: 'impose', on, when: '', condition, turns: '1' },
    lift: { kind: 'lift', on, when: '', condition },
  };
  const kinds = (['lower', 'raise', 'impose', 'lift'] as const).slice(0, ofRoll ? 2 : 4);
  return (
    <Lines<Effect>
      of={of}
      title={t('editor.effects.title')}
      max={GAME_LIMITS.effects}
      add={t('editor.effects.add')}
      make={kinds.map((kind) => ({ label: t(`editor.effects.kinds.${kind}`), make: () => blanks[kind] }))}
    >
      {(lens) => {
        const effect = lens.value;
        const label = t(`editor.effects.kinds.${effect.kind}`);
        return (
          <Row>
            {'gauge' in effect ? (
              <Link of={narrowed(lens, effect).at('gauge')} label={label} among={gauges} />
            ) : (
              <Link of={narrowed(lens, effect).at('condition')} label={label} among={conditions} />
            )}
            {!ofRoll && (
              <OneOf
                of={lens.at('on')}
                label={t('editor.effects.on')}
                options={{ target: t('editor.effects.target'), self: t('editor.effects.self') }}
              />
            )}
            {'amount' in effect && (
              <Formula of={narrowed(lens, effect).at('amount')} label={t('homebrew.places.amount')} />
            )}
            {'turns' in effect && (
              <Formula
                of={narrowed(lens, effect).at('turns')}
                label={t('homebrew.places.turns')}
                hint={t('editor.effects.turnsHint')}
              />
            )}
            <Formula
              of={lens.at('when')}
              label={t('editor.effects.when')}
              hint={t('editor.effects.whenHint')}
            />
          </Row>
        );
      }}
    </Lines>
  );
}

export const newOutcome = (): Outcome => ({ ...unnamed(), when: '', tone: 'good', effects: [] });

export function Outcomes({ of, ofRoll = false }: { of: Lens<Outcome[]>; ofRoll?: boolean }) {
  const { t, locale } = useWords();
  const { sources } = useEditing().draft;
  const last = of.value.length - 1;
  function about({ when }: Outcome, index: number): string {
    const source = sources.get(`${[...of.path, index, 'when']}`);
    return index === last
      ? t('homebrew.book.otherwise')
      : (source?.scope.shown(when, locale, source.locals) ?? '');
  }
  return (
    <Cards
      of={of}
      copies
      title={t('editor.outcomes.title')}
      hint={t('editor.outcomes.hint')}
      max={GAME_LIMITS.outcomes}
      add={t('editor.outcomes.add')}
      addAt={Math.max(0, last)}
      make={newOutcome}
      about={about}
    >
      {(outcome, index) => (
        <>
          <Naming of={outcome} />
          <Row>
            {index < last && (
              <Formula
                of={outcome.at('when')}
                label={t('homebrew.places.when')}
                hint={t(ofRoll ? 'editor.outcomes.rollHint' : 'editor.outcomes.actionHint')}
              />
            )}
            <OneOf
              of={outcome.at('tone')}
              label={t('editor.outcomes.tone')}
              options={{
                good: t('editor.outcomes.good'),
                mixed: t('editor.outcomes.mixed'),
                bad: t('editor.outcomes.bad'),
              }}
            />
          </Row>
          <Effects of={outcome.at('effects')} ofRoll={ofRoll} />
        </>
      )}
    </Cards>
  );
}
