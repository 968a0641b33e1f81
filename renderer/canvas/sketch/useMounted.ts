import { useEffect, useState } from 'react';
import { MANY_BUBBLES } from '../layout/sketchElements';

const BUBBLES_PER_TASK = 20;
/** A slow GPU holds frames up for longer than the sketch should wait. */
const FRAME_PATIENCE_MS = 250;

interface Mounted {
  /** The `levelsShown` of the sketch that the canvas has taken up. */
  levelsShown: number;
  /** How many of its bubbles to draw. */
  count: number;
}

/**
 * A large sketch that is opened at once would hold the page for a second. So the canvas takes it up a task after the
 * panels do, and frames it, and its bubbles then come a few at a time.
 */
export function useMounted(bubbleCount: number, levelsShown: number): Mounted {
  const isLarge = bubbleCount > MANY_BUBBLES;
  const [mounted, setMounted] = useState({ levelsShown, count: isLarge ? 0 : Infinity });
  const isBehind = mounted.levelsShown !== levelsShown;
  if (isBehind && !isLarge) setMounted({ levelsShown, count: Infinity });
  useEffect(() => {
    if (!isBehind && mounted.count === Infinity) return;
    const count = isBehind ? 0 : mounted.count + BUBBLES_PER_TASK;
    const next = (): void => setMounted({ levelsShown, count: count < bubbleCount ? count : Infinity });
    // A frame lays out and paints every batch that has come since the last, so each waits for its own.
    let timer = setTimeout(next, FRAME_PATIENCE_MS);
    const request = requestAnimationFrame(() => {
      clearTimeout(timer);
      timer = setTimeout(next);
    });
    return () => {
      cancelAnimationFrame(request);
      clearTimeout(timer);
    };
  }, [mounted, isBehind, levelsShown, bubbleCount]);
  return mounted;
}
