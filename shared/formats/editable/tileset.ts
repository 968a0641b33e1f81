import { encode } from 'fast-png';
import { inBox, type Box } from '../../geometry/plane';
import { bytesOf, mixedHex } from '../../geometry/rgb';
import { upTo } from '../../scene/kitCell';
import { PLAN_INKS } from '../floorPlans/storeyPlan';

/** The tiles of a Tiled map: a row of floors and solids, and a row with a tile for each set of walls that a cell can have. */

export const TILE_PX = 16;

const COLUMNS = 16;
const WALL_PX = 3;

const FILLS = {
  room: PLAN_INKS.room,
  corridor: PLAN_INKS.corridor,
  yard: PLAN_INKS.yard,
  cave: '#dccfb8',
  stairsEastWest: PLAN_INKS.stairs,
  stairsNorthSouth: PLAN_INKS.stairs,
  climb: '#bcd3e0',
  air: '#aab3bd',
  solid: PLAN_INKS.wall,
  building: '#8d887c',
};

export type Fill = keyof typeof FILLS;

const FILL_NAMES = Object.keys(FILLS) as Fill[];

/** As a layer names them, where 0 is no tile. */
export const tileOfFill = (fill: Fill): number => 1 + FILL_NAMES.indexOf(fill);
/** With a bit for each side that has a wall. */
export const tileOfWalls = (sides: number): number => (sides === 0 ? 0 : 1 + COLUMNS + sides);

const WHOLE: Box = { minX: 0, minY: 0, maxX: TILE_PX, maxY: TILE_PX };
/** By side. */
const WALLS: Box[] = [
  { ...WHOLE, minX: TILE_PX - WALL_PX },
  { ...WHOLE, minY: TILE_PX - WALL_PX },
  { ...WHOLE, maxX: WALL_PX },
  { ...WHOLE, maxY: WALL_PX },
];

const wallsIn = (sides: number): Box[] => WALLS.filter((_, side) => sides & (1 << side));

function colorAt(column: number, row: number, x: number, y: number): string | undefined {
  if (row > 0) return wallsIn(column).some((wall) => inBox(wall, x + 0.5, y + 0.5)) ? PLAN_INKS.wall : undefined;
  const fill = FILL_NAMES.at(column);
  if ((fill === 'stairsEastWest' && x % 4 === 0) || (fill === 'stairsNorthSouth' && y % 4 === 0))
    return PLAN_INKS.tread;
  return fill && mixedHex(FILLS[fill], PLAN_INKS.wall, x === 0 || y === 0 ? 0.08 : 0);
}

export function writeTileset(): Uint8Array {
  const [width, height] = [COLUMNS * TILE_PX, 2 * TILE_PX];
  const data = new Uint8Array(4 * width * height);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      const color = colorAt(Math.floor(x / TILE_PX), Math.floor(y / TILE_PX), x % TILE_PX, y % TILE_PX);
      if (color) data.set([...bytesOf(color), 255], 4 * (y * width + x));
    }
  return encode({ width, height, data, channels: 4 });
}

/** Tiled keeps a tile's collision shapes as a layer of objects. */
const collidingIn = (boxes: readonly Box[]): object => ({
  type: 'objectgroup',
  name: '',
  draworder: 'index',
  x: 0,
  y: 0,
  opacity: 1,
  visible: true,
  objects: boxes.map(({ minX: x, minY: y, maxX, maxY }, at) => ({
    id: at + 1,
    name: '',
    type: '',
    x,
    y,
    width: maxX - x,
    height: maxY - y,
    rotation: 0,
    visible: true,
  })),
});

export const TILESET = {
  firstgid: 1,
  name: 'craton',
  imagewidth: COLUMNS * TILE_PX,
  imageheight: 2 * TILE_PX,
  tilewidth: TILE_PX,
  tileheight: TILE_PX,
  columns: COLUMNS,
  tilecount: 2 * COLUMNS,
  margin: 0,
  spacing: 0,
  tiles: [
    ...FILL_NAMES.map((type, id) => ({
      id,
      type,
      objectgroup: type === 'solid' || type === 'building' ? collidingIn([WHOLE]) : undefined,
    })),
    ...upTo(COLUMNS)
      .slice(1)
      .map((sides) => ({ id: COLUMNS + sides, type: 'wall', objectgroup: collidingIn(wallsIn(sides)) })),
  ],
};
