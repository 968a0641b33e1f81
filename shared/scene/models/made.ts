import { GATE_SHAPES } from './gates';
import { join, pair, repeat, Shape } from './shape';
import { box, drum, slab } from './solids';
import { houseShape, storeysBelowRoof, type House } from './village/house';
import { TOWER_RADIUS_M, towerShape } from './village/stonework';
import type { Masonry } from './village/styles';

/** Shapes that are made to a size, where a model is only scaled. Each has its foot on the origin, and its front toward +Z. */

/** Its width, its height and its depth, in metres. */
export type BoxSize = [widthM: number, heightM: number, depthM: number];

/** What a house, a turret or a gate is like, besides its size. */
export type BuildingLook = Partial<Pick<House, 'walls' | 'roof' | 'hasBelfry' | 'seed'> & { wings: number }>;

export interface Making {
  size: BoxSize;
  look?: BuildingLook;
  /** How far it reaches under its foot. */
  footingM: number;
  /** The most that one step may rise. */
  riseM: number;
  masonry: Masonry;
}

export const DECK = { thickM: 0.25, legM: 0.25 };

function stairs({ size: [widthM, heightM, depthM], footingM, riseM }: Making): Shape {
  const count = Math.ceil(heightM / riseM - 1e-6);
  const runM = depthM / count;
  return repeat(count, (step) =>
    box(widthM, runM, -footingM, (heightM * (step + 1)) / count).move(0, 0, depthM / 2 - (step + 0.5) * runM),
  );
}

function platform({ size: [widthM, heightM, depthM], footingM }: Making): Shape {
  const [underM, legM] = [heightM - Math.min(DECK.thickM, heightM / 2), Math.min(DECK.legM, widthM / 3, depthM / 3)];
  const leg = (across: number, along: number): Shape =>
    box(legM, legM, -footingM, underM).move((across * (widthM - legM)) / 2, 0, (along * (depthM - legM)) / 2);
  return join(
    box(widthM, depthM, underM, heightM),
    pair((across) => pair((along) => leg(across, along))),
  );
}

const cuboid = ({ size: [widthM, heightM, depthM], footingM }: Making): Shape =>
  box(widthM, depthM, -footingM, heightM);

/** A ramp and stairs are entered from the front. */
const BLOCKOUT_SHAPES = {
  box: cuboid,
  ramp: ({ size: [widthM, heightM, depthM], footingM }: Making): Shape =>
    slab(widthM, [-depthM / 2, -footingM], [depthM / 2, -footingM], [depthM / 2, heightM], [-depthM / 2, 0]).turn(90),
  stairs,
  plainWall: cuboid,
  platform,
  cylinder: ({ size: [widthM, heightM, depthM], footingM }: Making): Shape =>
    drum(20, 0.5, -footingM, heightM).scale(widthM, 1, depthM),
};

export const USUAL_HOUSE = { walls: 'timber', roof: 'tile', hasBelfry: false, seed: 0 } as const;

/** The height of a house or a turret is that of its eaves. */
const BUILDING_SHAPES = {
  house: ({ size: [widthM, heightM, depthM], look, footingM }: Making): Shape =>
    houseShape({
      widthM,
      depthM,
      storeys: storeysBelowRoof(heightM),
      ...USUAL_HOUSE,
      ...look,
      doors: [{ side: 0, alongM: 0, sillY: 0.1 }],
      footingM,
    }),
  turret: ({ size: [widthM, heightM, depthM], look, footingM, masonry }: Making): Shape =>
    towerShape(heightM, footingM, masonry, look?.seed ?? 0).scale(
      widthM / (2 * TOWER_RADIUS_M),
      1,
      depthM / (2 * TOWER_RADIUS_M),
    ),
  ...GATE_SHAPES,
};

export type BlockoutName = keyof typeof BLOCKOUT_SHAPES;
export type MadeName = BlockoutName | keyof typeof BUILDING_SHAPES;

export const BLOCKOUT_NAMES = Object.keys(BLOCKOUT_SHAPES) as BlockoutName[];
export const MADE_NAMES = [...BLOCKOUT_NAMES, ...Object.keys(BUILDING_SHAPES)] as MadeName[];

export const isBlockoutName = (name: string): name is BlockoutName => Object.hasOwn(BLOCKOUT_SHAPES, name);
export const isMadeName = (name: string): name is MadeName => MADE_NAMES.some((each) => each === name);

export const madeShapeOf = (name: MadeName, making: Making): Shape =>
  isBlockoutName(name) ? BLOCKOUT_SHAPES[name](making).tint() : BUILDING_SHAPES[name](making);
