import { keyedUnit } from '../../geometry/hash';
import { clamp, lerp, roundTo, smoothstep, TAU } from '../../geometry/maths';
import { noise } from '../../geometry/noise';
import { distance, distanceToSegment, dot, heading, moved, offsetOf, type Point } from '../../geometry/plane';
import { blend, type Rgb } from '../../geometry/rgb';
import { depthOfObstacleM, type Emplacement } from '../../obstacles/sideView';
import { areaVector, normalised, pointIn, type Vector } from '../../scene/meshes/triangles';
import { COLUMN_RADIUS_M } from '../furniture/furnish';
import { chamberOf } from '../plan/chamber';
import { lowestOf, type Opening } from '../plan/floorPlan';
import {
  alongOf,
  blockAround,
  BOUND_OF_SIDE,
  cellsFor,
  floorOf,
  HALF_WALL_M,
  lengthOfSpan,
  mapPointOf,
  middleOfSpan,
  opposite,
  pointOn,
  shareFaces,
  signOf,
  storeyAt,
  stretchOf,
  type Grid,
  type Span,
} from '../plan/grid';
import { owns, toLanesM, type Interior } from '../plan/interior';
import { distanceToSpan } from '../plan/roomWalls';
import { profileOf } from '../plan/stairs';
import type { GridMesher, Paint } from './GridMesher';
import { buildFace, dressHole, holesIn, piecesAround, type Hole } from './holes';
import type { Paints } from './interiorWalls';
import { surfaceNets, type Samples } from './surfaceNets';

/**
 * A cave is a field of air within its compartment's cells. Every sample beside another owner is rock, so there is always
 * rock between two caves. At a mouth the field depends on the mouth alone, so the meshes on its two sides meet.
 */

const LAYER_M = 0.8;
const ROUGH = { wallM: 0.75, roofM: 0.55, overM: 3.3 };
/** A wall is sheer this far up, or it could have a lip with a pocket behind it. */
const SHEER_M = 2;
/** Over this depth, a cave passes from the shape of a mouth to its own. */
const MOUTH_M = 3.5;
/** A door in rock has a mouth at least this much wider than itself, and a wall across that. */
const BULKHEAD_M = 3.4;
/** The least of a mouth that lies to each side of its hole. */
const BESIDE_HOLE_M = 1;
/** What is always air along a lane. */
const WALKWAY_M = { halfWidth: 1.3, height: 2.6 };
/** How widely walls curve into the roof. */
const VAULT_M = { tunnel: 1.6, chamber: 5 };
const TUNNEL_M = 3.5;

/** The lesser of two, with the corner between them rounded off. */
function smoothMin(one: number, other: number, over: number): number {
  const near = Math.max(0, over - Math.abs(one - other)) / over;
  return Math.min(one, other) - (near * near * over) / 4;
}

/** Where the cave reaches the wall of its compartment. */
function mouthOf({ grid, walls }: Interior, opening: Opening): Span {
  if (opening.form === 'none') return opening;
  const near = walls.filter(
    (wall) => wall.side === opening.side && wall.line === opening.line && wall.storey === opening.storey,
  );
  const whole = { ...opening };
  // A drawn chamber may have walls on one line that are far apart.
  const outward = near.sort(
    (one, other) => distanceToSpan(one, middleOfSpan(opening)) - distanceToSpan(other, middleOfSpan(opening)),
  );
  for (const { first, last } of outward)
    if (first <= whole.last && last >= whole.first)
      [whole.first, whole.last] = [Math.min(first, whole.first), Math.max(last, whole.last)];
  const middle = (opening.first + opening.last) / 2;
  const mouth = stretchOf(whole, cellsFor(grid, opening.widthM + BULKHEAD_M), middle);
  // On a coarse grid, the hole may lie across the edge of those cells.
  const [hole, reach] = [middle + opening.offsetM / grid.gridM, (opening.widthM / 2 + BESIDE_HOLE_M) / grid.gridM];
  return {
    ...mouth,
    first: clamp(Math.floor(hole - reach), whole.first, mouth.first),
    last: clamp(Math.ceil(hole + reach), mouth.last, whole.last),
  };
}

