import { openWordsOf, type ViewRecord } from '@volya/protocol';
import { campOf } from '@volya/rules/core';
import clsx from 'clsx';
import { type ReactNode, useState } from 'react';
import { Avatar } from '@/kit/avatar';
import { Gauges } from '@/kit/gauges';
import { HealthFlash } from '@/kit/health-flash';
import { Marks } from '@/kit/marks';
import { PageDialog } from '@/kit/page-view';
import { Prose } from '@/kit/prose';
import { useArrivals, useRoom } from '@/live/room';
import { usePage } from '@/live/use-page';
import { usePicture } from '@/live/use-picture';
import { useAims, useSetAims } from '@/model/aims';
import { isStandingRoll } from '@/model/rolls';
import { type Character, useCast } from '@/model/use-characters';
import { useWords } from '@/shell/words';
import { Name } from '@/ui/name';

/** With more than this in a row, their portraits shrink. */
const FEW = 4;

const bringIntoView = (element: HTMLElement | null) => void element?.scrollIntoView({ block: 'nearest' });

function Portrait({ character, large }: { character: Character; large: boolean }) {
  const { label } = useWords();
  const { viewer } = useRoom();
  const [isChosen, setAims] = [useAims(({ cardId }) => cardId === character.id), useSetAims()];
  const { id, condition, hidden } = character;
  const name = label(character.name);
  const Holder = viewer.memberId === null ? 'div' : 'button';
  return (
    <li aria-label={name} data-speaker={id} className="relative">
      <Holder
        {...(Holder === 'button' && {
          type: 'button',
          'aria-pressed': isChosen,
          onClick: () => setAims({ cardId: isChosen ? undefined : id }),
        })}
        className={clsx(
          'flex flex-col items-center gap-1 rounded-xl',
          large
            ? 'max-w-36 min-w-20 lg:max-w-48 lg:min-w-32 low:max-w-24 low:min-w-20'
            : 'max-w-24 min-w-16 lg:max-w-32 lg:min-w-20 low:max-w-20',
        )}
      >
        <Avatar
          who={character}
          className={clsx(
            'shadow-xl ring-2',
            large
              ? 'size-18 text-3xl lg:size-28 lg:text-5xl low:size-14'
              : 'size-12 text-xl lg:size-16 low:size-11',
            isChosen ? 'ring-accent' : 'ring-table',
            (hidden || condition === 'out') && 'opacity-60 grayscale',
          )}
        />
        <span className="flex max-w-full flex-col items-center rounded-lg bg-panel px-1.5">
          <Name className={clsx('font-display font-semibold', large && 'text-base')}>{name}</Name>
          {condition !== 'unhurt' && (
            <Gauges
              character={character}
              healthOnly
              size="size-2.5"
              className="flex min-w-12 justify-center pb-0.5"
            />
          )}
          <Marks character={character} />
        </span>
      </Holder>
      <HealthFlash character={character} />
    </li>
  );
}

function Row({ people, large }: { people: Character[]; large: boolean }) {
  return (
    <ul className="pointer-events-none relative flex flex-wrap items-start justify-center gap-x-1 gap-y-2 px-2 lg:px-14 empty:hidden *:pointer-events-auto">
      {people.map((character) => (
        <Portrait key={character.id} character={character} large={large} />
      ))}
    </ul>
  );
}

/** A scene with no fight: its picture, who is there, and all that the table may read of it. Only the hurt show their Health. */
export function Talk({
  scene,
  buttons,
  latestRoll,
}: {
  scene: ViewRecord<'scenes'>;
  buttons?: ReactNode;
  latestRoll?: ReactNode;
}) {
  const { t, label } = useWords();
  const cast = useCast();
  const { pictureId } = scene;
  const url = usePicture(pictureId);
  const fetched = usePage(scene.text === undefined ? scene.id : undefined).data;
  const text = openWordsOf(scene.text ?? fetched?.text ?? '');
  const title = label(scene.title);
  const [enlarged, setEnlarged] = useState(false);
  // A roll of some earlier scene has no place in this one.
  const [rolled, setRolled] = useState<{ sceneId: string; entryId: string }>();
  useArrivals((entries) => {
    const roll = entries.findLast(isStandingRoll);
    if (roll) setRolled({ sceneId: scene.id, entryId: roll.id });
  });
  const others = cast.filter(({ side }) => campOf(side) !== 'party');

  return (
    <div
      tabIndex={0}
      className="relative flex min-h-0 grow flex-col overflow-y-auto -outline-offset-2 low:static low:flex-row"
    >
      <div
        className={clsx(
          'relative flex shrink-0 grow flex-col gap-3 pb-2 low:static low:w-1/2 low:justify-center-safe',
          url ? 'min-h-[42dvh] justify-end pt-[12dvh] low:pt-2' : 'justify-center pt-6',
        )}
      >
        {url && (
          <button
            type="button"
            aria-label={t('pages.open', { title })}
            className="absolute inset-0 cursor-zoom-in bg-cover bg-center mask-b-from-75% -outline-offset-2 low:right-1/2 low:mask-none"
            style={{ backgroundImage: `url(${url})` }}
            onClick={() => setEnlarged(true)}
          />
        )}
        <Row people={others} large={others.length <= FEW} />
        <Row
          people={cast.filter((each) => !others.includes(each))}
          large={others.length === 0 && !url && cast.length <= FEW}
        />
      </div>
      <div
        className={clsx(
          'mx-auto flex w-full max-w-2xl shrink-0 flex-col gap-2 px-4 pt-1 pb-3 low:w-1/2 low:justify-center-safe',
          !url && 'grow',
        )}
      >
        {rolled?.sceneId === scene.id && (
          <div key={rolled.entryId} ref={bringIntoView} className="flex shrink-0 flex-col">
            {latestRoll}
          </div>
        )}
        <div className="flex items-center gap-1.5">
          <h2 className="min-w-0 grow font-display text-2xl leading-tight font-semibold text-accent lg:text-3xl">
            {title}
          </h2>
          {buttons}
        </div>
        <Prose text={text} className="shrink-0 font-display text-lg leading-snug lg:text-xl" />
      </div>
      {enlarged && <PageDialog page={{ title, text: '', pictureId }} onClose={() => setEnlarged(false)} />}
    </div>
  );
}
