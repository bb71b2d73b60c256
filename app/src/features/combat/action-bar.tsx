import { campOf, FIGHTING_CAMPS } from '@volya/rules/core';
import clsx from 'clsx';
import { Flag } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useGameUi } from '@/kit/game-ui';
import { Hint } from '@/kit/hint';
import { Pausable } from '@/kit/pausable';
import { useCommand, useFight, useRoom } from '@/live/room';
import { isKnown, useOfCharacters } from '@/model/use-characters';
import { dueIn, useActor, useCallToAct, useDefencePrompt } from '@/model/use-turn';
import { later } from '@/shell/later';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { DefenceBar } from './defence-bar';
import { IdleBar } from './idle-bar';
import { TurnBar } from './turn-bar';
import { useKeptFocus } from './use-kept-focus';
import { usePlaces } from './use-places';

const HiddenGroups = later(async () => (await import('./hidden-groups')).HiddenGroups);
const TurnsInHand = later(async () => (await import('./turns-in-hand')).TurnsInHand);

const PULL_PX = 24;

/** Offers the GM the end of the fight when a side is down (T6), and the end of the scramble for places (T2). */
function GmOffer() {
  const { t } = useWords();
  const { send, busy } = useCommand();
  const fight = useFight();
  const places = usePlaces();
  const beaten = FIGHTING_CAMPS.filter((side) =>
    places.every(({ character }) => campOf(character.side) !== side || character.condition === 'out'),
  );
  const isOver = beaten.length > 0;
  if (!fight || (!isOver && (fight.currentId !== null || fight.unplaced.length === 0))) return null;

  return (
    <div className="flex items-center justify-between gap-3 border-b pb-2 pl-1">
      <p className={isOver ? 'font-semibold' : 'text-muted'}>
        {isOver
          ? t('fight.sideDown', { side: beaten.length === 1 ? (beaten[0] ?? '') : 'both' })
          : t('turn.vacantHint')}
      </p>
      <Button
        tone={isOver ? 'primary' : 'plain'}
        icon={isOver ? Flag : undefined}
        className="shrink-0"
        busy={busy}
        onClick={() => send({ type: isOver ? 'fight.end' : 'fight.closeOrder' })}
      >
        {t(isOver ? 'fight.end' : 'fight.closeOrder')}
      </Button>
    </div>
  );
}

/** Whatever the viewer can do next. On a phone a question for them, such as its children put, shows on every tab. */
export function ActionBar({ children }: { children: ReactNode }) {
  const { t } = useWords();
  const { isGm } = useRoom();
  const ui = useGameUi();
  const prompt = useDefencePrompt();
  const call = useCallToAct();
  const { actor, alternatives } = useActor();
  const fight = useFight();
  const currentId = fight?.currentId;
  const isDue = actor !== undefined && dueIn(fight).includes(actor.id);
  const hasHidden = useOfCharacters((all) =>
    all.some(({ hidden, sighted, condition }) => (hidden || sighted !== undefined) && condition !== 'out'),
  );

  const [isPulledUp, pullUp] = useState(false);
  const touchY = useRef(0);
  const hasTurnBar = !prompt && isKnown(actor) && (call !== 'roll' || isGm || isDue);
  const isOffTurn = !isGm && currentId !== null && !isDue;
  const isWide = Boolean(prompt) || call === 'roll' || (hasTurnBar && (isPulledUp || !isOffTurn));
  return (
    <section
      ref={useKeptFocus<HTMLElement>()}
      tabIndex={-1}
      aria-label={t('turn.actions')}
      data-actions
      data-folded={(hasTurnBar && !isPulledUp) || undefined}
      onTouchStart={({ touches }) => {
        touchY.current = touches[0]?.clientY ?? 0;
      }}
      onTouchEnd={({ changedTouches, currentTarget }) => {
        const pulled = touchY.current - (changedTouches[0]?.clientY ?? touchY.current);
        if (Math.abs(pulled) > PULL_PX && (pulled > 0 || currentTarget.scrollTop === 0)) pullUp(pulled > 0);
      }}
      className={clsx(
        'group/actions floating relative flex max-h-[55dvh] max-w-full -outline-offset-2 flex-col gap-2 overflow-y-auto p-1.5 *:shrink-0 [&>fieldset.contents>*]:shrink-0 not-has-[button,p]:hidden lg:p-2.5 low:max-h-[calc(100dvh-4.5rem)]',
        isWide ? 'w-full sm:max-w-2xl low:max-w-96' : 'max-sm:has-[section,ul]:w-full',
        call && 'border-accent',
        (call === null || call === 'turn') &&
          'max-lg:group-has-data-tooling:hidden upright:in-[.off-table]:hidden',
      )}
    >
      {currentId !== undefined && actor && <Hint about="turn" />}
      {!call && <Hint about="roll" />}
      {isGm && ui.Questions && <ui.Questions />}
      <Pausable>
        {children}
        {hasHidden && !prompt && <HiddenGroups />}
        {isGm && !prompt && <GmOffer />}
        {isGm && !prompt && currentId !== undefined && <TurnsInHand />}
        {prompt ? (
          <DefenceBar key={prompt.id} prompt={prompt} />
        ) : hasTurnBar ? (
          <TurnBar actor={actor} alternatives={alternatives} isPulledUp={isPulledUp} onPull={pullUp} />
        ) : (
          call !== 'roll' && <IdleBar />
        )}
      </Pausable>
    </section>
  );
}
