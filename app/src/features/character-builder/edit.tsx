import { LIMITS } from '@volya/protocol';
import { useGameUi } from '@/kit/game-ui';
import { useCommand, useRoom } from '@/live/room';
import { useDraft } from '@/live/use-draft';
import { type Character, useCharacter } from '@/model/use-characters';
import { useWords } from '@/shell/words';
import { TextArea } from '@/ui/field';
import { FormDialog } from '@/ui/form-dialog';
import { type Identity, IdentityFields } from './identity';

function EditForm({ character, onClose }: { character: Character; onClose(): void }) {
  const { t, label } = useWords();
  const { isGm } = useRoom();
  const ui = useGameUi();
  const { send, busy, error, clearError } = useCommand({ inline: true });
  const now = {
    name: character.name,
    portraitId: character.portraitId ?? undefined,
    emblem: character.emblem,
    description: character.description ?? '',
    sheet: character.figure?.sheet ?? {},
  };
  const [{ original, identity, sheet, description = now.description }, edit, draft] = useDraft(
    `edit/${character.id}`,
    {
      original: now,
      identity: now as Identity,
      sheet: now.sheet,
      description: undefined as string | undefined,
    },
  );
  function close() {
    draft.discard();
    onClose();
  }

  function save() {
    const edited = Object.entries(sheet).filter(
      ([part, value]) => JSON.stringify(value) !== JSON.stringify(original.sheet[part]),
    );
    const changes = {
      ...(identity.name !== original.name && { name: identity.name }),
      ...(identity.portraitId !== original.portraitId && { portraitId: identity.portraitId ?? null }),
      ...(JSON.stringify(identity.emblem) !== JSON.stringify(original.emblem) && {
        emblem: identity.emblem ?? null,
      }),
      ...(description !== now.description && { description }),
      ...(edited.length > 0 && { sheet: Object.fromEntries(edited), was: original.sheet }),
    };
    if (Object.keys(changes).length === 0) close();
    else send({ type: 'character.edit', characterId: character.id, ...changes }, close);
  }

  return (
    <FormDialog
      title={t('common.editNamed', { name: label(original.name) })}
      width={isGm ? 'wide' : 'narrow'}
      onClose={onClose}
      draft={draft}
      submit={t('common.save')}
      onSubmit={save}
      busy={busy}
      error={error}
    >
      <IdentityFields
        value={identity}
        side={character.side}
        onChange={(part) => {
          if (error) clearError();
          edit({ identity: { ...identity, ...part } });
        }}
      />
      <TextArea
        label={t('people.description')}
        placeholder={t('people.descriptionHint')}
        maxLength={LIMITS.descriptionLength}
        value={description}
        onChange={(next) => edit({ description: next })}
      />
      {isGm && Object.keys(sheet).length > 0 && (
        <ui.Builder sheet={sheet} onChange={(next) => edit({ sheet: next })} limited={false} />
      )}
    </FormDialog>
  );
}

/** A player edits the name, the portrait and the description, and the GM anything. */
export function EditDialog({ characterId, onClose }: { characterId: string; onClose(): void }) {
  const character = useCharacter(characterId);
  return character?.controlled && <EditForm character={character} onClose={onClose} />;
}
