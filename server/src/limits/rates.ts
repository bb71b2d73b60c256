import { refuse } from '@volya/rules/core';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import type { Settings } from '../settings';

/** So many in so many seconds, on each node. The first two go by address, and the rest by seat. */
export const RATES = {
  rooms: { points: 100, duration: 3600 },
  joins: { points: 600, duration: 600 },
  connections: { points: 120, duration: 60 },
  commands: { points: 400, duration: 10 },
  signals: { points: 600, duration: 10 },
  requests: { points: 600, duration: 10 },
  /** Uploads, searches, timelines, summaries, reports and exports. */
  heavy: { points: 120, duration: 60 },
} as const;

/** Counts one use, and rejects with a refusal if that is one too many. */
export type Spend = (what: keyof typeof RATES, who: string) => Promise<void> | undefined;

export function rateLimits({ rateLimits: setting }: Pick<Settings, 'rateLimits'>): Spend {
  if (setting === 'off') return () => undefined;
  const limiters = new Map(Object.entries(RATES).map(([what, rate]) => [what, new RateLimiterMemory(rate)]));
  return async (what, who) => {
    try {
      await limiters.get(what)?.consume(who);
    } catch (over) {
      if (over instanceof RateLimiterRes)
        refuse('tooFast', {
          what,
          max: RATES[what].points,
          seconds: Math.ceil(over.msBeforeNext / 1000),
          minutes: Math.floor(over.msBeforeNext / 60_000) && Math.ceil(over.msBeforeNext / 60_000),
        });
      throw over;
    }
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
