import { ENTITY_GLYPHS } from '../../drawing/entityGlyphs';
import { INK, markupOf, pointsAttribute } from '../../drawing/markup';
import type { Point } from '../../geometry/plane';
import { SCENE } from '../../layers/scene';
import { presetsOf } from '../../project/presets/presetKinds';
import { markersOf } from '../../scene/markers';
import { bulkOf, thingOfEntity } from '../../scene/things';
import { World } from '../../world/world';
import type { EntityMark } from './content';
import { casedLine } from './symbols';

export const ENTITY_RADIUS_EM = 0.48;
/** An icon is drawn in a square of this side, which is this many radii wide. */
const ICON = { units: 24, radii: 1.3 };

/** Those of a level's entities that `pixelOf` has a place for. */
export function entityMarksOf(
  world: World,
  pixelOf: (place: Point, storey?: number) => Point | undefined,
): EntityMark[] {
  const types = presetsOf(world.project, 'entityTypes');
  return markersOf(world.layer(SCENE), 'entity').flatMap((entity) => {
    const { type, storey, position, points = [], size } = entity;
    const corners = size ? bulkOf(thingOfEntity(entity)).outline : [];
    const [foot, ...line] = [[position, ...points].map(([x, , y]) => ({ x, y })), corners, corners.slice(0, 1)].flat();
    const [at, { icon, color }] = [pixelOf(foot, storey), types.get(type)];
    return at ? [{ ...at, type, icon, color, line: line.flatMap((place) => pixelOf(place, storey) ?? []) }] : [];
  });
}

export function drawEntityMark({ x, y, icon, color, line }: EntityMark, emPx: number): string {
  const radiusPx = ENTITY_RADIUS_EM * emPx;
  const sidePx = ICON.radii * radiusPx;
  const transform = `translate(${pointsAttribute([{ x: x - sidePx / 2, y: y - sidePx / 2 }])}) scale(${(sidePx / ICON.units).toFixed(3)})`;
  return [
    line.length > 1 ? casedLine(line, color, emPx / 10) : '',
    markupOf(['circle', { cx: x, cy: y, r: radiusPx, fill: color, stroke: INK.text, strokeWidth: radiusPx / 7 }]),
    markupOf(['g', { transform, fill: 'none', stroke: INK.paper, strokeWidth: 2.6 }, ...ENTITY_GLYPHS[icon]]),
  ].join('');
}
