import { useQuery } from '@tanstack/react-query';
import { type ImportedMap, LIMITS } from '@volya/protocol';
import { wordRefusal } from '@volya/text';
import { Grid3x3, MapPlus } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useCommand, useRoom, useView } from '@/live/room';
import { useOpenDialog } from '@/model/dialog';
import { useMapScene, usePrepare, useSceneInView } from '@/model/scene';
import { refusalOf, upload } from '@/shell/api';
import { requireSize } from '@/shell/files';
import { randomId } from '@/shell/random-id';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { NameField } from '@/ui/field';
import { FileButton } from '@/ui/file-button';
import { FormDialog } from '@/ui/form-dialog';
import { NumberField } from '@/ui/number-field';
import { Failure, Problem } from '@/ui/problem';
import { Progress } from '@/ui/progress';
import { WithWords } from '@/ui/with-words';

/** A map from a file, or with none a blank grid. It goes on a new scene unless one is named. */
export interface MapOrder {
  file?: File;
  sceneId?: string;
}

type Adding = Pick<MapOrder, 'sceneId'> & { onAdded(sceneId: string): void; onClose(): void };

export function MapButtons({ replaces, onOrder }: { replaces?: boolean; onOrder(order: MapOrder): void }) {
  const { t } = useWords();
  return (
    <>
      <FileButton icon={MapPlus} onFile={(file) => onOrder({ file })}>
        {t(replaces ? 'map.replace' : 'map.add')}
      </FileButton>
      <Button icon={Grid3x3} onClick={() => onOrder({})}>
        {t('map.blank')}
      </Button>
    </>
  );
}

function ImportMap({ file, sceneId: given, onAdded, onClose }: Adding & { file: File }) {
  const words = useWords();
  const { t, label } = words;
  const { roomId, token } = useRoom().connection;
  const [sent, setSent] = useState(0);
  const [attempt] = useState(randomId);
  // A file of walls alone is offered to the map that is in view.
  const [sceneId, setSceneId] = useState(given);
  const [inView, hasMap] = [useSceneInView(), useMapScene() !== null];
  // A query, so that it starts as the dialog opens, and only once.
  const {
    data: map,
    error,
    isFetching,
    refetch,
  } = useQuery({
    queryKey: ['mapImport', attempt, sceneId],
    async queryFn({ signal }) {
      setSent(0);
      requireSize(file, LIMITS.mapBytes);
      const query = new URLSearchParams({ filename: file.name, ...(sceneId && { sceneId }) });
      return upload<ImportedMap>(`/rooms/${roomId}/maps?${query}`, file, {
        token,
        signal,
        onProgress: setSent,
      });
    },
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });
  const footer = map && (
    <Button autoFocus tone="primary" className="px-6 max-sm:grow" onClick={() => onAdded(map.sceneId)}>
      {t('map.prepare')}
    </Button>
  );
  return (
    <Dialog title={file.name} onClose={onClose} footer={footer} guarded>
      {error &&
        !isFetching &&
        (refusalOf(error).code === 'mapHasNoPicture' && inView && hasMap && !sceneId ? (
          <>
            <p>{t('sight.wallsAlone')}</p>
            <Button tone="primary" onClick={() => setSceneId(inView.id)}>
              {t('sight.layOver', { title: label(inView.title) })}
            </Button>
          </>
        ) : (
          <>
            <Failure error={error} />
            <Button onClick={() => refetch()}>{t('common.retry')}</Button>
          </>
        ))}
      {isFetching && (
        <Progress
          label={t(sent < 1 ? 'transfer.sending' : 'map.preparing')}
          share={sent < 1 ? sent : undefined}
        />
      )}
      {map && (
        <div role="status" className="flex flex-col gap-2">
          <p>{t(`map.gridFrom.${map.gridFrom}`, { columns: map.columns, rows: map.rows })}</p>
          {map.used.walls + map.used.doors + map.used.lights > 0 && <p>{t('sight.imported', map.used)}</p>}
          {map.used.walls + map.used.doors > 0 && <p className="text-muted">{t('sight.turnedOn')}</p>}
          {map.used.doors > 0 && <p className="text-muted">{t('sight.windowsAsDoors')}</p>}
          {map.problem && (
            <Problem>
              {t(map.unused.walls > 0 ? 'sight.withoutWalls' : 'sight.withoutLights')}{' '}
              {map.problem.kind === 'malformed'
                ? wordRefusal(words, { code: 'fileDamaged', details: { problem: map.problem.where } })
                : wordRefusal(words, { code: 'listFull', details: map.problem })}
            </Problem>
          )}
          {!sceneId && <p className="text-muted">{t('map.outOfSight')}</p>}
        </div>
      )}
    </Dialog>
  );
}

function BlankMap({ sceneId, onAdded, onClose }: Adding) {
  const { t } = useWords();
  const { send, busy, error } = useCommand({ inline: true });
  const [title, setTitle] = useState('');
  const [cells, setCells] = useState({ columns: 20, rows: 15 });
  const mapIds = useView((view) => Object.keys(view.maps));
  const [known] = useState(mapIds);
  const [made, setMade] = useState(false);
  const madeId = made ? (sceneId ?? mapIds.findLast((id) => !known.includes(id))) : undefined;
  const finish = useEffectEvent(onAdded);
  useEffect(() => {
    if (madeId) finish(madeId);
  }, [madeId]);
  return (
    <FormDialog
      title={t('map.blank')}
      onClose={onClose}
      submit={t('builder.create')}
      onSubmit={() =>
        send({ type: 'map.blank', sceneId, title: title.trim() || t('map.title'), ...cells }, () =>
          setMade(true),
        )
      }
      busy={busy}
      error={error}
    >
      {!sceneId && (
        <NameField
          label={t('pages.heading')}
          placeholder={t('map.title')}
          value={title}
          onChange={setTitle}
        />
      )}
      <div className="grid grid-cols-2 gap-3">
        {(['columns', 'rows'] as const).map((side) => (
          <NumberField
            key={side}
            label={t(`map.${side}`)}
            value={cells[side]}
            min={1}
            max={LIMITS.blankCells}
            onChange={(count) => setCells({ ...cells, [side]: count })}
          />
        ))}
      </div>
    </FormDialog>
  );
}

export function AddMap({ file, sceneId, onClose }: MapOrder & { onClose(): void }) {
  const prepare = usePrepare();
  const openDialog = useOpenDialog();
  function onAdded(id: string) {
    onClose();
    openDialog(null);
    prepare(id);
  }
  const adding = { sceneId, onAdded, onClose };
  return file ? (
    <WithWords parts={['sight']}>
      <ImportMap file={file} {...adding} />
    </WithWords>
  ) : (
    <BlankMap {...adding} />
  );
}
