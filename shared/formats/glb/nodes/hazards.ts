import { roundTo, square } from '../../../geometry/maths';
import { boxesMeet, boxOf, grown, type Box } from '../../../geometry/plane';
import { SpatialIndex } from '../../../geometry/spatialIndex';
import { localIdOf } from '../../../graph/elementId';
import { OPEN_SEA_DEPTH_M } from '../../../land/shapes/wildField';
import { markersOf, type Hazard } from '../../../scene/markers';
import { boxOfPositions } from '../../../scene/meshes/triangleBins';
import type { BareTriangles } from '../../../scene/meshes/triangles';
import { isSolid, isWater, meshesOf, solidsOf, type Scene } from '../../../scene/scene';
import { floorHeightOf } from '../../../scene/storeys';
import { cover, type RasterGrid } from '../../raster/grid';

export interface NamedHazard extends Hazard {
  name: string;
}

const CELL_M = 0.5;
/** A box's top may lie this far under wading depth. Water that bars a way is deeper by twice as much. */
const SLACK_M = 0.4;
/** How far a box keeps under ground that can be stood on, and reaches under a bed. */
const COVER_M = 0.1;
const UNDER_BED_M = 1;
/** Under the sea's bed, the box also catches whoever falls out of the level. */
const SEA_BOX_DEPTH_M = OPEN_SEA_DEPTH_M + 50;

/** For each sample, the heights that the top of a box over it may have. A sample that needs no box has no least. */
interface Limits {
  leastM: Float32Array;
  mostM: Float32Array;
  bedM: Float32Array;
  /** It needs a box, and has none yet. */
  isOpen: Uint8Array;
}

const [LOWEST, HIGHEST] = [-1, 1];

/** Brings the heights up or down to some meshes. */
function heightsOf(
  grid: RasterGrid,
  meshes: readonly BareTriangles[],
  sign: number,
  heightsM: Float32Array,
): Float32Array {
  for (const mesh of meshes)
    cover(grid, mesh, (sample, spot) => {
      const heightM = spot.along(1);
      if (sign * heightM > sign * heightsM[sample]) heightsM[sample] = heightM;
    });
  return heightsM;
}

function limitsOf(bedM: Float32Array, surfaceM: Float32Array, ownM: Float32Array, wadeM: number): Limits {
  const { length } = bedM;
  const limits = {
    bedM,
    leastM: new Float32Array(length),
    mostM: new Float32Array(length),
    isOpen: new Uint8Array(length),
  };
  for (let at = 0; at < length; at++) {
    const leastM = surfaceM[at] - wadeM - SLACK_M;
    const isOpen = leastM > bedM[at] && ownM[at] > SLACK_M;
    limits.isOpen[at] = isOpen ? 1 : 0;
    limits.leastM[at] = isOpen ? leastM : -Infinity;
    limits.mostM[at] = Math.max(bedM[at] < Infinity ? bedM[at] - COVER_M : -wadeM, surfaceM[at] - wadeM);
  }
  return limits;
}

/** Around the triangles of a water that lie over the sea's level. It is empty if none does. */
function boxOfInland({ positions, indices }: BareTriangles): Box {
  const box = boxOf([]);
  for (let first = 0; first < indices.length; first += 3) {
    let isRaised = false;
    for (let at = first; at < first + 3; at++) isRaised ||= positions[3 * indices[at] + 1] > SLACK_M;
    for (let at = first; isRaised && at < first + 3; at++) {
      const x = positions[3 * indices[at]];
      const y = positions[3 * indices[at] + 2];
      box.minX = Math.min(box.minX, x);
      box.minY = Math.min(box.minY, y);
      box.maxX = Math.max(box.maxX, x);
      box.maxY = Math.max(box.maxY, y);
    }
  }
  return box;
}

/** Samples from the first to the last, each way. */
type Span = Box;

/** The heights that a top may have. */
interface Leeway {
  lowM: number;
  highM: number;
}

/** Narrows the leeway to suit a row or a column of samples too, unless none would be left. Says whether it did. */
function takeIn(leeway: Leeway, { leastM, mostM }: Limits, first: number, last: number, step: number): boolean {
  let { lowM, highM } = leeway;
  for (let at = first; at <= last; at += step) {
    if (leastM[at] > lowM) lowM = leastM[at];
    if (mostM[at] < highM) highM = mostM[at];
  }
  if (lowM > highM) return false;
  leeway.lowM = lowM;
  leeway.highM = highM;
  return true;
}

/** Grows a span from one sample, a strip at a time, for as long as one top suits all of it. */
function widestAround(seed: number, side: number, limits: Limits): { span: Span; topM: number } {
  let [minX, minY] = [seed % side, Math.floor(seed / side)];
  let [maxX, maxY] = [minX, minY];
  const leeway = { lowM: limits.leastM[seed], highM: limits.mostM[seed] };
  const takesColumn = (x: number): boolean =>
    x >= 0 && x < side && takeIn(leeway, limits, minY * side + x, maxY * side + x, side);
  const takesRow = (y: number): boolean =>
    y >= 0 && y < side && takeIn(leeway, limits, y * side + minX, y * side + maxX, 1);
  for (let east = true, south = true, west = true, north = true; east || south || west || north;) {
    if ((east &&= takesColumn(maxX + 1))) maxX++;
    if ((south &&= takesRow(maxY + 1))) maxY++;
    if ((west &&= takesColumn(minX - 1))) minX--;
    if ((north &&= takesRow(minY - 1))) minY--;
  }
  return { span: { minX, minY, maxX, maxY }, topM: leeway.highM };
}

