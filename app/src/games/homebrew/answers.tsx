import type { Figure } from '@volya/rules/core';
import type { LinkedAction, LinkedRoll } from '@volya/rules/homebrew/formulas/link-moves';
import { usualDefence, usualFor } from '@volya/rules/homebrew/play/actions';
import { rollOf } from '@volya/rules/homebrew/play/checks';
import { choicesFor, isKept, isOwn } from '@volya/rules/homebrew/play/picks';
import type { Choices, Homebrew } from '@volya/rules/homebrew/schemas';
import { byId, keyOf } from '@volya/rules/homebrew/sheet/values';
import { useState } from 'react';
import type { AnswerProps, DefenceProps } from '@/kit/game-ui';
import { AnswerButtons } from '@/kit/go-button';
import { useWords } from '@/shell/words';
import { Chip, Select } from '@/ui/choice';
import { mostOf, PickControls } from './parts/picks';
import { chanceOfSuccess, useOdds, wordOdds } from './parts/use-odds';
import { type Picking, usePicks } from './parts/use-picks';
import { useRules } from './parts/use-rules';

/** The answer as it stands, and the same with a point spent, if there is one to spend. */
function waysOf(picking: Picking) {
  const pick = picking.move.picks.find((each) => mostOf(each, picking) > 0);
  const spending = (points: number) => ({ ...picking.choices, [keyOf(pick?.id ?? '')]: points });
  return {
    pick,
    ways: pick
      ? [spending(0), spending(Math.max(1, picking.picked.get(pick.id)?.value ?? 0))]
      : [picking.choices],
    /** The two buttons say all that its own control could. */
    isShown: (each: typeof pick) => each !== pick || !pick || mostOf(pick, picking) > 1,
  };
}

interface ButtonsProps {
  label: string;
  picking: Picking;
  details: string[];
  busy: boolean;
  answer(choices: Choices): void;
}

function Buttons({ label: plain, picking, details, busy, answer }: ButtonsProps) {
  const { t, label } = useWords();
  const { pick, ways } = waysOf(picking);
  const gauge = pick?.kind === 'spend' ? byId(picking.self.rules.file.gauges, pick.gauge) : undefined;
  const answers = ways.map((choices, place) => ({
    label: place > 0 ? t('homebrew.withSpending', { action: plain, gauge: label(gauge?.name ?? '') }) : plain,
    detail: details[place],
    onClick: () => answer(choices),
  }));
  return <AnswerButtons answers={answers} busy={busy} />;
}

function Defence({
  action,
  roll,
  defender: { figure },
  attackers,
  busy,
  answer,
}: DefenceProps<Homebrew> & { action: LinkedAction; roll: LinkedRoll }) {
  const words = useWords();
  const { t, label, percent } = words;
  const picking = usePicks(roll, figure, usualDefence(action, figure));
  const [sparedIds, setSpared] = useState<string[]>([]);
  const { pick, ways, isShown } = waysOf(picking);
  const attacker = attackers.length === 1 ? attackers[0]?.figure : undefined;
  // Against the attacker's usual roll: what they declared stays unseen.
  const odds = useOdds(
    ways.map((choices) =>
      attacker
        ? {
            of: 'actions',
            id: action.id,
            figure: attacker,
            target: figure,
            choices: usualFor(action, attacker),
            defended: choices,
          }
        : { of: 'rolls', id: roll.id, figure, choices },
    ),
  );
  const details = (odds ?? []).map((each) =>
    attacker && each
      ? t('homebrew.odds.hold', { chance: percent(1 - chanceOfSuccess(action, each)) })
      : wordOdds(words, roll, each && { ...each, chances: [] }),
  );

  /** Against a group, on as many of those who are ticked as there is enough for. */
  function defend(choices: Choices): void {
    const gauge = pick?.kind === 'spend' ? byId(picking.self.rules.file.gauges, pick.gauge) : undefined;
    const key = keyOf(pick?.id ?? '');
    let left = gauge ? picking.self.spendable(gauge) : 0;
    answer(
      attackers.map(({ id }) => {
        const points = sparedIds.includes(id) ? 0 : Math.min(left, Number(choices[key] ?? 0));
        left -= points;
        return { picks: gauge ? { ...choices, [key]: points } : choices };
      }),
    );
  }

  return (
    <>
      <PickControls
        picking={picking}
        mayPush={false}
        shown={(each) => isShown(each) && (each.kind !== 'number' || !each.toBeat)}
      />
      {pick && attackers.length > 1 && (
        <fieldset className="flex min-w-0 flex-wrap items-center gap-1.5">
          <legend className="caption mb-1">{label(pick.name)}</legend>
          {attackers.map(({ id, name }) => (
            <Chip
              key={id}
              tone="will"
              checked={!sparedIds.includes(id)}
              onChange={(on) => setSpared(on ? sparedIds.filter((each) => each !== id) : [...sparedIds, id])}
            >
              {label(name)}
            </Chip>
          ))}
        </fieldset>
      )}
      <Buttons label={t('homebrew.defend')} picking={picking} details={details} busy={busy} answer={defend} />
    </>
  );
}

export function HomebrewDefence(props: DefenceProps<Homebrew>) {
  const action = byId(useRules().actions, props.about?.type);
  return action?.defence && <Defence action={action} roll={action.defence} {...props} />;
}

function Answer({
  roll,
  figure,
  start,
  free,
  rival,
  busy,
  answer,
}: Omit<AnswerProps<Homebrew>, 'check'> & { roll: LinkedRoll; figure: Figure<Homebrew>; start: Choices }) {
  const words = useWords();
  const picking = usePicks(roll, figure, start);
  const { ways, isShown } = waysOf(picking);
  const { pushes } = picking;
  const odds = useOdds(ways.map((choices) => ({ of: 'rolls', id: roll.id, figure, choices, pushes })));
  // In a contest the outcomes do not count, and a blind roll's number is not told.
  const lacksNumber =
    free ||
    rival ||
    roll.picks.some((pick) => pick.kind === 'number' && pick.toBeat && !(keyOf(pick.id) in start));
  return (
    <>
      <PickControls
        picking={picking}
        mayPush={!free && !rival}
        shown={(pick) => isShown(pick) && (isOwn(pick) || (free && (pick.kind !== 'number' || !pick.toBeat)))}
      />
      <Buttons
        label={words.t('common.roll')}
        picking={picking}
        details={(odds ?? []).map((each) =>
          wordOdds(words, roll, each && lacksNumber ? { ...each, chances: [] } : each),
        )}
        busy={busy}
        answer={(picks) => answer({ roll: roll.id, picks, push: pushes })}
      />
    </>
  );
}

export function HomebrewAnswer({ check, ...answering }: AnswerProps<Homebrew>) {
  const { t, label } = useWords();
  const rules = useRules();
  const [chosen, choose] = useState(check.roll);
  const roll = rollOf(rules, { roll: chosen });
  const others = answering.free ? rules.rolls.filter(({ onSheet }) => onSheet) : [];
  return (
    roll && (
      <>
        {others.length > 1 && (
          <Select
            label={t('homebrew.roll')}
            hideLabel
            options={others.map(({ id, name }) => ({ value: id, label: label(name) }))}
            value={roll.id}
            onChange={choose}
          />
        )}
        <Answer
          key={roll.id}
          roll={roll}
          start={answering.free ? choicesFor(roll.picks, check.picks, isKept) : check.picks}
          {...answering}
        />
      </>
    )
  );
}
