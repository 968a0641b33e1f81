import { useDeferredValue, useMemo } from 'react';
import { useProjectStore } from '../store/projectStore';
import { useWorldStore } from '../store/worldStore';
import { describeElements, type Description } from './names';

/** The name and look of everything in the sketch and the world. It may trail an edit, so as not to slow a drag. */
export function useDescriptions(): ReadonlyMap<string, Description> {
  const project = useDeferredValue(useProjectStore((state) => state.project));
  const graph = useWorldStore(({ frame }) => frame?.graph);
  return useMemo(() => describeElements(project, graph), [project, graph]);
}
