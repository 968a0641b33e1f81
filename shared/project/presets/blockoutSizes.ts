import { clamp } from '../../geometry/maths';
import { LEAVES } from '../../scene/models/gates';
import type { BoxSize, MadeName } from '../../scene/models/made';
import { GATE_HEIGHT_M } from '../../scene/models/routeFurniture';
import { floorY } from '../../scene/models/village/house';
import { TOWER_RADIUS_M } from '../../scene/models/village/stonework';
import { PLACED_LIMITS } from '../records/placedSchema';
import type { Project } from '../schema';

export interface SizePreset {
  label: string;
  size: BoxSize;
}

/** To crouch behind, and to stand behind. */
const COVER_M = { low: 1, high: 1.8 };
const WALL_M = 0.4;
/** The steepest that every navigation mesh takes. */
const RAMP_GRADE = 1 / 3;
/** How far inside or outside the player's reach a height is put, so that it is plainly one or the other. */
const JUMP_MARGIN_M = 0.25;

const preset = (label: string, ...sizeM: BoxSize): SizePreset => ({
  label,
  size: sizeM.map((each) =>
    clamp(Math.round(100 * each) / 100, PLACED_LIMITS.sizeM.least, PLACED_LIMITS.sizeM.most),
  ) as BoxSize,
});

/** The sizes that suit the game's metrics. The first of each is the usual one. */
export function sizePresetsOf({
  metrics,
  player,
}: Pick<Project, 'metrics' | 'player'>): Record<MadeName, SizePreset[]> {
  const { gridM, corridorM, storeyM, riseM, runM, doorWidthM, doorHeightM } = metrics;
  const rises = { 'Half a storey': storeyM / 2, 'One storey': storeyM, 'Low cover': COVER_M.low };
  const climbs = (depthOf: (heightM: number) => number): SizePreset[] =>
    Object.entries(rises).map(([label, heightM]) => preset(label, corridorM, heightM, depthOf(heightM)));
  return {
    box: [
      preset('Low cover', 2, COVER_M.low, 1),
      preset('High cover', 2, COVER_M.high, 1),
      preset('Can be jumped on', 2, player.jumpUpM - JUMP_MARGIN_M, 2),
      preset('Too high to jump on', 2, player.jumpUpM + 2 * JUMP_MARGIN_M, 2),
      preset('Grid cube', gridM, gridM, gridM),
      preset('Door', doorWidthM, doorHeightM, WALL_M),
    ],
    ramp: climbs((heightM) => heightM / RAMP_GRADE),
    stairs: climbs((heightM) => Math.ceil(heightM / riseM - 1e-6) * runM),
    plainWall: [
      preset('One storey', 4, storeyM, WALL_M),
      preset('High cover', 4, COVER_M.high, WALL_M),
      preset('Low cover', 4, COVER_M.low, WALL_M),
    ],
    platform: climbs(() => corridorM),
    cylinder: [preset('Column', 1, storeyM, 1), preset('Low cover', 1.5, COVER_M.low, 1.5)],
    house: [preset('Cottage', 7, floorY(1), 5), preset('Two storeys', 7, floorY(2), 5)],
    turret: [preset('Usual', 2 * TOWER_RADIUS_M, 7, 2 * TOWER_RADIUS_M)],
    ironGate: [preset('Usual', 4, GATE_HEIGHT_M, LEAVES.ironGate.size[2])],
    woodenDoor: [
      preset('Single', doorWidthM, doorHeightM, LEAVES.woodenDoor.size[2]),
      preset('Double', 2 * doorWidthM, doorHeightM, LEAVES.woodenDoor.size[2]),
    ],
    portcullis: [preset('Usual', 4, GATE_HEIGHT_M, 0.2), preset('Doorway', doorWidthM, doorHeightM, 0.2)],
  };
}
