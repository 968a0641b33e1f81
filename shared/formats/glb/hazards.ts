import { roundTo } from '../../geometry/maths';
import { boxesMeet, boxOf, grown, type Box } from '../../geometry/plane';
import { SpatialIndex } from '../../geometry/spatialIndex';
import { localIdOf } from '../../graph/elementId';
import { OPEN_SEA_DEPTH_M } from '../../land/shapes/wildField';
import { markersOf, type Hazard } from '../../scene/markers';
import { boxOfPositions } from '../../scene/meshes/triangleBins';
import type { BareTriangles } from '../../scene/meshes/triangles';
import { isSolid, isWater, meshesOf, solidsOf, type Scene } from '../../scene/scene';
import { floorHeightOf } from '../../scene/storeys';
import { blended, cover, type RasterGrid } from '../raster/grid';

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

function heightsOf(grid: RasterGrid, meshes: readonly BareTriangles[], sign: number, none: number): Float32Array {
  const heightsM = new Float32Array(grid.side * grid.side).fill(none);
  for (const mesh of meshes)
    cover(grid, mesh, (sample, a, b, c, shareA, shareB) => {
      const heightM = blended(mesh.positions, 3, 1, a, b, c, shareA, shareB);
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

function eachSampleIn({ minX, minY, maxX, maxY }: Span, side: number, visit: (sample: number) => void): void {
  for (let row = minY; row <= maxY; row++) for (let column = minX; column <= maxX; column++) visit(row * side + column);
}

/** Grows a span from one sample, a strip at a time, for as long as one top suits all of it. */
function widestAround(seed: number, side: number, { leastM, mostM }: Limits): { span: Span; topM: number } {
  const [column, row] = [seed % side, Math.floor(seed / side)];
  const span = { minX: column, minY: row, maxX: column, maxY: row };
  let [lowM, highM] = [leastM[seed], mostM[seed]];
  const edges = new Set(['maxX', 'maxY', 'minX', 'minY'] as const);
  while (edges.size > 0) {
    for (const edge of edges) {
      const next = span[edge] + (edge === 'maxX' || edge === 'maxY' ? 1 : -1);
      const strip =
        edge === 'minX' || edge === 'maxX' ? { ...span, minX: next, maxX: next } : { ...span, minY: next, maxY: next };
      let [low, high] = next >= 0 && next < side ? [lowM, highM] : [Infinity, -Infinity];
      if (low <= high)
        eachSampleIn(strip, side, (at) => {
          low = Math.max(low, leastM[at]);
          high = Math.min(high, mostM[at]);
        });
      if (low <= high) [span[edge], lowM, highM] = [next, low, high];
      else edges.delete(edge);
    }
  }
  return { span, topM: highM };
}

/** A box may run on under the banks, which is what lets a few cover a winding river. */
function boxesOver(name: string, grid: RasterGrid, limits: Limits): NamedHazard[] {
  const [{ side, westM, northM }, { isOpen }] = [grid, limits];
  const hazards: NamedHazard[] = [];
  for (let seed = isOpen.indexOf(1); seed >= 0; seed = isOpen.indexOf(1, seed)) {
    const { span, topM } = widestAround(seed, side, limits);
    const wet = { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity };
    let bedM = topM;
    eachSampleIn(span, side, (at) => {
      if (!isOpen[at]) return;
      isOpen[at] = 0;
      wet.minX = Math.min(wet.minX, at % side);
      wet.maxX = Math.max(wet.maxX, at % side);
      wet.minY = Math.min(wet.minY, Math.floor(at / side));
      wet.maxY = Math.floor(at / side);
      bedM = Math.min(bedM, limits.bedM[at]);
    });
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
      bottomM: Math.floor(bedM - UNDER_BED_M),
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
    const bedM = heightsOf(grid, near.filter(isSolid), LOWEST, Infinity);
    const [surfaceM, ownM] = [near.filter(isWater), [water]].map((meshes) => heightsOf(grid, meshes, HIGHEST, 0));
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
