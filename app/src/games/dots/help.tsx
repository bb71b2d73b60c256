import { campOf } from '@volya/rules/core';
import { MAX_HELP } from '@volya/rules/dots/sheet';
import type { Dots } from '@volya/rules/dots/types';
import { HandHelping } from 'lucide-react';
import { useState } from 'react';
import { Avatar } from '@/kit/avatar';
import type { ActionsProps } from '@/kit/game-ui';
import { Marks } from '@/kit/marks';
import { type Character, canPlay, type Known, useCharacters } from '@/model/use-characters';
import { useAct } from '@/model/use-moves';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';

/** Gives an ally +1 die on their next roll (D27). In a fight it takes the turn. */
export function HelpButton({
  actor,
  blocked,
  busy,
  act,
  compact,
}: Omit<ActionsProps<Dots>, 'target'> & { compact?: boolean }) {
  const { t, label } = useWords();
  const [choosing, setChoosing] = useState(false);
  const allies = useCharacters<Dots>()
    .filter(canPlay)
    .filter(
      ({ id, side, condition }) =>
        id !== actor.id && campOf(side) === campOf(actor.side) && condition !== 'out',
    );
  if (allies.length === 0) return null;
  const close = () => setChoosing(false);
  return (
    <>
      <Button
        icon={HandHelping}
        title={t('dots.helpWhom')}
        className={compact ? 'shrink-0 px-0 sm:px-3' : undefined}
        disabled={blocked !== null}
        onClick={() => setChoosing(true)}
      >
        <span className={compact ? 'max-sm:sr-only' : undefined}>{t('dots.help')}</span>
      </Button>
      {choosing && (
        <Dialog title={t('dots.helpWhom')} onClose={close}>
          <div className="flex flex-col gap-1.5">
            {allies.map((ally) => (
              <Button
                key={ally.id}
                className="min-h-12 justify-start gap-3"
                busy={busy}
                disabled={(ally.figure?.vitals.help ?? 0) >= MAX_HELP}
                onClick={() => act({ type: 'help', targetId: ally.id }, close)}
              >
                <Avatar who={ally} />
                {label(ally.name)}
                <Marks character={ally} />
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

export function DotsAid({ actor, target }: { actor: Known<Dots>; target: Character<Dots> }) {
  const { t } = useWords();
  const { act, blocked, busy } = useAct<Dots>(actor);
  if (blocked || target.id === actor.id || target.condition === 'out' || !canPlay(target)) return null;
  return (
    <Button
      tone="quiet"
      icon={HandHelping}
      className="px-2"
      busy={busy}
      onClick={() => act({ type: 'help', targetId: target.id })}
    >
      {t('dots.help')}
    </Button>
  );
}
