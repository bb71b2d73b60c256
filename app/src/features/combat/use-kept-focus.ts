import { useEffect, useRef } from 'react';

/** When the control in focus is removed or disabled, as a turn's buttons are once used, focus goes to their container. */
export function useKeptFocus<Container extends HTMLElement>() {
  const ref = useRef<Container>(null);
  useEffect(() => {
    const container = ref.current;
    if (!container) return;
    let held: Element | null = null;
    const onFocus = () => {
      held = container.contains(document.activeElement) ? document.activeElement : null;
    };
    const observer = new MutationObserver(() => {
      const isLost = held && (!held.isConnected || held.matches(':disabled'));
      if (isLost && [held, document.body].includes(document.activeElement))
        container.focus({ preventScroll: true });
    });
    document.addEventListener('focusin', onFocus);
    observer.observe(container, { subtree: true, childList: true, attributeFilter: ['disabled'] });
    return () => {
      document.removeEventListener('focusin', onFocus);
      observer.disconnect();
    };
  }, []);
  return ref;
}
