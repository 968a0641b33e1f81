import { mix } from '../../geometry/hash';
import { atan2, clamp, length2, lerp, smoothstep, square, TAU } from '../../geometry/maths';
import { noise } from '../../geometry/noise';
import { inBox, type Box } from '../../geometry/plane';
import type { Corridor, Cover, Ground } from '../features/features';

/** The floors at one point. */
export interface FloorSample {
  /** Unset where there is no floor, and then nothing else holds. */
  cover: Cover | undefined;
  heightM: number;
  /** How far inside the floor's edge the point is. */
  marginM: number;
  /** How far inside a road or a trodden yard it is, or minus how far outside. */
  wornM: number;
}

const BIN_M = 8;
const ROLL = { heightM: 0.75, widthM: 21, fadeM: 8 };
/** A beach ends this far under the sea, at about this grade, and leaves the ground's middle level. */
const BEACH = { endM: -0.45, grade: 0.27, mostShare: 0.8 };
/** Terrain keeps under a deck by this much, so that the two do not flicker. */
const UNDER_DECK_M = 0.12;
const FAR_M = -99;

/** The segments of one corridor that come near one bin, each named by its first station. */
interface Stretch {
  corridor: Corridor;
  segments: number[];
}

/** A value of a ground that is given for each ray, at an angle between rays. */
function alongRays(values: readonly number[], turns: number): number {
  const place = (turns + 1) * values.length;
  const ray = Math.floor(place);
  return lerp(values[ray % values.length], values[(ray + 1) % values.length], place - ray);
}

function groundHeightM(ground: Ground, x: number, y: number, turns: number, radiusM: number, marginM: number): number {
  const { heightM, mound, cover } = ground;
  const rollM = ROLL.heightM * clamp(noise(mix(cover.seed, 3), x / ROLL.widthM, y / ROLL.widthM), -1, 1);
  const moundM = mound
    ? mound.heightM * smoothstep(mound.radiusM, 0.22 * mound.radiusM, length2(x - mound.x, y - mound.y))
    : 0;
  const fallM = heightM - BEACH.endM;
  const dip = alongRays(ground.dips, turns);
  const beachM =
    dip > 0 ? dip * fallM * Math.max(0, 1 - marginM / Math.min(fallM / BEACH.grade, BEACH.mostShare * radiusM)) : 0;
  return heightM + (rollM + moundM) * smoothstep(0, ROLL.fadeM, marginM) - beachM;
}

/**
 * Answers, for any point of a box, whether it is floor and how high. Where floors overlap, each counts by how far inside
 * it the point is, so that their union has no seam.
 */
export class FloorField {
  private readonly bins: Stretch[][];
  private readonly columns: number;
  private readonly sample: FloorSample = { cover: undefined, heightM: 0, marginM: 0, wornM: 0 };

  constructor(
    private readonly box: Box,
    private readonly grounds: readonly Ground[],
    corridors: readonly Corridor[],
  ) {
    this.columns = Math.floor((box.maxX - box.minX) / BIN_M) + 1;
    const rows = Math.floor((box.maxY - box.minY) / BIN_M) + 1;
    this.bins = Array.from({ length: this.columns * rows }, () => []);
    for (const corridor of corridors) {
      const { stations } = corridor;
      const reachM = stations.reduce((most, { leftM, rightM }) => Math.max(most, leftM, rightM), 0) + 2;
      for (let segment = 0; segment < stations.length - 1; segment++) {
        const [x, y] = [
          (stations[segment].x + stations[segment + 1].x) / 2 - box.minX,
          (stations[segment].y + stations[segment + 1].y) / 2 - box.minY,
        ];
        for (let row = Math.max(0, Math.floor((y - reachM) / BIN_M)); row < rows && row * BIN_M <= y + reachM; row++) {
          for (
            let column = Math.max(0, Math.floor((x - reachM) / BIN_M));
            column < this.columns && column * BIN_M <= x + reachM;
            column++
          ) {
            const bin = this.bins[row * this.columns + column];
            const open = bin.at(-1);
            if (open?.corridor === corridor) open.segments.push(segment);
            else bin.push({ corridor, segments: [segment] });
          }
        }
      }
    }
  }

  /** The answer is overwritten by the next call. */
  at(x: number, y: number): Readonly<FloorSample> {
    const { sample, box } = this;
    sample.cover = undefined;
    sample.marginM = sample.wornM = FAR_M;
    let weights = 0;
    let weightedM = 0;

    for (const ground of this.grounds) {
      if (!inBox(ground.box, x, y)) continue;
      const turns = atan2(y - ground.y, x - ground.x) / TAU;
      const [outM, radiusM] = [length2(x - ground.x, y - ground.y), alongRays(ground.radiiM, turns)];
      const marginM = radiusM - outM;
      if (marginM <= 0) continue;
      weights += square(marginM);
      weightedM += square(marginM) * groundHeightM(ground, x, y, turns, radiusM, marginM);
      if (ground.worn > 0) sample.wornM = Math.max(sample.wornM, ground.worn * radiusM - outM);
      if (marginM > sample.marginM) [sample.marginM, sample.cover] = [marginM, ground.cover];
    }

    const isOnGround = sample.cover !== undefined;
    let upper: FloorSample | undefined;
    const bin = this.bins[Math.floor((y - box.minY) / BIN_M) * this.columns + Math.floor((x - box.minX) / BIN_M)];
    for (const { corridor, segments } of bin) {
      const { stations } = corridor;
      let [nearest, nearestShare, leastSquared] = [0, 0, Infinity];
      for (const segment of segments) {
        const from = stations[segment];
        const dx = stations[segment + 1].x - from.x;
        const dy = stations[segment + 1].y - from.y;
        const share = clamp(((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy), 0, 1);
        const squared = square(from.x + share * dx - x) + square(from.y + share * dy - y);
        if (squared >= leastSquared) continue;
        nearest = segment;
        nearestShare = share;
        leastSquared = squared;
      }
      const [from, to] = [stations[nearest], stations[nearest + 1]];
      const isLeft = (to.x - from.x) * (y - from.y) > (to.y - from.y) * (x - from.x);
      const offM = Math.sqrt(leastSquared);
      const marginM =
        (isLeft ? lerp(from.leftM, to.leftM, nearestShare) : lerp(from.rightM, to.rightM, nearestShare)) - offM;
      if (marginM <= 0 || from.under === 'water') continue;
      const heightM = nearest === corridor.drop ? to.heightM : lerp(from.heightM, to.heightM, nearestShare);
      if (from.under === 'way') {
        if (!upper || heightM < upper.heightM)
          upper = { cover: from.cover, heightM: heightM - UNDER_DECK_M, marginM, wornM: FAR_M };
        continue;
      }
      weights += square(marginM);
      weightedM += square(marginM) * heightM;
      if (corridor.roadHalfWidthM > 0) sample.wornM = Math.max(sample.wornM, corridor.roadHalfWidthM - offM);
      if (!isOnGround && marginM > sample.marginM) sample.cover = from.cover;
      sample.marginM = Math.max(sample.marginM, marginM);
    }

    if (weights > 0) sample.heightM = weightedM / weights;
    else if (upper) Object.assign(sample, upper);
    return sample;
  }
}
