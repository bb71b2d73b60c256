import { nextToExpire } from '@volya/room';
import { Refusal } from '@volya/rules/core';
import { replyTo } from '../refusals';
import { submissionOf } from '../rooms/submission';
import { founderSeat } from '../seats/seats';
import { type Run, retry } from './errand';

/** Of one room in one run. A request to a crowd runs out all at once. */
const MOST_EXPIRIES = 20;

/** Gives each overdue wait its expiry, as a command of the founder's. Its id is the wait's, so a second one is a retry. */
export const runDeadline: Run = async (errand, room, { now, logger }) => {
  for (let count = 0; count < MOST_EXPIRIES; count++) {
    const wait = nextToExpire(room.state);
    if (!wait || wait.until > now()) break;
    const command = { id: `expire/${wait.id}/${wait.until}`, type: 'wait.expire', waitId: wait.id } as const;
    try {
      await room.submit(submissionOf(founderSeat(room.state), command));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code === 'ruleFailed') room.warnGms(replyTo(error, logger));
      // Otherwise someone has answered just in time.
      if (error.code !== 'notOverdue') return retry(errand, now());
    }
  }
  return { dueAt: nextToExpire(room.state)?.until ?? null };
};
