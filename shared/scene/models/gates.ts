import { clamp } from '../../geometry/maths';
import type { Vec3 } from '../../geometry/vec3';
import { DOOR_LEAF_M, doorLeaf } from './indoors/fittings';
import type { BoxSize, Making } from './made';
import { IRON, TIMBER } from './palette';
import { GATE_HEIGHT_M, gateLeaf, gatePost } from './routeFurniture';
import { join, repeat, type Shape } from './shape';
import { box, lathe } from './solids';

/** What closes a way: a row of leaves along X, of any size. */

/** The rows that a locked route is given, by the model and the size of one leaf. */
export const LEAVES = {
  ironGate: { model: 'gateLeaf', size: [1, GATE_HEIGHT_M, 0.15] },
  woodenDoor: { model: 'doorLeaf', size: [DOOR_LEAF_M.width, DOOR_LEAF_M.height, 0.18] },
} satisfies Record<string, { model: 'gateLeaf' | 'doorLeaf'; size: BoxSize }>;

export type RowName = keyof typeof LEAVES;

export const isRowName = (name: string): name is RowName => Object.hasOwn(LEAVES, name);

const MOST_LEAVES = 100;
/** From the end of a gate's last leaf to the middle of its post, at a scale of 1. */
const POST_OUT_M = 0.3;
const BAR_PITCH_M = 0.36;

export interface Row {
  /** From the middle of the row to that of each leaf, and of each post if it has any. */
  leavesM: number[];
  postsM: number[];
  /** It makes a leaf as high as the row. */
  scale: number;
  /** What a leaf then needs along each axis, for the row to be exactly its size. */
  stretch: Vec3;
}

/** `wings` is how many leaves lie beyond each post, where they reach into the banks. */
export function rowOf(leaf: Readonly<BoxSize>, [widthM, heightM, depthM]: BoxSize, wings = 0): Row {
  const scale = heightM / leaf[1];
  const count = clamp(Math.round(widthM / (scale * leaf[0])), 1, MOST_LEAVES);
  const pitchM = widthM / count;
  const postM = widthM / 2 - Math.min(wings, Math.floor((count - 1) / 2)) * pitchM + POST_OUT_M * scale;
  return {
    leavesM: Array.from({ length: count }, (_, at) => (at + 0.5) * pitchM - widthM / 2),
    postsM: [-postM, postM],
    scale,
    stretch: [pitchM / (scale * leaf[0]), 1, depthM / (scale * leaf[2])],
  };
}

const leavesIn = ({ leavesM, scale, stretch }: Row, leaf: Shape): Shape[] =>
  leavesM.map((alongM) =>
    leaf
      .scale(...stretch)
      .scale(scale)
      .move(alongM, 0, 0),
  );

function ironGate({ size, look }: Making): Shape {
  const row = rowOf(LEAVES.ironGate.size, size, look?.wings);
  const posts = row.postsM.map((alongM) => gatePost().scale(row.scale).move(alongM, 0, 0));
  return join(...leavesIn(row, gateLeaf()), ...posts);
}

const woodenDoor = ({ size }: Making): Shape => join(...leavesIn(rowOf(LEAVES.woodenDoor.size, size), doorLeaf()));

/** A lattice that stands on its spikes, under a beam. */
function portcullis({ size: [widthM, heightM, depthM] }: Making): Shape {
  const [bars, rails] = [widthM, heightM].map((sideM) => clamp(Math.round(sideM / BAR_PITCH_M), 2, MOST_LEAVES));
  const [spikeM, beamM, barM] = [0.12 * heightM, 0.92 * heightM, Math.min(0.09, widthM / (2 * bars))];
  const bar = join(box(barM, 0.5 * depthM, spikeM, beamM), lathe(4, [0, 0], [barM, spikeM], [0, spikeM]));
  const rail = box(widthM, 0.65 * depthM, 0, Math.min(barM, heightM / (3 * rails)));
  return join(
    join(
      repeat(bars, (at) => bar.move((at / (bars - 1) - 0.5) * (widthM - barM), 0, 0)),
      repeat(rails - 1, (at) => rail.move(0, spikeM + ((at + 0.3) * (beamM - spikeM)) / (rails - 1), 0)),
    ).paint(IRON),
    box(widthM, depthM, beamM, heightM).paint(TIMBER),
  );
}

export const GATE_SHAPES = { ironGate, woodenDoor, portcullis };
