import type { Work } from '../../../renderer/viewport/work';

/** All at once. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}
