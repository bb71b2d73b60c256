import { Refusal } from '@volya/rules/core';
import { orFailure } from '@volya/rules/core/refusal';
import type { PickRule } from '@volya/rules/homebrew/file/schema';
import type { Move } from '@volya/rules/homebrew/formulas/link-moves';
import { choicesFor, choicesIn, isKept, type Picked, pickedOf } from '@volya/rules/homebrew/play/picks';
import type { Choices } from '@volya/rules/homebrew/schemas';
import { type Readable, Reading } from '@volya/rules/homebrew/sheet/reading';
import { keyOf } from '@volya/rules/homebrew/sheet/values';
import { useState } from 'react';
import { useRules } from './use-rules';

/** A roll or an action being put together. */
export function usePicks(move: Pick<Move, 'picks' | 'push'>, figure: Readable, start: Choices) {
  const self = new Reading(useRules(), figure);
  const [own, setOwn] = useState<Choices>({});
  const [pushes, setPushes] = useState(false);
  // With a formula that fails the button still works, and the server's refusal says where to mend it.
  const tried = orFailure(() => pickedOf(move.picks, self, { ...start, ...own }));
  const picked: Picked = tried instanceof Refusal ? new Map() : tried;
  return {
    move,
    self,
    picked,
    choices: choicesIn(picked),
    pushes,
    setPushes,
    choose: (pick: PickRule, choice: Choices[string]) => setOwn({ ...own, [keyOf(pick.id)]: choice }),
    /** For after the roll. */
    reset() {
      setOwn(choicesFor(move.picks, own, isKept));
      setPushes(false);
    },
  };
}

export type Picking = ReturnType<typeof usePicks>;
