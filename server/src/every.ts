/** Does a chore on a timer, one run at a time. Returns how to stop, which waits for the run under way. `work` must not reject. */
export function every(
  ms: number,
  work: () => Promise<unknown>,
  first?: Promise<unknown>,
): () => Promise<void> {
  let running: Promise<unknown> | undefined;
  const track = (run: Promise<unknown> | undefined) => {
    running = run?.finally(() => {
      running = undefined;
    });
  };
  track(first);
  const timer = setInterval(() => running ?? track(work()), ms).unref();
  return async () => {
    clearInterval(timer);
    await running;
  };
}
