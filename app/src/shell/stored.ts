import { useSyncExternalStore } from 'react';

/** A value that this browser remembers. It still works, for the life of the page, where storage is forbidden. */
export interface Stored<Value> {
  get(): Value;
  /** False if it will not outlast the page. */
  set(value: Value): boolean;
  subscribe(listener: () => void): () => void;
}

/** `read` makes a good value of whatever is found, or of nothing. */
export function stored<Value>(
  name: string,
  read: (found: unknown) => Value,
  storage: () => Storage = () => localStorage,
): Stored<Value> {
  const key = `volya.${name}`;
  const listeners = new Set<() => void>();
  let cache: { text: string | null; value: Value } | undefined;

  function storedText(): string | null {
    try {
      return storage().getItem(key);
    } catch {
      return null;
    }
  }

  function parse(text: string | null): unknown {
    try {
      return JSON.parse(text ?? '');
    } catch {
      return undefined;
    }
  }

  return {
    get() {
      const text = storedText();
      if (cache?.text !== text) cache = { text, value: read(parse(text)) };
      return cache.value;
    },
    set(value) {
      let isKept = true;
      try {
        storage().setItem(key, JSON.stringify(value));
      } catch {
        isKept = false;
      }
      cache = { text: storedText(), value };
      for (const listener of listeners) listener();
      return isKept;
    },
    subscribe(listener) {
      listeners.add(listener);
      addEventListener('storage', listener);
      return () => {
        listeners.delete(listener);
        removeEventListener('storage', listener);
      };
    },
  };
}

export const storedList = <Item>(name: string, storage?: () => Storage): Stored<Item[]> =>
  stored(name, (found) => (Array.isArray(found) ? found : []), storage);

export const useStored = <Value>(value: Stored<Value>): Value =>
  useSyncExternalStore(value.subscribe, value.get, value.get);