/** An obstacle has a floor of its own, and the cave's keeps under that from a stride inside each end. */
function floorUnder(grid: Grid, place: Emplacement): (point: Point) => number {
  const { obstacle, start, along, lengthM, chasmM } = place;
  return (point) => {
    const fromMiddleM = Math.abs(dot(offsetOf(start, mapPointOf(grid, point)), along) - lengthM / 2);
    return start.heightM - (fromMiddleM < lengthM / 2 - 1 ? depthOfObstacleM(obstacle, chasmM) : 0);
  };
}

function floorFunctionOf({ grid, compartment }: Interior): (point: Point) => number {
  const {
    kind,
    blocks: [block],
    side = 0,
  } = compartment;
  const floorM = floorOf(grid, lowestOf(compartment));
  if (compartment.holds) return floorUnder(grid, compartment.holds);
  if (kind !== 'ramp' && kind !== 'drop') return () => floorM;
  const foot = block[BOUND_OF_SIDE[opposite(side)]];
  const profile = profileOf(grid, kind, Math.abs(block[BOUND_OF_SIDE[side]] - foot) * grid.gridM, 0);
  return ({ x, y }) => {
    const alongM = signOf(side) * ((side % 2 === 0 ? x : y) - foot) * grid.gridM;
    const at = profile.findIndex((point) => point.x > alongM);
    if (at <= 0) return floorM + (at === 0 ? 0 : grid.storeyM);
    return (
      floorM +
      lerp(profile[at - 1].y, profile[at].y, (alongM - profile[at - 1].x) / (profile[at].x - profile[at - 1].x))
    );
  };
}

/** In metres, from a point in cells to the nearest wall of a storey, as if there were none across the mouths. */
function toRockOf({ grid, walls }: Interior, mouths: readonly Span[], storey: number): (point: Point) => number {
  const edges = walls
    .filter((wall) => wall.storey === storey)
    .flatMap((wall) => {
      const gaps = mouths
        .filter((mouth) => shareFaces(mouth, wall))
        .map(({ first, last }): Hole => ({ form: 'none', along: [first, last], heights: [0, 1] }));
      return piecesAround(
        gaps.sort((one, other) => one.along[0] - other.along[0]),
        [wall.first, wall.last],
        [0, 1],
      ).map(([along]) => along.map((end) => pointOn(wall, end)));
    });
  return ({ x, y }) => {
    let least = Infinity;
    for (const [from, to] of edges) least = Math.min(least, distanceToSegment(from, to, x, y));
    return least * grid.gridM;
  };
}

