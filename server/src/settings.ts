import * as z from 'zod';
import { StartupError } from './startup-error';

const urlWith = (protocol: RegExp) => z.url({ protocol, hostname: /^/ });

/** Each setting's variable, its check, and how to say what it should be. */
const SETTINGS = {
  port: {
    variable: 'PORT',
    schema: z.string().regex(/^\d+$/).transform(Number).pipe(z.int().max(65535)).default(3000),
    expected: 'a whole number from 0 to 65535',
  },
  host: {
    variable: 'HOST',
    schema: z
      .string()
      .regex(/^[\w.:%-]+$/)
      .optional(),
    expected: 'an address of this machine, such as 127.0.0.1',
  },
  dataDir: { variable: 'DATA_DIR', schema: z.string().default('./volya-data'), expected: 'a folder' },
  databaseUrl: {
    variable: 'DATABASE_URL',
    schema: urlWith(/^postgres(ql)?$/).optional(),
    expected: 'an address such as postgres://user:password@localhost/volya',
  },
  publicUrl: {
    variable: 'PUBLIC_URL',
    schema: urlWith(/^https?$/)
      .transform((url) => new URL(url))
      .refine((url) => url.href === `${url.origin}/`)
      .transform((url) => url.origin)
      .optional(),
    expected: 'an address with no path, such as https://volya.example.org',
  },
  maxRoomMb: {
    variable: 'MAX_ROOM_MB',
    schema: z.string().regex(/^\d+$/).transform(Number).pipe(z.int().min(1)).default(500),
    expected: 'a whole number of megabytes',
  },
} as const;

export type Settings = { [Name in keyof typeof SETTINGS]: z.output<(typeof SETTINGS)[Name]['schema']> };

/** A variable that is empty counts as unset. A bad value is not repeated back, since it may hold a password. */
export function readSettings(environment: Record<string, string | undefined>): Settings {
  const entries = Object.entries(SETTINGS).map(([name, { variable, schema, expected }]) => {
    const result = schema.safeParse(environment[variable]?.trim() || undefined);
    if (!result.success) throw new StartupError(`${variable} must be ${expected}.`);
    return [name, result.data];
  });
  return Object.fromEntries(entries) as Settings;
}
