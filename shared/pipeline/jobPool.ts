import { clamp } from '../geometry/maths';
import type { Job, JobResults, Jobs } from './jobs';

/** Another thread, which answers some jobs with their results. */
export type Helper = (jobs: Job[]) => Promise<unknown[]>;

/** What a pool needs of its system. */
export interface Threads {
  /** The build's own is one of them. */
  count: number;
  /** `onDeath` is for a thread that will answer no more. */
  startHelper(onDeath: () => void): Helper;
  /** Resolves once the messages that are waiting have been handled. */
  letMessagesIn(): Promise<void>;
}

/** A thread takes longer to start and to warm than fewer jobs take to do. */
const LEAST_JOBS_TO_START = 64;
/** Neighbouring jobs read much the same, which is copied once for a parcel of them. */
const JOBS_PER_PARCEL = 4;
/** The next waits beside the one in hand, since the build's thread deals only between its own jobs. */
const PARCELS_PER_HELPER = 2;
/** Beyond this, the build's thread could not keep them supplied. */
const MOST_THREADS = 6;

/** One core is left to the compiler and the collector of garbage, which keep it busy. */
export const threadsFor = (cores: number): number => clamp(cores - 1, 1, MOST_THREADS);

/** A living helper, and how many loops are dealing to it. */
interface Hand {
  helper: Helper;
  dealers: number;
}

/** Deals a build's jobs out to other threads. The build waits for none of them, so one that is slow or fails does no harm. */
export class JobPool {
  private readonly hands = new Set<Hand>();
  private hasStarted = false;
  private current: Iterator<Job> | undefined;

  constructor(private readonly threads: Threads) {}

  /** While it is, the build's thread must let messages in after every step. */
  get isBusy(): boolean {
    return [...this.hands].some(({ dealers }) => dealers > 0);
  }

  letMessagesIn(): Promise<void> {
    return this.threads.letMessagesIn();
  }

  /** For a build that is dropped. */
  giveUp(): void {
    this.current = undefined;
  }

  /** The answer to one step of a build, which fills up as results come in. Any earlier jobs are given up. */
  take({ jobs, jobCount = 0 }: Partial<Jobs>): JobResults {
    if (!jobs) return undefined;
    if (!this.hasStarted && jobCount >= LEAST_JOBS_TO_START) this.start();
    const [queue, results] = [jobs[Symbol.iterator](), [] as unknown[]];
    this.current = queue;
    let dealt = 0;
    const dealTo = async (helper: Helper): Promise<void> => {
      while (this.current === queue) {
        const [first, parcel] = [dealt, parcelFrom(queue)];
        if (parcel.length === 0) return;
        dealt += parcel.length;
        (await helper(parcel)).forEach((result, at) => (results[first + at] = result));
      }
    };
    for (let turn = 0; turn < PARCELS_PER_HELPER; turn++)
      for (const hand of this.hands) {
        hand.dealers++;
        // The build will do those jobs itself, and say in which stage one of them fails.
        void dealTo(hand.helper)
          .catch(() => undefined)
          .finally(() => hand.dealers--);
      }
    return results;
  }

  private start(): void {
    this.hasStarted = true;
    try {
      for (let started = 1; started < this.threads.count; started++) {
        const hand: Hand = { helper: this.threads.startHelper(() => this.hands.delete(hand)), dealers: 0 };
        this.hands.add(hand);
      }
    } catch {
      // The system has no more threads to give, and the build needs none.
    }
  }
}

function parcelFrom(queue: Iterator<Job>): Job[] {
  const parcel: Job[] = [];
  while (parcel.length < JOBS_PER_PARCEL) {
    const next = queue.next();
    if (next.done) break;
    parcel.push(next.value);
  }
  return parcel;
}
