import { clamp } from '../../geometry/maths';
import { OPEN_SEA_DEPTH_M } from '../../land/shapes/wildField';
import { CHUNK_M } from '../../land/squares';
import { TILES, WILD } from '../../land/tiles/tileMap';
import { SCENE } from '../../layers/scene';
import { GLOBE, valuesOf } from '../../planet/globe';
import { farLandIn, meshesOf, solidsOf } from '../../scene/scene';
import type { World } from '../../world/world';
import { cover, type RasterGrid } from './grid';
import { planetRoadMask } from './planetMap';
import { PLANET_GRID, visitPlanetSamples } from './planetSamples';

/** A world as rows of samples, from the north-west. */
export interface HeightGrid {
  readonly width: number;
  readonly height: number;
  readonly heightsM: Float32Array;
  /** The tile under each sample, or -1. It is worked out only when it is asked for. */
  readonly tiles: () => Int32Array;
  /** From 0 to 255, how far each sample is road. It too waits to be asked for. */
  readonly roads: () => Uint8Array;
}

/** A road that is further than this over the ground is on a bridge. */
const BRIDGE_M = 1;

/** The least of the sizes that gives a sample to each metre, or else the largest. */
export function gridOver(world: World, sides: readonly number[], samplesPerM = 1): RasterGrid {
  const { chunks } = world.layer(TILES);
  const [columns, rows] = [chunks.map(({ column }) => column), chunks.map(({ row }) => row)].map((all) =>
    all.length > 0 ? all : [0],
  );
  const [west, north] = [Math.min(...columns), Math.min(...rows)];
  const [across, down] = [Math.max(...columns) + 1 - west, Math.max(...rows) + 1 - north];
  const span = Math.max(across, down);
  const side = sides.find((each) => each > span * CHUNK_M * samplesPerM) ?? sides[sides.length - 1];
  return {
    side,
    westM: (west - (span - across) / 2) * CHUNK_M,
    northM: (north - (span - down) / 2) * CHUNK_M,
    widthM: span * CHUNK_M,
  };
}

/** Each triangle of tiles once, as the first of its three tiles sees it. */
function tileTriangles(world: World): { positions: Float32Array; indices: Uint32Array } {
  const { count, neighborStart, neighborList, columns } = world.layer(TILES);
  const positions = new Float32Array(3 * count);
  const indices: number[] = [];
  for (let tile = 0; tile < count; tile++) {
    [positions[3 * tile], positions[3 * tile + 2]] = [columns.x.values[tile], columns.y.values[tile]];
    for (let at = neighborStart[tile]; at < neighborStart[tile + 1]; at++) {
      const [one, other] = [
        neighborList[at],
        neighborList[at + 1 < neighborStart[tile + 1] ? at + 1 : neighborStart[tile]],
      ];
      if (tile < one && tile < other) indices.push(tile, one, other, tile, other, one);
    }
  }
  return { positions, indices: Uint32Array.from(indices) };
}

const RAISED_M = 9;

/** A thicket, a fence or a wall is too thin for a heightmap, and a bank would come out too gentle. A rim stands in for each. */
function raiseToGuards(world: World, grid: RasterGrid, heightsM: Float32Array): void {
  const { chunks, columns } = world.layer(TILES);
  const { form, guard, elevation, clearance, edge } = columns;
  const isSoft = (tile: number): boolean =>
    elevation.values[tile] < guard.values[tile] || chunks[0].edges[edge.values[tile]].face === 'bank';
  const neededM = guard.values.map((guardM, tile) =>
    form.values[tile] === WILD && clearance.values[tile] < RAISED_M && isSoft(tile) ? guardM : 0,
  );
  cover(grid, tileTriangles(world), (sample, spot) => {
    const leastM = Math.max(neededM[spot.corner(0)], neededM[spot.corner(1)], neededM[spot.corner(2)]);
    if (leastM > 0 && spot.read(clearance.values) > 0) heightsM[sample] = Math.max(heightsM[sample], leastM);
  });
}

/** The lowest surface of the mesh at each sample, which is the ground under a bridge or a roof. Under what is built, it is level. */
export function landHeightGrid(world: World, grid: RasterGrid): HeightGrid {
  const heightsM = new Float32Array(grid.side * grid.side).fill(Infinity);
  const { parts, storeys } = world.layer(SCENE);
  for (const solid of solidsOf(parts.filter(({ storey }) => storey === undefined))) {
    cover(grid, solid, (sample, spot) => {
      heightsM[sample] = Math.min(heightsM[sample], spot.along(1));
    });
  }
  for (const solid of solidsOf(parts.filter(({ element, storey }) => element !== undefined && storey !== undefined)))
    cover(grid, solid, (sample) => {
      if (storeys && heightsM[sample] === Infinity) heightsM[sample] = storeys.baseM;
    });
  raiseToGuards(world, grid, heightsM);
  for (const far of farLandIn(parts))
    cover(grid, far, (sample, spot) => {
      if (heightsM[sample] === Infinity) heightsM[sample] = spot.along(1);
    });
  function tiles(): Int32Array {
    const under = new Int32Array(heightsM.length).fill(-1);
    cover(grid, tileTriangles(world), (sample, spot) => {
      const { toB, toC } = spot;
      under[sample] = spot.corner(1 - toB - toC >= Math.max(toB, toC) ? 0 : toB >= toC ? 1 : 2);
    });
    return under;
  }
  function roads(): Uint8Array {
    const mask = new Uint8Array(heightsM.length);
    for (const road of parts.flatMap((part) => meshesOf(part, ({ role }) => role === 'road')))
      cover(grid, road, (sample, spot) => {
        if (spot.along(1) > heightsM[sample] + BRIDGE_M) return;
        const share = road.alphas ? spot.read(road.alphas) : 1;
        mask[sample] = Math.max(mask[sample], Math.round(255 * clamp(share, 0, 1)));
      });
    return mask;
  }
  return {
    roads,
    width: grid.side,
    height: grid.side,
    heightsM: heightsM.map((heightM) => (heightM === Infinity ? -OPEN_SEA_DEPTH_M : heightM)),
    tiles,
  };
}

/** By longitude and latitude. */
export function planetHeightGrid(world: World): HeightGrid {
  const { width, height } = PLANET_GRID;
  const elevation = new Float32Array(valuesOf(world.layer(GLOBE), 'elevation'));
  const [heightsM, tiles] = [new Float32Array(width * height), new Int32Array(width * height)];
  visitPlanetSamples(world, (sample, probe) => {
    heightsM[sample] = probe.read(elevation);
    tiles[sample] = probe.tile;
  });
  return { width, height, heightsM, tiles: () => tiles, roads: () => planetRoadMask(world) };
}
