import { clamp, lerp, smoothstep } from './maths';

export type CurvePoint = readonly [x: number, y: number];

const SAMPLES = 1024;

/** A smooth curve through some points, which never overshoots them and is level beyond its ends. */
export class Curve {
  readonly from: number;
  readonly to: number;
  private readonly table = new Float32Array(SAMPLES + 2);
  private readonly samplesPerX: number;

  constructor(unordered: readonly CurvePoint[]) {
    const points = unordered.toSorted((one, other) => one[0] - other[0]);
    const last = points.length - 1;
    this.from = points[0][0];
    this.to = points[last][0];
    this.samplesPerX = SAMPLES / (this.to - this.from || 1);
    const rise = (at: number): number =>
      at < 0 || at >= last ? 0 : (points[at + 1][1] - points[at][1]) / (points[at + 1][0] - points[at][0] || 1);
    // The harmonic mean of the slopes on either side keeps each piece monotone.
    const slopes = points.map((_, at) => (rise(at - 1) * rise(at) > 0 ? 2 / (1 / rise(at - 1) + 1 / rise(at)) : 0));
    this.tabulate(
      Float64Array.from(points, ([x]) => x),
      Float64Array.from(points, ([, y]) => y),
      Float64Array.from(slopes),
    );
  }

  private tabulate(xs: Float64Array, ys: Float64Array, slopes: Float64Array): void {
    for (let sample = 0, at = 0; sample < this.table.length; sample++) {
      const x = this.from + sample / this.samplesPerX;
      while (at < xs.length - 2 && x > xs[at + 1]) at++;
      const x0 = xs[at];
      const x1 = xs[at + 1];
      const share = clamp((x - x0) / (x1 - x0 || 1), 0, 1);
      const bend = (x1 - x0) * share * (1 - share) * ((1 - share) * slopes[at] - share * slopes[at + 1]);
      this.table[sample] = lerp(ys[at], ys[at + 1], smoothstep(0, 1, share)) + bend;
    }
  }

  at(x: number): number {
    const place = clamp((x - this.from) * this.samplesPerX, 0, SAMPLES);
    const sample = place | 0;
    return lerp(this.table[sample], this.table[sample + 1], place - sample);
  }
}
