import { MiniMap, useViewportStore } from '@xyflow/react';
import type { ReactElement } from 'react';
import { discOf } from '../../../shared/drawing';
import { boxOf } from '../../../shared/geometry';
import { lookOfBubble } from '../../elements/appearance';
import { useFlowStore } from '../../store/growthStore';
import { useLayoutStore } from '../../store/layoutStore';
import type { BubbleFlowNode } from '../layout/sketchElements';

const SIZE = { width: 116, height: 84 };

const colorOf = ({ data }: BubbleFlowNode): string => lookOfBubble(data.bubble.kind, data.bubble.color).color;

/** It shows while part of the sketch is out of sight. */
export function Minimap(): ReactElement | null {
  const isWanted = useLayoutStore((layout) => layout.minimap);
  const { minX, minY, maxX, maxY } = boxOf(useFlowStore(({ shown }) => shown.bubbles).map(discOf));
  const isCropped = useViewportStore(
    ({ transform: [x, y, zoom], width, height }) =>
      x + minX * zoom < 0 || y + minY * zoom < 0 || x + maxX * zoom > width || y + maxY * zoom > height,
  );
  if (!isWanted || !isCropped) return null;
  return (
    <MiniMap
      position="top-right"
      style={SIZE}
      nodeColor={colorOf}
      maskStrokeWidth={1}
      nodeBorderRadius={999}
      ariaLabel="Minimap"
      pannable
      zoomable
    />
  );
}
