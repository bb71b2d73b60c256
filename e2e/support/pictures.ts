import sharp from 'sharp';

/** A PNG with something in it, since a plain colour would look the same as no picture. */
export const drawing = (width, height) =>
  sharp(
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 100 100" preserveAspectRatio="none">
        <rect width="100" height="100" fill="#57704a"/><circle cx="50" cy="42" r="20" fill="#d9b38c"/><path d="M15 100q35-65 70 0z" fill="#7a3b2e"/>
      </svg>`,
    ),
  )
    .png()
    .toBuffer();
