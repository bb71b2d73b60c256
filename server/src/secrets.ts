import { createHash, randomBytes } from 'node:crypto';

/** A token or an invite. */
export const newSecret = (): string => randomBytes(18).toString('base64url');

export const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('base64url');

/** Hashes are compared, so that the time taken says nothing of how near a guess was. */
export const isSameSecret = (given: string, secret: string): boolean => hashOf(given) === hashOf(secret);
