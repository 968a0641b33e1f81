/** Where a tree may stand on a floor: so far from the next, and from all that is walked, that no wood bars the way. */
import { mix, unit } from '../../geometry/hash';
import { length2 } from '../../geometry/maths';
import { imageOf } from '../../project/symmetry';
import { pointIn, type Vector } from '../../scene/meshes/triangles';
import { FloorField } from '../shapes/floorField';
import type { Chunk } from '../tiles/chunks';

/** Each cell of a staggered lattice has one site, and no two sites are nearer than `CELL_M - 2 * STRAY_M`. */
const [CELL_M, STRAY_M] = [4.8, 1];
export const TREE_SITE_M2 = CELL_M * CELL_M;
/** From a trunk's middle. A bubble's marker may lie 5 m from its centre. */
const CLEAR_M = { centre: 6, edge: 1.8, road: 1.8, threshold: 2 };

export interface TreeSite extends Vector {
  key: number;
}

export class TreeSites {
  private yards: FloorField | undefined;

  constructor(private readonly chunk: Chunk) {}

  /** Those on one triangle of a floor. In a symmetric level, the sites of one half are the images of the other's. */
  on(a: Vector, b: Vector, c: Vector): TreeSite[] {
    const { symmetry } = this.chunk;
    const isClear = ({ x, z }: Vector): boolean => this.isClear(x, z, CLEAR_M.edge);
    if (!symmetry) return this.latticeOn(a, b, c).filter(isClear);
    const across = <Place extends Vector>(place: Place): Place => {
      const { x, y: z } = imageOf(symmetry, { x: place.x, y: place.z });
      return { ...place, x, z };
    };
    const leads = ({ x, z }: Vector): boolean =>
      (symmetry.kind === 'top-bottom' ? symmetry.y - z : symmetry.x - x) > CELL_M / 2 - STRAY_M;
    const images = this.latticeOn(across(a), across(b), across(c)).filter(leads).map(across);
    return [...this.latticeOn(a, b, c).filter(leads), ...images].filter(isClear);
  }

  /** The lattice is the world's, so that chunks agree along their edges. */
  private latticeOn(a: Vector, b: Vector, c: Vector): TreeSite[] {
    const sites: TreeSite[] = [];
    const area = (b.x - a.x) * (c.z - a.z) - (b.z - a.z) * (c.x - a.x);
    const [west, east] = [Math.min(a.x, b.x, c.x) - STRAY_M, Math.max(a.x, b.x, c.x) + STRAY_M];
    const [north, south] = [Math.min(a.z, b.z, c.z) - STRAY_M, Math.max(a.z, b.z, c.z) + STRAY_M];
    for (let row = Math.ceil(north / CELL_M); row * CELL_M <= south; row++) {
      // Rows slip by chance, or a wood would look planted.
      const slipM = CELL_M * unit(mix(1, row));
      for (let column = Math.ceil((west - slipM) / CELL_M); column * CELL_M + slipM <= east; column++) {
        const key = mix(mix(2, row), column);
        const x = column * CELL_M + slipM + STRAY_M * (2 * unit(mix(key, 0)) - 1);
        const z = row * CELL_M + STRAY_M * (2 * unit(mix(key, 1)) - 1);
        const toB = ((x - a.x) * (c.z - a.z) - (z - a.z) * (c.x - a.x)) / area;
        const toC = ((b.x - a.x) * (z - a.z) - (b.z - a.z) * (x - a.x)) / area;
        if (!(toB >= 0 && toC >= 0 && toB + toC < 1)) continue;
        sites.push({ x, y: pointIn(a, b, c, toB, toC).y, z, key });
      }
    }
    return sites;
  }

  /** Whether something solid may stand at a place, which must lie `edgeM` inside a ground. */
  isClear(x: number, y: number, edgeM: number): boolean {
    const { box, grounds, corridors } = this.chunk;
    if ((this.yards ??= new FloorField(box, grounds, [])).at(x, y).marginM < Math.max(edgeM, CLEAR_M.edge))
      return false;
    if (grounds.some((ground) => length2(x - ground.x, y - ground.y) < CLEAR_M.centre)) return false;
    return !corridors.some(({ stations, threshold, roadHalfWidthM }) =>
      stations.some(({ x: atX, y: atY, leftM, rightM }, at) => {
        const clearM = at === threshold ? Math.max(leftM, rightM) + CLEAR_M.threshold : roadHalfWidthM + CLEAR_M.road;
        return length2(x - atX, y - atY) < clearM;
      }),
    );
  }
}
