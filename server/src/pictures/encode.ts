import { LIMITS } from '@volya/protocol';
import { Refusal, refuse } from '@volya/rules/core';
import type { Sharp } from 'sharp';
import { isWhole } from './whole';

const PORTRAIT_SIDE = 320;
const ILLUSTRATION_SIDE = 2000;

export interface Encoded {
  bytes: Buffer;
  width: number;
  height: number;
}

export const isWebp = (bytes: Buffer): boolean => /^RIFF.{4}WEBP$/s.test(bytes.toString('latin1', 0, 12));

/** By content. Whatever else the decoder could read, such as SVG, never reaches it. */
export function isPicture(bytes: Buffer): boolean {
  const head = bytes.toString('latin1', 0, 12);
  return head.startsWith('\x89PNG\r\n\x1a\n') || head.startsWith('\xff\xd8\xff') || isWebp(bytes);
}

/** Checks a picture by its header, then hands it over upright. Anything that the decoder trips on is a refusal. */
export async function withPicture<Result>(
  bytes: Buffer,
  work: (picture: Sharp, size: { width: number; height: number }) => Promise<Result>,
): Promise<Result> {
  if (!isPicture(bytes)) refuse('notAPicture');
  // Loaded on first use: most evenings nobody uploads anything.
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  try {
    const picture = sharp(bytes, { limitInputPixels: false, failOn: 'error' });
    const { width, height } = (await picture.metadata()).autoOrient;
    if (Math.max(width, height) > LIMITS.pictureSide)
      refuse('pictureTooWide', { width, height, max: LIMITS.pictureSide });
    if (!isWhole(bytes)) refuse('pictureDamaged');
    return await work(picture.autoOrient(), { width, height });
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('pictureDamaged');
  }
}

/** Always WebP, and with none of the original's metadata, such as where a photo was taken. */
export async function asWebp(picture: Sharp, effort = 2): Promise<Encoded> {
  const { data, info } = await picture.webp({ quality: 82, effort }).toBuffer({ resolveWithObject: true });
  return { bytes: data, width: info.width, height: info.height };
}

export const encodePortrait = (bytes: Buffer): Promise<Encoded> =>
  withPicture(bytes, (picture) =>
    asWebp(picture.resize(PORTRAIT_SIDE, PORTRAIT_SIDE, { fit: 'cover', position: 'attention' })),
  );

export const encodeIllustration = (bytes: Buffer): Promise<Encoded> =>
  withPicture(bytes, (picture) =>
    asWebp(picture.resize(ILLUSTRATION_SIDE, ILLUSTRATION_SIDE, { fit: 'inside', withoutEnlargement: true })),
  );
