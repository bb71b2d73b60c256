const END_OF_JPEG = Buffer.from([0xff, 0xd9]);
const START_OF_SCAN = 0xda;

export const isWebp = (bytes: Buffer): boolean => /^RIFF.{4}WEBP$/s.test(bytes.toString('latin1', 0, 12));

/** By content. Whatever else the decoder could read, such as SVG, never reaches it. */
export function isPicture(bytes: Buffer): boolean {
  const head = bytes.toString('latin1', 0, 12);
  return head.startsWith('\x89PNG\r\n\x1a\n') || head.startsWith('\xff\xd8\xff') || isWebp(bytes);
}

/** The segments before the scan are stepped over, since one may hold a thumbnail with an end of its own. */
function isWholeJpeg(bytes: Buffer): boolean {
  let at = 2;
  while (at + 4 <= bytes.length && bytes[at] === 0xff && bytes[at + 1] !== START_OF_SCAN)
    at += bytes[at + 1] === 0xff ? 1 : 2 + bytes.readUInt16BE(at + 2);
  return bytes.includes(END_OF_JPEG, at);
}

/** Whether a PNG, JPEG or WebP reaches its own end, which the decoder would find out only by getting there. */
export function isWhole(bytes: Buffer): boolean {
  if (bytes[0] === 0xff) return isWholeJpeg(bytes);
  return bytes[0] === 0x89
    ? bytes.lastIndexOf('IEND\xaeB`\x82', undefined, 'latin1') !== -1
    : bytes.readUInt32LE(4) + 8 <= bytes.length;
}
