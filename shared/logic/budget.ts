/** Counted in states of play, and never in time, so that every machine gives the same answer. */
export const DEFAULT_BUDGET = 2_000_000;

/** Looking at a room is far cheaper than keeping a state of play. */
const LOOKS_PER_STATE = 10;
/** A whole check, of all starts and by all its searches, may do the work of this many that run to their end. */
const SEARCHES_PER_CHECK = 2;

export type SpendLooks = (looks: number) => void;

class OutOfBudget extends Error {}

/** Takes looks from a budget of states, and from `outer` too. It throws once they are gone: see `withinBudget`. */
export function spenderOf(budget: number, outer?: SpendLooks): SpendLooks {
  let looksLeft = Math.floor(budget * LOOKS_PER_STATE);
  return (looks) => {
    outer?.(looks);
    if ((looksLeft -= looks) < 0) throw new OutOfBudget();
  };
}

export const spenderOfCheck = (outer?: SpendLooks): SpendLooks => spenderOf(SEARCHES_PER_CHECK * DEFAULT_BUDGET, outer);

export function withinBudget<Result>(search: () => Result): Result | undefined {
  try {
    return search();
  } catch (error) {
    if (error instanceof OutOfBudget) return undefined;
    throw error;
  }
}
