import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { LIMITS, type LogEntry } from '@volya/protocol';
import clsx from 'clsx';
import { useState } from 'react';
import { useCommand, useRoom } from '@/features/live/room';
import { useWords } from '@/shell/words';
import { FormDialog } from '@/ui/form-dialog';
import { useSteps } from './use-steps';
import { wordStep } from './word-step';

export function UndoList({ onClose }: { onClose(): void }) {
  const words = useWords();
  const { t } = words;
  const { connection, ui } = useRoom();
  const { send, busy, error } = useCommand({ inline: true });
  const steps = useSteps();
  const [toStepId, choose] = useState<string>();
  const count = steps.findIndex(({ id }) => id === toStepId) + 1;

  const ids = steps
    .flatMap(({ entryIds }) => entryIds.slice(0, 4))
    .slice(0, LIMITS.logPage)
    .join();
  const { data } = useQuery({
    queryKey: ['entries', ids],
    queryFn: () => connection.api<{ entries: LogEntry[] }>(`/entries?ids=${ids}`),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

  return (
    <FormDialog
      title={t('undo.list')}
      onClose={onClose}
      submit={count > 0 ? t('undo.confirm', { count }) : t('undo.button')}
      onSubmit={() => send({ type: 'undo', stepId: steps[0]?.id ?? '', toStepId }, onClose)}
      disabled={count === 0}
      busy={busy}
      error={error}
    >
      <p className="text-muted">{t(steps.length > 0 ? 'undo.hint' : 'undo.nothing')}</p>
      <ol className="flex flex-col gap-1">
        {steps.map((step, index) => {
          const { title, detail } = wordStep(words, ui.wording, step, data?.entries ?? []);
          return (
            <li key={step.id}>
              <button
                type="button"
                aria-pressed={index < count}
                onClick={() => choose(step.id)}
                className={clsx(
                  'min-h-tap w-full rounded-lg border px-3 py-1.5 text-left hover:border-edge',
                  index < count ? 'border-accent line-through' : 'bg-card',
                )}
              >
                {title}
                <span className="block text-xs text-muted">{detail}</span>
              </button>
            </li>
          );
        })}
      </ol>
    </FormDialog>
  );
}
