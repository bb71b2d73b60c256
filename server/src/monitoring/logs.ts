import { type FastifyServerOptions, LogController } from 'fastify';
import { errorCode } from '../error-code';
import type { Settings } from '../settings';

const rootOf = (error: Error): Error => (error.cause instanceof Error ? rootOf(error.cause) : error);

/** Only the innermost error, and none of its fields: the database's wrappers carry the query's values, invites among them. */
function describe(error: unknown) {
  const { name, message, stack = '' } = error instanceof Error ? rootOf(error) : new Error(String(error));
  return { type: name, code: errorCode(error), message, stack };
}

/** Lines of JSON on standard error. A request is named by its route alone, with no header, query or body. */
export const logOptions = ({
  logLevel,
}: Settings): Pick<FastifyServerOptions, 'logger' | 'logController'> => ({
  logController: new LogController({ disableRequestLogging: logLevel !== 'debug' }),
  logger: {
    level: logLevel,
    stream: process.stderr,
    formatters: { level: (level) => ({ level }) },
    serializers: { err: describe, req: ({ method, routeOptions }) => ({ method, url: routeOptions?.url }) },
  },
});