function samplesOf(interior: Interior, mouths: readonly Span[], pillars: readonly Point[]): Samples {
  const { grid, compartment, flip } = interior;
  const { seed, kind } = compartment;
  const box = blockAround(compartment.blocks);
  const [perCell, perStorey] = [Math.max(1, Math.round(grid.gridM)), Math.round(grid.storeyM / LAYER_M)];
  const [voxelM, layerM] = [grid.gridM / perCell, grid.storeyM / perStorey];
  const size = [
    (box.maxX - box.minX) * perCell + 2,
    (box.high - box.low + 1) * perStorey + 2,
    (box.maxY - box.minY) * perCell + 2,
  ] as const;
  const count = size[0] * size[1] * size[2];
  const [values, overFloorM, isOwn] = [
    new Float32Array(count).fill(-0.5),
    new Float32Array(count).fill(1),
    new Uint8Array(count),
  ];
  const pointAt = (x: number, z: number): Point => ({
    x: box.minX + (x - 0.5) / perCell,
    y: box.minY + (z - 0.5) / perCell,
  });
  const heightAt = (y: number): number => floorOf(grid, box.low) + (y - 0.5) * layerM;
  const floorAt = floorFunctionOf(interior);
  const chamber = kind === 'room' ? chamberOf(interior) : undefined;
  const toRocks = Array.from({ length: box.high - box.low + 1 }, (_, up) => toRockOf(interior, mouths, box.low + up));
  const rough = (salt: number, { x, y }: Point, heightM: number): number =>
    0.5 +
    0.5 *
      noise(
        seed + salt,
        (flip.x * x * grid.gridM + 0.9 * heightM) / ROUGH.overM,
        (flip.y * y * grid.gridM - 0.7 * heightM) / ROUGH.overM,
      );

  for (let z = 0; z < size[2]; z++)
    for (let x = 0; x < size[0]; x++) {
      const point = pointAt(x, z);
      const near = mouths
        .flatMap((mouth) => {
          const depthM = signOf(mouth.side) * (mouth.line - (mouth.side % 2 === 0 ? point.x : point.y)) * grid.gridM;
          const insideM =
            (lengthOfSpan(mouth) / 2 - Math.abs(alongOf(mouth, point) - (mouth.first + mouth.last) / 2)) * grid.gridM;
          return insideM > 0 && depthM > -voxelM && depthM < MOUTH_M ? [{ mouth, depthM, insideM }] : [];
        })
        .sort((one, other) => Math.abs(other.depthM) - Math.abs(one.depthM));
      const isMine = owns(compartment, point.x, point.y, box.low);
      if (!isMine && !near.some(({ depthM }) => depthM < 0)) continue;
      let top = box.low;
      while (owns(compartment, point.x, point.y, top + 1)) top++;
      const [floorM, laneM, rocksM] = [
        floorAt(point),
        toLanesM(interior, point.x, point.y),
        toRocks.map((toRock) => toRock(point)),
      ];
      const limitM = floorOf(grid, top + 1) - layerM / 2 - 0.05;
      const wantedM = chamber
        ? floorM + (compartment.ceilingM ?? Infinity)
        : kind === 'drop' || kind === 'obstacle'
          ? Infinity
          : floorM + (compartment.ceilingM ?? Math.max(TUNNEL_M, grid.storeyM - 0.5));
      const roofM = Math.min(limitM, wantedM) - ROUGH.roofM * (top > box.low && chamber ? 4 : 1) * rough(1, point, 0);
      const planM = Math.min(
        chamber?.(point.x, point.y) ?? Infinity,
        ...pillars.map((pillar) => distance(pillar, point) * grid.gridM - COLUMN_RADIUS_M.cave + 0.7),
      );
      for (let y = 0; y < size[1]; y++) {
        const [at, heightM] = [(y * size[2] + z) * size[0] + x, heightAt(y)];
        const rockM = rocksM[clamp(Math.floor((y - 1) / perStorey), 0, rocksM.length - 1)] - voxelM / 2 - 0.03;
        // An obstacle's floor runs on into the rock, so no wall may hang over it.
        const roughM = ROUGH.wallM * rough(0, point, kind === 'obstacle' ? 0 : Math.max(floorM + SHEER_M, heightM));
        // A chamber that was drawn is rough only overhead.
        const wallM = compartment.outline
          ? Math.min(rockM, planM) - roughM * smoothstep(1.5, 3, heightM - floorM)
          : Math.min(rockM, planM + 0.3) - roughM;
        const vaultM = smoothMin(
          wallM,
          roofM - Math.max(floorM, heightM),
          VAULT_M[chamber && top > box.low ? 'chamber' : 'tunnel'],
        );
        let value = Math.max(vaultM, Math.min(WALKWAY_M.halfWidth - laneM, floorM + WALKWAY_M.height - heightM));
        let isAtMouth = false;
        for (const { mouth, depthM, insideM } of near) {
          const mouthRoofM = floorOf(grid, mouth.storey + 1) - layerM / 2 - 0.05;
          const own = smoothMin(insideM - voxelM / 2 - 0.1, mouthRoofM - Math.max(floorM, heightM), 1.2);
          isAtMouth = depthM < voxelM;
          value = isAtMouth ? own : lerp(own, value, smoothstep(voxelM / 2, MOUTH_M, depthM));
        }
        values[at] = isAtMouth ? value : Math.min(value, rockM, limitM - heightM);
        overFloorM[at] = heightM - floorM;
        isOwn[at] = Number(isMine && y > 0);
      }
    }
  const placeOf = (x: number, y: number, z: number): Vector => {
    const point = pointAt(x, z);
    // Rounding lets the two sides of a mouth agree to the last bit.
    return {
      x: roundTo(point.x * grid.gridM, 1 / 1024),
      y: roundTo(heightAt(y), 1 / 1024),
      z: roundTo(point.y * grid.gridM, 1 / 1024),
    };
  };
  return { size, values, isOwn, overFloorM, placeOf };
}

export type CavePaints = Record<'rock' | 'floor' | 'moss', [dark: Rgb, light: Rgb]>;

/** The floor is trodden bare this far from a lane. */
const TRODDEN_M = { from: 0.7, to: 2.6 };
const STRATUM_M = 1.1;
/** Of the faces of a roof. None hangs lower than `clearM` over the floor. */
const STALACTITES = { share: 0.14, mostM: 2.2, clearM: 2.7, slimness: 0.17 };

