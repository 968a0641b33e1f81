import { square } from '../../geometry/maths';
import { linearOf } from '../../geometry/rgb';
import type { Vec3 } from '../../geometry/vec3';
import { DEFAULT_CELL_M } from '../../project/records/kitSchema';
import { CELL_SHAPES, cornerShares, upTo } from '../../scene/kitCell';
import { rock } from '../../scene/models/rocks';
import { around, join, repeat, Shape, vary } from '../../scene/models/shape';
import { lathe } from '../../scene/models/solids';
import { fir } from '../../scene/models/trees';
import { grass } from '../../scene/models/undergrowth';
import type { Kit } from '../kit';
import { jointOf, kitOf, planted, road, sideSets, turf, TURF, type Design } from './modelling';

const [TRAIL, VERGE, ROCK, SNOW] = ['#d3b884', '#aaa762', '#a09b92', '#f6f8fb'].map(linearOf);
const [MOOR, HEATH, HEATHER, NEEDLES] = ['#87955a', '#8a9660', '#b083b8', '#4b7d4c'].map(linearOf);
/** The heights that a cell's corner can have: the glen, a shoulder and a summit. */
const TIERS_M = [0, 7, 15];
const SNOW_M = [10.5, 13];
/** Of the way from the middle to the rim. */
const INNER_RING = 0.55;

/**
 * A part of a mountain. Corners are shared, so the solver builds these into one mass, which stands higher the broader it
 * is. A peak on each cell would be no larger than a tent.
 */
function mountainside(cornersM: readonly number[], key: number): Shape {
  const { corners, normals } = CELL_SHAPES[6];
  const heightAt = (x: number, z: number): number =>
    cornerShares(6, x, z).reduce((sum, share, corner) => sum + share * cornersM[corner], 0);
  const place = (x: number, z: number, y: number): Vec3 => [x * DEFAULT_CELL_M, y, z * DEFAULT_CELL_M];
  const spots = upTo(6).flatMap((side) => [corners[side], { x: normals[side].x / 2, y: normals[side].y / 2 }]);
  const rim = spots.map(({ x, y }) => place(x, y, heightAt(x, y)));
  // Slopes bulge into buttresses, and level tops into knolls.
  const bulged = (x: number, z: number, mostM: number, salt: number): Vec3 => {
    const heightM = heightAt(x, z);
    return place(x, z, heightM + Math.min(1, heightM / 4) * mostM * vary(0.15, 1, key, salt));
  };
  const inner = corners.map(({ x, y }, at) => {
    const out = INNER_RING * vary(0.8, 1.2, key, at, 1);
    return bulged(out * x, out * y, 2.2, at);
  });
  const top = bulged(vary(-0.08, 0.08, key, 7), vary(-0.08, 0.08, key, 8), 3, 9);
  const faces = upTo(6).flatMap((side) => {
    const next = (side + 1) % 6;
    return [
      [rim[2 * side + 1], rim[2 * side], inner[side]],
      [rim[2 * next], rim[2 * side + 1], inner[next]],
      [rim[2 * side + 1], inner[side], inner[next]],
      [inner[next], inner[side], top],
    ];
  });
  return Shape.of(faces).paint(TURF).fade(MOOR, 0, 1.5).fade(ROCK, 1, 3.5).fade(SNOW, SNOW_M[0], SNOW_M[1]);
}

/** Every way to give the corners tiers that differ by at most one along a side, but for those that are another turned. */
function tierings(): number[][] {
  const tiersOf = (code: number): number[] => [...code.toString(TIERS_M.length).padStart(6, '0')].map(Number);
  const turned = (tiers: number[], by: number): string => [...tiers.slice(by), ...tiers.slice(0, by)].join('');
  return upTo(upTo(6).reduce((count) => count * TIERS_M.length, 1))
    .slice(1)
    .map(tiersOf)
    .filter((tiers) =>
      tiers.every((tier, at) => Math.abs(tier - tiers[(at + 1) % 6]) <= 1 && turned(tiers, at) >= tiers.join('')),
    );
}

/** The higher it stands, the likelier it is, so that a mountain fills the room that it has. */
const ridge = (tiers: number[], key: number): Design => [
  `Ridge ${tiers.join('')}`,
  4 * square(tiers.reduce((sum, tier) => sum + tier)),
  mountainside(
    tiers.map((tier) => TIERS_M[tier]),
    key,
  ),
  'wild',
];

const stone = (key: number): Shape => rock(key).move(0, 0.1, 0).paint(ROCK).shade(-0.4, 1.1, 0.7);

const firs = (): Shape =>
  around(2, (at) =>
    planted(fir(), NEEDLES)
      .scale(vary(0.48, 0.68, at, 2))
      .move(0, 0, 0.9),
  );

/** Tufts on a stain of their own colour, which fades out before the rim so that any neighbour fits. */
function heather(): Shape {
  const stain = lathe(9, [2.4, 0.01], [1.3, 0.05], [0, 0.06]).lightFromAbove().paint(TURF).fade(HEATH, 0.01, 0.05);
  const tuft = (at: number): Shape =>
    grass()
      .paint(HEATH)
      .fade(HEATHER, -0.2, 0.25)
      .scale(1.15, vary(0.7, 1.05, at), 1.15)
      .move(0, 0.05, 0.6 * Math.sqrt(at))
      .turn(137 * at);
  return join(stain, repeat(8, tuft));
}

/** Glens of heather, firs and boulders, with mountains around them. */
export function highlands(): Kit {
  const boulders = join(stone(4).scale(1.1, 1.3, 0.9).move(-0.4, 0, 0), stone(5).scale(0.55).move(1.1, 0, 0.7));
  return kitOf('highlands', 6, [
    ['Meadow', 7, turf(6)],
    ['Heather', 1.4, join(turf(6), heather())],
    ['Wood', 1.2, join(turf(6), firs())],
    ['Boulders', 0.6, join(turf(6), boulders)],
    ...tierings().map(ridge),
    ...sideSets(6).map((open): Design => [`Trail ${jointOf(6, open)}`, 1, road(6, open, TRAIL, VERGE)]),
  ]);
}
