import type { Vec3 } from '../vec3';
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
    const { sites, triangles, twins } = this.tiling;
    for (;;) {
      const edge = this.firstEdge;
      const a = triangles[edge];
      const b = triangles[edge + 1];
      const c = triangles[edge + 2];
      const ax = sites[3 * a];
      const ay = sites[3 * a + 1];
      const az = sites[3 * a + 2];
      const bx = sites[3 * b];
      const by = sites[3 * b + 1];
      const bz = sites[3 * b + 2];
      const cx = sites[3 * c];
      const cy = sites[3 * c + 1];
      const cz = sites[3 * c + 2];
      // Each is positive on its corner's side of the far edge.
      const ofA = x * (by * cz - bz * cy) + y * (bz * cx - bx * cz) + z * (bx * cy - by * cx);
      const ofB = x * (cy * az - cz * ay) + y * (cz * ax - cx * az) + z * (cx * ay - cy * ax);
      const ofC = x * (ay * bz - az * by) + y * (az * bx - ax * bz) + z * (ax * by - ay * bx);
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
    this.moveTo(place[0], place[1], place[2]);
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
}
