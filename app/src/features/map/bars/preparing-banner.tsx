import { EyeOff, X } from 'lucide-react';
import { useView } from '@/features/live/room';
import { useShowScene } from '@/features/scenes/use-show-scene';
import { useFocus } from '@/features/table/focus';
import { useWords } from '@/shell/words';
import { Banner } from '@/ui/banner';
import { Button, IconButton } from '@/ui/button';
import { useBoard } from '../use-board';

export function PreparingBanner() {
  const { t, label } = useWords();
  const { sceneId } = useBoard();
  const { prepare } = useFocus();
  const { show, busy } = useShowScene();
  const scene = useView((view) => view.scenes[sceneId] ?? null);
  if (!scene || scene.shown) return null;
  return (
    <Banner icon={EyeOff} text={t('map.onlyYou', { title: label(scene.title) })}>
      <Button tone="primary" busy={busy} onClick={() => show(sceneId)}>
        {t('pages.show')}
      </Button>
      <IconButton icon={X} label={t('common.close')} onClick={() => prepare(null)} />
    </Banner>
  );
}
