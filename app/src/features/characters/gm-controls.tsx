import { SIDES } from '@volya/rules/core';
import { Armchair, BookMarked, Swords, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { FolderSelect } from '@/kit/folder-select';
import { useCommand, useFight, useRoom, useView } from '@/live/room';
import { useOpenDialog } from '@/model/dialog';
import { type Character, canPlay } from '@/model/use-characters';
import { idsIn } from '@/model/use-turn';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { Checkbox, Select } from '@/ui/choice';
import { Confirm } from '@/ui/dialog';
import { Section } from '@/ui/section';
import { Notes } from './notes';
import { SaveToBestiary } from './save-to-bestiary';

/** For someone whom a running fight has left out. */
export function BringIn({ character: { id, retired, condition, statless } }: { character: Character }) {
  const { t } = useWords();
  const { send, busy } = useCommand();
  const fight = useFight();
  if (!fight || retired || statless || condition === 'out' || idsIn(fight).includes(id)) return null;
  return (
    <Button icon={Swords} busy={busy} onClick={() => send({ type: 'fight.add', characterId: id })}>
      {t('map.toFight')}
    </Button>
  );
}

export function SecrecySwitches({
  character: { id, open, hidden, unmet, statless },
}: {
  character: Character;
}) {
  const { t } = useWords();
  const { send } = useCommand();
  return (
    <div className="-my-2">
      {unmet && (
        <p className="flex items-center justify-between gap-2 pt-2 text-muted">
          {t('characters.unmet')}
          <Button
            className="shrink-0"
            onClick={() => send({ type: 'character.hide', characterIds: [id], hidden: false })}
          >
            {t('characters.reveal')}
          </Button>
        </p>
      )}
      <Checkbox
        checked={hidden && !unmet}
        onChange={(next) => send({ type: 'character.hide', characterIds: [id], hidden: next })}
      >
        {t('characters.hidden')}
      </Checkbox>
      <Checkbox
        disabled={statless}
        checked={open}
        onChange={(next) => send({ type: 'character.open', characterId: id, open: next })}
      >
        {t('characters.openToPlayers')}
      </Checkbox>
    </div>
  );
}

/** For someone who has only a name so far. */
export function Statistics({ characterId }: { characterId: string }) {
  const { t, label } = useWords();
  const { game } = useRoom();
  const { send, busy } = useCommand();
  const openDialog = useOpenDialog();
  return (
    <Section title={t('people.statistics')} hint={t('people.statisticsHint')}>
      <div className="flex flex-wrap gap-1.5 *:grow">
        {game.enemyTemplates.map(({ id: templateId, name }) => (
          <Button
            key={templateId}
            busy={busy}
            onClick={() => send({ type: 'npc.statistics', characterId, templateId })}
          >
            {label(name)}
          </Button>
        ))}
        <Button
          busy={busy}
          onClick={() =>
            send({ type: 'npc.statistics', characterId }, () => openDialog({ name: 'edit', characterId }))
          }
        >
          {t('people.ownStatistics')}
        </Button>
      </div>
    </Section>
  );
}

// No member's id has a space in it.
const [GM, ANYONE] = ['the gm', 'any player'];

function PlayerSelect({ character: { id, ownerId, claimable } }: { character: Character }) {
  const { t } = useWords();
  const { send } = useCommand();
  const members = Object.values(useView((view) => view.members)).filter(
    (member) => member.role === 'player' || member.id === ownerId,
  );
  const options = [
    { value: GM, label: t('characters.runByGm') },
    { value: ANYONE, label: t('characters.unclaimed') },
    ...members.map((member) => ({ value: member.id, label: member.name })),
  ];
  const assign = (to: string) =>
    send({
      type: 'character.assign',
      characterId: id,
      memberId: to === GM || to === ANYONE ? null : to,
      claimable: to === ANYONE,
    });
  return (
    <Select
      label={t('characters.player')}
      options={options}
      value={ownerId ?? (claimable ? ANYONE : GM)}
      acts
      onChange={assign}
    />
  );
}

export function GmControls({ character }: { character: Character }) {
  const { t, label } = useWords();
  const { send } = useCommand();
  const [removing, setRemoving] = useState(false);
  const [saving, setSaving] = useState(false);
  const { id, retired } = character;
  return (
    <>
      <Notes characterId={id} secret />
      {saving && <SaveToBestiary character={character} onClose={() => setSaving(false)} />}
      <Select
        label={t('people.side')}
        options={SIDES.map((value) => ({ value, label: t(`people.sides.${value}`) }))}
        acts
        value={character.side}
        onChange={(side) => send({ type: 'character.side', characterIds: [id], side })}
      />
      {canPlay(character) && <PlayerSelect character={character} />}
      <FolderSelect itemId={id} of="characters" />
      <div className="-mx-2 -mb-4 flex flex-wrap">
        {character.side !== 'party' && canPlay(character) && (
          <Button tone="quiet" icon={BookMarked} className="px-2" onClick={() => setSaving(true)}>
            {t('bestiary.save')}
          </Button>
        )}
        <Button
          tone="quiet"
          icon={Armchair}
          className="px-2"
          onClick={() => send({ type: 'character.retire', characterId: id, retired: !retired })}
        >
          {t(retired ? 'characters.unretire' : 'characters.retire')}
        </Button>
        <Button tone="quiet" icon={Trash2} className="px-2" onClick={() => setRemoving(true)}>
          {t('characters.remove')}
        </Button>
      </div>
      {removing && (
        <Confirm
          title={t('characters.removeTitle', { name: label(character.name) })}
          action={t('characters.remove')}
          onConfirm={() => send({ type: 'character.remove', characterIds: [id] })}
          onClose={() => setRemoving(false)}
        >
          {t('characters.removeWarning')}
        </Confirm>
      )}
    </>
  );
}
