import { grown, type Box } from '../../geometry/plane';
import { SpatialIndex } from '../../geometry/spatialIndex';
import { CORRIDORS, GROUNDS } from '../../land/shapes/features';
import type { MeshPart } from '../../scene/meshPart';
import type { Surface } from '../../scene/triangles';
import type { World } from '../../world/world';

/** Cells of a square lattice, from a first column and row up to but not including a last. */
export type Patch = Box;

export interface Lattice {
  westM: number;
  northM: number;
  cellM: number;
  columns: number;
  rows: number;
}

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

  finish(): Surface | undefined {
    const indices = new Uint32Array(this.positions.length / 2).map((_, at) => 4 * Math.floor(at / 6) + QUAD[at % 6]);
    return indices.length > 0 ? { positions: Float32Array.from(this.positions), indices } : undefined;
  }
}

const QUAD = [0, 1, 2, 0, 2, 3];
/** Nothing draws these parts. */
const UNPAINTED = { normals: new Int8Array(), colors: new Uint16Array() };
const STILL = { depthsM: new Float32Array(), flow: new Float32Array() };

/** Parts for the check, of the patches of a lattice that lie near the level's floors. */
export function partsNearFloors(
  world: World,
  { westM, northM, cellM, columns, rows }: Lattice,
  mesh: (patch: Patch, solid: Quads, water: Quads) => void,
): MeshPart[] {
  const floors = new SpatialIndex([...world.layer(GROUNDS), ...world.layer(CORRIDORS)], ({ box }) =>
    grown(box, REACH_M),
  );
  const parts: MeshPart[] = [];
  for (let minY = 0; minY < rows; minY += PATCH_CELLS) {
    for (let minX = 0; minX < columns; minX += PATCH_CELLS) {
      const [maxX, maxY] = [Math.min(columns, minX + PATCH_CELLS), Math.min(rows, minY + PATCH_CELLS)];
      const [west, east] = [minX, maxX].map((column) => westM + column * cellM);
      const [north, south] = [minY, maxY].map((row) => northM + row * cellM);
      if (floors.within({ minX: west, minY: north, maxX: east, maxY: south }).length === 0) continue;
      const quads = [new Quads(), new Quads()] as const;
      mesh({ minX, minY, maxX, maxY }, ...quads);
      const [solid, water] = quads.map((each) => each.finish());
      const name = `${minX} ${minY}`;
      parts.push({
        name,
        key: name,
        solid: solid && { ...solid, ...UNPAINTED },
        water: water && { ...water, ...UNPAINTED, ...STILL },
        props: [],
      });
    }
  }
  return parts;
}
