import { LIMITS, type ViewRecord } from '@volya/protocol';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useCommand, useView } from '@/live/room';
import { useDraft } from '@/live/use-draft';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { Segmented } from '@/ui/choice';
import { NameField } from '@/ui/field';
import { FormDialog } from '@/ui/form-dialog';
import { StepperLine } from '@/ui/stepper';
import { CharacterFields } from './character-fields';

type Encounter = ViewRecord<'bestiary'>;

export function BestiaryEditor({ encounter, onClose }: { encounter: Encounter; onClose(): void }) {
  const { t, label } = useWords();
  const { send, busy, error } = useCommand({ inline: true });
  const was = useView((view) => view.bestiary[encounter.id]?.members);
  const [{ name, members, from }, edit, draft] = useDraft(`bestiary/${encounter.id}`, {
    ...encounter,
    from: { ...encounter, was },
  });
  const [chosen, setChosen] = useState(0);
  const index = Math.min(chosen, members.length - 1);
  const member = members[index];
  if (!member) return null;

  const editMember = (part: Partial<Encounter['members'][number]>) =>
    edit({ members: members.with(index, { ...member, ...part }) });
  const changes = {
    ...(label(name) !== label(from.name) && { name }),
    ...(JSON.stringify(members) !== JSON.stringify(from.members) && { members, was: from.was }),
  };
  const save = () =>
    send({ type: 'bestiary.edit', entryId: encounter.id, ...changes }, () => {
      draft.discard();
      onClose();
    });

  return (
    <FormDialog
      title={t('bestiary.edit')}
      width="wide"
      onClose={onClose}
      draft={draft}
      submit={t('common.save')}
      onSubmit={save}
      busy={busy}
      error={error}
    >
      <NameField value={name} onChange={(text) => edit({ name: text })} />
      {members.length > 1 && (
        <Segmented
          label={t('bestiary.member')}
          options={members.map(({ character }, value) => ({ value, label: label(character.name) }))}
          value={index}
          onChange={setChosen}
        />
      )}
      <CharacterFields
        key={`${index}/${members.length}`}
        character={member.character}
        side="enemy"
        onChange={(part) => editMember({ character: { ...member.character, ...part } })}
      >
        <StepperLine
          label={t('enemies.count')}
          value={member.count}
          min={1}
          max={LIMITS.enemiesAtOnce}
          onChange={(count) => editMember({ count })}
        />
        {members.length > 1 && (
          <Button
            tone="quiet"
            icon={Trash2}
            className="self-start"
            onClick={() => edit({ members: members.toSpliced(index, 1) })}
          >
            {t('bestiary.drop')}
          </Button>
        )}
      </CharacterFields>
    </FormDialog>
  );
}
