import { linearOf } from '../../../geometry/rgb';
import { GLOW, IRON, PLANK, TIMBER, WHITE } from '../palette';
import { join, repeat, type Shape } from '../shape';
import { box, drum, lathe } from '../solids';

/** Lamps and doors. A lamp's back is against a wall, and its foot on the floor. */

export const sconce = (): Shape =>
  join(
    box(0.1, 0.24, 2.05, 2.15).move(0, 0, 0.12).paint(IRON),
    lathe(5, [0.03, 2.05], [0.11, 2.3], [0, 2.3]).move(0, 0, 0.24).paint(IRON),
    lathe(5, [0.09, 2.3], [0.11, 2.42], [0, 2.68]).move(0, 0, 0.24).paint(linearOf('#ffc861')).lightFromAbove(),
  ).yielding();

export const wallLantern = (): Shape =>
  join(
    box(0.08, 0.34, 2.6, 2.66).move(0, 0, 0.17).paint(TIMBER),
    box(0.16, 0.16, 2.2, 2.48, 1.3).move(0, 0, 0.26).paint(GLOW).lightFromAbove(),
    lathe(4, [0, 2.47], [0.2, 2.47], [0, 2.62]).move(0, 0, 0.26).paint(IRON),
  ).yielding();

export const stripLight = (): Shape =>
  join(
    box(1, 0.1, 2.66, 2.7).move(0, 0, 0.09).paint(IRON),
    box(0.94, 0.12, 2.56, 2.66).move(0, 0, 0.09).paint(WHITE).lightFromAbove(),
  ).yielding();

export const DOOR_LEAF_M = { width: 1.5, height: 2.5 };

/** A tint colours the plate around its keyhole. */
export const doorLeaf = (): Shape =>
  join(
    box(DOOR_LEAF_M.width, 0.1, 0, DOOR_LEAF_M.height).paint(PLANK),
    repeat(2, (band) => box(DOOR_LEAF_M.width, 0.14, 0.45 + 1.45 * band, 0.6 + 1.45 * band)).paint(IRON),
    drum(8, 0.32, -0.09, 0.09).pitch(90).move(0, 1.25, 0).paint(WHITE).tint(),
  );
