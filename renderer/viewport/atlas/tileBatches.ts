import { Box3, Vector3 } from 'three';
import { remembered } from '../../../shared/cache';
import { SpatialIndex } from '../../../shared/geometry';
import { grouped } from '../../../shared/graph';
import { CHUNK_M, OFF_THE_MAP, type TileBatch } from '../../../shared/land';
import type { Areas, Side } from './areas';

/** No site is further than this from any point of its tile. */
const TILE_REACH_M = 8;

const siteOf = ({ positions }: TileBatch, tile: number): Vector3 => new Vector3().fromArray(positions, 3 * tile);

export const heightOf = ({ positions }: TileBatch, tile: number): number => positions[3 * tile + 1];

export const neighborsOf = ({ neighborStart, neighborList }: TileBatch, tile: number): number[] => [
  ...neighborList.subarray(neighborStart[tile], neighborStart[tile + 1]),
];

/** The side from each corner to the next faces the neighbour of that number. */
export const cornersOfTile = (batch: TileBatch, tile: number): Vector3[] =>
  neighborsOf(batch, tile).map((neighbor, side, all) =>
    siteOf(batch, tile)
      .add(siteOf(batch, neighbor))
      .add(siteOf(batch, all[(side + all.length - 1) % all.length]))
      .divideScalar(3),
  );

/**
 * Tiles' own corners zigzag, and on a cliff they do so up and down. The corner of three tiles is moved to the mean of
 * the borders' crossings beside it, at the height of the upper tile, which gives a smooth line along the brink.
 */
function smoothCorner(batch: TileBatch, ...tiles: number[]): Vector3 {
  const crossings = tiles.flatMap((one, at) => {
    const other = tiles[(at + 1) % tiles.length];
    if (batch.region[one] === batch.region[other]) return [];
    const topM = Math.max(heightOf(batch, one), heightOf(batch, other));
    return [siteOf(batch, one).lerp(siteOf(batch, other), 0.5).setY(topM)];
  });
  return crossings.reduce((sum, crossing) => sum.add(crossing)).divideScalar(crossings.length);
}

/** By the owner on their inside. */
const sidesIn = remembered((batch: TileBatch): Map<string, Side[]> => {
  const { count, region, regionIds, neighborStart, neighborList } = batch;
  const sides: Side[] = [];
  for (let tile = 0; tile < count; tile++) {
    const [first, ring] = [neighborStart[tile], neighborStart[tile + 1] - neighborStart[tile]];
    for (let side = 0; region[tile] >= 0 && side < ring; side++) {
      const across = neighborList[first + side];
      if (region[across] === region[tile] || region[across] === OFF_THE_MAP) continue;
      const corner = (turn: number): Vector3 =>
        smoothCorner(batch, tile, across, neighborList[first + ((side + ring + turn) % ring)]);
      sides.push({
        ends: [corner(-1), corner(1)],
        inside: regionIds[region[tile]],
        outside: regionIds[region[across]],
      });
    }
  }
  return grouped(sides.map((side) => [side.inside, side]));
});

const boundsOf = remembered(({ positions, count }: TileBatch) =>
  new Box3().setFromArray(positions.subarray(0, 3 * count)),
);

const BEARINGS = Array.from({ length: 8 }, (_, at) => [Math.cos((at * Math.PI) / 4), Math.sin((at * Math.PI) / 4)]);

/** The dry tiles that lie furthest out in each of a few directions. What shows these shows all of its land. */
const capesOf = remembered((batch: TileBatch): Vector3[] => {
  const { count, positions } = batch;
  const capes = BEARINGS.map(([east, south]) => {
    let [cape, furthestM] = [-1, -Infinity];
    for (let tile = 0; tile < count; tile++) {
      const outM = east * positions[3 * tile] + south * positions[3 * tile + 2];
      if (positions[3 * tile + 1] <= 0 || outM <= furthestM) continue;
      cape = tile;
      furthestM = outM;
    }
    return cape;
  });
  return [...new Set(capes)].filter((cape) => cape >= 0).map((cape) => siteOf(batch, cape));
});

const chunkAt = (x: number, z: number): string => `${Math.floor(x / CHUNK_M)} ${Math.floor(z / CHUNK_M)}`;

/** The chunks that its land runs on into. */
const reachOf = remembered(({ count, positions, region }: TileBatch): Set<string> => {
  const chunks = new Set<string>();
  for (let tile = count; tile < region.length; tile++)
    if (positions[3 * tile + 1] > 0) chunks.add(chunkAt(positions[3 * tile], positions[3 * tile + 2]));
  return chunks;
});

/** The capes of the land that these places are on. Islets would push the camera far back for the sake of very little. */
export function capesAround(places: readonly Vector3[], batches: readonly TileBatch[]): Vector3[] {
  const byChunk = new Map(batches.map((batch) => [chunkAt(batch.positions[0], batch.positions[2]), batch]));
  const reached = new Set(places.flatMap(({ x, z }) => byChunk.get(chunkAt(x, z)) ?? []));
  for (const batch of reached) for (const chunk of reachOf(batch)) reached.add(byChunk.get(chunk) ?? batch);
  return [...(reached.size > 0 ? reached : batches)].flatMap(capesOf);
}

/** Works out ahead what every frame asks of a batch. */
export function measureBatch(batch: TileBatch): void {
  for (const measure of [boundsOf, capesOf, reachOf]) measure(batch);
}

export function areasOfTiles(batches: readonly TileBatch[]): Areas {
  const byOwner = grouped(batches.flatMap((batch) => batch.regionIds.map((owner) => [owner, batch] as const)));
  const bins = new SpatialIndex(batches, (batch) => {
    const { min, max } = boundsOf(batch);
    return { minX: min.x, minY: min.z, maxX: max.x, maxY: max.z };
  });
  return {
    owners: [...byOwner.keys()],
    sidesOf: (owner) => byOwner.get(owner)?.flatMap((batch) => sidesIn(batch).get(owner) ?? []) ?? [],
    at(x, z) {
      let [found, leastSquareM]: [ReturnType<Areas['at']>, number] = [undefined, TILE_REACH_M ** 2];
      for (const { count, positions, region, regionIds } of bins.around({ x, y: z }, TILE_REACH_M)) {
        for (let tile = 0; tile < count; tile++) {
          const squareM = (positions[tile * 3] - x) ** 2 + (positions[tile * 3 + 2] - z) ** 2;
          if (squareM >= leastSquareM) continue;
          leastSquareM = squareM;
          found = { owner: regionIds[region[tile]], heightM: positions[tile * 3 + 1] };
        }
      }
      return found;
    },
  };
}
