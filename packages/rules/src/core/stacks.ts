import { refuse } from './refusal';

/** A list of stacks in which `held`, or else a new one, has come to the count of `stack`. */
export function restacked<Stack extends { count: number }>(
  stacks: readonly Stack[],
  held: Stack | undefined,
  stack: Stack,
  most: { count: number; stacks: number },
): Stack[] {
  if (stack.count > most.count) refuse('listFull', { list: 'stack', max: most.count });
  if (!held && stacks.length >= most.stacks) refuse('listFull', { list: 'stacks', max: most.stacks });
  const all = held
    ? stacks.map((each) => (each === held ? { ...held, count: stack.count } : each))
    : [...stacks, stack];
  return all.filter(({ count }) => count > 0);
}
