import { Check, Copy } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useWords } from '@/shell/words';
import { Button, type ButtonProps } from './button';

/** `navigator.clipboard` is missing on plain HTTP, so the old command stands behind it. */
async function copyText(text: string, near: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const field = Object.assign(document.createElement('textarea'), {
      value: text,
      readOnly: true,
      className: 'sr-only',
    });
    // Beside the button, since all that is outside an open dialog is inert.
    near.after(field);
    field.select();
    const copied = document.execCommand('copy');
    field.remove();
    near.focus();
    return copied;
  }
}

export function CopyButton({
  text,
  iconOnly,
  children,
  ...rest
}: ButtonProps & { text: string; iconOnly?: boolean }) {
  const { t } = useWords();
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), 2000);
    return () => clearTimeout(timer);
  }, [copied]);
  return (
    <Button
      onClick={async (event) => setCopied(await copyText(text, event.currentTarget))}
      {...rest}
      icon={copied ? Check : (rest.icon ?? Copy)}
    >
      <span aria-live="polite" className={iconOnly ? 'sr-only' : undefined}>
        {copied ? t('common.copied') : (children ?? t('common.copy'))}
      </span>
    </Button>
  );
}
