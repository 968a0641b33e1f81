import { clamp, length2, lerp, smoothstep, square } from '../../geometry/maths';
import { noise } from '../../geometry/noise';
import { inBox, signedDistance, type Box } from '../../geometry/plane';
import type { Corridor, Cover, Ground } from './features';

/** The floors at one point. */
export interface FloorSample {
  /** Unset where there is no floor, and then nothing else holds. */
  cover: Cover | undefined;
  heightM: number;
  /** How far inside the floor's edge the point is. */
  marginM: number;
}

const BIN_M = 8;
const ROLL = { widthM: 21, fadeM: 8 };
/** A beach ends this far under the sea, at about this grade, and leaves the ground's middle level. */
const BEACH = { endM: -0.45, grade: 0.27, mostShare: 0.8 };
/** Terrain keeps under a deck by this much, so that the two do not flicker. */
const UNDER_DECK_M = 0.12;
/** A ground outweighs a ramp that leaves it, so that it keeps its shape whatever lies at the ramp's far end. */
const GROUND_WEIGHT = 3;
const WORN_REACH_M = 3;
const FAR_M = -99;

/** The segments of one corridor that come near one bin, each named by its first station. */
interface Stretch {
  corridor: Corridor;
  segments: number[];
  /** For each segment: the x and y of its start, and of its offset to the next. */
  lines: number[];
}

/** A bearing in whole turns, to within a sixth of a degree, which is plenty for finding a ray and far quicker than `atan2`. */
function turnsOf(x: number, y: number): number {
  const along = Math.abs(x);
  const across = Math.abs(y);
  const slope = Math.min(along, across) / (Math.max(along, across) || 1);
  const eighth = slope * (0.125 + (1 - slope) * (0.03895 + 0.01055 * slope));
  const quarter = across > along ? 0.25 - eighth : eighth;
  const half = x < 0 ? 0.5 - quarter : quarter;
  return y < 0 ? -half : half;
}

/** A value of a ground that is given for each ray, at an angle between rays. */
function alongRays(values: readonly number[], turns: number): number {
  const place = (turns + 1) * values.length;
  const ray = Math.floor(place);
  return lerp(values[ray % values.length], values[(ray + 1) % values.length], place - ray);
}

