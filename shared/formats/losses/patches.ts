import { grown, type Box } from '../../geometry/plane';
import { SpatialIndex } from '../../geometry/spatialIndex';
import { SCENE } from '../../layers/scene';
import type { PackedTriangles } from '../../scene/meshes/packed';
import type { SampleGrid } from '../../scene/meshes/rasterise';
import { meshOf, type ScenePart } from '../../scene/scene';
import type { World } from '../../world/world';

/** Cells of a square lattice, from a first column and row up to but not including a last. */
export type CellRange = Box;

const PATCH_CELLS = 32;
/** A player who gets further than this from every floor has long since got out. */
const REACH_M = 32;

/** Gathers quads. Two that share an edge get the very same ends for it, which is how the check finds its way across. */
export class Quads {
  private readonly positions: number[] = [];

  /** The x, y and z of four corners, anticlockwise from outside. */
  add(...corners: number[]): void {
    this.positions.push(...corners);
  }

  addLevel({ minX, minY, maxX, maxY }: Box, heightM: number): void {
    this.add(minX, heightM, minY, minX, heightM, maxY, maxX, heightM, maxY, maxX, heightM, minY);
  }

  /** Nothing draws these, so they have no looks. */
  finish(): PackedTriangles | undefined {
    const indices = new Uint32Array(this.positions.length / 2).map((_, at) => 4 * Math.floor(at / 6) + QUAD[at % 6]);
    const looks = { normals: new Int8Array(), colors: new Uint16Array(), materials: [] };
    return indices.length > 0 ? { positions: Float32Array.from(this.positions), indices, ...looks } : undefined;
  }
}

const QUAD = [0, 1, 2, 0, 2, 3];
/** Parts for the check, of the patches of a lattice that lie near the level's floors. */
export function partsNearFloors(
  world: World,
  { westM, northM, cellM, columns, rows }: SampleGrid,
  mesh: (patch: CellRange, solid: Quads, water: Quads) => void,
): ScenePart[] {
  const floors = new SpatialIndex(world.layer(SCENE).floors ?? [], ({ box }) => grown(box, REACH_M));
  const parts: ScenePart[] = [];
  for (let minY = 0; minY < rows; minY += PATCH_CELLS) {
    for (let minX = 0; minX < columns; minX += PATCH_CELLS) {
      const [maxX, maxY] = [Math.min(columns, minX + PATCH_CELLS), Math.min(rows, minY + PATCH_CELLS)];
      const [west, east] = [minX, maxX].map((column) => westM + column * cellM);
      const [north, south] = [minY, maxY].map((row) => northM + row * cellM);
      if (floors.within({ minX: west, minY: north, maxX: east, maxY: south }).length === 0) continue;
      const [solid, water, id] = [new Quads(), new Quads(), `${minX} ${minY}`];
      mesh({ minX, minY, maxX, maxY }, solid, water);
      const meshes = [...meshOf('land', 'land', solid.finish()), ...meshOf('water', 'water', water.finish())];
      parts.push({ id, key: id, meshes, instances: [] });
    }
  }
  return parts;
}
