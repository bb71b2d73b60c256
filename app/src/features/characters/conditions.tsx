import { LIMITS } from '@volya/protocol';
import { type Label, sameLabel } from '@volya/rules/core';
import { READY_CONDITIONS } from '@volya/rules/core/ready-conditions';
import { signed, wordCondition } from '@volya/text';
import { X } from 'lucide-react';
import { useState } from 'react';
import { useCommand, useRoom, useView } from '@/live/room';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { NameField } from '@/ui/field';
import { FormDialog } from '@/ui/form-dialog';
import { StepperLine } from '@/ui/stepper';

/** A tap on a ready one is all it takes. How long it lasts, and its modifier, are set first if they are wanted. */
export function ConditionsDialog({ characterIds, onClose }: { characterIds: string[]; onClose(): void }) {
  const words = useWords();
  const { t, label, list } = words;
  const { send, busy, error } = useCommand({ inline: true });
  const bearers = useView(({ characters, status }) =>
    characterIds.map((id) => ({ id, name: characters[id]?.name ?? '', marks: status[id]?.marks ?? [] })),
  );
  const ruled = useRoom().game.conditions.map(({ name }) => name);
  const [typed, setTyped] = useState('');
  const [turns, setTurns] = useState(0);
  const [modifier, setModifier] = useState(0);
  const add = (name: Label) =>
    send({ type: 'condition.add', characterIds, name, turns: turns || null, modifier }, onClose);

  return (
    <FormDialog
      title={list(bearers.map(({ name }) => label(name)))}
      onClose={onClose}
      submit={t('marks.mark')}
      onSubmit={() => add(typed)}
      disabled={!typed.trim()}
      busy={busy}
      error={error}
    >
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {bearers.flatMap(({ id: characterId, name, marks }) =>
          marks.map(({ id: conditionId, ...mark }) => {
            const what = (bearers.length > 1 ? `${label(name)}: ` : '') + wordCondition(words, mark);
            return (
              conditionId && (
                <Button
                  key={conditionId}
                  tone="danger"
                  icon={X}
                  aria-label={t('common.removeNamed', { name: what })}
                  busy={busy}
                  onClick={() => send({ type: 'condition.remove', characterId, conditionId }, onClose)}
                >
                  {what}
                </Button>
              )
            );
          }),
        )}
      </div>
      <div className="flex flex-col gap-1.5">
        <StepperLine
          label={t('marks.turns')}
          value={turns}
          min={0}
          max={LIMITS.conditionTurns}
          format={(value) => (value ? String(value) : '∞')}
          onChange={setTurns}
        />
        <StepperLine
          label={t('marks.modifier')}
          value={modifier}
          min={-LIMITS.conditionModifier}
          max={LIMITS.conditionModifier}
          format={(value) => (value ? signed(value) : '0')}
          onChange={setModifier}
        />
      </div>
      <div className="flex flex-wrap gap-1.5 *:grow">
        {[...ruled, ...READY_CONDITIONS.filter((name) => !ruled.some((each) => sameLabel(each, name)))].map(
          (name) => (
            <Button key={label(name)} busy={busy} onClick={() => add(name)}>
              {label(name)}
            </Button>
          ),
        )}
      </div>
      <NameField label={t('marks.own')} value={typed} onChange={setTyped} />
    </FormDialog>
  );
}
