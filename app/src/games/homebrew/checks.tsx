import type { Figure } from '@volya/rules/core';
import { orFailure } from '@volya/rules/core/refusal';
import type { Section as SectionRule, SheetField } from '@volya/rules/homebrew/file/schema';
import type { LinkedRoll } from '@volya/rules/homebrew/formulas/link-moves';
import type { Choices, Homebrew, Value } from '@volya/rules/homebrew/schemas';
import { isFree } from '@volya/rules/homebrew/sheet/changes';
import { Reading } from '@volya/rules/homebrew/sheet/reading';
import { byId, heldIn, keyOf } from '@volya/rules/homebrew/sheet/values';
import { wordField } from '@volya/text/homebrew/fields';
import { figure as wordFigure } from '@volya/text/homebrew/wording';
import { useState } from 'react';
import type { ChecksProps, Rolling } from '@/kit/game-ui';
import { RollFooter } from '@/kit/go-button';
import { SheetRow, useOpenRow } from '@/kit/sheet-row';
import { useView } from '@/live/room';
import { useWords } from '@/shell/words';
import { Segmented } from '@/ui/choice';
import { Pips } from '@/ui/pips';
import { Section } from '@/ui/section';
import { FreeField } from './free-field';
import { Chances, PickControls } from './parts/picks';
import { useOdds, wordOdds } from './parts/use-odds';
import { usePicks } from './parts/use-picks';
import { useRules } from './parts/use-rules';

const MOST_DOTS = 10;

interface RollerProps {
  figure: Figure<Homebrew>;
  rolling: Rolling<Homebrew>;
  /** The field whose row it was opened from. */
  field?: { id: string; section: string };
}

const pickOf = ({ picks }: LinkedRoll, sectionId: string | undefined) =>
  picks.find((pick) => pick.kind === 'field' && pick.section === sectionId);

/** One roll, with its exact odds before the click. */
function Roller({ roll, figure, rolling, field }: RollerProps & { roll: LinkedRoll }) {
  const words = useWords();
  const fixed = pickOf(roll, field?.section);
  const start: Choices = fixed && field ? { [keyOf(fixed.id)]: field.id } : {};
  const picking = usePicks(roll, figure, start);
  const { choices, pushes } = picking;
  const odds = useOdds([{ of: 'rolls', id: roll.id, figure, choices, pushes }])?.[0];
  return (
    <>
      <PickControls picking={picking} shown={(pick) => pick !== fixed} />
      {odds !== null && <Chances outcomes={roll.outcomes} chances={odds?.chances} />}
      <RollFooter
        rolling={rolling}
        check={{ roll: roll.id, picks: choices, push: pushes }}
        detail={wordOdds(words, roll, odds)}
        onDone={picking.reset}
      />
    </>
  );
}

function Rollers({ rolls, ...roller }: RollerProps & { rolls: LinkedRoll[] }) {
  const { t, label } = useWords();
  const [chosen, choose] = useState('');
  const roll = byId(rolls, chosen) ?? rolls[0];
  return (
    roll && (
      <>
        {rolls.length > 1 && (
          <Segmented
            label={t('homebrew.roll')}
            hideLabel
            options={rolls.map(({ id, name }) => ({ value: id, label: label(name) }))}
            value={roll.id}
            onChange={choose}
          />
        )}
        <Roller key={roll.id} roll={roll} {...roller} />
      </>
    )
  );
}

/** As it stands now, with whatever conditions have made of it. */
function Held({ field, self }: { field: SheetField; self: Reading }) {
  const words = useWords();
  const { file } = self.rules;
  if (field.kind === 'text' || field.kind === 'choice' || field.kind === 'tick')
    return <span className="max-w-3/5 text-right">{wordField(words, file, field, self.sheet) || '—'}</span>;
  const value = orFailure(() => self.get(field.id));
  if (typeof value !== 'number') return <b className="text-heart">?</b>;
  const plain: Value | object =
    field.kind === 'derived'
      ? orFailure(() => new Reading(self.rules, { ...self.figure, conditionIds: [] }).get(field.id))
      : heldIn(file, field, self.sheet);
  const was = typeof plain === 'number' && plain !== value && (
    <s className="mr-1.5 text-xs font-normal text-muted">{wordFigure(plain)}</s>
  );
  const asDots =
    field.kind === 'number' && field.look === 'dots' && value >= 0 && Math.max(value, field.max) <= MOST_DOTS;
  return (
    <b className="flex shrink-0 items-center text-base">
      {was}
      {asDots ? (
        <Pips shape="dot" value={value} max={Math.max(value, field.max)} label={String(value)} />
      ) : (
        `${field.kind === 'die' ? 'd' : ''}${wordFigure(value)}`
      )}
    </b>
  );
}

export function HomebrewChecks({ figure, rolling }: ChecksProps<Homebrew>) {
  const { t, label } = useWords();
  const rules = useRules();
  const row = useOpenRow();
  const isInRoom = useView(({ characters }) => figure.id in characters);
  const self = new Reading(rules, figure);
  const rolls = rules.rolls.filter(({ onSheet }) => onSheet);
  const others = rolls.filter(({ picks }) => !picks.some(({ kind }) => kind === 'field'));

  function rowOf(field: SheetField, section: SectionRule) {
    const own = field.kind === 'text' ? [] : rolls.filter((roll) => pickOf(roll, section.id));
    const isSettable = isInRoom && isFree(field);
    const step =
      field.kind === 'number' &&
      section.ladder.find(({ value }) => value === heldIn(rules.file, field, figure.sheet));
    const parts = {
      name: label(field.name),
      note: [step && label(step.name), label(field.note)].filter(Boolean).join(' · '),
      value: <Held field={field} self={self} />,
    };
    return (
      <SheetRow key={field.id} {...parts} {...row(field.id)}>
        {rolling && (own.length > 0 || isSettable) && (
          <>
            {isSettable && <FreeField characterId={figure.id} field={field} holder={figure.sheet} />}
            <Rollers
              rolls={own}
              figure={figure}
              rolling={rolling}
              field={{ id: field.id, section: section.id }}
            />
          </>
        )}
      </SheetRow>
    );
  }

  return (
    <>
      {rules.file.sections.map((section) => (
        <Section key={section.id} title={label(section.name)}>
          <ul>{section.fields.map((field) => rowOf(field, section))}</ul>
        </Section>
      ))}
      {rolling && others.length > 0 && (
        <Section title={t('homebrew.rolls')}>
          <ul>
            {others.map((roll) => (
              <SheetRow
                key={roll.id}
                name={label(roll.name)}
                note={label(roll.note)}
                value={null}
                {...row(`roll ${roll.id}`)}
              >
                <Roller roll={roll} figure={figure} rolling={rolling} />
              </SheetRow>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
