import { useLayoutEffect, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';

const waiting: (() => void)[] = [];
let hasStarted = false;

/** Not a timer, which is slowed down when nested, and in a hidden window. */
const turns = new MessageChannel();
turns.port1.onmessage = () => {
  flushSync(() => waiting.shift()?.());
  hasStarted = waiting.length === 0;
};

/** While the page starts, each caller is let in by a task of its own. Afterwards none waits. */
export function useTurn(): boolean {
  const [isDue, setDue] = useState(hasStarted);
  useLayoutEffect(() => {
    if (isDue) return;
    waiting.push(() => setDue(true));
    turns.port2.postMessage(undefined);
  }, [isDue]);
  return isDue;
}

export function InTurn({ children }: { children: ReactNode }): ReactNode {
  return useTurn() && children;
}
