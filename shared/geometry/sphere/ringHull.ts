import { facesOutward, mendHull, pairEdges, sphereHull, type Hull } from './sphereHull';

/** Sites that run eastward round rings, from north to south. The last ring is the south pole alone. */
export interface Rings {
  readonly sites: Float32Array;
  /** Each site's longitude, as a share of a full turn. It only rises within a ring, and so may pass 1. */
  readonly turns: Float32Array;
  /** Each ring's first site. */
  readonly starts: readonly number[];
}

/** Sews rings of sites together with triangles, from north to south. */
class Stitcher implements Hull {
  readonly triangles: Uint32Array;
  readonly twins: Int32Array;
  /** By site: the half-edge from it to the next in its ring, in the triangle north of both. */
  private readonly eastward: Int32Array;
  private edgeCount = 0;

  constructor(private readonly turns: Float32Array) {
    const count = turns.length;
    this.triangles = new Uint32Array(3 * (2 * count - 4));
    this.twins = new Int32Array(this.triangles.length);
    this.eastward = new Int32Array(count);
  }

  /** Covers the first ring with a fan. */
  cap(end: number): void {
    for (let site = 1; site + 1 < end; site++) {
      const edge = this.add(0, site, site + 1);
      this.eastward[site] = edge + 1;
      this.eastward[site + 1] = edge + 2;
      if (site > 1) pairEdges(this.twins, edge, edge - 1);
    }
  }

  /** Goes once round between the ring that starts at `first` and the next, in order of longitude. */
  sew(first: number, middle: number, end: number): void {
    const { turns, twins, eastward } = this;
    const firstStitch = this.edgeCount;
    let upperLeft = middle - first;
    let lowerLeft = end - middle > 1 ? end - middle : 0;
    let upper = first;
    let lower = middle;
    while (upperLeft + lowerLeft > 0) {
      const nextUpper = upperLeft > 1 ? upper + 1 : first;
      const nextLower = lowerLeft > 1 ? lower + 1 : middle;
      const upperTurn = turns[nextUpper] + (upperLeft > 1 ? 0 : 1);
      const lowerTurn = turns[nextLower] + (lowerLeft > 1 ? 0 : 1);
      const isUpper = lowerLeft === 0 || (upperLeft > 0 && upperTurn < lowerTurn);
      const edge = this.add(upper, lower, isUpper ? nextUpper : nextLower);
      if (isUpper) {
        pairEdges(twins, edge + 2, eastward[upper]);
        upper = nextUpper;
        upperLeft--;
      } else {
        eastward[lower] = edge + 1;
        lower = nextLower;
        lowerLeft--;
      }
      pairEdges(twins, edge + (isUpper ? 1 : 2), upperLeft + lowerLeft > 0 ? edge + 3 : firstStitch);
    }
  }

  /** Returns the triangle's first half-edge. */
  private add(a: number, b: number, c: number): number {
    const { triangles, edgeCount } = this;
    triangles[edgeCount] = a;
    triangles[edgeCount + 1] = b;
    triangles[edgeCount + 2] = c;
    this.edgeCount += 3;
    return edgeCount;
  }
}

function allFaceOutward(sites: Float32Array, triangles: Uint32Array): boolean {
  for (let edge = 0; edge < triangles.length; edge += 3) {
    if (!facesOutward(sites, triangles[edge], triangles[edge + 1], triangles[edge + 2])) return false;
  }
  return true;
}

/** As `sphereHull`, and several times as fast. */
export function ringHull({ sites, turns, starts }: Rings): Hull {
  const stitcher = new Stitcher(turns);
  stitcher.cap(starts[1]);
  for (let ring = 0; ring + 1 < starts.length; ring++) {
    stitcher.sew(starts[ring], starts[ring + 1], starts[ring + 2] ?? turns.length);
  }
  const hull = { triangles: stitcher.triangles, twins: stitcher.twins };
  mendHull(sites, hull);
  // A stitch may fold a triangle over, and now and then no flip undoes that.
  return allFaceOutward(sites, hull.triangles) ? hull : sphereHull(sites);
}
