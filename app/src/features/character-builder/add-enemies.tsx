import { type Intent, LIMITS, type Newcomer } from '@volya/protocol';
import { type Label, refreshed } from '@volya/rules/core';
import { Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Avatar } from '@/kit/avatar';
import { useGameUi } from '@/kit/game-ui';
import { useCommand, useIsFighting, useRoom, useView } from '@/live/room';
import { useSceneInView } from '@/model/scene';
import { useCatalogue } from '@/model/use-catalogue';
import { later } from '@/shell/later';
import { useWords } from '@/shell/words';
import { Button, IconButton } from '@/ui/button';
import { Chip } from '@/ui/choice';
import { Confirm, Dialog } from '@/ui/dialog';
import { NameField } from '@/ui/field';
import { NumberField } from '@/ui/number-field';
import { Section } from '@/ui/section';
import { OtherWays } from './own-character';

const BestiaryEditor = later(async () => (await import('./bestiary-editor')).BestiaryEditor);

const USUAL_COUNTS = [1, 2, 3];

interface EnemyRowProps {
  name: Label;
  face: Pick<Newcomer, 'portraitId' | 'emblem'>;
  blurb: string;
  counts: number[];
  adding(count: number): Intent;
  children?: ReactNode;
  aside?: ReactNode;
}

function EnemyRow({
  name,
  face: { portraitId, emblem },
  blurb,
  counts,
  adding,
  children,
  aside,
}: EnemyRowProps) {
  const { t, label } = useWords();
  const { send, busy } = useCommand();
  const [added, setAdded] = useState(0);
  return (
    <li className="flex flex-wrap items-center gap-3 rounded-xl border bg-card p-3">
      <Avatar who={{ name, side: 'enemy', portraitId, emblem }} className="size-11 text-xl" />
      <div className="flex min-w-0 grow basis-48 flex-col gap-0.5">
        <p>
          <span className="mr-2 font-display text-lg font-semibold">{label(name)}</span>
          <span role="status" className="font-semibold text-accent not-empty:mr-2">
            {added > 0 && t('enemies.added', { count: added })}
          </span>
          <span className="text-muted">{blurb}</span>
        </p>
        {children}
      </div>
      <div className="flex gap-1.5 max-sm:w-full max-sm:*:grow">
        {aside}
        {counts.map((count) => (
          <Button
            key={count}
            aria-label={t('enemies.addCount', { count, name: label(name) })}
            busy={busy}
            onClick={() => send(adding(count), () => setAdded(added + count))}
          >
            +{count}
          </Button>
        ))}
      </div>
    </li>
  );
}

export function AddEnemies({ onClose }: { onClose(): void }) {
  const { t, label } = useWords();
  const { game } = useRoom();
  const ui = useGameUi();
  const { send } = useCommand();
  const catalogue = useCatalogue();
  // As they will come in: with their things as the catalogue has them now.
  const saved = Object.values(useView((view) => view.bestiary)).map((encounter) => ({
    ...encounter,
    members: encounter.members.map(({ character, ...member }) => ({
      ...member,
      character: { ...character, sheet: refreshed(game, character.sheet, catalogue) },
    })),
  }));
  const [name, setName] = useState('');
  const [many, setMany] = useState(5);
  const counts = [...new Set([...USUAL_COUNTS, many])];
  const scene = useSceneInView();
  const [chosen, setHow] = useState({ hidden: false, grouped: false, aside: false });
  const how = { ...chosen, aside: chosen.aside || scene?.shown === false, sceneId: scene?.id };
  const options =
    useIsFighting() && scene?.shown !== false
      ? (['hidden', 'grouped', 'aside'] as const)
      : (['hidden', 'grouped'] as const);
  const [editingId, setEditing] = useState<string>();
  const edited = saved.find(({ id }) => id === editingId);
  const [removing, setRemoving] = useState<(typeof saved)[number] | null>(null);

  return (
    <Dialog
      title={t('enemies.add')}
      width="wide"
      onClose={onClose}
      footer={
        <Button tone="primary" className="px-6 max-sm:grow" onClick={onClose}>
          {t('enemies.done')}
        </Button>
      }
    >
      <div className="flex flex-wrap items-end gap-1.5">
        <NameField label={t('enemies.name')} className="grow basis-48" value={name} onChange={setName} />
        <NumberField
          label={t('enemies.count')}
          className="w-24"
          value={many}
          min={1}
          max={LIMITS.enemiesAtOnce}
          onChange={setMany}
        />
        {options.map((option) => (
          <Chip key={option} checked={how[option]} onChange={(on) => setHow({ ...chosen, [option]: on })}>
            {t(`enemies.${option}`)}
          </Chip>
        ))}
      </div>
      <ul className="flex flex-col gap-2">
        {game.enemyTemplates.map(({ id, blurb, sheet, ...template }) => (
          <EnemyRow
            key={id}
            name={template.name}
            face={template}
            blurb={label(blurb)}
            counts={counts}
            adding={(count) => ({
              type: 'enemies.add',
              templateId: id,
              count,
              name: name.trim() || undefined,
              ...how,
            })}
          >
            <ui.Summary sheet={refreshed(game, sheet, catalogue)} />
          </EnemyRow>
        ))}
      </ul>
      <Section title={t('bestiary.title')} hint={saved.length === 0 && t('bestiary.empty')}>
        <ul className="flex flex-col gap-2">
          {saved.map((encounter) => {
            const [first, second] = encounter.members;
            const alone = !second && first?.count === 1 ? first.character : undefined;
            return (
              <EnemyRow
                key={encounter.id}
                name={encounter.name}
                face={first?.character ?? {}}
                blurb={
                  alone
                    ? ''
                    : encounter.members
                        .map(({ character, count }) => `${label(character.name)} × ${count}`)
                        .join(', ')
                }
                counts={alone ? counts : [1]}
                adding={(count) => ({
                  type: 'bestiary.drop',
                  entryId: encounter.id,
                  count,
                  name: (alone && name.trim()) || undefined,
                  ...how,
                })}
                aside={
                  <>
                    <IconButton
                      icon={Pencil}
                      label={t('common.editNamed', { name: label(encounter.name) })}
                      onClick={() => setEditing(encounter.id)}
                    />
                    <IconButton
                      icon={Trash2}
                      label={t('common.removeNamed', { name: label(encounter.name) })}
                      onClick={() => setRemoving(encounter)}
                    />
                  </>
                }
              >
                {alone && <ui.Summary sheet={alone.sheet} />}
              </EnemyRow>
            );
          })}
        </ul>
      </Section>
      <OtherWays side="enemy" name={name.trim()} arrival={how} onDone={onClose} />
      {edited && <BestiaryEditor encounter={edited} onClose={() => setEditing(undefined)} />}
      <p className="text-muted">{t('enemies.closedHint')}</p>
      {removing && (
        <Confirm
          title={t('bestiary.title')}
          action={t('characters.remove')}
          onConfirm={() => send({ type: 'bestiary.remove', entryId: removing.id }, () => setRemoving(null))}
          onClose={() => setRemoving(null)}
        >
          {t('characters.removeTitle', { name: label(removing.name) })}
        </Confirm>
      )}
    </Dialog>
  );
}
