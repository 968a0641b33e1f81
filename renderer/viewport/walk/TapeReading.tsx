import type { ReactElement } from 'react';
import type { Spot } from '../../../shared/triangles/triangleGrid';
import { useProjectStore } from '../../store/projectStore';
import './walk.css';

export function TapeReading({ ends }: { ends: readonly Spot[] }): ReactElement {
  const walkMPerS = useProjectStore(({ project }) => project.player.walkMPerS);
  if (ends.length < 2) {
    return (
      <div className="tape" role="status">
        Click where the tape {ends.length === 0 ? 'starts' : 'ends'}
      </div>
    );
  }
  const [from, to] = ends;
  const [acrossM, upM] = [Math.hypot(to.x - from.x, to.z - from.z), to.y - from.y];
  return (
    <div className="tape" role="status">
      <strong>{Math.hypot(acrossM, upM).toFixed(1)} m</strong>
      <span>{acrossM.toFixed(1)} m across</span>
      <span>
        {Math.abs(upM).toFixed(1)} m {upM < 0 ? 'down' : 'up'}
      </span>
      <span>{(acrossM / walkMPerS).toFixed(1)} s on foot</span>
    </div>
  );
}
