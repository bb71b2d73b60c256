import * as z from 'zod';
import { TerminalError } from './terminal-error';

const urlWith = (protocol: RegExp) => z.url({ protocol, hostname: /^/ });
const wholeNumber = (min: number, max: number) =>
  z.string().regex(/^\d+$/).transform(Number).pipe(z.int().min(min).max(max));
const origin = urlWith(/^https?$/)
  .transform((url) => new URL(url))
  .refine((url) => url.href === `${url.origin}/`)
  .transform((url) => url.origin);
const commaList = z.string().transform((list) => list.split(/[\s,]+/).filter(Boolean));
const proxy = z.union([
  z.ipv4(),
  z.ipv6(),
  z.cidrv4(),
  z.cidrv6(),
  z.enum(['loopback', 'linklocal', 'uniquelocal']),
]);

/** Each setting's variable, its check, how to say what it should be, and what it is for. */
export const SETTINGS = {
  port: {
    variable: 'PORT',
    schema: wholeNumber(0, 65535).default(3000),
    expected: 'a whole number from 0 to 65535',
    help: 'The port for the pages, the API and the sockets (3000)',
  },
  host: {
    variable: 'HOST',
    schema: z
      .string()
      .regex(/^[\w.:%-]+$/)
      .optional(),
    expected: 'an address of this machine, such as 127.0.0.1',
    help: 'The address to listen on (every interface)',
  },
  dataDir: {
    variable: 'DATA_DIR',
    schema: z.string().default('./volya-data'),
    expected: 'a folder',
    help: "The embedded database's folder (./volya-data)",
  },
  databaseUrl: {
    variable: 'DATABASE_URL',
    // The rest is for the driver to judge, since it takes what is no URL: several hosts, or a socket.
    schema: z
      .string()
      .regex(/^postgres(ql)?:\/\//)
      .optional(),
    expected: 'an address such as postgres://user:password@localhost/volya',
    help: 'Use this Postgres in place of the embedded database',
  },
  redisUrl: {
    variable: 'REDIS_URL',
    schema: urlWith(/^rediss?$/).optional(),
    expected: 'an address such as redis://localhost:6379',
    help: 'The Redis that joins several nodes on one Postgres',
  },
  publicUrl: {
    variable: 'PUBLIC_URL',
    schema: origin.optional(),
    expected: 'an address with no path, such as https://volya.example.org',
    help: 'The address to put in invite links',
  },
  trustProxy: {
    variable: 'TRUST_PROXY',
    schema: commaList.pipe(z.array(proxy)).optional(),
    expected: 'a list of addresses or ranges, such as loopback,10.0.0.0/8',
    help: 'The proxies whose X-Forwarded-For is believed',
  },
  share: {
    variable: 'SHARE',
    schema: z
      .string()
      .regex(/^\w[\w.@+:-]*$/)
      .optional(),
    expected: 'cloudflared, or a host for ssh such as nokey@localhost.run',
    help: 'Open a tunnel from the internet: by cloudflared, or by ssh to the [user@]host[:port] that follows',
  },
  shareRemote: {
    variable: 'SHARE_REMOTE',
    schema: z
      .string()
      .regex(/^([\w.-]+:)?\d+$/)
      .default('80'),
    expected: 'a port, or a name and a port such as myname:80',
    help: 'What ssh asks that host to forward (80)',
  },
  outboundAllow: {
    variable: 'OUTBOUND_ALLOW',
    schema: commaList.pipe(z.array(origin)).default([]),
    expected: 'a list of addresses with no path, such as https://push.example.org',
    help: 'More origins that notices and mirrors may be sent to',
  },
  roomPassword: {
    variable: 'ROOM_PASSWORD',
    schema: z.string().optional(),
    expected: 'a password',
    help: 'Ask for this before making or importing a room',
  },
  maxRoomMb: {
    variable: 'MAX_ROOM_MB',
    schema: wholeNumber(1, 1_000_000).default(1000),
    expected: 'a whole number of megabytes',
    help: 'How much one room may store (1000)',
  },
  backups: {
    variable: 'BACKUPS',
    schema: wholeNumber(0, 1000).default(3),
    expected: 'a whole number from 0 to 1000',
    help: 'How many daily backups of the embedded database to keep (3)',
  },
  rateLimits: {
    variable: 'RATE_LIMITS',
    schema: z.enum(['on', 'off']).default('on'),
    expected: 'on or off',
    help: 'on or off; off is for benchmarks (on)',
  },
  logLevel: {
    variable: 'LOG_LEVEL',
    schema: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
    expected: 'debug, info, warn, error or silent',
    help: 'debug, info, warn, error or silent (info)',
  },
  metricsToken: {
    variable: 'METRICS_TOKEN',
    schema: z.string().regex(/^\S+$/).optional(),
    expected: 'a token with no spaces',
    help: 'Serve Prometheus metrics at /metrics to this bearer token',
  },
} as const;

export type Settings = { [Name in keyof typeof SETTINGS]: z.output<(typeof SETTINGS)[Name]['schema']> };

/** A variable that is empty counts as unset. A bad value is not repeated back, since it may hold a password. */
export function readSettings(environment: Record<string, string | undefined>): Settings {
  const entries = Object.entries(SETTINGS).map(([name, { variable, schema, expected }]) => {
    const result = schema.safeParse(environment[variable]?.trim() || undefined);
    if (!result.success) throw new TerminalError(`${variable} must be ${expected}.`);
    return [name, result.data];
  });
  const settings = Object.fromEntries(entries) as Settings;
  if (settings.redisUrl && !settings.databaseUrl)
    throw new TerminalError(
      'REDIS_URL needs DATABASE_URL too, since nodes cannot share the embedded database.',
    );
  return settings;
}
