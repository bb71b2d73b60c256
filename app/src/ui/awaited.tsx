import type { ReactNode } from 'react';
import { useWords } from '@/shell/words';
import { Failure } from './problem';
import { Progress } from './progress';

/** That an answer is coming, or why it is not. */
export function Unanswered({ error }: { error: unknown }) {
  const { t } = useWords();
  return error ? <Failure error={error} /> : <Progress label={t('common.loading')} />;
}

export function Awaited<Data>({
  query: { data, error },
  children,
}: {
  query: { data: Data | undefined; error: unknown };
  children(data: Data): ReactNode;
}) {
  return error || data === undefined ? <Unanswered error={error} /> : children(data);
}
