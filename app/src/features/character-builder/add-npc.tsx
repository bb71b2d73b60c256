import { LIMITS } from '@volya/protocol';
import type { Side } from '@volya/rules/core';
import { useCommand } from '@/live/room';
import { useDraft } from '@/live/use-draft';
import { useSceneInView } from '@/model/scene';
import { useWords } from '@/shell/words';
import { Checkbox, Segmented } from '@/ui/choice';
import { TextArea } from '@/ui/field';
import { FormDialog } from '@/ui/form-dialog';
import { type Identity, IdentityFields } from './identity';

type Npc = Identity & { side: Exclude<Side, 'party'>; description: string; hidden: boolean };

/** Someone with a name and no statistics, in the scene in view. */
export function AddNpc({ onClose }: { onClose(): void }) {
  const { t, label } = useWords();
  const { send, busy, error } = useCommand({ inline: true });
  const scene = useSceneInView();
  const [npc, edit, draft] = useDraft<Npc>('npc', {
    name: '',
    side: 'neutral',
    description: '',
    hidden: false,
  });
  const add = () =>
    send({ type: 'npc.add', ...npc, sceneId: scene?.id }, () => {
      draft.discard();
      onClose();
    });

  return (
    <FormDialog
      title={t('people.add')}
      onClose={onClose}
      draft={draft}
      submit={t('builder.create')}
      onSubmit={add}
      busy={busy}
      error={error}
    >
      <IdentityFields value={npc} side={npc.side} onChange={edit} />
      <Segmented
        label={t('people.side')}
        options={(['ally', 'neutral', 'enemy'] as const).map((value) => ({
          value,
          label: t(`people.sides.${value}`),
        }))}
        value={npc.side}
        onChange={(side) => edit({ side })}
      />
      <TextArea
        label={t('people.description')}
        placeholder={t('people.descriptionHint')}
        maxLength={LIMITS.descriptionLength}
        value={npc.description}
        onChange={(description) => edit({ description })}
      />
      <Checkbox checked={npc.hidden} onChange={(hidden) => edit({ hidden })}>
        {t('characters.hidden')}
      </Checkbox>
      {scene && <p className="text-muted">{t('people.castIn', { title: label(scene.title) })}</p>}
    </FormDialog>
  );
}
