import { CircleAlert } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';

const SHOWN_MS = 6000;
const events = new EventTarget();

/** Says why something did not work. */
export const toast = (message: string): void =>
  void events.dispatchEvent(new CustomEvent('toast', { detail: message }));

export function Toaster() {
  const ref = useRef<HTMLDivElement>(null);
  const [shown, setShown] = useState<{ message: string } | null>(null);

  useEffect(() => {
    const show = (event: Event) => setShown({ message: (event as CustomEvent<string>).detail });
    events.addEventListener('toast', show);
    return () => events.removeEventListener('toast', show);
  }, []);

  useEffect(() => {
    if (!shown) return;
    // A popover opened last is drawn over any open dialog, which no z-index is.
    const element = ref.current;
    element?.showPopover?.();
    const timer = setTimeout(() => setShown(null), SHOWN_MS);
    return () => {
      clearTimeout(timer);
      if (element?.isConnected) element.hidePopover?.();
    };
  }, [shown]);

  return (
    shown && (
      <div
        ref={ref}
        popover="manual"
        role="alert"
        className="pointer-events-none fixed inset-x-3 top-3 bottom-auto mx-auto flex w-fit max-w-[min(32rem,100%-1.5rem)] animate-appear items-center gap-2.5 rounded-xl border border-heart bg-card px-4 py-3 text-ink shadow-2xl"
      >
        <CircleAlert aria-hidden className="size-5 shrink-0 text-heart" />
        {shown.message}
      </div>
    )
  );
}
