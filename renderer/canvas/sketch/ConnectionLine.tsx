import type { ConnectionLineComponentProps } from '@xyflow/react';
import type { ReactElement } from 'react';
import { discOf, pathThrough } from '../../../shared/drawing';
import { rimToRim } from '../../../shared/geometry';
import { usualRadiusIn } from '../../../shared/project';
import { currentProject } from '../../store/projectStore';
import type { BubbleFlowNode } from '../layout/sketchElements';

/** The route being drawn. Over empty canvas it ends in the outline of the bubble that letting go would add. */
export function ConnectionLine({
  fromNode,
  toNode,
  toX,
  toY,
}: ConnectionLineComponentProps<BubbleFlowNode>): ReactElement | null {
  if (toNode?.id === fromNode.id) return null;
  const from = discOf(fromNode.data.bubble);
  const to = toNode
    ? discOf(toNode.data.bubble)
    : { x: toX, y: toY, radius: usualRadiusIn(currentProject(), fromNode.data.bubble.zone) };
  return (
    <g className="connecting">
      <path d={pathThrough(rimToRim([from, to], from, to))} />
      <circle cx={to.x} cy={to.y} r={to.radius} />
    </g>
  );
}
