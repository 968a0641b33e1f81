import { useReactFlow, useViewportStore } from '@xyflow/react';
import type { ReactElement } from 'react';
import { curveOf, discOf, isRouteSpan, lineSpansOf } from '../../../shared/drawing';
import { offsetOf } from '../../../shared/geometry';
import type { Bubble } from '../../../shared/project';
import { useBubbleInHand } from '../../elements/outlines';
import type { MapView } from '../../outlines/mapView';
import { Outlining } from '../../outlines/Outlining';
import { usePlanStore } from '../../store/planStore';
import { useToolStore } from '../../store/toolStore';

function OutlineOf({ bubble }: { bubble: Bubble }): ReactElement | undefined {
  const [left, top, zoom] = useViewportStore(({ transform }) => transform);
  const plan = usePlanStore((state) => state.plan);
  const { screenToFlowPosition } = useReactFlow();
  const shown = plan.bubbles.find(({ id }) => id === bubble.id);
  if (!shown) return undefined;
  // A placeholder that has grown may have pushed the bubble from where it was drawn.
  const shift = offsetOf(discOf(bubble), discOf(shown));
  const view: MapView = {
    pixelOf: ({ x, y }) => ({ x: left + (x + shift.x) * zoom, y: top + (y + shift.y) * zoom }),
    placeAt: (pointerPx) => offsetOf(shift, screenToFlowPosition(pointerPx)),
    lineFrom(route) {
      const span = lineSpansOf(plan)
        .filter(isRouteSpan)
        .find(({ element }) => element.id === route.id);
      const line = span ? curveOf(span).map((point) => offsetOf(shift, point)) : [];
      return route.from === bubble.id ? line : line.reverse();
    },
  };
  return <Outlining view={view} bubble={bubble} />;
}

export function CanvasOutline(): ReactElement | undefined {
  const bubble = useBubbleInHand();
  const isDrawing = useToolStore(({ tool }) => tool === 'outline');
  return bubble && (isDrawing || bubble.outline) ? <OutlineOf bubble={bubble} /> : undefined;
}
