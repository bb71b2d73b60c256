import { idSchema, type Locale } from '@volya/rules/core';
import * as z from 'zod';
import type { Wait } from './awaiting';
import { langSchema } from './common';
import type { GaugeChange, LogEntry } from './entries';

/** What a socket says of its reader. */
export const lookSchema = z.object({
  /** The table is before their eyes, so they are sent no notice. */
  looking: z.boolean(),
  /** The latest entry that they have read. */
  readId: idSchema.optional(),
  /** They have also seen all that has been answered or edited in the entries up to it. */
  caughtUp: z.boolean().optional(),
});
export type Look = z.infer<typeof lookSchema>;

/** What waits for a member in a room. */
export interface Unread {
  /** The first thing that the table needs of them. */
  call: Pick<Wait, 'kind' | 'since' | 'until'> | null;
  /** Of other people's entries, up to `LIMITS.unread`. */
  count: number;
  first: { id: string; at: number } | null;
  /** The server's clock, which deadlines go by. */
  now: number;
  /** What those entries did to their characters: the net change of each gauge, and the last few entries. */
  digest?: { changes: GaugeChange[]; entries: LogEntry[] };
}

export const unreadQuerySchema = z.object({ digest: z.stringbool().default(false) });

const address = z
  .string()
  .trim()
  .max(2000)
  .pipe(z.url({ protocol: /^https?$/, hostname: /^/ }));
const base64 = z.string().regex(/^[\w+/-]{1,200}=*$/);

export const endpointSchema = z.object({ endpoint: address });

export const pushSchema = z.object({
  subscription: endpointSchema.extend({ keys: z.object({ p256dh: base64, auth: base64 }) }),
  lang: langSchema,
});

/** What a push holds. A notice takes the place of an earlier one with its `tag`. */
export interface PushNotice {
  title: string;
  body: string;
  url: string;
  tag: string;
  lang: Locale;
}

export const MIRROR_SERVICES = ['discord', 'telegram'] as const;
export type MirrorService = (typeof MIRROR_SERVICES)[number];

const typed = z.string().trim().max(2000);
export const mirrorSchemas = {
  discord: z.object({ webhook: typed, lang: langSchema }),
  /** `server` is a Bot API server other than Telegram's own. */
  telegram: z.object({ token: typed, chat: typed, server: typed.optional(), lang: langSchema }),
};

/** Why a call to another service failed. `said` is the start of its own explanation. */
export interface CallFailure {
  why: 'forbidden' | 'unreachable' | 'silent' | 'redirected' | 'busy' | 'failing' | 'refused';
  status?: number;
  said?: string;
  at: number;
}

/** All that a GM is told of a mirror. Its address and its token never come back. */
export interface MirrorStatus {
  service: MirrorService;
  lang: Locale;
  sentAt: number | null;
  /** Null once a later message has gone through. */
  failure: CallFailure | null;
}
