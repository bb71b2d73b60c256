import type { Intent } from '@volya/protocol';
import { MAX_REMARK_LENGTH } from '@volya/rules/core';
import { Coins, Dices, type LucideIcon, Swords } from 'lucide-react';
import { useCommand, useRoom, useView } from '@/live/room';
import { useOpenDialog } from '@/model/dialog';
import { useRead, useShowSheet, useShowShelf } from '@/model/layout';
import { useShownScene } from '@/model/scene';
import { useOfCharacters } from '@/model/use-characters';
import { Button } from '@/ui/button';
import { useGameUi } from './game-ui';
import type { PageLink } from './markdown';
import { FullPicture } from './page-view';
import { rollOf } from './roll-link';

/** What a link does, or nothing if it leads to something gone or out of the reader's reach. */
function useDestination({ kind, target }: PageLink): (() => void) | undefined {
  const { viewer, isReplay } = useRoom();
  const [read, showSheet, showShelf] = [useRead(), useShowSheet(), useShowShelf()];
  const where = useView(({ handouts, scenes, characters, directory, met }) => {
    if (kind !== 'character') return target in (kind === 'page' ? handouts : scenes) ? 'pages' : null;
    return target in characters || target in directory ? 'sheet' : target in met ? 'people' : null;
  });
  if (!where || isReplay || (viewer.memberId === null && where !== 'pages')) return undefined;
  return () => (where === 'pages' ? read(target) : where === 'sheet' ? showSheet(target) : showShelf(where));
}

function Reference(link: PageLink) {
  const { viewer } = useRoom();
  const openDialog = useOpenDialog();
  const follow = useDestination(link);
  if (!follow) return link.label;
  return (
    <button
      type="button"
      data-inline
      className="text-left text-accent underline"
      onClick={() => {
        follow();
        openDialog(viewer.memberId === null ? 'journal' : null);
      }}
    >
      {link.label}
    </button>
  );
}

/** Something that the GM has prepared, and sets going with one click. */
function Prepared({ kind, target, label }: PageLink) {
  const { isGm } = useRoom();
  const { usualRequest } = useGameUi();
  const { send, busy } = useCommand();
  const sceneId = useShownScene()?.id;
  const characterIds = useOfCharacters((all) =>
    all.flatMap(({ id, side, condition }) => (side === 'party' && condition !== 'out' ? id : [])),
  );
  const isThere = useView(({ bestiary, piles }) =>
    kind === 'roll'
      ? characterIds.length > 0
      : kind === 'loot'
        ? piles[target]?.out === false
        : target in bestiary,
  );
  if (!isGm || !isThere) return label;
  const [icon, intent]: [LucideIcon, Intent] =
    kind === 'roll'
      ? [
          Dices,
          {
            type: 'rolls.request',
            characterIds,
            ...rollOf(usualRequest, target),
            reason: label.slice(0, MAX_REMARK_LENGTH),
          },
        ]
      : kind === 'loot'
        ? [Coins, { type: 'loot.show', pileId: target, out: true }]
        : [Swords, { type: 'bestiary.drop', entryId: target, sceneId, fights: true }];
  return (
    <Button
      icon={icon}
      className="my-0.5 px-2 text-left align-middle leading-tight"
      busy={busy}
      onClick={() => send(intent)}
    >
      {label}
    </Button>
  );
}

export function drawLink(link: PageLink) {
  if (link.kind === 'picture') return <FullPicture pictureId={link.target} title={link.label} />;
  return ['page', 'scene', 'character'].includes(link.kind) ? (
    <Reference {...link} />
  ) : (
    <Prepared {...link} />
  );
}
