import { type ComponentType, type ReactNode, useEffect, useState } from 'react';

/**
 * A component whose code is fetched when it is first shown, so that a player's phone never loads the GM's tools.
 * Not `lazy`: React holds back what follows a suspense by 300 ms, which a table feels on every first click.
 */
export function later<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  meanwhile?: (props: Props) => ReactNode,
) {
  let loaded: { Component: ComponentType<Props> } | undefined;
  return function Later(props: Props) {
    const [ready, setReady] = useState(loaded);
    useEffect(() => {
      if (ready) return;
      load().then(
        (Component) => {
          loaded = { Component };
          setReady(loaded);
        },
        (error: unknown) =>
          setReady(() => {
            throw error;
          }),
      );
    }, [ready]);
    return ready ? <ready.Component {...props} /> : meanwhile?.(props);
  };
}
