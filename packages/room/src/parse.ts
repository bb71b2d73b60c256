import { refuse } from '@volya/rules/core';
import type * as z from 'zod';

const MAX_EXPLANATION = 200;

/** Refuses with the field at fault, and for text that is too long, with the limit. */
export function parseOrRefuse<Parsed>(schema: z.ZodType<Parsed>, input: unknown): Parsed {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  if (issue?.code === 'too_big' && issue.origin === 'string')
    refuse('tooLong', { max: Number(issue.maximum) });
  const problem = [issue?.path.join('.'), issue?.message].filter(Boolean).join(': ');
  return refuse('malformed', { problem: problem.slice(0, MAX_EXPLANATION) });
}
