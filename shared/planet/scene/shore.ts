import { mix, unit } from '../../geometry/hash';
import { clamp, length3, lerp } from '../../geometry/maths';
import { linearOf } from '../../geometry/rgb';
import type { MaterialName } from '../../scene/meshes/materials';
import { COLOR_STEPS, type PackedTriangles } from '../../scene/meshes/packed';
import { GLOBE_RADIUS_M, liftOf, placeAmong, type GlobeTiles } from './globeTiles';

export const GLOBE_MATERIALS: readonly MaterialName[] = ['ground', 'sea', 'ice', 'rock'];
export const [GROUND, SEA, ICE, CLIFF] = GLOBE_MATERIALS.keys();

/** A planet's mesh while it is filled in. */
export type GlobeDraft = Required<Pick<PackedTriangles, 'positions' | 'colors' | 'materialAt'>> & {
  indices: Uint32Array;
};

/** How far a cliff's foot lies beyond its brink, as a share of the way between tiles. Its face then shows from above. */
const FLARE = 0.13;
const RAGGEDNESS = 0.3;
/** With more tiles than this, a coast is ragged enough without bays inside a triangle. */
const MOST_TILES_WITH_BAYS = 60_000;
const CLIFF_COLOR = linearOf('#a88c6e').map((channel) => COLOR_STEPS * channel);

/** The straight pieces of a cut across one triangle. */
const spansOf = ({ isHex, count }: GlobeTiles): number => (isHex || count > MOST_TILES_WITH_BAYS ? 2 : 4);

/** Each span has a triangle on either side and two of cliff, and one more closes the far side. */
export const sizeOfCut = (tiles: GlobeTiles): Record<'vertices' | 'triangles', number> => ({
  vertices: 4 * (spansOf(tiles) + 1),
  triangles: 4 * spansOf(tiles) + 1,
});

/** Where the brink of the cliff crosses between a tile of land and one of sea, as a share of the way from the first. */
export function brinkShare({ columns: { elevation }, isHex }: GlobeTiles, from: number, to: number): number {
  if (isHex || !elevation) return 0.5;
  return clamp(elevation.values[from] / (elevation.values[from] - elevation.values[to]), 0.3, 0.7);
}

/**
 * Cuts triangles of both land and sea into a piece of each, on their own levels, and the cliff between them. The cut
 * crosses a side where that side's two tiles say, so the next triangle's cut meets it. Hexagons keep their own sides.
 */
export class Shore {
  private vertexCount: number;
  private readonly elevation: ArrayLike<number>;

  constructor(
    private readonly tiles: GlobeTiles,
    private readonly draft: GlobeDraft,
    private indexCount: number,
  ) {
    this.vertexCount = tiles.count;
    this.elevation = tiles.columns.elevation?.values ?? [];
  }

  cut(lone: number, first: number, last: number): void {
    const { tiles, elevation } = this;
    if (elevation[first] < 0 !== elevation[last] < 0) return this.cut(first, last, lone);
    const spans = spansOf(tiles);
    const base = this.vertexCount;
    const start = brinkShare(tiles, lone, first);
    const end = brinkShare(tiles, lone, last);
    for (let at = 0; at <= spans; at++) {
      const isInside = at > 0 && at < spans;
      const bay = isInside ? RAGGEDNESS * (unit(mix(mix(lone, first), at)) - 0.4) : 0;
      const brink = tiles.isHex && isInside ? 2 / 3 : lerp(start, end, at / spans) + bay;
      const near = elevation[lone] < 0 ? brink - FLARE : brink;
      this.addPair(lone, first, last, clamp(near, 0.05, 0.95), at / spans, true);
      this.addPair(lone, first, last, clamp(near + FLARE, 0.05, 0.95), at / spans, false);
    }
    for (let at = 0; at < spans; at++) {
      // Each place along the cut has four vertices: the near level's and the cliff's, then the far level's and the cliff's.
      const near = base + 4 * at;
      const far = near + 2;
      this.addTriangle(near, near + 4, lone);
      this.addTriangle(near + 1, far + 1, near + 5);
      this.addTriangle(near + 5, far + 1, far + 5);
      this.addTriangle(far, 2 * at < spans ? first : last, far + 4);
    }
    this.addTriangle(base + 2 * spans + 2, first, last);
  }

  /** A vertex of the near or the far level, and one of the cliff in the same place. */
  private addPair(lone: number, first: number, last: number, outward: number, across: number, isNear: boolean): void {
    const { elevation, vertexCount: vertex } = this;
    const { positions, colors, materialAt } = this.draft;
    const { sites } = this.tiles;
    const from = isNear ? lone : first;
    const to = isNear ? lone : last;
    const { x, y, z } = placeAmong(sites, lone, first, last, outward, across);
    const lift = lerp(liftOf(elevation[from]), liftOf(elevation[to]), across);
    const scale = (GLOBE_RADIUS_M * (1 + lift)) / length3(x, y, z);
    for (let at = 3 * vertex; at < 3 * vertex + 6; at += 3) {
      positions[at] = scale * x;
      positions[at + 1] = scale * y;
      positions[at + 2] = scale * z;
    }
    for (let axis = 0; axis < 3; axis++) {
      colors[3 * vertex + axis] = lerp(colors[3 * from + axis], colors[3 * to + axis], across);
      colors[3 * vertex + 3 + axis] = lerp(CLIFF_COLOR[axis], colors[3 * vertex + axis], 0.25);
    }
    materialAt[vertex] = materialAt[from];
    materialAt[vertex + 1] = CLIFF;
    this.vertexCount += 2;
  }

  private addTriangle(a: number, b: number, c: number): void {
    const { indices } = this.draft;
    indices[this.indexCount++] = a;
    indices[this.indexCount++] = b;
    indices[this.indexCount++] = c;
  }
}
