import { LIMITS, TOKEN_SIZES } from '@volya/protocol';
import { Flame, MapPinX, Swords } from 'lucide-react';
import { CharacterBar } from '@/kit/character-bar';
import { useCommand, useFight, useHeldUp, useRoom } from '@/live/room';
import { useOpenDialog } from '@/model/dialog';
import { canPlay, isPlayers } from '@/model/use-characters';
import { idsIn } from '@/model/use-turn';
import { useAfterPaint } from '@/shell/use-after-paint';
import { useWords } from '@/shell/words';
import { IconButton } from '@/ui/button';
import { Select } from '@/ui/choice';
import { type Piece, useBoard } from '../surface/use-board';

const idsOf = (pieces: Piece[]) => pieces.map(({ characterId }) => characterId);

function GmActions({ chosen }: { chosen: Piece[] }) {
  const { t } = useWords();
  const { sceneId } = useBoard();
  const openDialog = useOpenDialog();
  const { send, busy } = useCommand();
  const fight = useFight();
  const enemies = chosen.filter(({ character }) => !isPlayers(character));
  const [characterId, ...withIds] = idsOf(
    (fight ? chosen : enemies).filter(
      ({ character }) => canPlay(character) && !character.away && character.condition !== 'out',
    ),
  ).filter((id) => !idsIn(fight).includes(id));

  function bringIn(firstId: string) {
    if (fight) return send({ type: 'fight.add', characterId: firstId, withIds });
    openDialog({ name: 'startFight', foeIds: idsOf(enemies) });
  }
  return (
    <>
      {characterId && (
        <IconButton icon={Swords} label={t('map.toFight')} busy={busy} onClick={() => bringIn(characterId)} />
      )}
      <Select
        label={t('map.size')}
        hideLabel
        options={TOKEN_SIZES.map((size) => ({
          value: String(size),
          label: size < 1 ? '½' : `${size}×${size}`,
        }))}
        value={String(chosen[0]?.size)}
        onChange={(value) =>
          send({
            type: 'token.resize',
            sceneId,
            characterIds: idsOf(chosen),
            size: TOKEN_SIZES.find((size) => String(size) === value) ?? 1,
          })
        }
      />
    </>
  );
}

/** What can be done with the chosen tokens. */
export function ChosenBar({ onTakeOff }: { onTakeOff(): void }) {
  const { t } = useWords();
  const { isGm } = useRoom();
  const { sceneId, map, pieces, chosenIds, choose, veil, doors } = useBoard();
  const { send } = useCommand();
  const heldUp = useHeldUp();
  const isDue = useAfterPaint(chosenIds.length > 0);
  const chosen = pieces.filter(({ characterId }) => chosenIds.includes(characterId));
  if (chosen.length === 0 || !isDue) return null;
  const isOwn = chosen.every(({ character }) => character.controlled);
  const isLit = chosen.some(({ light }) => light);
  return (
    <CharacterBar chosen={chosen.map(({ character }) => character)} onClose={() => choose([])}>
      {isGm && <GmActions chosen={chosen} />}
      {isOwn && map.dark && (
        <IconButton
          icon={Flame}
          label={t('sight.torch')}
          tone={isLit ? 'primary' : 'quiet'}
          aria-pressed={isLit}
          disabled={heldUp}
          onClick={() =>
            send({
              type: 'token.light',
              sceneId,
              characterIds: idsOf(chosen),
              radius: isLit ? null : LIMITS.torchCells,
            })
          }
        />
      )}
      {isOwn && (isGm || !(map.sight || veil.walls || doors.length > 0)) && (
        <IconButton icon={MapPinX} label={t('map.takeOff')} disabled={heldUp} onClick={onTakeOff} />
      )}
    </CharacterBar>
  );
}
