import { LIMITS } from '@volya/protocol';
import { Refusal, refuse } from '@volya/rules/core';
import type { Sharp } from 'sharp';
import { isPicture, isWhole } from './formats';

const PORTRAIT_SIDE = 320;
const ILLUSTRATION_SIDE = 2000;

export interface Encoded {
  bytes: Buffer;
  width: number;
  height: number;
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

export const shrunkTo = (picture: Sharp, side: number): Sharp =>
  picture.resize(side, side, { fit: 'inside', withoutEnlargement: true });

export const encodePortrait = (bytes: Buffer): Promise<Encoded> =>
  withPicture(bytes, (picture) =>
    asWebp(picture.resize(PORTRAIT_SIDE, PORTRAIT_SIDE, { fit: 'cover', position: 'attention' })),
  );

export const encodeIllustration = (bytes: Buffer): Promise<Encoded> =>
  withPicture(bytes, (picture) => asWebp(shrunkTo(picture, ILLUSTRATION_SIDE)));
