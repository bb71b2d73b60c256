import { LIMITS, type Newcomer } from '@volya/protocol';
import type { Side } from '@volya/rules/core';
import { useState } from 'react';
import { useCommand, useRoom } from '@/live/room';
import { useDraft } from '@/live/use-draft';
import { useWords } from '@/shell/words';
import { Checkbox } from '@/ui/choice';
import { FormDialog } from '@/ui/form-dialog';
import { StepperLine } from '@/ui/stepper';
import { CharacterFields } from './character-fields';
import { Limits, useBrokenLimits } from './limits';

/** How enemies come in. */
export interface Arrival {
  hidden: boolean;
  grouped: boolean;
  aside: boolean;
  sceneId: string | undefined;
}

/** What the builder keeps as a draft. */
export interface Building {
  character: Newcomer;
  count?: number;
  hidden?: boolean;
}

interface BuildProps {
  side: Side;
  draftName: string;
  /** A sheet that waits for the GM or was sent back. */
  proposal?: { id: string; character: Newcomer };
  name?: string | undefined;
  arrival?: Arrival | undefined;
  onDone(): void;
  onClose(): void;
}

export function BuildDialog({ side, draftName, proposal, name = '', arrival, onDone, onClose }: BuildProps) {
  const { t } = useWords();
  const { isGm, viewer, game } = useRoom();
  const { send, busy, error, clearError } = useCommand({ inline: true });
  const [{ character, count = 1, ...kept }, edit, draft] = useDraft<Building>(draftName, {
    character: proposal?.character ?? { name, sheet: game.blankSheet() },
  });
  // Either tick is enough, since it guards a secret.
  const [hidden, setHidden] = useState(Boolean(arrival?.hidden || kept.hidden));
  function change(part: Partial<Building>) {
    if (error) clearError();
    edit({ hidden, ...part });
  }

  const limited = side === 'party';
  const broken = useBrokenLimits(character, isGm ? null : viewer.memberId);
  const propose = limited && broken.length > 0;
  const create = () =>
    send(
      {
        type: 'character.create',
        character,
        side,
        ...arrival,
        count,
        hidden,
        propose,
        replaces: proposal?.id,
      },
      () => {
        draft.discard();
        onDone();
      },
    );

  return (
    <FormDialog
      title={t(limited ? 'builder.title' : 'builder.enemyTitle')}
      width="wide"
      onClose={onClose}
      draft={draft}
      submit={t(propose ? (isGm ? 'builder.acceptAnyway' : 'builder.askGm') : 'builder.create')}
      onSubmit={create}
      reluctant={propose}
      busy={busy}
      error={error}
      aside={limited && <Limits broken={broken} />}
    >
      <CharacterFields
        character={character}
        side={side}
        onChange={(part) => change({ character: { ...character, ...part } })}
      >
        {!limited && (
          <>
            <StepperLine
              label={t('enemies.count')}
              value={count}
              min={1}
              max={LIMITS.enemiesAtOnce}
              onChange={(next) => change({ count: next })}
            />
            <Checkbox
              checked={hidden}
              onChange={(on) => {
                setHidden(on);
                change({ hidden: on });
              }}
            >
              {t('enemies.hidden')}
            </Checkbox>
          </>
        )}
      </CharacterFields>
    </FormDialog>
  );
}
