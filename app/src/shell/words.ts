import type { Words } from '@volya/text';
import { createContext, use } from 'react';

export const WordsContext = createContext<Words | null>(null);

export function useWords(): Words {
  const words = use(WordsContext);
  if (!words) throw new Error('useWords needs the providers above it.');
  return words;
}
