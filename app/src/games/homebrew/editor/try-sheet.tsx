import type { GaugeChange, LogEntry } from '@volya/protocol';
import { type Arena, conditionOf, Refusal } from '@volya/rules/core';
import { orFailure } from '@volya/rules/core/refusal';
import { bareArena } from '@volya/rules/forecast/bare-arena';
import type { LinkedAction } from '@volya/rules/homebrew/formulas/link-moves';
import { usualFor } from '@volya/rules/homebrew/play/actions';
import { byId, heldOf } from '@volya/rules/homebrew/sheet/values';
import { wordRefusal } from '@volya/text';
import { wordItem } from '@volya/text/homebrew/fields';
import { useState } from 'react';
import { casualDie } from '@/kit/casual-die';
import { Entry } from '@/kit/entry';
import { useGameUi } from '@/kit/game-ui';
import { GaugeMeter } from '@/kit/gauges';
import { GoButton } from '@/kit/go-button';
import { SheetRow, useOpenRow } from '@/kit/sheet-row';
import { randomId } from '@/shell/random-id';
import { useWords } from '@/shell/words';
import { Select } from '@/ui/choice';
import { Problem } from '@/ui/problem';
import { Section } from '@/ui/section';
import { Chances, PickControls } from '../parts/picks';
import { useOdds, wordOdds } from '../parts/use-odds';
import { usePicks } from '../parts/use-picks';
import { useRules } from '../parts/use-rules';
import { type Extra, useExtras } from './use-extras';

type Tried = (cast: Extra[], work: (arena: Arena) => void) => void;

/** Plays something by the draft's real rules, on fresh characters, and keeps its card. */
function useTrial(): [LogEntry | Refusal | undefined, Tried] {
  const { game } = useGameUi();
  const [last, setLast] = useState<LogEntry | Refusal>();
  const changesOf = (arena: Arena, before: Extra): GaugeChange[] =>
    game.gauges(arena.figure(before.id), {}).flatMap((gauge, place) => {
      const { id, value: to, max } = gauge;
      const from = game.gauges(before, {})[place]?.value ?? to;
      return from === to
        ? []
        : {
            characterId: before.id,
            gauge: id,
            amount: { from, to, max },
            ...(id === 'health' && { condition: conditionOf(gauge) }),
          };
    });
  return [
    last,
    (cast, work) => {
      const arena = bareArena(cast, {}, casualDie);
      arena.tell = (card) =>
        setLast({
          id: randomId(),
          at: Date.now(),
          by: { id: '', name: '' },
          kind: 'card',
          card,
          cast: cast.map(({ id, name, side }) => ({ id, name, side })),
          changes: cast.flatMap((each) => changesOf(arena, each)),
        });
      const failure = orFailure(() => work(arena));
      if (failure instanceof Refusal) setLast(failure);
    },
  ];
}

export function ExtraSelect({
  label,
  value,
  onChange,
}: {
  label: string;
  value: Extra;
  onChange(id: string): void;
}) {
  const words = useWords();
  return (
    <Select
      label={label}
      options={useExtras().map(({ id, name }) => ({
        value: id,
        label: words.label(name) || words.t('editor.unnamed'),
      }))}
      value={value.id}
      onChange={onChange}
    />
  );
}

function TryAction({ action, actor, tried }: { action: LinkedAction; actor: Extra; tried: Tried }) {
  const words = useWords();
  const { game } = useGameUi();
  const extras = useExtras();
  const [targetId, setTargetId] = useState('');
  const other =
    byId(extras, targetId) ??
    extras.find(({ side }) => (side === actor.side) === (action.reach !== 'foe')) ??
    actor;
  const target =
    action.reach === 'self'
      ? actor
      : { ...other, id: 'target', ...(action.reach === 'friend' && { side: actor.side }) };
  const picking = usePicks(action, actor, usualFor(action, actor));
  const { choices, pushes } = picking;
  const odds = useOdds([{ of: 'actions', id: action.id, figure: actor, target, choices, pushes }])?.[0];
  const declared = { type: action.id, targetId: target.id, picks: choices, push: pushes };
  return (
    <>
      {action.reach !== 'self' && (
        <ExtraSelect label={words.t('editor.trying.target')} value={other} onChange={setTargetId} />
      )}
      <PickControls picking={picking} />
      {odds !== null && <Chances outcomes={action.outcomes} chances={odds?.chances} />}
      <GoButton
        label={words.label(action.name)}
        detail={wordOdds(words, action, odds)}
        busy={false}
        onClick={() =>
          tried([...new Set([actor, target])], (arena) => {
            game.declare(arena, actor.id, declared);
            game.act(arena, actor.id, declared);
          })
        }
      />
    </>
  );
}

/** The live sheet, on which any roll or action can be tried. */
export function TrySheet() {
  const words = useWords();
  const { t, label } = words;
  const ui = useGameUi();
  const { file, actions } = useRules();
  const extras = useExtras();
  const [chosenId, choose] = useState('');
  const [last, tried] = useTrial();
  const row = useOpenRow();
  const actor = byId(extras, chosenId) ?? (extras[0] as Extra);
  const { game } = ui;

  return (
    <>
      <ExtraSelect label={t('editor.trying.who')} value={actor} onChange={choose} />
      <div className="grid grid-cols-2 gap-x-4 gap-y-2">
        {game
          .gauges(actor, {})
          .filter(({ max }) => max > 0)
          .map((gauge) => (
            <div key={gauge.id} className="flex min-w-0 flex-col gap-0.5">
              <span className="caption">{ui.wording.gauge(words, gauge.id)}</span>
              <GaugeMeter gauge={gauge} size="size-5" />
            </div>
          ))}
      </div>
      <ui.Checks
        key={actor.id}
        figure={actor}
        rolling={{
          blocked: null,
          spendsTurn: false,
          busy: false,
          opponents: [],
          roll: (check) =>
            tried([actor], (arena) => {
              game.vetCheck(arena, actor.id, check);
              game.check(arena, actor.id, check);
            }),
        }}
      />
      {file.lists.map((list) => (
        <Section
          key={list.id}
          title={label(list.name)}
          hint={heldOf(actor.sheet, list.id).length === 0 && t('homebrew.items.none')}
        >
          <ul>
            {heldOf(actor.sheet, list.id).map(({ item, count }) => (
              <SheetRow
                key={item.id}
                name={label(item.name)}
                note={wordItem(words, file, item)}
                value={count > 1 && `× ${count}`}
                {...row(item.id)}
              >
                {null}
              </SheetRow>
            ))}
          </ul>
        </Section>
      ))}
      <Section title={t('homebrew.places.actions')}>
        <ul>
          {actions.map((action) => (
            <SheetRow
              key={action.id}
              name={label(action.name)}
              note={label(action.note)}
              value={null}
              {...row(`action ${action.id}`)}
            >
              <TryAction key={actor.id} action={action} actor={actor} tried={tried} />
            </SheetRow>
          ))}
        </ul>
      </Section>
      {last && (
        <div
          data-fresh
          role="status"
          className="sticky bottom-0 max-h-[40dvh] overflow-y-auto rounded-xl bg-card shadow-2xl"
        >
          {last instanceof Refusal ? (
            <div className="p-3">
              <Problem>{wordRefusal(words, last)}</Problem>
            </div>
          ) : (
            <Entry key={last.id} entry={last} />
          )}
        </div>
      )}
    </>
  );
}
