import { length3 } from '../../geometry/maths';
import type { Rgb } from '../../geometry/rgb';
import type { MaterialName } from './materials';
import { pack, type PackedTriangles } from './packed';
import { areaVector, type Triangles, type Vector, type Vertex } from './triangles';

/** Room to gather a list in, with whatever an `old` store held. */
function storeOf(size: number, old?: Triangles): Triangles {
  const store = {
    positions: new Float32Array(size),
    normals: new Float32Array(size),
    colors: new Float32Array(size),
    indices: new Uint32Array(size),
  };
  if (old) for (const name of ['positions', 'normals', 'colors', 'indices'] as const) store[name].set(old[name]);
  return store;
}

/** A finished list leaves its store for the next, which spares every chunk the cost of growing one. */
const spareStores: Triangles[] = [];
const SPARE = { mostStores: 4, mostSize: 1 << 18 };
const FIRST_SIZE = 768;
const NO_STORE = storeOf(0);

/** Triangles as they are gathered. */
export class TriangleList {
  private store = NO_STORE;
  private floatCount = 0;
  private indexCount = 0;
  /** Where each stretch of vertices of one material ends. */
  private runs: { material: MaterialName; end: number }[] = [];

  constructor(private material: MaterialName = 'ground') {}

  /** The vertices that follow are of this material. */
  of(material: MaterialName): this {
    if (material !== this.material) this.endRun();
    this.material = material;
    return this;
  }

  addVertex(place: Vector, normal: Vector, color: Rgb, brightness = 1): number {
    const at = this.floatCount;
    const { positions, normals, colors } = this.roomFor(at + 3);
    positions[at] = place.x;
    positions[at + 1] = place.y;
    positions[at + 2] = place.z;
    normals[at] = normal.x;
    normals[at + 1] = normal.y;
    normals[at + 2] = normal.z;
    putColor(colors, at, color, brightness);
    this.floatCount += 3;
    return (at / 3) | 0;
  }

  addTriangle(a: number, b: number, c: number): void {
    const { indices } = this.roomFor(this.indexCount + 3);
    indices[this.indexCount++] = a;
    indices[this.indexCount++] = b;
    indices[this.indexCount++] = c;
  }

  /** A triangle with corners of its own, so that it is shaded flat. */
  addFacet(a: Vertex, b: Vertex, c: Vertex, brightness = 1): void {
    const { x, y, z } = areaVector(a, b, c);
    const length = length3(x, y, z);
    if (length < 1e-7) return;
    const first = this.floatCount;
    const { positions, normals, colors } = this.roomFor(first + 9);
    for (let at = first; at < first + 9; at += 3) {
      const vertex = at === first ? a : at === first + 3 ? b : c;
      positions[at] = vertex.x;
      positions[at + 1] = vertex.y;
      positions[at + 2] = vertex.z;
      normals[at] = x / length;
      normals[at + 1] = y / length;
      normals[at + 2] = z / length;
      putColor(colors, at, vertex.color, brightness);
    }
    this.floatCount += 9;
    const index = (first / 3) | 0;
    this.addTriangle(index, index + 1, index + 2);
  }

  addQuad(a: Vertex, b: Vertex, c: Vertex, d: Vertex): void {
    this.addFacet(a, b, c);
    this.addFacet(a, c, d);
  }

  /** Hands over the triangles, and leaves the list empty. */
  finish(): Triangles | undefined {
    const gathered = this.release();
    return gathered && copyOf(gathered);
  }

  finishPacked(): PackedTriangles | undefined {
    this.endRun();
    const [runs, gathered] = [this.runs, this.release()];
    const materials = [...new Set(runs.map(({ material }) => material))];
    const packed = gathered && pack(gathered, ...materials);
    if (!packed || materials.length === 1) return packed;
    const materialAt = new Uint8Array(packed.positions.length / 3);
    runs.forEach(({ material, end }, at) => materialAt.fill(materials.indexOf(material), runs[at - 1]?.end, end));
    return { materialAt, ...packed };
  }

  private endRun(): void {
    const { runs, material, floatCount } = this;
    if (floatCount > 3 * (runs.at(-1)?.end ?? 0)) runs.push({ material, end: floatCount / 3 });
  }

  /** Views of the store, which the next list will write over. */
  private release(): Triangles | undefined {
    const { store, floatCount, indexCount } = this;
    [this.store, this.floatCount, this.indexCount, this.runs] = [NO_STORE, 0, 0, []];
    if (store !== NO_STORE && spareStores.length < SPARE.mostStores && store.indices.length <= SPARE.mostSize)
      spareStores.push(store);
    if (indexCount === 0) return undefined;
    return {
      positions: store.positions.subarray(0, floatCount),
      normals: store.normals.subarray(0, floatCount),
      colors: store.colors.subarray(0, floatCount),
      indices: store.indices.subarray(0, indexCount),
    };
  }

  private roomFor(size: number): Triangles {
    if (size > this.store.indices.length) this.grow();
    return this.store;
  }

  private grow(): void {
    const { store } = this;
    this.store =
      store === NO_STORE ? (spareStores.pop() ?? storeOf(FIRST_SIZE)) : storeOf(2 * store.indices.length, store);
  }
}

const copyOf = ({ positions, normals, colors, indices }: Triangles): Triangles => ({
  positions: positions.slice(),
  normals: normals.slice(),
  colors: colors.slice(),
  indices: indices.slice(),
});

function putColor(colors: Float32Array, at: number, color: Rgb, brightness: number): void {
  for (let channel = 0; channel < 3; channel++) {
    const value = color[channel] * brightness;
    colors[at + channel] = value > 1 ? 1 : value;
  }
}
