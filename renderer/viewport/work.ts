import { messageOf, notify } from '../store/noticeStore';
import { whenChanged } from './whenChanged';

/** Something long that the page does a little at a time. It may be put aside at any yield. */
export type Work<Result = void> = Generator<void, Result>;

/** The page gets a turn this often, so that a large world never holds up typing or dragging. */
const SLICE_MS = 10;
/** In one loop. The loops with most turns have the quickest ones, and a yield would cost more than a turn. */
const MOST_YIELDS = 2048;

function visitRange(first: number, end: number, visit: (at: number) => void): void {
  for (let at = first; at < end; at++) visit(at);
}

/** A loop from 0 up to `count`. */
export function* inSlices(count: number, visit: (at: number) => void): Work {
  const stride = Math.ceil(count / MOST_YIELDS);
  for (let first = 0; first < count; first += stride) {
    yield;
    visitRange(first, Math.min(count, first + stride), visit);
  }
}

export function* flatMapInSlices<Item, Made>(items: ArrayLike<Item>, make: (item: Item) => Made[]): Work<Made[]> {
  const made: Made[] = [];
  yield* inSlices(items.length, (at) => made.push(...make(items[at])));
  return made;
}

interface RunnerListener {
  /** Work that outlasted the call to `run` has finished or failed. */
  onEnd?(): void;
  /** The work stopped part way, so what it has noted as done may not be. */
  onFailure?(): void;
}

/** Does one piece of work at a time, and tells the designer if it fails. */
export class Runner {
  /** Of the last work. */
  hasFailed = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly inputsChanged = whenChanged();

  constructor(
    private readonly failureTitle: string,
    private readonly listener: RunnerListener = {},
  ) {}

  /** Nothing is under way, and the last work did not fail. */
  get isDone(): boolean {
    return this.timer === undefined && !this.hasFailed;
  }

  /**
   * Takes the first step at once, so that work with nothing to do costs no task. It is refused while other work is under
   * way, or a stream of changes would show nothing, and after a failure until `inputs` change, or it would fail for ever.
   */
  run(work: Work, inputs: readonly unknown[]): void {
    if (this.timer !== undefined) return;
    const areNew = this.inputsChanged(inputs);
    if (this.hasFailed && !areNew) return;
    this.hasFailed = false;
    if (!this.workOn(work, 0)) this.goOnWith(work);
  }

  /** Drops the work where it stands. Nobody is told. */
  cancel(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.hasFailed = false;
  }

  /** By a timer, since a frame's task also handles the pointer and paints, and a slow GPU holds frames up. */
  private goOnWith(work: Work): void {
    this.timer = setTimeout(() => {
      if (!this.workOn(work, SLICE_MS)) return this.goOnWith(work);
      this.timer = undefined;
      this.listener.onEnd?.();
    });
  }

  /** Says whether the work has ended. */
  private workOn(work: Work, forMs: number): boolean {
    const untilMs = performance.now() + forMs;
    try {
      while (!work.next().done) if (performance.now() >= untilMs) return false;
    } catch (error) {
      this.hasFailed = true;
      this.listener.onFailure?.();
      const remedy = 'Nothing in the project is lost. Try another step or overlay, or undo the last change.';
      notify({ severity: 'error', title: this.failureTitle, details: [messageOf(error), remedy] });
    }
    return true;
  }
}
