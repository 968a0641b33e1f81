import { clamp, length2, lerp, smoothstep, square } from '../../geometry/maths';
import { noise, ridgedNoise, roughNoise } from '../../geometry/noise';
import { shareAlong, squaredDistanceToBox, type Box, type Point } from '../../geometry/plane';
import type { Edge } from '../../project/presets/edges';
import type { Biome } from '../../vocabulary/biomes';
import { leapM, type Clearances } from '../layout/clearances';
import type { ChannelPoint, Cover, EdgePost, View } from './features';
import { SHORE_REACH_M, type Covering, type CoverSample } from './landCover';
import { LOWLAND_M } from './lie';

/** The wilderness at one point. */
export interface WildSample {
  cover: Cover | undefined;
  /** Positive in water. */
  shoreM: number;
  isLake: boolean;
  /** It would be water, but that a floor beside it needs a wall. */
  isBulwark: boolean;
  /** Of the land, or of the bed under water. */
  heightM: number;
  /** The surface of the water here, or of the water nearby. */
  levelM: number;
  /** The least height at which dry land here seals the floors near it. */
  guardM: number;
  /** Over the floors nearby. */
  prominenceM: number;
  /** To the edge of the nearest floor, and at most `POST_REACH_M`. */
  floorAwayM: number;
  /** How far beyond the longest jump from any floor it is. Negative within one. */
  beyondLeapM: number;
  /** The edge of the nearest floor, as an index, and the cover that it asks for here. */
  edge: number;
  biome: Biome | undefined;
}

/** Nothing depends on a floor or a river that is further away than this. */
export const POST_REACH_M = 32;
export const OPEN_SEA_DEPTH_M = 12;
const TERRACE_M = 4.5;
/** No triangle with a corner further than this from a sightline can cross it. */
export const VIEW_HALF_WIDTH_M = 4.7;
const EYE_OVER_FLOOR_M = 1.7;
const VIEW_WATER_UNDER_M = 4.5;
/** Wide enough that every tile beside the floor is dry. */
const BULWARK_M = 5.5;
/** From where a jump meets a cliff to the water at its foot, and on to the next tile. */
const SLIDE_M = 2.5;
const BANK_M = 0.7;
const WALL_GRADE = 5;
/** Beyond a player's reach, the guard height falls away at least this steeply. */
const LEAST_GUARD_GRADE = 0.55;

/** The land rises under a screen that would otherwise be this much taller than a rim. */
const TALLEST_SCREEN_M = 1.4;
/** How far behind it an edge has its own cover. */
const EDGE_COVER_M = 11;
/** A lake keeps its level this far up its banks. */
const BANK_REACH_M = 6;

/** What the floors nearby ask of the land at one point. */
interface Beside {
  /** Their mean height, and that of the very nearest. */
  footM: number;
  nearM: number;
  /** From 0 to 1: how far those are screened, so that the land need not rise. */
  openness: number;
  /** How far they want the land under them. */
  fallM: number;
  /** The guard height for those that are not screened. */
  bareGuardM: number;
}

const POST_STRIDE = 6;

/** The x, y and height of each post, how far a jump from it carries, its edge, and 1 if it is screened. */
export function numbersOf(lists: readonly (readonly EdgePost[])[], clearances: Clearances): number[] {
  const numbers: number[] = [];
  for (const posts of lists)
    for (const { x, y, heightM, edge = 0, isScreened } of posts)
      numbers.push(x, y, heightM, leapM(clearances, heightM), edge, isScreened ? 1 : 0);
  return numbers;
}

/** The seal: near a floor, the wilderness is too high to reach, behind a screen that is, or under water that is too deep to wade. */
export class WildField {
  private readonly sample: WildSample = {
    cover: undefined,
    shoreM: 0,
    isLake: false,
    isBulwark: false,
    heightM: 0,
    levelM: 0,
    guardM: 0,
    prominenceM: 0,
    floorAwayM: 0,
    beyondLeapM: 0,
    edge: 0,
    biome: undefined,
  };
  private readonly beside: Beside = { footM: 0, nearM: 0, openness: 0, fallM: 0, bareGuardM: 0 };

  constructor(
    private readonly land: Covering,
    /** From `numbersOf`. */
    private readonly posts: readonly number[],
    private readonly bulwarks: readonly Point[],
    private readonly channels: readonly ChannelPoint[],
    private readonly views: readonly View[],
    private readonly clearances: Clearances,
    private readonly edges: readonly Edge[],
  ) {}

