import { useDeferredValue, useMemo } from 'react';
import { useFlowStore } from '../store/growthStore';
import { useWorldStore } from '../store/worldStore';
import { describeDerived, describeElements, isDerived, type Description } from './names';
import { describeThing } from './things';

export interface Descriptions {
  get(element: string): Description | undefined;
}

/** The name and look of anything in the sketch or the world. It may trail an edit, so as not to slow a drag. */
export function useDescriptions(): Descriptions {
  const project = useDeferredValue(useFlowStore(({ whole }) => whole));
  const frame = useWorldStore((state) => state.frame);
  return useMemo(
    () => ({
      get: (element = '') =>
        isDerived(element)
          ? frame && describeDerived(frame.graph, element)
          : (describeElements(project).get(element) ?? describeThing(project, element)),
    }),
    [project, frame],
  );
}
