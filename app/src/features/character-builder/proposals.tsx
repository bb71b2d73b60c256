import type { ViewRecord } from '@volya/protocol';
import { wordHolding } from '@volya/text/things';
import { useState } from 'react';
import { useGameUi } from '@/kit/game-ui';
import { useCommand, useRoom, useView } from '@/live/room';
import { later } from '@/shell/later';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Section } from '@/ui/section';
import { Limits, useBrokenLimits } from './limits';

const BuildDialog = later(async () => (await import('./build')).BuildDialog);

interface ProposalProps {
  proposal: ViewRecord<'proposals'>;
}

function Review({ proposal: { id, memberId, character }, onClose }: ProposalProps & { onClose(): void }) {
  const words = useWords();
  const { t, label } = words;
  const ui = useGameUi();
  const currency = useView((view) => view.room.main?.currency);
  const belongings = character.holding && wordHolding(words, character.holding, currency);
  const { send } = useCommand();
  const answer = (accept: boolean) =>
    send({ type: 'proposal.answer', memberId, proposalId: id, accept }, onClose);
  const footer = (
    <>
      <div className="mr-auto">
        <Limits broken={useBrokenLimits(character, memberId)} />
      </div>
      <Button onClick={() => answer(false)}>{t('proposals.decline')}</Button>
      <Button tone="primary" onClick={() => answer(true)}>
        {t('proposals.accept')}
      </Button>
    </>
  );
  return (
    <Dialog title={label(character.name)} width="wide" onClose={onClose} footer={footer}>
      {belongings && <Section title={t('tabs.things')}>{belongings}</Section>}
      <section tabIndex={0} aria-label={t('tabs.sheet')}>
        <fieldset
          disabled
          data-read-only
          className="flex min-w-0 flex-col gap-4 **:opacity-100! [&_button:not([aria-pressed])]:invisible"
        >
          <ui.Builder sheet={character.sheet} onChange={() => {}} limited />
        </fieldset>
      </section>

      <p className="whitespace-pre-wrap text-muted">{character.notes}</p>
    </Dialog>
  );
}

function Proposal({ proposal }: ProposalProps) {
  const { id, memberId } = proposal;
  const { t, label } = useWords();
  const { isGm } = useRoom();

  const { send } = useCommand();
  const player = useView((view) => view.members[memberId]?.name ?? '');
  const [open, setOpen] = useState(false);
  const name = label(proposal.character.name);
  const withdraw = () => send({ type: 'proposal.withdraw', proposalId: id });
  const close = () => setOpen(false);
  if (isGm && proposal.declined) return null;

  return (
    <div className="flex flex-wrap items-center justify-end gap-2 border-b pb-2">
      <p role="alert" className="grow basis-48">
        {isGm
          ? t('proposals.forGm', { player, name })
          : t(proposal.declined ? 'proposals.declined' : 'proposals.waiting', { name })}
      </p>
      {!isGm && (
        <Button tone="quiet" onClick={withdraw}>
          {t('proposals.withdraw')}
        </Button>
      )}
      <Button onClick={() => setOpen(true)}>{t(isGm ? 'proposals.review' : 'common.edit')}</Button>
      {open &&
        (isGm ? (
          <Review proposal={proposal} onClose={close} />
        ) : (
          <BuildDialog
            side="party"
            draftName={`proposal/${id}`}
            proposal={proposal}
            onDone={close}
            onClose={close}
          />
        ))}
    </div>
  );
}

/** Sheets that break the limits, for the GM to rule on and for their players to follow. */
export function Proposals() {
  return Object.values(useView((view) => view.proposals)).map((proposal) => (
    <Proposal key={proposal.id} proposal={proposal} />
  ));
}
