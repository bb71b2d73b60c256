import clsx from 'clsx';
import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import { useWords } from '@/shell/words';
import { Button, IconButton } from './button';

const WIDTHS = {
  narrow: 'sm:max-w-md',
  wide: 'sm:max-w-2xl',
  full: 'sm:max-w-5xl',
  screen: '',
  /** As tall as it can be, for something that lays itself out. */
  workspace: 'h-dvh max-h-dvh! sm:h-[calc(100dvh-2rem)]',
};

interface DialogProps {
  title: string;
  onClose(): void;
  width?: keyof typeof WIDTHS;
  /** Stays in view while the rest scrolls. */
  footer?: ReactNode;
  /** Holds something typed, so a stray click outside does not close it. */
  guarded?: boolean;
  children: ReactNode;
}

/** Open for as long as it is mounted: a sheet from the bottom on a phone, centred elsewhere. */
export function Dialog({ title, onClose, width = 'narrow', footer, guarded, children }: DialogProps) {
  const { t } = useWords();
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // With a keyboard at hand a form starts in its first text, or Enter would press Close.
    const first = matchMedia('(pointer: fine)').matches
      ? dialog?.querySelector('form :is(input, select, textarea)')
      : null;
    const text = first instanceof HTMLInputElement && first.type === 'text' ? first : null;
    (dialog?.querySelector<HTMLElement>('[data-autofocus]') ?? text)?.focus();
    // Closing it before it leaves the page returns the focus to whatever opened it.
    return () => dialog?.close();
  }, []);

  // In the body, or it would take on the invisibility of a phone's hidden panel.
  return createPortal(
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A file picker's cancel bubbles up to here, as does a nested dialog's.
        if (event.target !== ref.current) return;
        event.preventDefault();
        onClose();
      }}
      // Left to itself, Chromium closes a dialog at the second Esc in a row, whatever its `cancel` says.
      onKeyDown={(event) => {
        if (event.key !== 'Escape' || event.defaultPrevented || event.nativeEvent.isComposing) return;
        event.preventDefault();
        onClose();
      }}
      onMouseDown={(event) => !guarded && event.detail < 2 && event.target === ref.current && onClose()}
      className={clsx(
        'mx-auto mt-auto max-h-[92dvh] w-full max-w-none animate-appear flex-col rounded-t-2xl border bg-panel text-left text-sm font-normal text-ink shadow-2xl',
        'backdrop:bg-[#000]/60 open:flex sm:my-auto sm:w-[calc(100%-2rem)] sm:rounded-2xl',
        WIDTHS[width],
      )}
    >
      <div className="flex items-center justify-between gap-2 py-2 pr-2 pl-4 sm:pl-5">
        <h2 id={titleId} className="min-w-0 font-display text-xl font-semibold">
          {title}
        </h2>
        <IconButton icon={X} label={t('common.close')} onClick={onClose} />
      </div>
      <div
        className={clsx(
          'relative flex min-h-0 flex-col',
          width === 'workspace' ? 'grow border-t' : 'gap-4 overflow-y-auto px-4 pt-1 pb-5 *:shrink-0 sm:px-5',
        )}
      >
        {children}
      </div>
      {footer && (
        <div className="flex flex-wrap items-center justify-end gap-2 border-t px-4 py-3 sm:px-5">
          {footer}
        </div>
      )}
    </dialog>,
    document.body,
  );
}

interface ConfirmProps {
  title: string;
  action: string;
  /** A choice that goes with it. */
  option?: ReactNode;
  onConfirm(): void;
  onClose(): void;
  children: ReactNode;
}

export function Confirm({ title, action, option, onConfirm, onClose, children }: ConfirmProps) {
  const { t } = useWords();
  const footer = (
    <>
      <Button onClick={onClose}>{t('common.cancel')}</Button>
      <Button tone="danger" onClick={onConfirm}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      <p className="text-muted">{children}</p>
      {option}
    </Dialog>
  );
}
