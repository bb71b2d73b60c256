import type { ReactNode } from 'react';
import { wordError } from '@/shell/api';
import { useWords } from '@/shell/words';
import { Problem } from './field';
import { Progress } from './progress';

/** A query's answer, or meanwhile that it is coming, or why it is not. */
export function Awaited<Data>({
  query: { data, error },
  children,
}: {
  query: { data: Data | undefined; error: unknown };
  children(data: Data): ReactNode;
}) {
  const words = useWords();
  if (error) return <Problem>{wordError(words, error)}</Problem>;
  return data === undefined ? <Progress label={words.t('common.loading')} /> : children(data);
}
