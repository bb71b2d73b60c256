export const quantile = (samples, share) =>
  samples.toSorted((a, b) => a - b)[Math.min(samples.length - 1, Math.floor(share * samples.length))];
export const median = (samples) => quantile(samples, 0.5);
export const rounded = (value) => Number(value.toPrecision(3));

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Prints a ratio beside its target, and makes the run fail if it is missed. */
export function verdict(ratio, { atMost = Number.POSITIVE_INFINITY, atLeast = 0 }) {
  const met = ratio <= atMost && ratio >= atLeast;
  if (!met) process.exitCode = 1;
  return { ratio: rounded(ratio), target: atLeast ? `≥ ${atLeast}` : `≤ ${atMost}`, met };
}
