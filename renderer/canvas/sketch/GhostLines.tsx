import { ViewportPortal } from '@xyflow/react';
import type { ReactElement } from 'react';
import { ghostsOf, pathThrough } from '../../../shared/drawing';
import { usePlanStore } from '../../store/planStore';

/** The routes of the storeys that are not shown. */
export function GhostLines(): ReactElement | null {
  const plan = usePlanStore((state) => state.plan);
  if (!plan.ghosts?.length) return null;
  return (
    <ViewportPortal>
      <svg className="underlay ghost-lines" aria-hidden>
        <path d={ghostsOf(plan).lines.map(pathThrough).join('')} />
      </svg>
    </ViewportPortal>
  );
}
