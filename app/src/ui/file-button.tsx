import { useRef } from 'react';
import { Button, type ButtonProps } from './button';

export const PICTURE_TYPES = 'image/png,image/jpeg,image/webp';

export function FileButton({
  accept,
  onFile,
  ...button
}: ButtonProps & { accept?: string; onFile(file: File): void }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button onClick={() => input.current?.click()} {...button} />
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Or choosing the same file again, once it is mended, would do nothing.
          target.value = '';
          if (file) onFile(file);
        }}
      />
    </>
  );
}
