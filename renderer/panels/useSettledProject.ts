import { useEffect, useState } from 'react';
import type { Project } from '../../shared/project/schema';
import { currentProject, useProjectStore } from '../store/projectStore';

const PAUSE_MS = 120;

/** The project once it has stopped changing, so that a drag does not make a panel work at every move. */
export function useSettledProject(): Project {
  const [settled, setSettled] = useState(currentProject);
  const project = useProjectStore((state) => state.project);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(project), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [project]);
  return settled;
}
