import { useEffect, useEffectEvent } from 'react';
import { useFocus } from '@/features/table/focus';

/** An action that keeps its own list of targets, such as a grenade. */
export interface Aim {
  ids: readonly string[];
  onTap(id: string): void;
}

/** Until `ids` is null, the table rings these in place of the actor's one target, and tells of taps on cards and tokens. */
export function useAiming(ids: readonly string[] | null, onTap: Aim['onTap']): void {
  const { setAim } = useFocus();
  const tapped = useEffectEvent(onTap);
  const key = ids && JSON.stringify(ids);
  useEffect(() => {
    if (key === null) return;
    setAim({ ids: JSON.parse(key) as string[], onTap: (id) => tapped(id) });
    return () => setAim(null);
  }, [key, setAim]);
}
