import { inMegabytes } from '@volya/protocol';
import { refuse } from '@volya/rules/core';

/** Spares sending or reading a file that would be refused anyway. */
export function requireSize(file: Blob, maxBytes: number): void {
  if (file.size > maxBytes) refuse('fileTooLarge', { megabytes: inMegabytes(maxBytes) });
}

/** Saves a file under a user's name for it, less only what no file system allows. */
export function download(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name.replace(/[\\/:*?"<>|]/g, '_') }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function toBase64(blob: Blob): Promise<string> {
  return btoa(
    Array.from(new Uint8Array(await blob.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(''),
  );
}

export const fromBase64 = (text: string): Blob =>
  new Blob([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))]);
