import type { RollDie } from '@volya/rules/core';
import type { FastifyBaseLogger } from 'fastify';
import type { Database } from './database/database';
import type { Registry } from './rooms/registry';
import type { Settings } from './settings';

/** What the routes and the socket gateway work with. */
export interface Services {
  settings: Settings;
  database: Database;
  registry: Registry;
  rollDie: RollDie;
  logger: FastifyBaseLogger;
}
