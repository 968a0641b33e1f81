import { useEffect, useState } from 'react';
import type { Project } from '../../shared/project/schema';
import { useFlowStore } from '../store/growthStore';
import { currentProject } from '../store/projectStore';

const PAUSE_MS = 120;
const READERS = { sketch: currentProject, whole: (): Project => useFlowStore.getState().whole };

/** The project once it has stopped changing, so that a drag does not make a panel work at every move. */
export function useSettledProject(flow: keyof typeof READERS = 'sketch'): Project {
  const [settled, setSettled] = useState(READERS[flow]);
  useEffect(() => {
    let timer: number | undefined;
    function wait(): void {
      clearTimeout(timer);
      timer = window.setTimeout(() => setSettled(READERS[flow]()), PAUSE_MS);
    }
    wait();
    const stop = useFlowStore.subscribe(wait);
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [flow]);
  return settled;
}
