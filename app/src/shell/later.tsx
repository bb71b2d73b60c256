import { type ComponentType, lazy, Suspense } from 'react';

/** A component whose code is fetched when it is first shown, so that a player's phone never loads the GM's tools. */
export function later<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const Lazy = lazy(async () => ({ default: await load() }));
  return (props: Props) => (
    <Suspense>
      <Lazy {...props} />
    </Suspense>
  );
}
