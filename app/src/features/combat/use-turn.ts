import type { FightView } from '@volya/protocol';
import { useMemo } from 'react';
import { type Character, useCharacter, useCharacters } from '@/features/characters/use-characters';
import { useFight, usePaused, useRoom, useView } from '@/features/live/room';
import { useFocus } from '@/features/table/focus';
import { useWords } from '@/shell/words';

export const idsIn = (fight: FightView | null): string[] =>
  fight ? [...fight.order.map(({ id }) => id), ...fight.unplaced] : [];

export const useDefencePrompt = () =>
  useView((view) => Object.values(view.prompts).find((prompt) => prompt.kind === 'defence') ?? null);

/** Whether a character may act now, and with which token. The server decides; this only spares a refusal. */
export function useTurnOf(character: Character): { blocked: string | null; turn: string | undefined } {
  const { t, label } = useWords();
  const fight = useFight();
  const defender = useCharacter(useDefencePrompt()?.characterId);
  const { isGm } = useRoom();
  const paused = usePaused() && !isGm;
  const turn = fight && idsIn(fight).includes(character.id) ? fight.turn : undefined;

  if (character.condition === 'out') return { blocked: t('conditions.out'), turn };
  if (paused) return { blocked: t('room.paused'), turn };
  if (!fight || turn === undefined) return { blocked: null, turn };
  if (fight.gmActing) return { blocked: t('turn.gmActing'), turn };
  if (defender) return { blocked: t('defence.waiting', { name: label(defender.name) }), turn };
  const mayAct =
    fight.currentId === null ? fight.unplaced.includes(character.id) : fight.currentId === character.id;
  return { blocked: mayAct ? null : t('turn.waitYourTurn'), turn };
}

/** The character whom the action bar is for, and the others that it could be for while the turn is vacant. */
export function useActor(): { actor: Character | undefined; alternatives: Character[] } {
  const fight = useFight();
  const { actorId } = useFocus();
  const fighting = idsIn(fight);
  const own = useCharacters().filter(
    ({ id, controlled, condition }) => controlled && condition !== 'out' && fighting.includes(id),
  );

  const current = own.find(({ id }) => id === fight?.currentId);
  if (current) return { actor: current, alternatives: [] };
  const unplaced = own.filter(({ id }) => fight?.unplaced.includes(id));
  const candidates = unplaced.length > 0 ? unplaced : own;
  const actor =
    candidates.find(({ id }) => id === actorId) ?? candidates.find(({ mine }) => mine) ?? candidates[0];
  return { actor, alternatives: candidates };
}

/** Whom an actor can attack, and whom they have chosen. */
export function useTargeting(actor: Character | undefined) {
  const { targets, setTarget, aim } = useFocus();
  const fighting = idsIn(useFight());
  const possible = useCharacters().filter(
    ({ id, condition }) => actor && id !== actor.id && condition !== 'out' && fighting.includes(id),
  );
  const target = actor && possible.find(({ id }) => id === targets[actor.id]);
  const targetId = target?.id;
  const ringedIds = useMemo(() => aim?.ids ?? (targetId ? [targetId] : []), [aim, targetId]);
  return {
    target,
    ringedIds,
    canTarget: (id: string) => possible.some((character) => character.id === id),
    choose(id: string): void {
      if (actor) setTarget(actor.id, id);
      aim?.onTap(id);
    },
  };
}

export const SUMMONS = { turn: 'turn.yours', defence: 'defence.title', roll: 'rolls.title' } as const;

/** What the table is waiting on this viewer for. */
export function useCallToAct(): keyof typeof SUMMONS | null {
  const currentId = useFight()?.currentId;
  const mine = useCharacters().flatMap((character) => (character.mine ? [character.id] : []));
  const prompts = Object.values(useView((view) => view.prompts));
  const asked = prompts.find(
    (prompt) => mine.includes(prompt.characterId) && !(prompt.kind === 'roll' && prompt.answered),
  );
  if (asked) return asked.kind;
  return currentId && mine.includes(currentId) && !prompts.some(({ kind }) => kind === 'defence')
    ? 'turn'
    : null;
}

/** Whose turn it is, if there is a fight, and what the viewer is called on to do, if anything. */
export function useTurnWords(): { whose: string | null; summons: string | null } {
  const { t, label } = useWords();
  const { isGm } = useRoom();
  const fight = useFight();
  const current = useCharacter(fight?.currentId);
  const defender = useCharacter(useDefencePrompt()?.characterId);
  const call = useCallToAct();
  // The GM's own prompts may stay open for rounds, and must not hide whose turn it is.
  const summons = call && !(isGm && call === 'roll') ? t(SUMMONS[call]) : null;
  if (!fight) return { whose: null, summons };
  if (defender) return { whose: t('defence.waiting', { name: label(defender.name) }), summons };
  if (current) return { whose: t('turn.of', { name: label(current.name) }), summons };
  return {
    whose: t(
      fight.gmActing ? 'turn.gmActing' : fight.unplaced.length > 0 ? 'turn.vacant' : 'turn.waitingForGm',
    ),
    summons,
  };
}
