import type { Vec3 } from './sphere';
import type { SphereTiling } from './sphereTiling';

/** Finds the triangle under a place, and reads fields there. It walks from the last place, so near ones are quick. */
export class SphereProbe {
  /** The tiles at the triangle's corners, and the share of each. */
  a = 0;
  b = 0;
  c = 0;
  shareA = 1;
  shareB = 0;
  shareC = 0;
  private firstEdge = 0;

  constructor(private readonly tiling: SphereTiling) {}

  moveTo(x: number, y: number, z: number): void {
    const { triangles, twins } = this.tiling;
    for (;;) {
      const edge = this.firstEdge;
      const a = triangles[edge];
      const b = triangles[edge + 1];
      const c = triangles[edge + 2];
      const ofA = this.side(b, c, x, y, z);
      const ofB = this.side(c, a, x, y, z);
      const ofC = this.side(a, b, x, y, z);
      const least = Math.min(ofA, ofB, ofC);
      if (least < -1e-14) {
        const beyond = twins[least === ofC ? edge : least === ofA ? edge + 1 : edge + 2];
        this.firstEdge = beyond - (beyond % 3);
        continue;
      }
      const sum = ofA + ofB + ofC;
      this.a = a;
      this.b = b;
      this.c = c;
      this.shareA = ofA / sum;
      this.shareB = ofB / sum;
      this.shareC = ofC / sum;
      return;
    }
  }

  /** The tile that the probe stands in. */
  get tile(): number {
    const { shareA, shareB, shareC } = this;
    return shareA >= shareB && shareA >= shareC ? this.a : shareB >= shareC ? this.b : this.c;
  }

  tileAt(place: Vec3): number {
    this.moveTo(...place);
    return this.tile;
  }

  read(field: Float32Array): number {
    return this.shareA * field[this.a] + this.shareB * field[this.b] + this.shareC * field[this.c];
  }

  /** The corner whose label has the greatest share here. Two corners of one label count together. */
  winnerBy(labels: ArrayLike<number>): number {
    const { a, b, c } = this;
    if (labels[a] === labels[b]) return this.shareC > 0.5 ? c : a;
    if (labels[b] === labels[c]) return this.shareA > 0.5 ? a : b;
    if (labels[c] === labels[a]) return this.shareB > 0.5 ? b : c;
    return this.tile;
  }

  /** Positive on the left of the way from one site to another. */
  private side(from: number, to: number, x: number, y: number, z: number): number {
    const { sites } = this.tiling;
    const ux = sites[3 * from];
    const uy = sites[3 * from + 1];
    const uz = sites[3 * from + 2];
    const vx = sites[3 * to];
    const vy = sites[3 * to + 1];
    const vz = sites[3 * to + 2];
    return x * (uy * vz - uz * vy) + y * (uz * vx - ux * vz) + z * (ux * vy - uy * vx);
  }
}
