/** The page gets a turn this often, so that a large planet never holds up typing or dragging. */
const SLICE_MS = 12;
/** At the clock, in one loop. The loops with most turns have the quickest ones. */
const LOOKS = 2048;

let sliceEndMs = 0;

/** Lets the page have its turn, if that is due. */
export async function pause(): Promise<void> {
  if (performance.now() < sliceEndMs) return;
  await new Promise((resolve) => setTimeout(resolve));
  sliceEndMs = performance.now() + SLICE_MS;
}

function visitRange(first: number, end: number, visit: (at: number) => void): void {
  for (let at = first; at < end; at++) visit(at);
}

/** A loop from 0 up to `count`, spread over as many short tasks as it needs. */
export async function inSlices(count: number, visit: (at: number) => void): Promise<void> {
  const stride = Math.ceil(count / LOOKS);
  for (let first = 0; first < count; first += stride) {
    if (performance.now() >= sliceEndMs) await pause();
    visitRange(first, Math.min(count, first + stride), visit);
  }
}

export async function flatMapInSlices<Item, Made>(
  items: ArrayLike<Item>,
  make: (item: Item) => Made[],
): Promise<Made[]> {
  const made: Made[] = [];
  await inSlices(items.length, (at) => made.push(...make(items[at])));
  return made;
}
