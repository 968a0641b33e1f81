import { fingerprint } from '../../cache/fingerprint';
import { clamp, lerp, roundTo, smoothstep, square } from '../../geometry/maths';
import { noise, ridgedNoise } from '../../geometry/noise';
import {
  boxAround,
  boxOf,
  direction,
  distance,
  dot,
  moved,
  offsetOf,
  perpendicular,
  type Box,
  type Point,
} from '../../geometry/plane';
import { defineLayer } from '../../pipeline/layers';
import type { LevelSetting } from '../../project/schema';
import type { Post } from '../../scene/post';
import type { Surroundings } from '../../vocabulary/words';
import { offshoreM, type Shoreline } from '../layout/coast';

/** A bubble's disc, or a point of a way. */
export interface FloorMark extends Post {
  radiusM: number;
}

interface Rise {
  /** Of the slopes that begin beside the level. */
  sidesM: number;
  /** Of the ranges behind those, and how far out they begin and are at their full height. */
  rangesM: number;
  rangesFromM: number;
  rangesAtM: number;
}

const RISES: Record<Exclude<Surroundings, 'island'>, Rise> = {
  valley: { sidesM: 34, rangesM: 470, rangesFromM: 70, rangesAtM: 950 },
  plain: { sidesM: 0, rangesM: 110, rangesFromM: 900, rangesAtM: 2200 },
};

/** What an island's wilderness rests on, away from all floors. */
export const LOWLAND_M = 1.5;
const SIDES_M = { from: 22, to: 150 };
/** Floors that are nearer than this count alike. */
const SMOOTHING_M = 40;
/** The river comes in and goes out this far beyond the last floors, at a place that few edits move. */
const OUTLET = { beyondM: 110, stepM: 64, bendM: 70, bendLengthM: 420 };

/** The lie of the land: the height that the wilderness rests on, before it has any relief of its own. */
export class Lie {
  readonly key: string;
  /** Inland: where the river comes in, and where it goes out. */
  readonly ends: Point[] = [];
  readonly shoreline: Shoreline | undefined;
  readonly hasRivers: boolean;
  private readonly rise: Rise | undefined;
  private readonly reliefShare: number;

  constructor(
    private readonly marks: readonly FloorMark[],
    {
      surroundings,
      relief,
      river,
      shoreline,
    }: Pick<LevelSetting, 'surroundings' | 'relief' | 'river'> & { shoreline?: Shoreline },
  ) {
    this.key = fingerprint(marks, surroundings, relief, river, shoreline);
    [this.shoreline, this.hasRivers, this.reliefShare] = [shoreline, river, relief / 100];
    this.rise = surroundings === 'island' || marks.length === 0 ? undefined : RISES[surroundings];
    if (this.rise) this.ends = this.endsOf(boxAround(marks.map((mark) => boxOf([mark], mark.radiusM))));
  }

  get isInland(): boolean {
    return this.rise !== undefined;
  }

  /** The height of the floors around a place, the nearest counting most, and how far off that is. */
  floorsAt({ x, y }: Point): { heightM: number; awayM: number } {
    let weights = 0,
      weightedM = 0,
      awayM = Infinity;
    for (const mark of this.marks) {
      const squared = square(mark.x - x) + square(mark.y - y);
      const weight = 1 / square(square(squared + square(SMOOTHING_M)));
      weights += weight;
      weightedM += weight * mark.heightM;
      if (squared < square(awayM + mark.radiusM)) awayM = Math.max(0, Math.sqrt(squared) - mark.radiusM);
    }
    return { heightM: weightedM / weights, awayM };
  }

  /** `riseM` is the part of it that stands over the floors. */
  at(place: Point): { heightM: number; riseM: number; awayM: number } {
    if (!this.rise) return { heightM: LOWLAND_M, riseM: 0, awayM: 0 };
    const { sidesM, rangesM, rangesFromM, rangesAtM } = this.rise;
    const floors = this.floorsAt(place);
    const outM = Math.min(floors.awayM, ...this.ends.map((_, end) => this.offOutletM(place, end)));
    const crest =
      0.3 +
      0.7 * ridgedNoise(101, place.x / 760, place.y / 760) +
      0.16 * ridgedNoise(103, place.x / 190, place.y / 190);
    const share = clamp((outM - rangesFromM) / (rangesAtM - rangesFromM), 0, 1);
    const inlandM = -offshoreM(this.shoreline, place);
    const fullM =
      sidesM * smoothstep(SIDES_M.from, SIDES_M.to, outM) * (1 + 0.7 * noise(105, place.x / 170, place.y / 170)) +
      rangesM * lerp(share, smoothstep(0, 1, share), 0.6) * crest;
    const riseM = fullM * this.reliefShare * (this.shoreline ? smoothstep(-30, 60 + 1.6 * fullM, inlandM) : 1);
    const footM = this.shoreline ? lerp(LOWLAND_M, floors.heightM, smoothstep(-10, 50, inlandM)) : floors.heightM;
    return { heightM: Math.max(LOWLAND_M + 1, footM - 1) + riseM, riseM, awayM: floors.awayM };
  }

  /** A point of the river's course beyond one of its ends. */
  outletAt(end: number, outM: number): Point {
    const way = direction(this.ends[1 - end], this.ends[end]);
    const asideM =
      OUTLET.bendM * smoothstep(0, 200, outM) * noise(107 + end, outM / OUTLET.bendLengthM, 0.3) * (1 + outM / 300);
    return moved(moved(this.ends[end], way, outM), perpendicular(way), asideM);
  }

  private offOutletM(place: Point, end: number): number {
    const outM = dot(offsetOf(this.ends[end], place), direction(this.ends[1 - end], this.ends[end]));
    return distance(place, this.outletAt(end, Math.max(-OUTLET.beyondM, outM)));
  }

  /** Along the level's length, from its higher end, or else toward the sea. */
  private endsOf(box: Box): Point[] {
    const { seaward } = this.shoreline ?? {};
    const runsEastWest = seaward ? seaward.x !== 0 : box.maxX - box.minX >= box.maxY - box.minY;
    const [along, across] = runsEastWest ? (['x', 'y'] as const) : (['y', 'x'] as const);
    const ends = [-1, 1].map((sign) => {
      const last = this.marks.reduce((best, mark) => (sign * mark[along] > sign * best[along] ? mark : best));
      const farM = roundTo(last[along] + sign * (last.radiusM + OUTLET.beyondM), OUTLET.stepM);
      return { x: 0, y: 0, [along]: farM, [across]: roundTo(last[across], OUTLET.stepM) };
    });
    const isDownhill = seaward ? seaward[along] > 0 : this.floorsAt(ends[0]).heightM >= this.floorsAt(ends[1]).heightM;
    return isDownhill ? ends : ends.reverse();
  }
}

export const LIE = defineLayer<Lie>('lie of the land');
