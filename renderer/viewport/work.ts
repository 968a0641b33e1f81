/** Something long that the page does a little at a time. It may be put aside at any yield. */
export type Work<Result = void> = Generator<void, Result>;

/** Goes on with some work for about this long, and says whether it is finished. */
export function workOn(work: Work, forMs: number): boolean {
  const until = performance.now() + forMs;
  while (!work.next().done) if (performance.now() > until) return false;
  return true;
}
