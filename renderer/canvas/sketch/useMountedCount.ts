import { useEffect, useState } from 'react';
import { MANY_BUBBLES } from '../layout/sketchElements';

const BUBBLES_PER_TASK = 25;

/**
 * How many bubbles to draw of a sketch that has just been opened. Many at once would hold the page for a second, so
 * they come a few at a time, and the first only once the camera has framed them.
 */
export function useMountedCount(bubbleCount: number, levelsShown: number): number {
  const start = { levelsShown, count: bubbleCount > MANY_BUBBLES ? 0 : Infinity };
  const [mounted, setMounted] = useState(start);
  if (mounted.levelsShown !== levelsShown) setMounted(start);
  useEffect(() => {
    if (mounted.count === Infinity) return;
    const count = mounted.count + BUBBLES_PER_TASK;
    // By a timer, since a slow GPU holds frames up.
    const timer = setTimeout(() => setMounted({ ...mounted, count: count < bubbleCount ? count : Infinity }));
    return () => clearTimeout(timer);
  }, [mounted, bubbleCount]);
  return mounted.count;
}