/** Marks a span as having a box. Gives the span of the samples that needed one, and the lowest bed among them. */
function close({ minX, minY, maxX, maxY }: Span, side: number, limits: Limits): { wet: Span; bedM: number } {
  const wet = { minX: maxX, minY: maxY, maxX: minX, maxY: minY };
  let bedM = Infinity;
  for (let row = minY; row <= maxY; row++)
    for (let column = minX, at = row * side + minX; column <= maxX; column++, at++) {
      if (!limits.isOpen[at]) continue;
      limits.isOpen[at] = 0;
      wet.minX = Math.min(wet.minX, column);
      wet.maxX = Math.max(wet.maxX, column);
      wet.minY = Math.min(wet.minY, row);
      wet.maxY = row;
      bedM = Math.min(bedM, limits.bedM[at]);
    }
  return { wet, bedM };
}

/** A box may run on under the banks, which is what lets a few cover a winding river. */
function boxesOver(name: string, grid: RasterGrid, limits: Limits): NamedHazard[] {
  const [{ side, westM, northM }, { isOpen }] = [grid, limits];
  const hazards: NamedHazard[] = [];
  for (let seed = isOpen.indexOf(1); seed >= 0; seed = isOpen.indexOf(1, seed)) {
    const { span, topM } = widestAround(seed, side, limits);
    const { wet, bedM } = close(span, side, limits);
    // It takes in one more sample where it may, since the shore lies somewhere between the two.
    const samples = {
      minX: westM + CELL_M * Math.max(span.minX, wet.minX - 1),
      minY: northM + CELL_M * Math.max(span.minY, wet.minY - 1),
      maxX: westM + CELL_M * Math.min(span.maxX, wet.maxX + 1),
      maxY: northM + CELL_M * Math.min(span.maxY, wet.maxY + 1),
    };
    hazards.push({
      name: `${name}_hazard_${hazards.length}`,
      kind: 'water',
      box: grown(samples, CELL_M / 2),
      bottomM: Math.floor(Math.min(bedM, topM) - UNDER_BED_M),
      topM: Math.floor(100 * topM) / 100,
    });
  }
  return hazards;
}

/** What is left of a box without a hole. */
function around(box: Box, hole: Box): Box[] {
  if (!boxesMeet(box, hole)) return [box];
  const between = { ...box, minX: Math.max(box.minX, hole.minX), maxX: Math.min(box.maxX, hole.maxX) };
  return [
    { ...box, maxX: hole.minX },
    { ...box, minX: hole.maxX },
    { ...between, maxY: hole.minY },
    { ...between, minY: hole.maxY },
  ].filter(({ minX, minY, maxX, maxY }) => minX < maxX && minY < maxY);
}

/** Only cellars are dry under the sea's level, so without them one box serves for all of the sea. Water that lies higher has its own. */
export function hazardsOf(
  { parts, storeys, markers }: Pick<Scene, 'parts' | 'storeys'> & Partial<Scene>,
  wadeM: number,
): NamedHazard[] {
  const obstacles = markersOf({ markers }, 'threshold').flatMap(({ id, obstacle }) =>
    obstacle?.hazard ? { name: `${localIdOf(id)}_hazard`, ...obstacle.hazard } : [],
  );
  // The water of an obstacle is the only one that belongs to an element, and may lie over a room.
  const waters = parts
    .filter(({ element }) => element === undefined)
    .flatMap((part) => meshesOf(part, isWater).map((water) => ({ name: part.id, water })));
  const index = new SpatialIndex([...solidsOf(parts), ...waters.map(({ water }) => water)], ({ positions }) =>
    boxOfPositions(positions),
  );
  const inland = waters.flatMap(({ name, water }) => {
    const { minX, minY, maxX, maxY } = grown(boxOfInland(water), 2 * CELL_M);
    if (minX > maxX) return [];
    const [westM, northM, widthM] = [minX, minY, Math.max(maxX - minX, maxY - minY)].map((metres) =>
      roundTo(metres, CELL_M),
    );
    const grid = { side: widthM / CELL_M + 1, westM, northM, widthM };
    const near = index.within({ minX: westM, minY: northM, maxX: westM + widthM, maxY: northM + widthM });
    const ownM = heightsOf(grid, [water], HIGHEST, new Float32Array(square(grid.side)));
    const bedM = heightsOf(grid, near.filter(isSolid), LOWEST, new Float32Array(ownM.length).fill(Infinity));
    const others = near.filter((mesh) => isWater(mesh) && mesh !== water);
    const surfaceM = heightsOf(grid, others, HIGHEST, ownM.slice());
    return boxesOver(name, grid, limitsOf(bedM, surfaceM, ownM, wadeM));
  });
  // Inland too, a lake or a river may lie at the sea's level.
  const seas = parts.flatMap((part) => part.meshes.filter(({ role }) => role === 'horizon'));
  const cellars = storeys?.blocks.filter(({ low }) => floorHeightOf(storeys, low) <= -wadeM) ?? [];
  const seaBoxes = cellars.reduce(
    (left, { box }) => left.flatMap((each) => around(each, box)),
    seas.map(({ positions }) => boxOfPositions(positions)),
  );
  const toSea = (box: Box): NamedHazard => ({
    name: 'sea_hazard',
    kind: 'water',
    box,
    bottomM: -SEA_BOX_DEPTH_M,
    topM: -wadeM,
  });
  return [...seaBoxes.map(toSea), ...inland, ...obstacles];
}
