import { operate, rewrite } from '../pipeline/assemble';
import { layCells } from './cells/layCells';
import { layCorridors } from './corridors/layCorridors';
import { openDoors } from './corridors/openDoors';
import { furnishRooms } from './furniture/furnishRooms';
import { fillWings } from './mass/fillWings';
import { divideLots, raiseLots } from './mass/lots';
import { addAnnexes } from './rooms/addAnnexes';
import { divideRooms } from './rooms/divideRooms';
import { placeRooms } from './rooms/placeRooms';
import { stackStoreys } from './rooms/stackStoreys';
import { BLOCK_RULES } from './rules/blockRules';
import { CELL_RULES } from './rules/cellRules';
import { DOOR_RULES, PASSAGE_RULES } from './rules/passageRules';
import { ROOM_RULES } from './rules/roomRules';
import { WING_RULES } from './rules/wingRules';
import { buildRooms } from './scene/buildRooms';
import { openViews } from './views/openViews';

/** How rooms, caves and streets are planned. The land, if there is any, is then laid out around them. */
export const PLANNING_STAGES = [
  operate('plates', 'storeys', 'Stack the storeys', stackStoreys),
  rewrite('plates', 'wings', 'Style the wings', WING_RULES),
  operate('regions', 'partition', 'Divide into rooms', divideRooms),
  rewrite('regions', 'architecture', 'Design rooms and passages', [...ROOM_RULES, ...PASSAGE_RULES]),
  operate('regions', 'footprints', 'Place the rooms', placeRooms),
  rewrite('regions', 'doors', 'Cut doors', DOOR_RULES),
  operate('regions', 'doorways', 'Open the doors', openDoors),
  operate('regions', 'windows', 'Open the views', openViews),
  operate('regions', 'passages', 'Lay the corridors', layCorridors),
  operate('regions', 'annexes', 'Add annexes', addAnnexes),
  operate('regions', 'infill', 'Fill the wings', fillWings),
  operate('regions', 'lots', 'Divide the blocks', divideLots),
  rewrite('regions', 'blocks', 'Design the blocks', BLOCK_RULES),
  operate('regions', 'buildings', 'Raise the blocks', raiseLots),
  operate('tiles', 'cells', 'Lay the cells', layCells),
  rewrite('tiles', 'paving', 'Pave the cells', CELL_RULES),
  operate('tiles', 'furniture', 'Furnish the rooms', furnishRooms),
];

export const BUILDING_STAGES = [operate('mesh', 'masonry', 'Build the rooms', buildRooms)];

export const plansBuildings = (stageId: string): boolean => PLANNING_STAGES.some(({ stage }) => stage.id === stageId);
