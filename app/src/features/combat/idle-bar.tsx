import { HeartPulse, Image, Moon, Sparkles, Trash2 } from 'lucide-react';
import { isKnown, useCharacters } from '@/features/characters/use-characters';
import { useCommand, useFight, useRoom } from '@/features/live/room';
import { useFocus } from '@/features/table/focus';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';

function BetweenFights() {
  const { t } = useWords();
  const { openDialog } = useFocus();
  const { send } = useCommand();
  const fallen = useCharacters().flatMap(({ id, side, condition }) =>
    side === 'enemy' && condition === 'out' ? id : [],
  );
  return (
    <div className="flex flex-wrap justify-center gap-1.5">
      {fallen.length > 0 && (
        <Button icon={Trash2} onClick={() => send({ type: 'character.remove', characterIds: fallen })}>
          {t('characters.clearFallen')}
        </Button>
      )}
      <Button icon={Image} className="max-lg:hidden" onClick={() => openDialog('scenes')}>
        {t('pages.scenes')}
      </Button>
      <Button icon={HeartPulse} onClick={() => openDialog('sceneRest')}>
        {t('rest.scene')}
      </Button>
      <Button icon={Moon} onClick={() => openDialog('nightRest')}>
        {t('rest.night')}
      </Button>
      <Button icon={Sparkles} onClick={() => openDialog('award')}>
        {t('xp.award')}
      </Button>
    </div>
  );
}

/** What the action bar offers when the viewer has nobody to act for. */
export function IdleBar() {
  const { t } = useWords();
  const { ui, isGm } = useRoom();
  const { openDialog, showSheet } = useFocus();
  const own = useCharacters().find(({ mine }) => mine);
  const fight = useFight();
  if (isGm) return !fight && <BetweenFights />;
  if (!own) {
    return (
      <Button tone="primary" onClick={() => openDialog('picker')}>
        {t('pick.open')}
      </Button>
    );
  }
  return (
    <>
      {ui.Advancement && isKnown(own) && <ui.Advancement character={own} />}
      <div className="flex items-center justify-between gap-3 lg:justify-center">
        <p className="text-muted">{t(own.condition === 'out' ? 'turn.down' : 'turn.idle')}</p>
        <Button className="shrink-0 lg:hidden" onClick={() => showSheet(own.id)}>
          {t('tabs.sheet')}
        </Button>
      </div>
    </>
  );
}