function groundHeightM(ground: Ground, x: number, y: number, turns: number, radiusM: number, marginM: number): number {
  const { heightM, mound, rolls } = ground;
  let roll = 0;
  for (const { seed, flip } of rolls)
    roll += noise(seed, (flip.x * (x - ground.x)) / ROLL.widthM, (flip.y * (y - ground.y)) / ROLL.widthM);
  const rollM = ground.rollM * clamp(roll, -1, 1);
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
  private readonly sample: FloorSample = { cover: undefined, heightM: 0, marginM: 0 };
  private readonly abreast = { segment: 0, share: 0, offM: 0 };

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
      const reachM =
        stations.reduce((most, { leftM, rightM }) => Math.max(most, leftM, rightM), WORN_REACH_M + 1.5) + 2;
      for (let segment = 0; segment < stations.length - 1; segment++) {
        const from = stations[segment];
        const to = stations[segment + 1];
        const x = (from.x + to.x) / 2 - box.minX;
        const y = (from.y + to.y) / 2 - box.minY;
        for (let row = Math.max(0, Math.floor((y - reachM) / BIN_M)); row < rows && row * BIN_M <= y + reachM; row++) {
          for (
            let column = Math.max(0, Math.floor((x - reachM) / BIN_M));
            column < this.columns && column * BIN_M <= x + reachM;
            column++
          ) {
            const bin = this.bins[row * this.columns + column];
            if (bin.at(-1)?.corridor !== corridor) bin.push({ corridor, segments: [], lines: [] });
            const { segments, lines } = bin[bin.length - 1];
            segments.push(segment);
            lines.push(from.x, from.y, to.x - from.x, to.y - from.y);
          }
        }
      }
    }
  }

  /** The answer is overwritten by the next call. */
  at(x: number, y: number): Readonly<FloorSample> {
    const { sample, abreast } = this;
    sample.cover = undefined;
    sample.marginM = 0;
    let weights = 0;
    let weightedM = 0;

    for (const ground of this.grounds) {
      if (!inBox(ground.box, x, y)) continue;
      const turns = turnsOf(x - ground.x, y - ground.y);
      const radiusM = alongRays(ground.radiiM, turns);
      const marginM = ground.drawn
        ? -signedDistance(ground.outline, x, y)
        : radiusM - length2(x - ground.x, y - ground.y);
      if (marginM <= 0) continue;
      weights += GROUND_WEIGHT * square(marginM);
      weightedM += GROUND_WEIGHT * square(marginM) * groundHeightM(ground, x, y, turns, radiusM, marginM);
      if (marginM > sample.marginM) sample.cover = ground.cover;
      sample.marginM = Math.max(sample.marginM, marginM);
    }

    const isOnGround = sample.cover !== undefined;
    let upper: FloorSample | undefined;
    for (const stretch of this.stretchesAt(x, y)) {
      this.findAbreast(stretch, x, y);
      const { stations, drop } = stretch.corridor;
      const { segment, share, offM } = abreast;
      const from = stations[segment];
      const to = stations[segment + 1];
      const isLeft = (to.x - from.x) * (y - from.y) > (to.y - from.y) * (x - from.x);
      const marginM = (isLeft ? lerp(from.leftM, to.leftM, share) : lerp(from.rightM, to.rightM, share)) - offM;
      if (marginM <= 0 || from.under === 'water') continue;
      const heightM = segment === drop ? to.heightM : lerp(from.heightM, to.heightM, share);
      if (from.under === 'way') {
        if (!upper || heightM < upper.heightM) upper = { cover: from.cover, heightM: heightM - UNDER_DECK_M, marginM };
        continue;
      }
      weights += square(marginM);
      weightedM += square(marginM) * heightM;
      if (!isOnGround && marginM > sample.marginM) sample.cover = from.cover;
      sample.marginM = Math.max(sample.marginM, marginM);
    }

    if (weights > 0) sample.heightM = weightedM / weights;
    else if (upper) Object.assign(sample, upper);
    return sample;
  }

  /** How far inside a road or a trodden yard a point is, or minus how far outside. */
  wornM(x: number, y: number): number {
    let wornM = FAR_M;
    for (const ground of this.grounds) {
      if (ground.worn === 0 || !inBox(ground.box, x, y)) continue;
      const radiusM = alongRays(ground.radiiM, turnsOf(x - ground.x, y - ground.y));
      const { mound } = ground;
      // A mound keeps its grass, so that it stands out from the yard.
      const offMoundM = mound ? length2(x - mound.x, y - mound.y) - 0.8 * mound.radiusM : Infinity;
      const inYardM = ground.drawn
        ? -signedDistance(ground.outline, x, y) - (1 - ground.worn) * ground.drawn.depthM
        : ground.worn * radiusM - length2(x - ground.x, y - ground.y);
      wornM = Math.max(wornM, Math.min(offMoundM, inYardM));
    }
    for (const stretch of this.stretchesAt(x, y)) {
      const { roadHalfWidthM, isTrodden, stations } = stretch.corridor;
      if (!isTrodden) continue;
      this.findAbreast(stretch, x, y);
      if (!stations[this.abreast.segment].under) wornM = Math.max(wornM, roadHalfWidthM - this.abreast.offM);
    }
    // Beyond this, which segments a bin holds would begin to matter.
    return wornM < -WORN_REACH_M ? FAR_M : wornM;
  }

  private stretchesAt(x: number, y: number): readonly Stretch[] {
    return this.bins[Math.floor((y - this.box.minY) / BIN_M) * this.columns + Math.floor((x - this.box.minX) / BIN_M)];
  }

  /** Finds the nearest point of a stretch's centre line. */
  private findAbreast({ segments, lines }: Stretch, x: number, y: number): void {
    let leastSquared = Infinity;
    let nearest = 0;
    let nearestShare = 0;
    for (let at = 0; at < lines.length; at += 4) {
      const dx = lines[at + 2];
      const dy = lines[at + 3];
      const share = clamp(((x - lines[at]) * dx + (y - lines[at + 1]) * dy) / (dx * dx + dy * dy), 0, 1);
      const squared = square(lines[at] + share * dx - x) + square(lines[at + 1] + share * dy - y);
      if (squared >= leastSquared) continue;
      nearest = at >> 2;
      nearestShare = share;
      leastSquared = squared;
    }
    this.abreast.segment = segments[nearest];
    this.abreast.share = nearestShare;
    this.abreast.offM = Math.sqrt(leastSquared);
  }
}
