import { useEffect, useState } from 'react';
import { afterFrame } from '../../ui/afterFrame';
import { MANY_BUBBLES } from '../layout/sketchElements';

const BUBBLES_PER_TASK = 20;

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
    return afterFrame(() => setMounted({ levelsShown, count: count < bubbleCount ? count : Infinity }));
  }, [mounted, isBehind, levelsShown, bubbleCount]);
  return mounted;
}
