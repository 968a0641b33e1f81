import type { ReactElement } from 'react';
import type { Vec3 } from '../../../shared/geometry';
import { useProjectStore } from '../../store/projectStore';
import './walk.css';

export function TapeReading({ ends }: { ends: readonly Vec3[] }): ReactElement {
  const walkMPerS = useProjectStore(({ project }) => project.player.walkMPerS);
  if (ends.length < 2) {
    return (
      <div className="tape" role="status">
        Click where the tape {ends.length === 0 ? 'starts' : 'ends'}
      </div>
    );
  }
  const [eastM, upM, southM] = ends[1].map((valueM, axis) => valueM - ends[0][axis]);
  const acrossM = Math.hypot(eastM, southM);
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
