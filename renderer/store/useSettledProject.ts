import { useEffect, useState } from 'react';
import type { Project } from '../../shared/project';
import { useFlowStore } from './growthStore';
import { createPause, currentProject } from './projectStore';

const PAUSE_MS = 120;
const READERS = {
  sketch: currentProject,
  shown: (): Project => useFlowStore.getState().shown,
  whole: (): Project => useFlowStore.getState().whole,
};

/** The project once it has stopped changing, so that a drag does not make a panel work at every move. */
export function useSettledProject(flow: keyof typeof READERS = 'sketch'): Project {
  const [settled, setSettled] = useState(READERS[flow]);
  useEffect(() => {
    const afterPause = createPause(PAUSE_MS);
    const wait = (): void => afterPause(() => setSettled(READERS[flow]()));
    wait();
    const stop = useFlowStore.subscribe(wait);
    return () => {
      stop();
      afterPause();
    };
  }, [flow]);
  return settled;
}
