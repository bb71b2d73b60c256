import type { Figure } from '@volya/rules/core';
import type { GameFile } from '@volya/rules/homebrew/file/schema';
import type { HomebrewPlay } from '@volya/rules/homebrew/play/play';
import type { Homebrew } from '@volya/rules/homebrew/schemas';
import { type Difference, differencesFor } from '@volya/rules/homebrew/sheet/difference';
import type { Words } from '@volya/text';
import { wordValue } from '@volya/text/homebrew/wording';
import { useState } from 'react';
import { uiUnder, useGameUi } from '@/kit/game-ui';
import { useAttending, useCommand, useIsFighting, useView } from '@/live/room';
import { useKept } from '@/live/use-draft';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { Confirm, Dialog } from '@/ui/dialog';
import { FormDialog } from '@/ui/form-dialog';
import { Problem } from '@/ui/problem';
import { WithWords } from '@/ui/with-words';
import { Editor } from './editor';

function wordDifference(words: Words, difference: Difference): string {
  const { t, label } = words;
  if (!('name' in difference)) return t(`editor.review.${difference.kind}`);
  const name = label(difference.name);
  if (difference.kind !== 'value') return t(`editor.review.${difference.kind}`, { name });
  const [from = '', to = ''] = [difference.from, difference.to].map((value) =>
    value === undefined ? '' : wordValue(words, value) || '—',
  );
  return !from
    ? t('editor.review.gains', { name, to })
    : !to
      ? t('editor.review.loses', { name, from })
      : `${name}: ${from} → ${to}`;
}

/** What the new rules would do to each character, wherever they are. */
function Review({
  file,
  isBehind,
  onDone,
  onClose,
}: {
  file: GameFile;
  isBehind: boolean;
  onDone(): void;
  onClose(): void;
}) {
  const words = useWords();
  const { t, label } = words;
  const ui = useGameUi();
  const { send, busy, error } = useCommand({ inline: true });
  const inFight = useIsFighting();
  const { characters, directory, sheets, status, habits, definition } = useView(
    ({ characters, directory, sheets, status, habits, definition }) => ({
      characters,
      directory,
      sheets,
      status,
      habits,
      definition,
    }),
  );
  useAttending(...Object.keys(directory));
  const [earlier, later] = [ui.game, uiUnder(ui, file).game] as [HomebrewPlay, HomebrewPlay];
  const changed = Object.values(characters).flatMap(({ id, name, statless }) => {
    const figure = {
      id,
      side: 'party',
      sheet: sheets[id],
      vitals: status[id]?.vitals,
      habits: habits[id],
    } as Figure<Homebrew>;
    const lines =
      statless || !figure.vitals
        ? []
        : differencesFor(figure, earlier, later).map((each) => wordDifference(words, each));
    return lines.length > 0 ? { id, name, lines } : [];
  });

  return (
    <FormDialog
      title={t('editor.review.title')}
      width="wide"
      onClose={onClose}
      submit={t('editor.review.apply')}
      onSubmit={() => send({ type: 'game.change', definition: file, was: definition.main?.version }, onDone)}
      disabled={inFight}
      reluctant={isBehind}
      busy={busy}
      error={inFight ? t('refusals.notDuringFight') : error}
      aside={inFight && <Button onClick={() => send({ type: 'fight.end' })}>{t('fight.end')}</Button>}
    >
      {isBehind && <Problem>{t('editor.review.behind')}</Problem>}
      <p className="text-muted">{t(changed.length > 0 ? 'editor.review.hint' : 'editor.review.nobody')}</p>
      {changed.map(({ id, name, lines }) => (
        <section key={id} aria-label={label(name)} className="rounded-xl border bg-card px-3 py-2">
          <h3 className="font-display text-base font-semibold">{label(name)}</h3>
          <ul className="text-muted">
            {lines.map((line, index) => (
              <li key={index}>{line}</li>
            ))}
          </ul>
        </section>
      ))}
    </FormDialog>
  );
}

function Editing({ onClose }: { onClose(): void }) {
  const { t } = useWords();
  const ui = useGameUi();
  const { file, version } = useView((view) => view.definition.main) ?? {};
  /** `from` is the version of the rules that it began from. */
  const kept = useKept<{ written: GameFile; from: string | undefined }>('game');
  const [begun, setBegun] = useState(() => ({
    written: file as GameFile,
    from: version,
    ...kept.get(),
    count: 0,
  }));
  const [step, setStep] = useState<GameFile | 'discarding'>();

  return (
    <Dialog guarded title={t('menu.editGame')} width="workspace" onClose={onClose}>
      <Editor
        key={begun.count}
        start={begun.written}
        onChange={(written) => kept.keep({ written, from: begun.from })}
        uiOf={(draft) => uiUnder(ui, draft)}
        finish={(edited, seek) =>
          kept.get() && (
            <>
              <Button tone="quiet" className="px-2" onClick={() => setStep('discarding')}>
                {t('builder.discard')}
              </Button>
              <Button tone={edited ? 'primary' : 'plain'} onClick={() => (edited ? setStep(edited) : seek())}>
                {t('editor.review.open')}
              </Button>
            </>
          )
        }
      />
      {step === 'discarding' && (
        <Confirm
          title={t('editor.discardTitle')}
          action={t('builder.discard')}
          onConfirm={() => {
            kept.keep(undefined);
            setBegun({ written: file as GameFile, from: version, count: begun.count + 1 });
            setStep(undefined);
          }}
          onClose={() => setStep(undefined)}
        >
          {t('builder.discardWarning')}
        </Confirm>
      )}
      {typeof step === 'object' && (
        <Review
          file={step}
          isBehind={begun.from !== version}
          onDone={() => {
            kept.keep(undefined);
            onClose();
          }}
          onClose={() => setStep(undefined)}
        />
      )}
    </Dialog>
  );
}

/** A room's own rules. What is typed stays in this browser until it is applied or discarded. */
export const RoomEditor = (props: { onClose(): void }) => (
  <WithWords parts={['editor']}>
    <Editing {...props} />
  </WithWords>
);
