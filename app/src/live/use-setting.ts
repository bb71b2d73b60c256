import type { Intent } from '@volya/protocol';
import { useState } from 'react';
import { useCommand } from './room';

/** The view is drawn a moment after the answer that goes with it. */
const SETTLE_MS = 50;

/** For when a command is answered: drops what stood in for its outcome, once the view shows that. */
export const afterView = (drop: () => unknown) => () => void setTimeout(drop, SETTLE_MS);

/** A value of the room's that shows as set at once, so that each of several quick clicks starts from the last. */
export function useSetting<Value>(saved: Value, setting: (value: Value) => Intent) {
  const { send } = useCommand();
  const [wanted, setWanted] = useState<{ value: Value } | null>(null);
  function set(value: Value): void {
    const wish = { value };
    const settle = afterView(() => setWanted((latest) => (latest === wish ? null : latest)));
    setWanted(wish);
    send(setting(value), settle, settle);
  }
  return [wanted ? wanted.value : saved, set] as const;
}
