import { useViewportStore, type ConnectionLineComponentProps } from '@xyflow/react';
import type { ReactElement } from 'react';
import { discOf, pathThrough } from '../../../shared/drawing';
import { rimToRim, type Disc } from '../../../shared/geometry';
import { usualRadiusIn } from '../../../shared/project';
import { currentProject } from '../../store/projectStore';
import { ROW_HANDLE, type BubbleFlowNode } from '../layout/sketchElements';
import { portOf } from '../layout/storeyLists';

/** The route being drawn. Over empty canvas it ends in the outline of the bubble that letting go would add. */
export function ConnectionLine({
  fromNode,
  fromHandle,
  toNode,
  toHandle,
  toX,
  toY,
}: ConnectionLineComponentProps<BubbleFlowNode>): ReactElement | null {
  const zoom = useViewportStore(({ transform }) => transform[2]);
  if (toNode?.id === fromNode.id) return null;
  const endAt = ({ data: { bubble, row } }: BubbleFlowNode, handle?: string | null): Disc =>
    row && handle === ROW_HANDLE ? portOf(bubble, row, zoom) : discOf(bubble);
  const from = endAt(fromNode, fromHandle.id);
  const to = toNode
    ? endAt(toNode, toHandle?.id)
    : { x: toX, y: toY, radius: usualRadiusIn(currentProject(), fromNode.data.bubble.zone) };
  return (
    <g className="connecting">
      <path d={pathThrough(rimToRim([from, to], from, to))} />
      <circle cx={to.x} cy={to.y} r={to.radius} />
    </g>
  );
}
