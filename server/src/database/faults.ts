import { errorCode } from '../error-code';

// A lost connection, or Postgres's own classes for connections, deadlocks, resources, being shut down and a read-only standby.
const PASSING =
  /^(CONNECT|ECONN|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN|QUE.*TIMEOUT|08|40|53|57|25006)/;

/** Whether the database is away, so that the same thing may well work in a moment. */
export const isPassing = (error: unknown): boolean => PASSING.test(errorCode(error) ?? '');
