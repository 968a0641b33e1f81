import { clamp, lerp, smoothstep, square } from '../../geometry/maths';
import { noise, roughNoise } from '../../geometry/noise';
import { between, distance, distanceToSegment, grown, squaredDistanceToBox, type Box } from '../../geometry/plane';
import type { Cover, Landform, WildCell } from './features';
import { LOWLAND_M } from './lie';

/** What the wild regions make of one point, before floors and rivers have their say. */
export interface CoverSample {
  /** Unset in the open sea. */
  cover: Cover | undefined;
  /** About how far out in the water the point is, or minus how far inland. At most `SHORE_REACH_M` either way. */
  shoreM: number;
  isLake: boolean;
  /** Of the water here or nearby. */
  levelM: number;
  lieM: number;
  reliefM: number;
  terracing: number;
}

export interface Covering {
  at(x: number, y: number): Readonly<CoverSample>;
  within(box: Box): Covering;
}

export const SHORE_REACH_M = 22;
const KERNEL_M = 64;
const WARP = { reachM: 15, widthM: 52 };
/** The weight of the sea that lies under everything, which is all that there is beyond the cells. */
const OPEN_SEA_WEIGHT = 0.01;
/** A landform's relief spreads past its shore by this share of its radius. */
const SKIRT = 1.5;

/**
 * Blends the cells and lays the landforms over them. Its noise is fixed to the world and takes no seed: the seed acts
 * through the regions, so that pinning a region holds its shape.
 */
export class LandCover implements Covering {
  static readonly CELL_REACH_M = KERNEL_M + WARP.reachM + 2;
  private readonly sample: CoverSample = {
    cover: undefined,
    shoreM: 0,
    isLake: false,
    levelM: 0,
    lieM: 0,
    reliefM: 0,
    terracing: 0,
  };

  constructor(
    private readonly cells: readonly WildCell[],
    private readonly landforms: readonly Landform[],
  ) {}

  /** The same cover, quicker to ask, for the points of a small box. */
  within(box: Box): LandCover {
    const warped = grown(box, WARP.reachM);
    const [low, high] = [
      { x: box.minX, y: box.minY },
      { x: box.maxX, y: box.maxY },
    ];
    const { x, y } = between(low, high, 0.5);
    const reachM = distance(low, high) / 2 + SHORE_REACH_M;
    return new LandCover(
      this.cells.filter((cell) => squaredDistanceToBox(warped, cell.x, cell.y) < square(KERNEL_M)),
      this.landforms.filter(
        ({ from, to, radiusM, raggedM }) => distanceToSegment(from, to, x, y) < reachM + radiusM + raggedM,
      ),
    );
  }

  /** The answer is overwritten by the next call. */
  at(x: number, y: number): Readonly<CoverSample> {
    const { sample } = this;
    const warpedX = x + WARP.reachM * clamp(roughNoise(11, x / WARP.widthM, y / WARP.widthM), -1, 1);
    const warpedY = y + WARP.reachM * clamp(roughNoise(23, x / WARP.widthM, y / WARP.widthM), -1, 1);
    let weights = OPEN_SEA_WEIGHT,
      wet = OPEN_SEA_WEIGHT;
    let lieM = 0,
      reliefM = 0,
      terracing = 0;
    let driest = 0,
      wettest = 0;
    let dryCell: WildCell | undefined;
    let wetCell: WildCell | undefined;
    for (const cell of this.cells) {
      const nearness = 1 - (square(cell.x - warpedX) + square(cell.y - warpedY)) / square(KERNEL_M);
      if (nearness <= 0) continue;
      const weight = nearness * nearness * nearness;
      weights += weight;
      lieM += weight * (cell.lieM - LOWLAND_M);
      reliefM += weight * cell.terrain.reliefM;
      terracing += weight * cell.terrain.terracing;
      if (cell.terrain.water) {
        wet += weight;
        if (weight > wettest) wetCell = cell;
        wettest = Math.max(wettest, weight);
      } else if (weight > driest) {
        driest = weight;
        dryCell = cell;
      }
    }
    const ragged = roughNoise(37, x / 19, y / 19);
    const wetness = (2 * wet) / weights - 1;
    sample.shoreM = SHORE_REACH_M * wetness + 5 * ragged * (1 - square(wetness));
    sample.cover = (sample.shoreM > 0 ? (wetCell ?? dryCell) : dryCell)?.cover;
    sample.isLake = wetCell?.terrain.water === 'lake';
    sample.reliefM = reliefM / weights;
    sample.lieM = LOWLAND_M + (lieM > 0 ? lieM / (weights - OPEN_SEA_WEIGHT) : 0);
    sample.levelM = 0;
    sample.terracing = terracing / weights;
    for (const landform of this.landforms) this.layOver(landform, x, y, clamp(ragged, -1, 1));
    return sample;
  }

  private layOver(
    { from, to, radiusM, raggedM, terrain, levelM, cover }: Landform,
    x: number,
    y: number,
    ragged: number,
  ): void {
    const evenM = radiusM - distanceToSegment(from, to, x, y);
    if (evenM + raggedM < -SHORE_REACH_M) return;
    const { sample } = this;
    const wander =
      radiusM > 16 ? 0.5 * ragged + 0.5 * clamp(1.6 * noise(41, x / 31, y / 31), -1, 1) : clamp(1.5 * ragged, -1, 1);
    const insideM = evenM + raggedM * wander;
    if (terrain.water) {
      if (insideM > Math.max(0, sample.shoreM)) sample.isLake = terrain.water === 'lake' || levelM > 0;
      if (insideM > sample.shoreM) sample.levelM = levelM;
      sample.shoreM = Math.max(sample.shoreM, Math.min(SHORE_REACH_M, insideM));
    } else {
      sample.shoreM = Math.min(sample.shoreM, Math.max(-SHORE_REACH_M, -insideM));
      const weight = smoothstep(Math.max(-SHORE_REACH_M, (1 - SKIRT) * radiusM), 0.85 * radiusM, insideM);
      sample.reliefM = lerp(sample.reliefM, terrain.reliefM, weight);
      sample.terracing = lerp(sample.terracing, terrain.terracing, weight);
    }
    // A pool's cover reaches up its banks, which is what makes an oasis green.
    if (cover && insideM > (terrain.water === 'lake' ? -7 : 0)) sample.cover = cover;
  }
}
