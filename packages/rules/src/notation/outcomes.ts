import { bare, type Expression, everyPartIn, type Formula, NotationError } from './syntax';

/** All that an expression may finally give, through its conditionals. */
function endsOf(expression: Expression): Expression[] {
  const inner = bare(expression);
  return inner.type === 'if'
    ? [...inner.branches.map(({ gives }) => gives), inner.otherwise].flatMap(endsOf)
    : [inner];
}

/** An outcome is no number: it can only be the result, and then every way must lead to one. `at` is where the result begins. */
export function vetOutcomes({ definitions, result }: Formula, at: number): void {
  const ends = endsOf(result);
  for (const part of everyPartIn(definitions, result))
    if (part.type === 'outcome' && !ends.includes(part)) throw new NotationError('misplacedOutcome', part.at);
  if (ends.some(({ type }) => type !== 'outcome')) throw new NotationError('expectedOutcome', at);
}

/** Whether it gives yes or no, as 1 or 0. */
export const isTest = (expression: Expression): boolean =>
  endsOf(expression).every(({ type }) => type === 'comparison' || type === 'logic');

/** Whether `and` or `or` may stand beside it. Beside a plain number or sum they are more likely talk: "1d8 and 1d6". */
export function isCondition(expression: Expression): boolean {
  const inner = bare(expression);
  return inner.type === 'dice'
    ? inner.modifiers.count !== undefined
    : ['comparison', 'logic', 'name', 'question', 'if'].includes(inner.type);
}