  /** The same wilderness, quicker to ask, for the points of a small box. */
  within(box: Box): WildField {
    const { posts } = this;
    const near: number[] = [];
    for (let at = 0; at < posts.length; at += POST_STRIDE) {
      if (squaredDistanceToBox(box, posts[at], posts[at + 1]) < square(POST_REACH_M))
        near.push(posts[at], posts[at + 1], posts[at + 2], posts[at + 3], posts[at + 4], posts[at + 5]);
    }
    const channels = this.channels.filter(
      ({ x, y, halfWidthM }) => squaredDistanceToBox(box, x, y) < square(SHORE_REACH_M + halfWidthM),
    );
    const bulwarks = this.bulwarks.filter(({ x, y }) => squaredDistanceToBox(box, x, y) < square(POST_REACH_M));
    return new WildField(this.land.within(box), near, bulwarks, channels, this.views, this.clearances, this.edges);
  }

  /** The answer is overwritten by the next call. */
  at(x: number, y: number): Readonly<WildSample> {
    const { sample, clearances } = this;
    const land = this.land.at(x, y);
    sample.cover = land.cover;
    sample.shoreM = land.shoreM;
    sample.isLake = land.isLake;
    sample.levelM = land.shoreM > -BANK_REACH_M ? land.levelM : 0;
    const { footM, bareGuardM } = this.readPosts(x, y, land.lieM);
    sample.heightM =
      land.shoreM > 0 ? land.levelM : naturalHeightM(land, x, y, this.beside, clearances.rimM, sample.floorAwayM);
    // A river cuts through a bulwark, unless it would carry a swimmer away.
    if (!clearances.swims) this.raiseBulwarks(x, y);
    this.cutChannels(x, y);
    if (clearances.swims) this.raiseBulwarks(x, y);
    if (bareGuardM > 0) {
      const roughness = this.edges[sample.edge].face === 'rock' ? 1 : 0.25;
      const cragM =
        0.15 +
        roughness *
          (1.4 * smoothstep(-0.3, 0.5, noise(53, x / 7, y / 7)) +
            3.4 * smoothstep(0.05, 0.55, noise(59, x / 19, y / 19)));
      sample.heightM = Math.max(sample.heightM, bareGuardM + cragM * smoothstep(0, 2, bareGuardM));
    }
    if (sample.guardM > 0)
      sample.heightM = Math.max(sample.heightM, sample.guardM - clearances.rimM - TALLEST_SCREEN_M - this.beside.fallM);
    for (const view of this.views) this.keepClear(view, x, y, land.lieM);
    sample.prominenceM = sample.heightM - footM;
    if (sample.shoreM > 0) {
      const outM = Math.min(sample.shoreM, (sample.floorAwayM * SHORE_REACH_M) / POST_REACH_M);
      // A jump from a height must not end in shallows, from which the player would wade away.
      const beyondM = Math.min(sample.floorAwayM - clearances.guardReachM, sample.beyondLeapM - SLIDE_M);
      const leastM = clearances.deepM * smoothstep(9, 0, beyondM);
      // Shoals reach far out from some shores, and others drop away at once.
      const shoalM = 14 * smoothstep(-0.35, 0.35, roughNoise(83, x / 43, y / 43));
      const shelfM =
        0.16 * outM + (OPEN_SEA_DEPTH_M - 0.16 * SHORE_REACH_M) * smoothstep(shoalM, 0.5 * shoalM + 14.5, outM);
      sample.heightM = sample.levelM - Math.max(leastM, 0.15 + shelfM, sample.levelM > 0 ? 1 : 0);
    }
    return sample;
  }

