import { areOpposed, campOf, Refusal } from '@volya/rules/core';
import { orFailure } from '@volya/rules/core/refusal';
import type { PickRule } from '@volya/rules/homebrew/file/schema';
import type { LinkedAction } from '@volya/rules/homebrew/formulas/link-moves';
import { isFixed, requireAllowed, usualFor } from '@volya/rules/homebrew/play/actions';
import { billOf, requireMeans } from '@volya/rules/homebrew/play/effects';
import { requireChosen } from '@volya/rules/homebrew/play/picks';
import type { Homebrew } from '@volya/rules/homebrew/schemas';
import { byId } from '@volya/rules/homebrew/sheet/values';
import { wordRefusal } from '@volya/text';
import { useState } from 'react';
import type { ActionsProps } from '@/kit/game-ui';
import { GoButton } from '@/kit/go-button';
import { TargetList, useTargets } from '@/kit/targets';
import { useFight } from '@/live/room';
import { type Character, canPlay, useCharacters } from '@/model/use-characters';
import { idsIn } from '@/model/use-turn';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { PickControls, Spend } from './parts/picks';
import { useOdds, wordOdds } from './parts/use-odds';
import { usePicks } from './parts/use-picks';
import { useRules } from './parts/use-rules';

type Props = ActionsProps<Homebrew> & { action: LinkedAction; onTable?: boolean };

const NEED = { unhurt: 0, wounded: 1, badlyWounded: 2, out: 3 };

function useTargetsOf({ action: { reach, targets, outcomes }, actor, target, onTable }: Props) {
  const fighting = idsIn(useFight());
  const isFriend = ({ side }: Character) => campOf(side) === campOf(actor.side);
  const candidates = useCharacters<Homebrew>().filter((each) =>
    reach === 'foe'
      ? !isFriend(each) && each.condition !== 'out' && fighting.includes(each.id)
      : !areOpposed(campOf(each.side), campOf(actor.side)) && canPlay(each),
  );
  const hasList = reach === 'friend' || (reach === 'foe' && targets > 1);
  const heals = outcomes.some(({ effects }) => effects.some(({ kind }) => kind === 'raise'));
  const usual =
    reach === 'self'
      ? actor
      : reach === 'foe'
        ? target
        : heals
          ? candidates.filter(isFriend).toSorted((a, b) => NEED[b.condition] - NEED[a.condition])[0]
          : undefined;
  return useTargets({
    candidates,
    usual,
    max: targets,
    atFoes: reach === 'foe',
    hasList,
    onTable,
  });
}

/** One action: whom it is on, what is picked for it, its odds, and the button. */
export function ActionForm(props: Props) {
  const {
    action,
    actor: { figure },
    together,
    blocked,
    busy,
    act,
    onTable,
  } = props;
  const words = useWords();
  const { t, label } = words;
  const picking = usePicks(action, figure, usualFor(action, figure));
  const { self, picked, choices, pushes } = picking;
  const targets = useTargetsOf(props);
  const { chosen, ids, clear } = targets;
  // With several targets, one number would be the odds against none of them.
  const target = (chosen.length === 1 && chosen[0]?.figure) || undefined;
  const odds = useOdds([{ of: 'actions', id: action.id, figure, target, choices, pushes }])?.[0];
  const lack = orFailure(() => {
    requireAllowed(action, self);
    requireChosen(action.picks, self, picked, {});
    requireMeans(billOf(action.costs, action.picks, { self, picked }), { self });
  });
  const spend = onTable ? action.picks.find(({ kind }) => kind === 'spend') : undefined;
  // An action sets its own number to beat, unless its outcomes name the roll's.
  const counts = (pick: PickRule) =>
    pick.kind !== 'number' || !pick.toBeat || action.outcomes.some(({ when }) => when?.terms.has(pick.id));
  const item = [...picked.values()].find((option) => option.item)?.name;

  return (
    <>
      <div className="flex flex-col gap-1.5 empty:hidden folded:hidden">
        <TargetList targets={targets} />
        <PickControls
          picking={picking}
          shown={(pick) => pick !== spend && counts(pick) && !isFixed(action, pick)}
        />
      </div>
      <div className="flex gap-1.5">
        <span className="flex shrink-0 empty:hidden">
          {spend && <Spend compact pick={spend} picking={picking} />}
        </span>
        <GoButton
          label={label(action.name)}
          times={together}
          detail={[item && label(item), !blocked && wordOdds(words, action, odds)]
            .filter(Boolean)
            .join(' · ')}
          blocked={
            blocked ??
            (lack instanceof Refusal && lack.code !== 'ruleFailed'
              ? wordRefusal(words, lack)
              : ids.length > 0
                ? null
                : t('turn.chooseTarget'))
          }
          busy={busy}
          onClick={() =>
            act({ type: action.id, targetIds: ids, picks: choices, push: pushes }, () => {
              picking.reset();
              clear();
            })
          }
        />
      </div>
    </>
  );
}

export function HomebrewActions({ act, ...acting }: ActionsProps<Homebrew>) {
  const { t, label } = useWords();
  const { actions } = useRules();
  const [picked, pick] = useState<string>();
  const last = byId(actions, acting.actor.figure.vitals['last-action']?.type);
  const usual =
    last?.costs.length === 0 ? last : (actions.find(({ reach }) => reach === 'foe') ?? actions[0]);
  const action = byId(actions, picked) ?? usual;
  if (!action) return <p className="text-muted">{t('homebrew.noActions')}</p>;

  // After any other action the usual attack is offered again, so that it stays two taps.
  const actAndReset: typeof act = (declared, onDone) =>
    act(declared, () => {
      pick(undefined);
      onDone?.();
    });
  return (
    <>
      {actions.length > 1 && (
        <fieldset
          aria-label={t('homebrew.action')}
          className="flex min-w-0 flex-wrap gap-1.5 *:grow folded:hidden"
        >
          {actions.map(({ id, name, note }) => (
            <Button
              key={id}
              repeats
              data-shortcut="means"
              aria-pressed={id === action.id}
              title={label(note)}
              className="px-2 aria-pressed:border-accent aria-pressed:bg-card aria-pressed:text-accent"
              onClick={() => pick(id)}
            >
              {label(name)}
            </Button>
          ))}
        </fieldset>
      )}
      <ActionForm key={action.id} action={action} onTable act={actAndReset} {...acting} />
    </>
  );
}
