import type { ReactElement } from 'react';
import { groundRadiiM, RAYS } from '../../../shared/land';
import type { GroundShape } from '../../../shared/project';

const RADIUS_M = 22;
const VIEW_M = 2.2 * RADIUS_M;
/** For each sample, the rays along which its ways leave. */
const EXITS = [[32], [30, 4], [32, 54, 10]];

/** Three grounds of a shape, with nothing in their way. */
export function ShapeSamples({ shape }: { shape: GroundShape }): ReactElement {
  return (
    <div className="shape-samples" role="img" aria-label="Grounds of this shape">
      {EXITS.map((rays, seed) => {
        const exits = rays.map((ray) => RAYS[ray]);
        const radiiM = groundRadiiM(
          { shape, radiusM: RADIUS_M, lobing: 1, seed, id: '' },
          { discs: [], fences: [], exits },
        );
        return (
          <svg key={seed} viewBox={[-VIEW_M, -VIEW_M, 2 * VIEW_M, 2 * VIEW_M].join(' ')}>
            <path d={exits.map(({ x, y }) => `M0 0L${VIEW_M * x} ${VIEW_M * y}`).join('')} />
            <polygon points={RAYS.map(({ x, y }, ray) => `${radiiM[ray] * x},${radiiM[ray] * y}`).join(' ')} />
          </svg>
        );
      })}
    </div>
  );
}
