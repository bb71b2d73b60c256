const MB = 1024 * 1024;

export const LIMITS = {
  /** One message on the socket. */
  messageBytes: MB / 2,
  chatLength: 4000,
  notesLength: 102_400,
  commandIdLength: 64,
  enemiesAtOnce: 20,
  logPage: 200,
  searchLength: 200,
  characterFileBytes: MB,
  pictureBytes: 15 * MB,
  pictureSide: 16_000,
} as const;

export const inMegabytes = (bytes: number): number => Math.round((10 * bytes) / MB) / 10;
