import type * as z from 'zod';
import { type RefusalCode, refuse } from './refusal';

const MAX_EXPLANATION = 200;

/** The first thing wrong with an input, and where. */
function explain({ issues: [issue] }: z.ZodError): string {
  return [issue?.path.join('.'), issue?.message].filter(Boolean).join(': ').slice(0, MAX_EXPLANATION);
}

/** Mistakes that a person can make get a refusal of their own, named in the check's `params`. The rest are a program's. */
export function parseOrRefuse<Parsed>(schema: z.ZodType<Parsed>, input: unknown): Parsed {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  if (issue?.code === 'too_big' && issue.origin === 'string')
    refuse('tooLong', { max: Number(issue.maximum) });
  if (issue?.code === 'custom' && issue.params?.refusal) refuse(issue.params.refusal as RefusalCode);
  return refuse('malformed', { problem: explain(result.error) });
}
