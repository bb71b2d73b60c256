import type { ReactNode } from 'react';
import { encode } from 'uqr';
import { useWords } from '@/shell/words';
import { CopyButton } from './copy';

/** Always dark on white: not every scanner reads it inverted. */
function QrCode({ text, label }: { text: string; label: string }) {
  const { data, size } = encode(text, { border: 3 });
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className="size-44 self-center rounded-lg bg-[#fff]"
    >
      <path d={modules} fill="#000" />
    </svg>
  );
}

const LinkInput = ({ label, url }: { label: string; url: string }) => (
  <input
    readOnly
    aria-label={label}
    value={url}
    className="control"
    onFocus={(event) => event.target.select()}
  />
);

/** A link on one line, to be copied. */
export const LinkField = (link: { label: string; url: string }) => (
  <div className="flex gap-1.5">
    <LinkInput {...link} />
    <CopyButton className="shrink-0" text={link.url} />
  </div>
);

/** A link to hand to someone: as a QR code, as text, and on the clipboard. */
export function SharedLink({
  title,
  hint,
  url,
  children,
}: {
  title: string;
  hint: string;
  url: string;
  children?: ReactNode;
}) {
  const { t } = useWords();
  return (
    <section aria-label={title} className="flex min-w-0 flex-col gap-3 rounded-xl border bg-card p-4">
      <div className="grow">
        <h3 className="font-display text-lg font-semibold">{title}</h3>
        <p className="text-muted">{hint}</p>
      </div>
      <QrCode text={url} label={t('invite.qr', { link: title })} />
      <LinkInput label={title} url={url} />
      <CopyButton tone="primary" text={url} />
      {children}
    </section>
  );
}
