import { type ComponentProps, type ReactNode, useId, useState } from 'react';
import { useWords } from '@/shell/words';
import { Button } from './button';
import { Confirm, Dialog } from './dialog';
import { Problem } from './problem';

interface FormDialogProps extends Omit<ComponentProps<typeof Dialog>, 'footer'> {
  submit: string;
  onSubmit(): void;
  busy?: boolean;
  disabled?: boolean;
  /** Why the last try was refused. The form stays as it was typed. */
  error?: string | null;
  /** Submitting now is allowed, but is not what is expected. */
  reluctant?: boolean;
  /** Closing would lose work. Typing makes it so by itself. */
  dirty?: boolean;
  /** Beside the submit button. */
  aside?: ReactNode;
}

export function FormDialog({
  submit,
  onSubmit,
  busy,
  disabled,
  error,
  reluctant,
  dirty,
  aside,
  children,
  onClose,
  ...dialog
}: FormDialogProps) {
  const { t } = useWords();
  const [typed, setTyped] = useState(false);
  const [leaving, setLeaving] = useState(false);
  const formId = useId();
  const footer = (
    <>
      {error && (
        <div className="w-full">
          <Problem>{error}</Problem>
        </div>
      )}
      {aside && <div className="mr-auto min-w-0 grow basis-64">{aside}</div>}
      <Button
        type="submit"
        form={formId}
        tone={reluctant ? 'plain' : 'primary'}
        className="px-6 max-sm:grow"
        busy={busy}
        disabled={disabled}
      >
        {submit}
      </Button>
    </>
  );
  return (
    <Dialog
      guarded
      onClose={() => (dirty || typed ? setLeaving(true) : onClose())}
      footer={footer}
      {...dialog}
    >
      <form
        id={formId}
        onInput={({ target }) => (target as Element).matches('textarea, input:not([type])') && setTyped(true)}
        className="flex flex-col gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          // React passes it up through the portal to any form that opened this one.
          event.stopPropagation();
          if (!busy) onSubmit();
        }}
      >
        {children}
      </form>
      {leaving && (
        <Confirm
          title={t('builder.discardTitle')}
          action={t('builder.discard')}
          onConfirm={onClose}
          onClose={() => setLeaving(false)}
        >
          {t('builder.discardWarning')}
        </Confirm>
      )}
    </Dialog>
  );
}
