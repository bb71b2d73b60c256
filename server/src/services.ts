import type { InviteLinks } from '@volya/protocol';
import type { RollDie } from '@volya/rules/core';
import type { FastifyBaseLogger } from 'fastify';
import type { CommitStore } from './commits/store';
import type { Database } from './database/database';
import type { Outbound } from './errands/outbound';
import type { ProgressBoard } from './http/progress';
import type { AllLanes } from './limits/lanes';
import type { Pace } from './limits/pace';
import type { Spend } from './limits/rates';
import type { Cutter } from './maps/cutter';
import type { PushKeys } from './push/sending';
import type { Registry } from './rooms/registry';
import type { LogSearch } from './search/log-search';
import type { Settings } from './settings';
import type { Tunnel } from './sharing/tunnel';
import type { Bookmarks } from './unread/bookmarks';
import type { Lookers } from './unread/lookers';

/** What the routes and the socket gateway work with. */
export interface Services {
  settings: Settings;
  database: Database;
  registry: Registry;
  store: CommitStore;
  progress: ProgressBoard;
  rollDie: RollDie;
  now(): number;
  /** The addresses for links. */
  origins(): Omit<InviteLinks, 'invites'>;
  /** Undefined unless the server is shared. */
  tunnel: Tunnel | undefined;
  outbound: Outbound;
  pushKeys: PushKeys;
  search: LogSearch;
  lookers: Lookers;
  bookmarks: Bookmarks;
  spend: Spend;
  lanes: AllLanes;
  cutter: Cutter;
  /** Undefined while rate limits are off. */
  pace: Pace | undefined;
  logger: FastifyBaseLogger;
}
