import type { ReactElement } from 'react';
import { Vector3 } from 'three';
import { vectorAt } from '../../../shared/geometry/sphere/sphere';
import { nameOf } from '../../../shared/graph/read';
import { BUBBLE } from '../../../shared/vocabulary/flowKinds';
import { layOutLabels } from '../labelLayout';
import { MarkerLabel } from '../MarkerLabel';
import { widthOf } from '../markers';
import { useViewportStore } from '../viewportStore';
import type { PlanetCamera } from './PlanetCamera';
import { liftAt, type PlanetTiles } from './PlanetTiles';

export function TownMarkers({
  survey: { planet, graph },
  camera,
}: {
  survey: PlanetTiles;
  camera: PlanetCamera;
}): ReactElement[] {
  const showsLabels = useViewportStore((state) => state.showsLabels);
  const wanted = (showsLabels ? planet.towns : []).flatMap(({ id, tile }) => {
    const [bubble, place] = [graph.node(id), vectorAt(planet.sites, tile)];
    const pixel = camera.pixelOf(place, liftAt(planet, tile));
    if (!bubble || !pixel) return [];
    const [text, kind] = [nameOf(bubble), BUBBLE.kind(bubble) ?? ''];
    const [x, y] = [Math.round(pixel.x), Math.round(pixel.y)];
    return [{ element: id, text, kind, anchor: new Vector3(...place), textWidth: widthOf(text), x, y }];
  });
  return layOutLabels(wanted, camera.width, camera.height).map((marker) => (
    <MarkerLabel key={marker.element} marker={marker} />
  ));
}
