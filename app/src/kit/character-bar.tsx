import { openWordsOf } from '@volya/protocol';
import { campOf } from '@volya/rules/core';
import { Crosshair, Dices, Eye, EyeOff, MessageSquare, Minus, Plus, ScrollText, Tag, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCommand, useHeldUp, useRoom, useView } from '@/live/room';
import { useOpenDialog } from '@/model/dialog';
import { useSetLayout, useShowSheet } from '@/model/layout';
import { type Character, canPlay, isKnown, isPlayers, useOfCharacters } from '@/model/use-characters';
import { useLineEditor } from '@/model/use-chat-draft';
import { useTargeting } from '@/model/use-targeting';
import { controlsInPlay } from '@/shell/controls';
import { useWords } from '@/shell/words';
import { IconButton } from '@/ui/button';
import { Name } from '@/ui/name';
import { useGameUi } from './game-ui';
import { Gauges, useGaugeName } from './gauges';
import { Marks } from './marks';
import { Prose } from './prose';

function OneOnly({ character }: { character: Character }) {
  const { t, label } = useWords();
  const { isGm } = useRoom();
  const ui = useGameUi();
  const { send } = useCommand();
  const [showSheet, setLayout, editLine] = [useShowSheet(), useSetLayout(), useLineEditor()];
  const { actor, ringedIds, canTarget, choose } = useTargeting();
  const own = useOfCharacters((all) => all.find(({ mine, ownerId }) => mine && ownerId) ?? null);
  const what = useGaugeName()('health');
  const { id, controlled, hidden, away } = character;
  const name = label(character.name);
  const helper = actor ?? own ?? undefined;
  const health = character.gauges?.find((gauge) => gauge.id === 'health');
  const adjust = (by: number) => () =>
    send({ type: 'character.adjust', characterId: id, gauge: 'health', by });

  function speak() {
    editLine(() => ({ speakerId: id }));
    setLayout({ tab: 'log', logFolded: false });
    requestAnimationFrame(() => controlsInPlay('[data-shortcut=chat]')[0]?.focus());
  }

  return (
    <>
      {canTarget(id) && !ringedIds.includes(id) && (
        <IconButton icon={Crosshair} label={t('map.target', { name })} onClick={() => choose(character)} />
      )}
      {ui.Aid && isKnown(helper) && !away && campOf(helper.side) === campOf(character.side) && (
        <ui.Aid actor={helper} target={character} />
      )}
      {isGm && health && (
        <>
          <IconButton
            repeats
            icon={Minus}
            label={t('common.decrease', { what })}
            disabled={health.value <= 0}
            onClick={adjust(-1)}
          />
          <IconButton
            repeats
            icon={Plus}
            label={t('common.increase', { what })}
            disabled={health.value >= health.max}
            onClick={adjust(1)}
          />
        </>
      )}
      {controlled && !hidden && !away && (
        <IconButton icon={MessageSquare} label={t('stage.speakAs', { name })} onClick={speak} />
      )}
      <IconButton
        icon={ScrollText}
        label={t('characters.openSheet', { name })}
        onClick={() => showSheet(id)}
      />
    </>
  );
}

/** What can be done with the chosen cards or tokens. Its children are the map's own buttons. */
export function CharacterBar({
  chosen,
  onClose,
  children,
}: {
  chosen: Character[];
  onClose(): void;
  children?: ReactNode;
}) {
  const { t, label } = useWords();
  const { isGm } = useRoom();
  const { send } = useCommand();
  const openDialog = useOpenDialog();
  const heldUp = useHeldUp();
  const only = chosen.length === 1 ? chosen[0] : undefined;
  const name = only ? label(only.name) : t('map.chosen', { count: chosen.length });
  const characterIds = chosen.map(({ id }) => id);
  const secretive = chosen.filter((each) => !isPlayers(each));
  const isFighting = useView(({ fight }) => 'main' in fight);
  const about = !isFighting && openWordsOf(only?.description ?? '');
  const hidden = secretive.some((each) => each.hidden);

  return (
    <fieldset aria-label={name} className="floating flex max-w-full min-w-0 flex-wrap items-center p-0.5">
      <div className="flex max-w-40 min-w-20 grow flex-col px-2">
        <Name className="font-display text-base leading-tight font-semibold">{name}</Name>
        {only && canPlay(only) && <Gauges character={only} healthOnly size="size-3" className="flex" />}
        {only && <Marks character={only} />}
      </div>
      {only && <OneOnly character={only} />}
      {chosen.every(({ controlled }) => controlled) && (
        <IconButton
          icon={Tag}
          label={t('marks.add')}
          disabled={heldUp}
          onClick={() => openDialog({ name: 'conditions', characterIds })}
        />
      )}
      {isGm && chosen.every((each) => canPlay(each) && !each.away) && (
        <IconButton
          icon={Dices}
          label={t('stage.ask', { name })}
          onClick={() => openDialog({ name: 'request', characterIds })}
        />
      )}
      {isGm && secretive.length > 0 && (
        <IconButton
          icon={hidden ? Eye : EyeOff}
          label={t(hidden ? 'map.reveal' : 'map.hide')}
          onClick={() =>
            send({ type: 'character.hide', characterIds: secretive.map(({ id }) => id), hidden: !hidden })
          }
        />
      )}
      {children}
      <IconButton icon={X} label={t('stage.letGo')} className="ml-auto" onClick={onClose} />
      {about && <Prose text={about} className="line-clamp-3 w-0 min-w-full px-2 pb-1 text-muted" />}
    </fieldset>
  );
}
