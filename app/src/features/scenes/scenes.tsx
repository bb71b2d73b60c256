import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useCharacters } from '@/features/characters/use-characters';
import { useCommand, useFight, useHouse, useRoom, useView } from '@/features/live/room';
import { useFocus } from '@/features/table/focus';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { PageEditor } from './page-editor';
import { byAge, PageRow } from './page-row';

export function ScenesDialog({ onClose }: { onClose(): void }) {
  const { t, label } = useWords();
  const { openDialog } = useFocus();
  const { send, busy } = useCommand();
  const scenes = useView((view) => Object.values(view.scenes).sort(byAge));
  const [editing, setEditing] = useState<{ sceneId?: string } | null>(null);
  const edited = scenes.find(({ id }) => id === editing?.sceneId);

  // Showing a scene never heals by itself. It offers to, where there is anything to recover from.
  const { game } = useRoom().ui;
  const house = useHouse();
  const wouldRecover = useCharacters().some(
    ({ side, figure }) =>
      side === 'party' &&
      figure &&
      JSON.stringify(game.rested(figure, { kind: 'scene', serious: false }, house)) !==
        JSON.stringify(figure.vitals),
  );
  const offersRest = useFight() === null && wouldRecover;
  const show = (sceneId: string) =>
    send({ type: 'scene.show', sceneId }, () => openDialog(offersRest ? 'sceneRest' : null));

  return (
    <Dialog title={t('pages.scenes')} width="wide" onClose={onClose}>
      {scenes.length === 0 && <p className="text-muted">{t('pages.noScenes')}</p>}
      <ul className="flex flex-col gap-1.5 empty:hidden">
        {scenes.map((scene) => (
          <PageRow
            key={scene.id}
            page={scene}
            status={scene.shown && t('pages.shown')}
            onEdit={() => setEditing({ sceneId: scene.id })}
          >
            <Button
              tone={scene.shown ? 'plain' : 'primary'}
              busy={busy}
              onClick={() => (scene.shown ? send({ type: 'scene.show', sceneId: null }) : show(scene.id))}
            >
              {t(scene.shown ? 'pages.putAway' : 'pages.show')}
            </Button>
          </PageRow>
        ))}
      </ul>
      <Button icon={Plus} onClick={() => setEditing({})}>
        {t('pages.newScene')}
      </Button>
      {editing && (
        <PageEditor
          title={edited ? label(edited.title) : t('pages.newScene')}
          from={edited}
          saving={(page) => ({ type: 'scene.save', sceneId: edited?.id, page })}
          removing={edited && { type: 'scene.remove', sceneId: edited.id }}
          onClose={() => setEditing(null)}
        />
      )}
    </Dialog>
  );
}
