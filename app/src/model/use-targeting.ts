import { campOf, type Side } from '@volya/rules/core';
import { useMemo } from 'react';
import { useFight } from '@/live/room';
import { useAims, useSetAims } from './aims';
import { type Character, useCharacters } from './use-characters';
import { idsIn, useActor } from './use-turn';

/** Whom the actor can act on, whom they have chosen, and what a tap on a card or a token means. */
export function useTargeting() {
  const targets = useAims(({ targets }) => targets);
  const setAims = useSetAims();
  const aim = useAims(({ aim }) => aim);
  const { actor, alternatives } = useActor();
  const fight = useFight();
  const fighting = idsIn(fight);
  const possible = useCharacters().filter(
    ({ id, condition }) => actor && id !== actor.id && condition !== 'out' && fighting.includes(id),
  );
  const target = actor && possible.find(({ id }) => id === targets[actor.id]);
  const targetId = target?.id;
  const ringedIds = useMemo(() => aim?.ids ?? (targetId ? [targetId] : []), [aim, targetId]);
  const isFriend = (side: Side) => actor !== undefined && campOf(side) === campOf(actor.side);
  const canAttack = (id: string) => possible.some((character) => character.id === id);
  const isAimable = (id: string) => aim?.candidateIds.includes(id) ?? false;

  function choose({ id, side }: Character): void {
    // An ally who is being healed must not be left as the target of the next attack.
    if (actor && canAttack(id) && !(isAimable(id) && isFriend(side)))
      setAims({ targets: { ...targets, [actor.id]: id } });
    if (canAttack(id) || isAimable(id)) aim?.onTap(id);
  }

  /** Makes the actor of one who could act in the actor's place. False for anyone else. */
  function actAs({ id, side, hidden }: Character): boolean {
    if (isAimable(id)) return false;
    if (fight?.inHand.includes(id) && (hidden || isFriend(side))) setAims({ heldId: id });
    else if (isFriend(side) && alternatives.some((other) => other.id === id)) setAims({ actorId: id });
    else return false;
    return true;
  }

  return {
    actor,
    target,
    ringedIds,
    canTarget: (id: string) => canAttack(id) || isAimable(id),
    choose,
    tapCard(character: Character): void {
      if (!actAs(character)) choose(character);
    },
    /** An ally's token is tapped to be moved, so that alone does not target it. */
    tapToken(character: Character): void {
      if (!actAs(character) && (!isFriend(character.side) || isAimable(character.id))) choose(character);
    },
  };
}
