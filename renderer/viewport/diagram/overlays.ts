import { Color, Vector3, type BufferGeometry } from 'three';
import type { TilePicture } from '../../../shared/world/picture';
import { cornersOfTile, pointsOf } from '../atlas/areas';
import type { Atlas } from '../atlas/Atlas';
import type { Overlay } from '../viewportStore';
import { Clay } from './Clay';
import { CHALK, colorOfElement } from './diagrams';
import { segmentsAlong } from './figures';
import type { Stroke } from './Strokes';
import { oneWayArrowsOf, walkableDrapeOf } from './walkable';

/** Lines float this far over the land, which bulges a little between their ends. */
const LIFT_M = 0.45;
const INK = new Color('#222b36');

export const OVERLAY_PENS = ['ink', 'borders', 'boundaries', 'arrows'] as const;

const lifted = ({ x, y, z }: Vector3): Vector3 => new Vector3(x, Math.max(0, y) + LIFT_M, z);

function boundaryStrokes(atlas: Atlas): Stroke[] {
  const boundaries = atlas.frame.graph.edges.filter(({ type }) => type === 'boundary');
  const byPlates = new Map(boundaries.map((boundary) => [[boundary.from, boundary.to].sort().join(), boundary]));
  return atlas.sidesBetween('plate').map(({ ends, inside, outside }) => ({
    ends: ends.map(lifted),
    color: colorOfElement(byPlates.get([inside, outside].join())),
  }));
}

function tileEdgesOf(tiles: TilePicture): Vector3[] {
  const { across, cornerStart, positions } = tiles;
  const isDry = (tile: number): boolean => positions[tile * 3 + 1] > 0;
  return Array.from(tiles.region, (_, tile) =>
    (isDry(tile) ? cornersOfTile(tiles, tile) : []).flatMap((corner, side, all) => {
      const neighbour = across[cornerStart[tile] + side];
      return neighbour < tile || !isDry(neighbour) ? [corner, all[(side + 1) % all.length]] : [];
    }),
  ).flat();
}

/** The lines of an overlay, by pen. A map of cells always has those of its own level. */
export function linesOf(
  atlas: Atlas,
  overlay: Overlay | undefined,
): Partial<Record<(typeof OVERLAY_PENS)[number], Stroke[]>> {
  const {
    level,
    picture: { tiles, floors = [] },
  } = atlas.frame;
  const regionSides = (): Vector3[] => atlas.sidesBetween('region').flatMap(({ ends }) => ends.map(lifted));
  if (atlas.kind === 'cells')
    return level === 'plates' ? { boundaries: boundaryStrokes(atlas) } : { ink: [{ ends: regionSides(), color: INK }] };
  if (!tiles || !overlay) return {};
  if (overlay === 'plates') return { boundaries: boundaryStrokes(atlas) };
  if (overlay === 'walkable') {
    // Only a relief takes a drape, so bare tiles have their floors outlined.
    const outlines = atlas.kind === 'tiles' ? floors.flatMap(({ points }) => segmentsAlong(pointsOf(points))) : [];
    return { borders: [{ ends: outlines, color: CHALK }], arrows: [{ ends: oneWayArrowsOf(atlas), color: CHALK }] };
  }
  if (overlay === 'regions') return { borders: [{ ends: regionSides(), color: CHALK }] };
  return { ink: [{ ends: tileEdgesOf(tiles).map(lifted), color: INK }] };
}

/** The tiles in the colours of their plates or their regions, to be draped on the land from above. */
export function drapeOf(atlas: Atlas, overlay: Overlay | undefined): BufferGeometry | undefined {
  const { tiles } = atlas.frame.picture;
  if (!tiles || !overlay || overlay === 'tiles') return undefined;
  if (overlay === 'walkable') return walkableDrapeOf(atlas, tiles);
  const owners = tiles.regionIds.map((region) => (overlay === 'plates' ? atlas.ancestorOf(region, 'plate') : region));
  const colors = owners.map((owner) => colorOfElement(atlas.element(owner ?? '')));
  const clay = new Clay();
  tiles.region.forEach(
    (region, tile) => region >= 0 && clay.addPrism(cornersOfTile(tiles, tile), colors[region], () => Infinity),
  );
  return clay.toGeometry();
}
