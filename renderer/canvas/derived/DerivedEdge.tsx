import type { EdgeProps } from '@xyflow/react';
import type { ReactElement } from 'react';
import { pathThrough } from '../../../shared/drawing';
import { BOUNDARY } from '../../../shared/vocabulary';
import { useShownSurface } from '../../surfaces/currentSurface';
import { useEmphasis } from '../useEmphasis';
import { isMereAdjacency, type DerivedFlowEdge } from './derivedElements';
import { wrappedPath } from './wrappedPath';

export function DerivedEdge({ id, data, selected }: EdgeProps<DerivedFlowEdge>): ReactElement | null {
  const emphasis = useEmphasis(id);
  const { isWrapped } = useShownSurface();
  if (!data) return null;
  if (isMereAdjacency(data.element) && !data.isAtSelection && !emphasis) return null;
  const path = isWrapped ? wrappedPath(data.element, [data.from, data.to]) : pathThrough([data.from, data.to]);
  const kind = BOUNDARY.kind(data.element) ?? data.element.type;
  return (
    <g className="derived-edge" data-kind={kind} data-emphasis={emphasis} data-selected={selected}>
      <path className="glow" d={path} />
      <path className="line" d={path} />
    </g>
  );
}
