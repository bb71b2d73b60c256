import { useState } from 'react';
import { useStored } from '@/shell/stored';
import type { Draft } from '@/ui/form-dialog';
import { KEPT } from './kept';
import { useRoom } from './room';

/** Drafts that one dialog has just made for the next, which are no news to the user. */
const handedOver = new WeakSet<object>();

/** Tells apart what one browser keeps for each of its seats. */
export function useSeatKey(): string {
  const { connection, viewer } = useRoom();

  return `${connection.roomId}/${viewer.memberId}${connection.eyes ? '/viewed' : ''}`;
}

/** The unsent work that this browser keeps under a name. Keeping `undefined` drops it. */
export function useKept<Value extends object>(name: string, kind: keyof typeof KEPT = 'drafts') {
  const { list, most } = KEPT[kind];
  const key = `${useSeatKey()}/${name}`;
  function keep(value: Value | undefined): void {
    const others = list.get().filter(([each]) => each !== key);
    list.set(value === undefined ? others : [...others.slice(1 - most), [key, value]]);
  }
  return {
    get: () => list.get().find(([each]) => each === key)?.[1] as Value | undefined,
    keep,
    handOver(value: Value): void {
      handedOver.add(value);
      keep(value);
    },
  };
}

/** The drafts whose names start so, oldest first. */
export function useDraftsUnder<Value>(prefix: string): { name: string; value: Value }[] {
  const seat = `${useSeatKey()}/`;
  return useStored(KEPT.drafts.list).flatMap(([key, value]) =>
    key.startsWith(seat + prefix) ? { name: key.slice(seat.length), value: value as Value } : [],
  );
}

/** A form's state, which outlives a reload, Back and a closed tab until it is sent or discarded. */
export function useDraft<Value extends object>(name: string, initial: Value) {
  const kept = useKept<Value>(name);
  const [state, setState] = useState(() => ({
    value: kept.get() ?? initial,
    restored: kept.get() !== undefined && !handedOver.has(kept.get() as Value),
  }));
  function edit(part: Partial<Value>): void {
    const value = { ...(kept.get() ?? state.value), ...part };
    kept.keep(value);
    setState({ ...state, value });
  }
  const draft: Draft = {
    dirty: kept.get() !== undefined,
    restored: state.restored,
    discard: () => kept.keep(undefined),
    startOver() {
      kept.keep(undefined);
      setState({ value: initial, restored: false });
    },
  };
  return [state.value, edit, draft] as const;
}
