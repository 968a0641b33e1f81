import type { ReactElement } from 'react';
import { discOf, idOfBubble } from '../../../shared/drawing';
import { courseFrom, underPlace, useBubbleInHand } from '../../elements/outlines';
import { footholdOf } from '../../elements/things';
import type { MapView } from '../../outlines/mapView';
import { Outlining } from '../../outlines/Outlining';
import { useToolStore } from '../../store/toolStore';
import { isAtEyeLevel, releaseCamera } from '../camera/keptView';
import { boxOfMarker } from '../labelLayout';
import type { PlacedLabel } from '../paneLabels';
import { pointerAt } from '../things/handling';
import type { ThingView } from '../things/thingView';

/** The selected bubble's outline, on the level of its floor. */
export function PaneOutline({
  view,
  labels,
}: {
  view: ThingView;
  labels: readonly PlacedLabel[];
}): ReactElement | undefined {
  const bubble = useBubbleInHand();
  const isDrawing = useToolStore(({ tool }) => tool === 'outline');
  // Finding the floor of a large level is slow, and most bubbles have nothing to show on it.
  if (!bubble || !(isDrawing || bubble.outline) || isAtEyeLevel()) return undefined;
  const { x, y } = discOf(bubble);
  const floor = footholdOf({ x, y, bubble: bubble.id }) ?? { x, y: 0, z: y, storey: undefined };
  const name = labels.find(({ element }) => element === idOfBubble(bubble));
  const mapView: MapView = {
    nameBox: name && boxOfMarker(name, name.side),
    pixelOf: (place) => view.pixelOf({ x: place.x, y: floor.y, z: place.y }, floor.storey),
    placeAt: (pointerPx) => view.onLevelOf(pointerAt(pointerPx), floor, floor.storey),
    lineFrom: (route) => courseFrom(route, bubble).map(underPlace),
    // A camera that followed the level would move the land under the pointer.
    holdStill: releaseCamera,
  };
  return <Outlining view={mapView} bubble={bubble} />;
}
