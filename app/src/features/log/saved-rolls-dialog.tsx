import type { SavedRoll } from '@volya/protocol';
import { commandIn, LIMITS } from '@volya/protocol';
import { MAX_NAME_LENGTH } from '@volya/rules/core';
import { asTyped } from '@volya/rules/notation/names';
import { Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useSavedRolls } from '@/kit/saved-rolls';
import { useCommand } from '@/live/room';
import { useCharacter } from '@/model/use-characters';
import { useWords } from '@/shell/words';
import { Button, IconButton } from '@/ui/button';
import { Segmented } from '@/ui/choice';
import { NameField, TextField } from '@/ui/field';
import { FormDialog } from '@/ui/form-dialog';
import { WithWords } from '@/ui/with-words';
import { RollPreview } from './roll-preview';
import { useValues } from './use-values';

interface Props {
  characterId?: string | undefined;
  begun?: SavedRoll;
  onClose(): void;
}

/** Those in the reader's script, where the sheet has both. */
function Names({ characterId, onName }: { characterId: string; onName(name: string): void }) {
  const { t, locale } = useWords();
  const names = Object.entries(useValues(characterId) ?? {}).filter(
    ([name]) => /\p{Script=Cyrillic}/u.test(name) === (locale === 'ru'),
  );
  return (
    names.length > 0 && (
      <details>
        <summary className="caption min-h-tap cursor-pointer content-center">{t('odds.names')}</summary>
        <div className="flex flex-wrap gap-1">
          {names.map(([name, value]) => (
            <Button key={name} className="px-2" onClick={() => onName(`@${asTyped(name)}`)}>
              @{asTyped(name)} <span className="text-muted">{value}</span>
            </Button>
          ))}
        </div>
      </details>
    )
  );
}

function SavedRolls({ characterId: offeredId, begun = { name: '', formula: '' }, onClose }: Props) {
  const { t, label } = useWords();
  const { send, busy, error } = useCommand({ inline: true });
  const character = useCharacter(offeredId);
  const [characterId, setCharacterId] = useState(offeredId);
  const [{ name, formula, replaces }, setRoll] = useState<SavedRoll & { replaces?: string }>({
    ...begun,
    name: begun.name.slice(0, MAX_NAME_LENGTH),
  });
  const rolls = useSavedRolls(characterId);
  // People paste the whole line from the chat. A secret one is left to be refused, since a saved roll is open.
  const typed = commandIn(formula);
  const offset = typed.command === 'roll' ? typed.offset : 0;
  return (
    <FormDialog
      title={t('dice.saved')}
      onClose={onClose}
      submit={t(replaces === undefined ? 'odds.add' : 'common.save')}
      disabled={!name.trim() || !formula.slice(offset).trim()}
      onSubmit={() =>
        send({ type: 'roll.save', characterId, name, formula: formula.slice(offset), replaces }, onClose)
      }
      busy={busy}
      error={error}
    >
      {character && (
        <Segmented
          label={t('odds.whose')}
          hideLabel
          options={[
            { value: character.id, label: label(character.name) },
            { value: undefined, label: t('odds.mine') },
          ]}
          value={characterId}
          onChange={(id) => {
            setCharacterId(id);
            setRoll({ name, formula });
          }}
        />
      )}
      {rolls.length === 0 && <p className="text-muted">{t('odds.none')}</p>}
      <ul className="flex flex-col divide-y empty:hidden">
        {rolls.map((roll) => (
          <li key={roll.name} className="flex items-center">
            <p className="min-w-0 grow truncate">
              <b className="font-medium">{roll.name}</b> <span className="text-muted">{roll.formula}</span>
            </p>
            <IconButton
              icon={Pencil}
              label={t('common.editNamed', roll)}
              onClick={() => setRoll({ ...roll, replaces: roll.name })}
            />
            <IconButton
              icon={Trash2}
              label={t('common.removeNamed', roll)}
              onClick={() => send({ type: 'roll.remove', characterId, name: roll.name })}
            />
          </li>
        ))}
      </ul>
      <NameField
        label={t('odds.name')}
        value={name}
        onChange={(next) => setRoll((roll) => ({ ...roll, name: next }))}
      />
      <div className="flex flex-col gap-1.5">
        <TextField
          label={t('odds.formula')}
          placeholder="2d6 + 3"
          autoCapitalize="off"
          spellCheck={false}
          value={formula}
          maxLength={LIMITS.savedRollLength}
          onChange={(next) => setRoll((roll) => ({ ...roll, formula: next }))}
        />
        <RollPreview
          text={formula}
          offset={offset}
          characterId={offeredId}
          anyone={characterId === undefined}
        />
        {offeredId && (
          <Names
            characterId={offeredId}
            onName={(value) =>
              setRoll((roll) => ({
                ...roll,
                formula:
                  `${roll.formula.trimEnd()}${/[\p{L}\p{N})]\s*$/u.test(roll.formula) ? ' + ' : ' '}${value}`.trim(),
              }))
            }
          />
        )}
      </div>
    </FormDialog>
  );
}

export const SavedRollsDialog = (props: Props) => (
  <WithWords parts={['odds']}>
    <SavedRolls {...props} />
  </WithWords>
);
