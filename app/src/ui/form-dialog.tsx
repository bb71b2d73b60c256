import { type ComponentProps, type ReactNode, useId } from 'react';
import { Button } from './button';
import { Dialog } from './dialog';
import { Problem } from './field';

interface FormDialogProps extends Omit<ComponentProps<typeof Dialog>, 'footer'> {
  submit: string;
  onSubmit(): void;
  busy?: boolean;
  disabled?: boolean;
  /** Why the last try was refused. The form stays as it was typed. */
  error?: string | null;
  /** Submitting now is allowed, but is not what is expected. */
  reluctant?: boolean;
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
  aside,
  children,
  ...dialog
}: FormDialogProps) {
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
    <Dialog guarded footer={footer} {...dialog}>
      <form
        id={formId}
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
    </Dialog>
  );
}