  /** Finds the guard height, the distance to a floor and its edge. */
  private readPosts(x: number, y: number, lieM: number): Beside {
    const { posts, sample, beside, edges } = this;
    const { rimM, guardReachM } = this.clearances;
    let weights = 0.02;
    let weightedM = weights * lieM;
    let closeWeights = 0,
      closeM = 0,
      screened = 0,
      fallM = 0;
    let leastSquared = square(POST_REACH_M);
    let nearest = -1,
      guardM = 0,
      bareGuardM = 0;
    let beyondLeapM = POST_REACH_M;
    for (let at = 0; at < posts.length; at += POST_STRIDE) {
      const squared = square(posts[at] - x) + square(posts[at + 1] - y);
      if (squared >= square(POST_REACH_M)) continue;
      const weight = square(square(1 - squared / square(POST_REACH_M)));
      weights += weight;
      weightedM += weight * posts[at + 2];
      const closeWeight = weight / square(squared + 4);
      const isScreened = posts[at + 5] > 0;
      closeWeights += closeWeight;
      closeM += closeWeight * posts[at + 2];
      if (isScreened) {
        screened += closeWeight;
        fallM += closeWeight * edges[posts[at + 4]].fallM;
      }
      if (squared < leastSquared) {
        leastSquared = squared;
        nearest = at;
      }
      const reachM = posts[at + 3] + beyondLeapM;
      if (reachM > 0 && squared < square(reachM)) beyondLeapM = Math.sqrt(squared) - posts[at + 3];
      const topM = posts[at + 2] + rimM;
      if (topM <= (isScreened ? guardM : bareGuardM)) continue;
      const beyondM = Math.sqrt(squared) - guardReachM;
      // Inland the land around is about as high as the floor, so there is less to fall.
      const grade = (topM - lieM + LOWLAND_M) / (POST_REACH_M - guardReachM);
      const neededM = beyondM > 0 ? topM - beyondM * (grade > LEAST_GUARD_GRADE ? grade : LEAST_GUARD_GRADE) : topM;
      if (neededM > guardM) guardM = neededM;
      if (!isScreened && neededM > bareGuardM) bareGuardM = neededM;
    }
    sample.guardM = guardM;
    sample.beyondLeapM = beyondLeapM;
    sample.floorAwayM = Math.sqrt(leastSquared);
    sample.edge = nearest < 0 ? 0 : posts[nearest + 4];
    const isCovered =
      sample.floorAwayM < EDGE_COVER_M && sample.floorAwayM < EDGE_COVER_M * (0.75 + 0.5 * noise(61, x / 9, y / 9));
    sample.biome = (isCovered && edges[sample.edge].biome) || undefined;
    beside.footM = lerp(lieM, weightedM / weights, smoothstep(POST_REACH_M, 12, sample.floorAwayM));
    beside.nearM = nearest < 0 ? lieM : closeM / closeWeights;
    beside.openness = nearest < 0 ? 0 : screened / closeWeights;
    beside.fallM = nearest < 0 ? 0 : fallM / closeWeights;
    beside.bareGuardM = nearest >= 0 && posts[nearest + 5] > 0 ? bareGuardM : guardM;
    return beside;
  }

  private raiseBulwarks(x: number, y: number): void {
    const { sample } = this;
    const wasWater = sample.shoreM > 0;
    const widthM = BULWARK_M + this.clearances.overreachM;
    for (const point of this.bulwarks)
      sample.shoreM = Math.min(sample.shoreM, length2(point.x - x, point.y - y) - widthM);
    sample.isBulwark = wasWater && sample.shoreM <= 0;
  }

  /** A river lies in a valley, between banks that stand over its water. */
  private cutChannels(x: number, y: number): void {
    const { sample } = this;
    let nearest: ChannelPoint | undefined;
    let outsideM = SHORE_REACH_M;
    let bankM = 0;
    for (const point of this.channels) {
      const awayM = length2(point.x - x, point.y - y) - point.halfWidthM;
      if (awayM >= SHORE_REACH_M) continue;
      if (awayM < outsideM) {
        nearest = point;
        outsideM = awayM;
      }
      if (point.levelM > 0 && point.levelM + BANK_M > bankM)
        bankM = Math.max(bankM, (point.levelM + BANK_M) * smoothstep(SHORE_REACH_M, 5, awayM));
    }
    if (!nearest) return;
    const valleyM = nearest.levelM + BANK_M + (nearest.isSheer ? WALL_GRADE : 0.5) * Math.max(0, outsideM);
    sample.heightM = lerp(sample.heightM, Math.min(sample.heightM, valleyM), smoothstep(SHORE_REACH_M, 4, outsideM));
    sample.heightM = Math.max(sample.heightM, bankM);
    if (outsideM < 0 || (sample.shoreM <= 0 && outsideM < BANK_REACH_M)) sample.levelM = nearest.levelM;
    if (outsideM < 0 && sample.shoreM <= 0) sample.isLake = true;
    sample.shoreM = Math.max(sample.shoreM, -outsideM);
  }

