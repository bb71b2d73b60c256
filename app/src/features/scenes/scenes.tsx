import { MapIcon, Plus, Users } from 'lucide-react';
import { useState } from 'react';
import { PageEditor } from '@/kit/page-editor';
import { useCommand, useView } from '@/live/room';
import { usePrepare } from '@/model/scene';
import { useShowScene } from '@/model/use-show-scene';
import { useWords } from '@/shell/words';
import { Button, IconButton } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { AddMap, MapButtons, type MapOrder } from './add-map';
import { byAge, SceneRow } from './scene-row';

export function ScenesDialog({ onClose }: { onClose(): void }) {
  const { t, label } = useWords();
  const prepare = usePrepare();
  const { send } = useCommand();
  const scenes = useView((view) => Object.values(view.scenes).sort(byAge));
  const [editing, setEditing] = useState<{ sceneId?: string } | null>(null);
  const edited = scenes.find(({ id }) => id === editing?.sceneId);

  const maps = useView((view) => view.maps);
  const { show, busy } = useShowScene();
  const [mapping, setMapping] = useState<MapOrder | null>(null);
  function open(sceneId: string) {
    prepare(sceneId);
    onClose();
  }
  return (
    <Dialog title={t('pages.scenes')} width="wide" onClose={onClose}>
      {scenes.length === 0 && <p className="text-muted">{t('pages.noScenes')}</p>}
      <ul className="flex flex-col gap-1.5 empty:hidden">
        {scenes.map((scene) => (
          <SceneRow
            key={scene.id}
            page={scene}
            thumbnailId={maps[scene.id]?.picture?.smallId}
            status={scene.shown && t('pages.shown')}
            onEdit={() => setEditing({ sceneId: scene.id })}
          >
            <IconButton
              tone="plain"
              icon={maps[scene.id] ? MapIcon : Users}
              label={t(maps[scene.id] ? 'map.prepareNamed' : 'journal.prepareNamed', {
                title: label(scene.title),
              })}
              onClick={() => open(scene.id)}
            />
            <Button
              tone={scene.shown ? 'plain' : 'primary'}
              busy={busy}
              onClick={() => (scene.shown ? send({ type: 'scene.show', sceneId: null }) : show(scene.id))}
            >
              {t(scene.shown ? 'pages.putAway' : 'pages.show')}
            </Button>
          </SceneRow>
        ))}
      </ul>
      <div className="flex flex-wrap gap-1.5 *:grow">
        <Button icon={Plus} onClick={() => setEditing({})}>
          {t('pages.newScene')}
        </Button>
        <MapButtons onOrder={setMapping} />
      </div>
      <p className="-mt-2 text-xs text-muted">{t('map.addHint')}</p>
      {mapping && <AddMap {...mapping} onClose={() => setMapping(null)} />}
      {editing && (
        <PageEditor kind="scene" id={editing.sceneId} onClose={() => setEditing(null)}>
          {(saveThen) =>
            edited && (
              <div className="flex flex-wrap gap-1.5">
                <MapButtons
                  replaces={edited.id in maps}
                  onOrder={(order) => saveThen(() => setMapping({ ...order, sceneId: edited.id }))}
                />
              </div>
            )
          }
        </PageEditor>
      )}
    </Dialog>
  );
}
