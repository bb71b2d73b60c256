import { MB } from '@volya/protocol';
import { refuse } from '@volya/rules/core';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import type { Settings } from '../settings';

/** So many in so many seconds, on each node. The first two go by address, and the rest by seat. */
export const RATES = {
  rooms: { points: 100, duration: 3600 },
  joins: { points: 600, duration: 600 },
  connections: { points: 120, duration: 60 },
  commands: { points: 400, duration: 10 },
  signals: { points: 600, duration: 10 },
  requests: { points: 600, duration: 10 },
  tiles: { points: 2000, duration: 10 },
  /** Uploads, searches, timelines, summaries, reports and exports. */
  heavy: { points: 120, duration: 60 },
  /** Of a mirror, for a room. */
  tests: { points: 6, duration: 60 },
  /** The rest are in bytes. These are of commits that are larger than play's. */
  written: { points: 8 * MB, duration: 300 },
  /** Of large views that were not asked for in parts. */
  joined: { points: 24 * MB, duration: 60 },
  /** Of messages on the socket, refused ones included. */
  received: { points: 8 * MB, duration: 10 },
} as const;

/** For a seat, at one time. The spectators of one address count as one. */
export const MAX_CONNECTIONS = { member: 20, spectators: 300 } as const;

type Rate = keyof typeof RATES;

/** Counts a use, and rejects with a refusal if the limit had been reached. So the use that crosses it still goes through. */
export type Spend = (what: Rate, who: string, amount?: number) => Promise<void> | undefined;

function refuseAs(what: Rate, { msBeforeNext }: RateLimiterRes): never {
  const { points } = RATES[what];
  return refuse('tooFast', {
    what,
    max: points >= MB ? points / MB : points,
    seconds: Math.ceil(msBeforeNext / 1000),
    minutes: Math.floor(msBeforeNext / 60_000) && Math.ceil(msBeforeNext / 60_000),
  });
}

export function rateLimits({ rateLimits: setting }: Pick<Settings, 'rateLimits'>): Spend {
  if (setting === 'off') return () => undefined;
  const limiters = new Map(Object.entries(RATES).map(([what, rate]) => [what, new RateLimiterMemory(rate)]));
  return async (what, who, amount = 1) => {
    const spent = await limiters.get(what)?.penalty(who, amount);
    if (spent && spent.consumedPoints - amount >= RATES[what].points) refuseAs(what, spent);
  };
}

/** An IPv6 customer has a whole /64 to pick addresses from. */
export function networkOf(ip: string): string {
  if (!ip.includes(':') || ip.includes('.')) return ip.replace(/^::ffff:/, '');
  const [head = [], tail = []] = ip.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16))
    .join(':');
}