  /** Under a sightline the land is kept low. Where low land would open a way, it is water instead, unless the player swims. */
  private keepClear({ eye, target, screen }: View, x: number, y: number, lieM: number): void {
    if (screen) return;
    const { sample } = this;
    const share = shareAlong({ x: eye[0], y: eye[2] }, { x: target[0], y: target[2] }, x, y);
    const asideM = length2(lerp(eye[0], target[0], share) - x, lerp(eye[2], target[2], share) - y) - VIEW_HALF_WIDTH_M;
    if (asideM > SHORE_REACH_M) return;
    const grade = Math.abs(target[1] - eye[1]) / length2(target[0] - eye[0], target[2] - eye[2]);
    const ceilingM = lerp(eye[1], target[1], share) - 0.3 - 2 * grade;
    const leastM = Math.max(sample.guardM, sample.levelM + BANK_M);
    const floodedM = this.clearances.swims ? -Infinity : Math.min(-asideM, 2 * (leastM - ceilingM));
    if (floodedM > Math.max(sample.shoreM, -BANK_REACH_M) && sample.guardM > 0 && lieM > LOWLAND_M) {
      // Inland, the sea's level would be the bottom of a shaft.
      sample.levelM = Math.max(
        0,
        Math.min(eye[1], target[1], this.beside.nearM + EYE_OVER_FLOOR_M) - VIEW_WATER_UNDER_M,
      );
      sample.isLake = true;
    }
    sample.shoreM = Math.max(sample.shoreM, floodedM);
    const lowM = Math.max(leastM, ceilingM + 0.7 * Math.max(0, asideM));
    sample.heightM = lerp(sample.heightM, Math.min(sample.heightM, lowM), smoothstep(SHORE_REACH_M, 0, asideM));
  }
}

function naturalHeightM(
  land: CoverSample,
  x: number,
  y: number,
  beside: Beside,
  rimM: number,
  floorAwayM: number,
): number {
  // Behind a screen the land goes on from the floor, and only further back becomes what it would be.
  const ruggedness = smoothstep(9, 26, land.reliefM);
  const open =
    beside.openness * smoothstep(lerp(POST_REACH_M - 2, 14, Math.max(ruggedness, land.terracing)), 5, floorAwayM);
  const sunkM = beside.fallM * smoothstep(-1, 7, floorAwayM) * smoothstep(POST_REACH_M, 20, floorAwayM);
  const plateauM = Math.max(land.levelM + 0.6, lerp(beside.footM + rimM, beside.nearM - 0.3, open) - sunkM);
  const swell = clamp(0.45 + 0.8 * roughNoise(67, x / 33, y / 33), 0, 1.2);
  const shape = ruggedness > 0 ? lerp(swell, 0.25 + 0.85 * ridgedNoise(71, x / 46, y / 46), ruggedness) : swell;
  // Mountains stand back from the floors, so that their feet are slopes and their spurs reach in.
  const roomM = Math.max(0, floorAwayM - 1.5) * (0.35 + 1.25 * shape) + 60 * smoothstep(22, POST_REACH_M, floorAwayM);
  const wantedM = land.reliefM * shape * (1 - open);
  let heightM = plateauM + (wantedM * roomM) / (length2(wantedM, roomM) + 1e-6);
  // Crags break up a mountain's flanks, more so the higher it stands.
  if (ruggedness > 0)
    heightM += ruggedness * Math.min(7, 0.34 * (heightM - plateauM)) * (1.7 * ridgedNoise(73, x / 19, y / 19) - 0.85);
  if (land.terracing > 0.05) {
    const steps = heightM / TERRACE_M;
    const terracedM = TERRACE_M * (Math.floor(steps) + smoothstep(0.42, 0.58, steps - Math.floor(steps)));
    heightM = lerp(heightM, terracedM, smoothstep(0.05, 0.5, land.terracing));
  }
  const inlandM = -land.shoreM;
  const cliff = smoothstep(-0.1, 0.15, 0.6 * noise(79, x / 64, y / 64) + (land.reliefM - 5.5) / 16);
  const cliffTopM = Math.min(heightM, land.levelM + 3 + 0.28 * (heightM - land.levelM));
  const coastM = lerp(land.levelM + 0.14 * inlandM, cliffTopM, cliff);
  return 0.15 + lerp(coastM, heightM, smoothstep(lerp(4, 0, cliff), 20, inlandM));
}
