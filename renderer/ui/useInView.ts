import { useEffect, useRef, type RefObject } from 'react';

/** Scrolls an element into view whenever it comes to be wanted there. */
export function useInView<Shown extends HTMLElement>(isWanted: boolean): RefObject<Shown | null> {
  const element = useRef<Shown>(null);
  useEffect(() => {
    if (isWanted) element.current?.scrollIntoView({ block: 'nearest' });
  }, [isWanted]);
  return element;
}
