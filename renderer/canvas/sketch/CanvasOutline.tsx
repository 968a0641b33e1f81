import { useReactFlow, useViewportStore } from '@xyflow/react';
import type { ReactElement } from 'react';
import {
  boxAtSpot,
  curveOf,
  discOf,
  idOfBubble,
  isRouteSpan,
  lineSpansOf,
  nameWrapsOf,
  spotOnRim,
  wrapInside,
} from '../../../shared/drawing';
import { offsetOf } from '../../../shared/geometry';
import type { Bubble } from '../../../shared/project';
import { useBubbleInHand } from '../../elements/outlines';
import type { MapView } from '../../outlines/mapView';
import { Outlining } from '../../outlines/Outlining';
import { usePlanStore } from '../../store/planStore';
import { useToolStore } from '../../store/toolStore';
import type { SketchLayout } from '../layout/sketchLayout';

interface CanvasOutlineProps {
  names: SketchLayout['spots'];
}

function OutlineOf({ bubble, names }: CanvasOutlineProps & { bubble: Bubble }): ReactElement | undefined {
  const [left, top, zoom] = useViewportStore(({ transform }) => transform);
  const plan = usePlanStore((state) => state.plan);
  const { screenToFlowPosition } = useReactFlow();
  const shown = plan.bubbles.find(({ id }) => id === bubble.id);
  if (!shown) return undefined;
  // A placeholder that has grown may have pushed the bubble from where it was drawn.
  const shift = offsetOf(discOf(bubble), discOf(shown));
  // A name that has no room shows under its bubble while that is selected.
  const wrap = nameWrapsOf(shown)[0];
  const name =
    names.get(idOfBubble(shown)) ?? (wrapInside(shown, zoom) ? undefined : spotOnRim(discOf(shown), 'below'));
  const view: MapView = {
    nameBox:
      name && boxAtSpot({ ...name, x: left + name.x * zoom, y: top + name.y * zoom }, wrap.widthPx, 1, wrap.heightPx),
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

export function CanvasOutline({ names }: CanvasOutlineProps): ReactElement | undefined {
  const bubble = useBubbleInHand();
  const isDrawing = useToolStore(({ tool }) => tool === 'outline');
  return bubble && (isDrawing || bubble.outline) ? <OutlineOf bubble={bubble} names={names} /> : undefined;
}
