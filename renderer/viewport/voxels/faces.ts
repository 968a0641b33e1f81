import { BufferAttribute, BufferGeometry } from 'three';
import { AIR, type Voxels } from '../../../shared/land';

type Triple = readonly [number, number, number];

/** The way that a face looks, its first corner within its voxel, and its two sides. Neighbours merge along `run`. */
interface Facing {
  normal: Triple;
  corner: Triple;
  run: 'x' | 'y';
  across: Triple;
}

/** Runs of different lengths share no corners, and would sparkle along their seams if they only just met. */
const OVERLAP = 0.01;
const QUAD = [0, 1, 2, 0, 2, 3];
const FRONT: Facing = { normal: [0, 0, 1], corner: [0, 0, 1], run: 'x', across: [0, 1, 0] };
const FACINGS: readonly Facing[] = [
  FRONT,
  { normal: [0, 0, -1], corner: [0, 1, 0], run: 'x', across: [0, -1, 0] },
  { normal: [0, 1, 0], corner: [0, 1, 1], run: 'x', across: [0, 0, -1] },
  { normal: [0, -1, 0], corner: [0, 0, 0], run: 'x', across: [0, 0, 1] },
  { normal: [1, 0, 0], corner: [1, 0, 0], run: 'y', across: [0, 0, 1] },
  { normal: [-1, 0, 0], corner: [0, 0, 1], run: 'y', across: [0, 0, -1] },
];

/** Faces in voxel units. They carry no colour, which the shader looks up, so a whole run of them is one quad. */
export class Faces {
  private readonly positions: number[] = [];
  private readonly normals: number[] = [];

  constructor(private readonly voxels: Voxels) {}

  get indexCount(): number {
    return this.positions.length / 2;
  }

  /** Those that meet the air, in one slice across z. */
  addSlice(z: number): void {
    for (const facing of FACINGS) this.add(z, facing, false);
  }

  /** Those that a cut in front of a slice lays bare. */
  addCut(z: number): void {
    this.add(z, FRONT, true);
  }

  toGeometry(): BufferGeometry {
    const indices = new Uint32Array(this.indexCount).map((_, at) => 4 * Math.floor(at / 6) + QUAD[at % 6]);
    return new BufferGeometry()
      .setIndex(new BufferAttribute(indices, 1))
      .setAttribute('position', new BufferAttribute(new Float32Array(this.positions), 3))
      .setAttribute('normal', new BufferAttribute(new Float32Array(this.normals), 3));
  }

  private add(z: number, facing: Facing, isCut: boolean): void {
    const { width, height, depth, cells } = this.voxels;
    const [dx, dy, dz] = facing.normal;
    const beyond = (dz * height + dy) * width + dx;
    const isAlongX = facing.run === 'x';
    const [lines, length, stride] = isAlongX ? [height, width, 1] : [width, height, width];
    for (let line = 0; line < lines; line++) {
      const isOutermost = z + dz < 0 || z + dz >= depth || line + dx + dy < 0 || line + dx + dy >= lines;
      let [cell, start] = [z * height * width + (isAlongX ? line * width : line), -1];
      for (let at = 0; at <= length; at++, cell += stride) {
        const shows = at < length && cells[cell] !== AIR && (isOutermost || cells[cell + beyond] === AIR) !== isCut;
        if (shows === start >= 0) continue;
        if (!shows) this.addQuad(facing, isAlongX ? [start, line, z] : [line, start, z], at - start);
        start = shows ? at : -1;
      }
    }
  }

  private addQuad({ normal, corner, run, across }: Facing, voxel: Triple, length: number): void {
    for (let at = 0; at < 4; at++) {
      const [along, over] = [at === 1 || at === 2 ? length + OVERLAP : -OVERLAP, at >> 1 ? 1 + OVERLAP : -OVERLAP];
      this.positions.push(
        voxel[0] + corner[0] + over * across[0] + (run === 'x' ? along : 0),
        voxel[1] + corner[1] + over * across[1] + (run === 'y' ? along : 0),
        voxel[2] + corner[2] + over * across[2],
      );
      this.normals.push(normal[0], normal[1], normal[2]);
    }
  }
}

export const keptSlices = ({ depth }: Voxels, cutShare: number): number =>
  Math.max(1, Math.round(depth * (1 - cutShare)));
