import { STASH, type ViewRecord } from '@volya/protocol';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useAttending, useCommand, useRoom, useView } from '@/live/room';
import { useSceneInView } from '@/model/scene';
import { useWords } from '@/shell/words';
import { Button, IconButton } from '@/ui/button';
import { Select } from '@/ui/choice';
import { NameField } from '@/ui/field';
import { FormDialog } from '@/ui/form-dialog';
import { Section } from '@/ui/section';
import { Holding } from './holding';

type Pile = ViewRecord<'piles'>;

function PileDialog({ pile, onClose }: { pile?: Pile; onClose(): void }) {
  const { t, label } = useWords();
  const { send, busy, error } = useCommand({ inline: true });
  const scenes = useView((view) => Object.values(view.scenes));
  const inView = useSceneInView();
  const [name, setName] = useState(pile?.name ?? '');
  const [chosenId, setSceneId] = useState(pile ? pile.sceneId : inView?.id);
  const sceneId = scenes.find(({ id }) => id === chosenId)?.id;
  return (
    <FormDialog
      title={pile ? label(pile.name) : t('things.newLoot')}
      onClose={onClose}
      submit={t('common.save')}
      onSubmit={() => send({ type: 'loot.save', pileId: pile?.id, name, sceneId }, onClose)}
      busy={busy}
      error={error}
      aside={
        pile && (
          <Button
            tone="danger"
            icon={Trash2}
            onClick={() => send({ type: 'loot.remove', pileId: pile.id }, onClose)}
          >
            {t('characters.remove')}
          </Button>
        )
      }
    >
      <NameField data-autofocus value={name} onChange={setName} />
      <Select
        label={t('journal.kinds.scene')}
        options={[
          { value: '', label: t('things.anywhere') },
          ...scenes.map(({ id, title }) => ({ value: id, label: label(title) })),
        ]}
        value={sceneId ?? ''}
        onChange={setSceneId}
      />
    </FormDialog>
  );
}

function PileCard({ pile, startsOpen }: { pile: Pile; startsOpen: boolean }) {
  const { t, label } = useWords();
  const { isGm } = useRoom();
  const { send, busy } = useCommand();
  const [toggled, setToggled] = useState<boolean>();
  const [editing, setEditing] = useState(false);
  const where = useView(({ scenes }) => scenes[pile.sceneId ?? '']?.title ?? '');
  const open = toggled ?? startsOpen;
  const name = label(pile.name);
  useAttending(open ? pile.id : undefined);
  return (
    <section aria-label={name} className="rounded-xl border px-3 py-1">
      <div className="-mr-1 flex items-center gap-1">
        <button
          type="button"
          aria-expanded={open}
          className="min-h-tap min-w-0 grow py-1 text-left"
          onClick={() => setToggled(!open)}
        >
          <span className="block font-display text-base leading-tight font-semibold">{name}</span>
          <span className="block text-xs text-muted">{pile.out ? t('pages.shown') : label(where)}</span>
        </button>
        {isGm && open && (
          <IconButton
            icon={Pencil}
            label={t('common.editNamed', { name })}
            onClick={() => setEditing(true)}
          />
        )}
        {isGm && (
          <Button
            tone={pile.out ? 'plain' : 'primary'}
            className="shrink-0"
            busy={busy}
            onClick={() => send({ type: 'loot.show', pileId: pile.id, out: !pile.out })}
          >
            {t(pile.out ? 'pages.putAway' : 'things.putOut')}
          </Button>
        )}
      </div>
      {open && <Holding holderId={pile.id} />}
      {editing && <PileDialog pile={pile} onClose={() => setEditing(false)} />}
    </section>
  );
}

/** Loot, with that of the scene in view first, and the party's stash. */
export function Stores() {
  const { t } = useWords();
  const { isGm } = useRoom();
  const sceneId = useSceneInView()?.id;
  const nearness = (pile: Pile) => (pile.out ? 2 : pile.sceneId === sceneId ? 1 : 0);
  const piles = useView((view) => Object.values(view.piles)).toSorted((a, b) => nearness(b) - nearness(a));
  const [known] = useState(piles.map(({ id }) => id));
  const [adding, setAdding] = useState(false);
  return (
    <>
      {(isGm || piles.length > 0) && (
        <Section
          title={t('things.loot')}
          hint={piles.length === 0 && t('things.noLoot')}
          aside={
            isGm && <IconButton icon={Plus} label={t('things.newLoot')} onClick={() => setAdding(true)} />
          }
        >
          {piles.map((pile) => (
            <PileCard key={pile.id} pile={pile} startsOpen={pile.out || !known.includes(pile.id)} />
          ))}
        </Section>
      )}
      <section aria-label={t('things.stash')}>
        <Holding holderId={STASH} title={t('things.stash')} />
      </section>
      {adding && <PileDialog onClose={() => setAdding(false)} />}
    </>
  );
}
