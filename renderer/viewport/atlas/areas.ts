import { Box3, Vector3 } from 'three';
import { boxOf, signedDistance, type Point } from '../../../shared/geometry/plane';
import { SpatialIndex } from '../../../shared/geometry/spatialIndex';
import type { TilePicture, Trace } from '../../../shared/world/picture';

/** A stretch of the line where one owner's area ends. */
export interface Side {
  ends: [Vector3, Vector3];
  inside: string;
  outside: string | undefined;
}

/** A map that is divided among plates or regions. */
export interface Areas {
  /** By the owner on their inside. */
  sides(): ReadonlyMap<string, Side[]>;
  at(x: number, z: number): { owner: string | undefined; heightM: number } | undefined;
}

/** No site is further than this from any point of its tile. */
const TILE_REACH_M = 8;
const RUN_TILES = 128;
/** A side may have several neighbours, so each stretch of this length asks for its own. */
const STRETCH_M = 8;
const PROBE_M = 0.05;

export function once<Value>(make: () => Value): () => Value {
  let made: Value | undefined;
  return () => (made ??= make());
}

export const pointsOf = (coordinates: Float32Array): Vector3[] =>
  Array.from({ length: coordinates.length / 3 }, (_, at) => new Vector3().fromArray(coordinates, at * 3));

export const cornersOfTile = ({ cornerStart, cornerList, corners }: TilePicture, tile: number): Vector3[] =>
  Array.from(cornerList.subarray(cornerStart[tile], cornerStart[tile + 1]), (corner) =>
    new Vector3().fromArray(corners, corner * 3),
  );

const onMap = ({ x, z }: Vector3): Point => ({ x, y: z });

export function grouped<Item>(entries: readonly (readonly [string, Item])[]): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const [key, item] of entries) (groups.get(key) ?? groups.set(key, []).get(key))?.push(item);
  return groups;
}

const byInside = (sides: Side[]): Map<string, Side[]> => grouped(sides.map((side) => [side.inside, side]));

/** Tiles that follow each other lie near each other, so an index of runs is nearly as good, and far quicker to make. */
function indexOfRuns(positions: Float32Array): SpatialIndex<number> {
  const firstTiles = Array.from({ length: Math.ceil(positions.length / 3 / RUN_TILES) }, (_, run) => run * RUN_TILES);
  return new SpatialIndex(firstTiles, (first) => {
    const { min, max } = new Box3().setFromArray(positions.subarray(first * 3, (first + RUN_TILES) * 3));
    return { minX: min.x, minY: min.z, maxX: max.x, maxY: max.z };
  });
}

/**
 * Tiles' own corners zigzag, and on a cliff they do so up and down. Each is moved to the mean of the borders' crossings
 * beside it, at the height of the upper tile, which gives a smooth line along the brink.
 */
function sidesOfTiles({ positions, cornerStart, cornerList, across, region, regionIds }: TilePicture): Side[] {
  const means = new Map<number, { point: Vector3; count: number }>();
  const smoothed = (corner: number, crossing: Vector3): Vector3 => {
    const mean = means.get(corner) ?? { point: new Vector3(), count: 0 };
    means.set(corner, mean);
    return mean.point.lerp(crossing, 1 / ++mean.count);
  };
  const sides: Side[] = [];
  region.forEach((owner, tile) => {
    for (let slot = cornerStart[tile]; owner >= 0 && slot < cornerStart[tile + 1]; slot++) {
      if (across[slot] < 0 || region[across[slot]] === owner) continue;
      const [here, there] = [tile, across[slot]].map((site) => new Vector3().fromArray(positions, site * 3));
      const crossing = here.clone().lerp(there, 0.5).setY(Math.max(here.y, there.y));
      const next = slot + 1 < cornerStart[tile + 1] ? slot + 1 : cornerStart[tile];
      const ends: Side['ends'] = [smoothed(cornerList[slot], crossing), smoothed(cornerList[next], crossing)];
      sides.push({ ends, inside: regionIds[owner], outside: regionIds[region[across[slot]]] });
    }
  });
  return sides;
}

export function areasOfTiles(tiles: TilePicture): Areas {
  const { positions, region, regionIds } = tiles;
  const runs = indexOfRuns(positions);
  return {
    sides: once(() => byInside(sidesOfTiles(tiles))),
    at(x, z) {
      let [nearest, leastSquareM] = [-1, TILE_REACH_M ** 2];
      for (const first of runs.around({ x, y: z }, TILE_REACH_M)) {
        for (let tile = first; tile < Math.min(first + RUN_TILES, region.length); tile++) {
          const squareM = (positions[tile * 3] - x) ** 2 + (positions[tile * 3 + 2] - z) ** 2;
          if (squareM < leastSquareM) [nearest, leastSquareM] = [tile, squareM];
        }
      }
      return nearest < 0 ? undefined : { owner: regionIds[region[nearest]], heightM: positions[nearest * 3 + 1] };
    },
  };
}

/** A later trace lies over an earlier one. */
export function areasOfTraces(traces: readonly Trace[]): Areas {
  const pieces = traces.map(({ element, points }) => ({
    owner: element,
    corners: pointsOf(points),
    outline: pointsOf(points).map(onMap),
  }));
  const index = new SpatialIndex(pieces, ({ outline }) => boxOf(outline));
  const at: Areas['at'] = (x, y) => {
    const piece = index.around({ x, y }, 0).findLast(({ outline }) => signedDistance(outline, x, y) < 0);
    return piece && { owner: piece.owner, heightM: piece.corners[0].y };
  };
  const sidesAlong = (inside: string, from: Vector3, to: Vector3): Side[] => {
    const count = Math.ceil(from.distanceTo(to) / STRETCH_M);
    const pointAt = (stretch: number): Vector3 => from.clone().lerp(to, stretch / count);
    const sideways = new Vector3(from.z - to.z, 0, to.x - from.x).setLength(PROBE_M);
    return Array.from({ length: count }, (_, stretch): Side[] => {
      const { x, z } = pointAt(stretch + 0.5);
      const owners = [1, -1].map((sign) => at(x + sign * sideways.x, z + sign * sideways.z)?.owner);
      if (owners[0] === owners[1] || !owners.includes(inside)) return [];
      const [ends, outside] = [
        [pointAt(stretch), pointAt(stretch + 1)] as Side['ends'],
        owners.find((owner) => owner !== inside),
      ];
      return [{ ends, inside, outside }];
    }).flat();
  };
  const sidesOf = ({ owner, corners }: (typeof pieces)[number]): Side[] =>
    corners.flatMap((corner, next) => sidesAlong(owner, corner, corners[(next + 1) % corners.length]));
  return { at, sides: once(() => byInside(pieces.flatMap(sidesOf))) };
}
