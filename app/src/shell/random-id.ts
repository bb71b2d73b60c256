/** `crypto.randomUUID` is missing on plain HTTP, which is how players on a home network connect. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );
