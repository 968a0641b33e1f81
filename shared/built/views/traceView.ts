import { lerp } from '../../geometry/maths';
import {
  between,
  boxOf,
  direction,
  distance,
  distanceToSegment,
  moved,
  perpendicular,
  shareAlong,
  type Point,
} from '../../geometry/plane';
import type { Post } from '../../scene/post';
import type { Aperture } from '../../vocabulary/builtWords';
import type { CellOwners } from '../plan/cellOwners';
import { isEnclosed, lowestOf, wallHeightOf, type Compartment, type FloorPlan, type Opening } from '../plan/floorPlan';
import {
  alongOf,
  blocksWhere,
  floorOf,
  HALF_WALL_M,
  lengthOfSpan,
  middleOfSpan,
  pointOn,
  shareFaces,
  SLAB_M,
  STEP_X,
  STEP_Y,
  storeyAt,
  type Block,
  type Grid,
  type Side,
  type Span,
} from '../plan/grid';
import { topInRockM } from '../plan/roomWalls';

/** Follows a line of sight through the cells, and says what must be opened and kept empty for it. */

export interface Traced {
  openings: Opening[];
  /** The cells of the open that it passes. */
  blocks: Block[];
}

interface Crossing extends Span {
  /** Where on the line of the faces. */
  along: number;
  heightM: number;
}

/** What a line keeps from a floor, a ceiling, a sill or a jamb, and from what may later be built in the open. */
const CLEAR_M = { slab: 0.25, hole: 0.45, lintel: 0.3, over: 0.8, under: 1.2, beside: 1.5 };
/** A wall that is met more aslant than this, as a cosine, would need too wide a hole. */
const LEAST_SQUARENESS = 0.5;
/** Merlons and copings stand this far over a wall in the open air. */
const WALL_CREST_M = 0.9;
/** A line is tried again after rising this far in one cell, or it could pass through a floor between two tries. */
const MOST_RISE_M = 0.8;

const pointAt = (from: Post, to: Post, share: number): Post => ({
  ...between(from, to, share),
  heightM: lerp(from.heightM, to.heightM, share),
});

/** The shares of a line at which it passes from cell to cell, with the side that it leaves by. */
function stepsOf(from: Point, to: Point): [share: number, side: Side, line: number][] {
  const steps: [number, Side, number][] = [];
  for (const [start, end, sides] of [
    [from.x, to.x, [0, 2]],
    [from.y, to.y, [1, 3]],
  ] as const) {
    for (let line = Math.floor(Math.min(start, end)) + 1; line <= Math.max(start, end); line++)
      steps.push([(line - start) / (end - start), sides[end > start ? 0 : 1], line]);
  }
  return steps.sort(([one], [other]) => one - other);
}

/** The walls that a line meets, or nothing if it meets a floor, a ceiling or a roof. */
function crossingsOf(grid: Grid, owners: CellOwners, from: Post, to: Post): Crossing[] | undefined {
  const ownerAt = (point: Point, heightM: number): Compartment | undefined => {
    const owner = owners.under(point, storeyAt(grid, heightM));
    return owner?.kind === 'gap' && !isEnclosed(owner) ? undefined : owner;
  };
  function isClear(point: Point, heightM: number): boolean {
    const own = ownerAt(point, heightM);
    const [under, over] = own ? [CLEAR_M.slab, CLEAR_M.slab + SLAB_M] : [CLEAR_M.under, CLEAR_M.over];
    const [below, above] = [ownerAt(point, heightM - under), ownerAt(point, heightM + over)];
    if (!own) return !isEnclosed(below) && !above;
    const ceilingM = floorOf(grid, lowestOf(own)) + (own.ceilingM ?? Infinity);
    return below === own && (above === own || (!above && !isEnclosed(own))) && heightM < ceilingM - CLEAR_M.slab;
  }
  /** From one share of the line to another, which lie in one cell. */
  function isClearOver(first: number, last: number): boolean {
    const point = between(from, to, (first + last) / 2);
    const [startM, endM] = [first, last].map((share) => lerp(from.heightM, to.heightM, share));
    const steps = Math.ceil(Math.abs(endM - startM) / MOST_RISE_M);
    for (let at = 0; at <= steps; at++) if (!isClear(point, lerp(startM, endM, at / (steps || 1)))) return false;
    return true;
  }
  const crossings: Crossing[] = [];
  let before = 0;
  for (const [share, side, line] of stepsOf(from, to)) {
    if (!isClearOver(before, share)) return undefined;
    before = share;
    const point = pointAt(from, to, share);
    const [storey, along] = [storeyAt(grid, point.heightM), alongOf({ side }, point)];
    const span = { side, line, storey, first: Math.floor(along), last: Math.floor(along) + 1 };
    const sides = [-0.5, 0.5].map((out) => ownerAt(middleOfSpan(span, out), point.heightM));
    const upM = point.heightM - floorOf(grid, storey);
    if (sides[0] === sides[1]) continue;
    if (
      sides.some(
        (each) => each?.space === 'caves' && (upM > topInRockM(grid) - CLEAR_M.lintel || lowestOf(each) !== storey),
      )
    )
      return undefined;
    if (sides.some((each) => each && (isEnclosed(each) || upM < wallHeightOf(grid, each) + WALL_CREST_M)))
      crossings.push({ ...span, along, heightM: point.heightM });
  }
  return isClearOver(before, 1) ? crossings : undefined;
}

function apertureAt(
  plan: FloorPlan,
  owners: CellOwners,
  rays: readonly Crossing[],
  slope: number,
  squareness: number,
  form: Aperture,
): Opening | undefined {
  const [{ grid }, [middle]] = [plan, rays];
  const upM = middle.heightM - floorOf(grid, middle.storey);
  const halfHeightM = CLEAR_M.hole + (slope * HALF_WALL_M) / squareness;
  const isAlike = rays.every(
    ({ side, line, storey }) => side === middle.side && line === middle.line && storey === middle.storey,
  );
  if (!isAlike || squareness < LEAST_SQUARENESS || upM - halfHeightM / 2 < grid.parapetM) return undefined;
  const leastM = (2 * (CLEAR_M.hole + HALF_WALL_M)) / squareness;
  const ownersAt = (at: number): unknown[] =>
    [-0.5, 0.5].map((out) => owners.under(pointOn(middle, at, out), middle.storey));
  for (const widthM of form === 'gallery' ? [6, 4, leastM] : [leastM]) {
    const half = (widthM / 2 + HALF_WALL_M + 0.1) / grid.gridM;
    const span = { ...middle, first: Math.floor(middle.along - half), last: Math.ceil(middle.along + half) };
    const isOneWall = Array.from({ length: lengthOfSpan(span) }, (_, at) => ownersAt(span.first + at + 0.5)).every(
      (pair) => pair.every((owner, side) => owner === ownersAt(middle.along)[side]),
    );
    if (!isOneWall || plan.openings.some((opening) => shareFaces(opening, span))) continue;
    const { side, line, storey, first, last } = span;
    const offsetM = (middle.along - (first + last) / 2) * grid.gridM;
    const topM = Math.min(grid.storeyM - SLAB_M, upM + (form === 'gallery' ? 3 : 2) * halfHeightM);
    return {
      side,
      line,
      storey,
      first,
      last,
      form,
      offsetM,
      widthM,
      sillM: Math.max(grid.parapetM, upM - 2 * halfHeightM),
      topM,
    };
  }
  return undefined;
}

function blocksAlong(grid: Grid, owners: CellOwners, from: Post, to: Post): Block[] {
  const reach = CLEAR_M.beside / grid.gridM + 0.5;
  const { minX, minY, maxX, maxY } = boxOf([from, to], reach);
  const box = { minX: Math.floor(minX), minY: Math.floor(minY), maxX: Math.ceil(maxX), maxY: Math.ceil(maxY) };
  const [low, high] = [
    Math.min(from.heightM, to.heightM) - CLEAR_M.under,
    Math.max(from.heightM, to.heightM) + CLEAR_M.over,
  ].map((heightM) => storeyAt(grid, heightM));
  const slackM = (Math.abs(to.heightM - from.heightM) * reach) / distance(from, to);
  return Array.from({ length: high - low + 1 }, (_, up) =>
    blocksWhere(box, low + up, (x, y) => {
      if (distanceToSegment(from, to, x + 0.5, y + 0.5) > reach || owners.at(x, y, low + up)) return false;
      const { heightM } = pointAt(from, to, shareAlong(from, to, x + 0.5, y + 0.5));
      return (
        storeyAt(grid, heightM - CLEAR_M.under - slackM) <= low + up &&
        low + up <= storeyAt(grid, heightM + CLEAR_M.over + slackM)
      );
    }),
  ).flat();
}

/** Nothing, if the line cannot be cleared. It is tried along with one to each side, so that it grazes no corner. */
export function traceView(
  plan: FloorPlan,
  owners: CellOwners,
  from: Post,
  to: Post,
  form: Aperture,
): Traced | undefined {
  const { grid } = plan;
  const way = direction(from, to);
  const rays: Crossing[][] = [];
  for (const aside of [0, -1, 1]) {
    const shifted = (eye: Post): Post => ({
      ...moved(eye, perpendicular(way), (aside * CLEAR_M.hole) / grid.gridM),
      heightM: eye.heightM,
    });
    const ray = crossingsOf(grid, owners, shifted(from), shifted(to));
    if (!ray || ray.length !== (rays.at(0) ?? ray).length) return undefined;
    rays.push(ray);
  }
  const slope = Math.abs(to.heightM - from.heightM) / (distance(from, to) * grid.gridM);
  const openings = rays[0].map(({ side }, at) =>
    apertureAt(
      plan,
      owners,
      rays.map((ray) => ray[at]),
      slope,
      Math.abs(way.x * STEP_X[side] + way.y * STEP_Y[side]),
      form,
    ),
  );
  return openings.every((each) => each !== undefined)
    ? { openings, blocks: blocksAlong(grid, owners, from, to) }
    : undefined;
}
