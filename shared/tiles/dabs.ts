import { distanceToSegment, type Point } from '../geometry/plane';
import { TooLargeError } from '../project/problem';
import type { Stroke } from '../project/records/strokeSchema';
import type { Project } from '../project/schema';
import type { TiledSurface } from './tiledSurface';
import { TypeTree } from './typeTree';

/** The fields that say what a project's strokes do. */
export const BRUSH_FIELDS = ['surface', 'strokes', 'planet', 'tileTypes'] as const;
export type Brushed = Pick<Project, (typeof BRUSH_FIELDS)[number]>;

/** A stroke, and the tiles that it acts on, each with how firmly. */
export interface Dab {
  readonly stroke: Stroke;
  readonly tiles: ReadonlyMap<number, number>;
}

/** How many tiles the strokes may cover between them, counting a tile once for each: the greater of these two. */
const MOST_COVERED = { tiles: 5_000_000, timesOver: 40 };

/** The strokes in order. Each acts where no later one erases it, and no earlier pin holds the land. */
export function dabsOn(tiled: TiledSurface, { strokes, surface }: Pick<Project, 'strokes' | 'surface'>): Dab[] {
  const dabs: { stroke: Stroke; tiles: Map<number, number> }[] = [];
  const pinned = new Set<number>();
  const mostCovered = Math.max(MOST_COVERED.tiles, MOST_COVERED.timesOver * tiled.tiles.count);
  let covered = 0;
  for (const stroke of strokes) {
    if (stroke.surface !== surface || ['wall', 'path', 'weed'].includes(stroke.brush)) continue;
    const tiles = tiled.under(stroke);
    if ((covered += tiles.size) > mostCovered) {
      const cause = `Between them, the brush strokes cover more than the limit of ${mostCovered} tiles.`;
      throw new TooLargeError('strokes', `${cause} Take some of the widest out.`);
    }
    for (const tile of tiles.keys()) {
      if (stroke.brush === 'erase') {
        pinned.delete(tile);
        for (const earlier of dabs) earlier.tiles.delete(tile);
      } else if (pinned.has(tile)) tiles.delete(tile);
      else if (stroke.brush === 'pin') pinned.add(tile);
    }
    if (stroke.brush !== 'erase') dabs.push({ stroke, tiles });
  }
  return dabs;
}

/** On a planet this can be painted as a type is, unless a type has the name. It turns sea to land, and leaves the cover to the climate. */
export const PAINTED_LAND = 'land';

export const shapesLand = ({ brush }: Stroke): boolean => brush === 'raise' || brush === 'lower' || brush === 'smooth';

/** Whether a stroke on a flat level changes its shape, as painted water does too. */
export function shaperOf(project: Brushed): (stroke: Stroke) => boolean {
  const tree = new TypeTree(project);
  const isWet = (type: number): boolean => type >= 0 && tree.types[tree.biomeOf(type)].id === 'water';
  return (stroke) => shapesLand(stroke) || (stroke.brush === 'paint' && isWet(tree.indexOf(stroke.type)));
}

/** From a point of a flat level to the middle of a stroke. */
export const distanceToStroke = ({ points }: Stroke, { x, y }: Point): number =>
  points.reduce((least, [fromX, fromY], at) => {
    const [toX, toY] = points[at + 1] ?? points[at];
    return Math.min(least, distanceToSegment({ x: fromX, y: fromY }, { x: toX, y: toY }, x, y));
  }, Infinity);

/** A fault may show this far from the land that caused it. */
const BLAME_REACH_M = 8;

/** Whether the last stroke to shape or to erase near a point of a flat level is one that shapes. */
export function isSculpted(project: Brushed, { x, y }: Point): boolean {
  const shapes = shaperOf(project);
  const reaches = (stroke: Stroke): boolean =>
    distanceToStroke(stroke, { x, y }) < stroke.radius + (stroke.brush === 'erase' ? 0 : BLAME_REACH_M);
  const last = project.strokes.findLast(
    (stroke) => stroke.surface === 'flat' && (shapes(stroke) || stroke.brush === 'erase') && reaches(stroke),
  );
  return last !== undefined && shapes(last);
}

const SMOOTHING_PASSES = 6;

/** Raises, lowers or smooths the heights in place. Smoothing takes in only the neighbours that are `alike`. */
export function sculpt(
  { tiles: { neighborStart, neighborList } }: TiledSurface,
  { stroke, tiles }: Dab,
  heights: Float32Array,
  alike: (one: number, other: number) => boolean,
): void {
  if (stroke.brush !== 'smooth') {
    const byM = (stroke.brush === 'raise' ? 1 : -1) * (stroke.height ?? 0);
    for (const [tile, share] of tiles) heights[tile] += byM * share;
    return;
  }
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) {
    const eased = [...tiles].map(([tile, share]) => {
      const around = [tile, ...neighborList.subarray(neighborStart[tile], neighborStart[tile + 1])].filter((other) =>
        alike(tile, other),
      );
      const meanM = around.reduce((sum, other) => sum + heights[other], 0) / around.length;
      return [tile, heights[tile] + (meanM - heights[tile]) * share];
    });
    for (const [tile, heightM] of eased) heights[tile] = heightM;
  }
}

/** The biomes that the land around a stroke changes to, by tile. `biomes` are as the earlier strokes left them, and what those `brushed` is left alone. */
export type Borderlands = (
  dab: Dab,
  painted: number,
  biomes: ArrayLike<number>,
  brushed: ReadonlySet<number>,
) => Map<number, number>;