/** A path is worn over the floor, the walls are in layers, and moss grows in patches where the two meet. */
function colorAt(interior: Interior, { rock, floor, moss }: CavePaints, { x, y, z }: Vector, overFloorM: number): Rgb {
  const { gridM } = interior.grid;
  const drift = 0.5 + 0.5 * noise(7, (x + y) / 4, (z - y) / 4);
  const wild = smoothstep(TRODDEN_M.from, TRODDEN_M.to, toLanesM(interior, x / gridM, z / gridM) + drift - 0.5);
  const layer = noise(5, (y + 0.8 * drift) / STRATUM_M, 0.5);
  const stone = blend(blend(...rock, drift), layer > 0 ? floor[0] : [0, 0, 0], Math.min(0.7, 1.3 * Math.abs(layer)));
  const bare =
    overFloorM < 0.15 ? blend(blend(...floor, drift), blend(rock[0], [0, 0, 0], 0.4 * drift), 0.85 * wild) : stone;
  const mossy = wild * smoothstep(0, 0.3, noise(9, x / 5, z / 5)) * (1 - smoothstep(0.3, 2, overFloorM));
  return blend(bare, blend(...moss, drift), 0.85 * mossy);
}

function hangStalactite(mesher: GridMesher, root: Vector, overFloorM: number): void {
  const { share, mostM, clearM, slimness } = STALACTITES;
  const draw = keyedUnit(0, Math.round(8 * root.x), Math.round(8 * root.z)) / share;
  const lengthM = Math.min(mostM, overFloorM - clearM) * lerp(0.4, 1, draw);
  if (draw >= 1 || lengthM < 0.3) return;
  const rim = [0, 1, 2, 3, 4].map((at) =>
    moved({ x: root.x, y: root.z }, heading((TAU * at) / 4 + draw), slimness * (lengthM + 0.6)),
  );
  const tip = { x: root.x, y: root.y - lengthM, z: root.z };
  for (const [at, to] of rim.slice(1).entries())
    mesher.face([...[rim[at], to].map(({ x, y }) => ({ x, y: root.y + 0.3, z: y })), tip], {
      x: to.x - root.x,
      y: 0,
      z: to.y - root.z,
    });
}

export function buildCave(
  mesher: GridMesher,
  interior: Interior,
  pillars: readonly Point[],
  colors: CavePaints,
  paints: Paints,
): void {
  const { grid, compartment, openings } = interior;
  const mouths = openings.map((opening) => mouthOf(interior, opening));
  const { low, high } = blockAround(compartment.blocks);
  const floorAt = floorFunctionOf(interior);
  surfaceNets(samplesOf(interior, mouths, pillars), ([a, b, c, d]) => {
    for (const corners of [
      [a, b, c],
      [a, c, d],
    ]) {
      const normal = normalised(areaVector(corners[0], corners[1], corners[2]));
      const isFloor = normal.y > 0.75;
      const middle = pointIn(corners[0], corners[1], corners[2], 1 / 3, 1 / 3);
      const overFloorM = middle.y - floorAt({ x: middle.x / grid.gridM, y: middle.z / grid.gridM });
      const paint: Paint = {
        material: isFloor ? 'ground' : 'rock',
        color: colorAt(interior, colors, middle, overFloorM),
      };
      mesher.storey = clamp(storeyAt(grid, Math.min(a.y, c.y) + 0.05), low, high);
      mesher.with(paint, normal.y < -0.55 ? 'overhead' : 'body').face(corners, normal);
      if (normal.y < -0.8 && corners[1] === b && !compartment.holds)
        hangStalactite(mesher.with(paint, 'overheadTrim'), middle, overFloorM);
    }
  });
  for (const [at, opening] of openings.entries()) {
    if (opening.form === 'none') continue;
    const [mouth, holes, floorM] = [mouths[at], holesIn(grid, opening, [opening]), floorOf(grid, opening.storey)];
    mesher.storey = opening.storey;
    buildFace(
      mesher.with(paints.wall),
      mouth,
      [mouth.first * grid.gridM, mouth.last * grid.gridM],
      -HALF_WALL_M,
      [floorM, floorM + grid.storeyM - 0.2],
      holes,
    );
    dressHole(mesher, mouth, holes[0], -HALF_WALL_M, paints);
  }
}
