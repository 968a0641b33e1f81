import { inBox, type Box } from '../geometry/plane';
import type { Vector } from './meshes/triangles';

/** A box of something that is built, in metres. Both `low` and `high` are storeys that it takes up. */
export interface StoreyBlock {
  /** What it is a part of: a room, a passage, a lot or a floor plate. A room also names its bubble. */
  element: string;
  bubble?: string;
  /** A `climb` holds stairs, a ramp, a drop or a shaft. Nobody enters `mass`. */
  kind: 'room' | 'corridor' | 'climb' | 'mass';
  space: 'rooms' | 'caves' | 'streets';
  box: Box;
  low: number;
  high: number;
  /** The storey that it stands on, which is under `low` for the top of a hall. */
  floor: number;
  isRoofed: boolean;
  /** Its walls cut across its corners. */
  isRounded: boolean;
}

export interface Storeys {
  /** The height of storey 0, and from each floor to the next. */
  baseM: number;
  storeyM: number;
  /** The lowest and the highest that have a room or a corridor. */
  low: number;
  high: number;
  blocks: StoreyBlock[];
}

/** What lies this little under a floor still belongs to its storey. */
export const UNDER_FLOOR_M = 0.3;

export const floorHeightOf = ({ baseM, storeyM }: Storeys, storey: number): number => baseM + storey * storeyM;

export const storeyOfHeight = ({ baseM, storeyM }: Storeys, heightM: number): number =>
  Math.floor((heightM + UNDER_FLOOR_M - baseM) / storeyM);

export const takesUp = ({ low, high }: StoreyBlock, storey: number): boolean => low <= storey && storey <= high;

/** There is none out on the land. */
export function blockAt(storeys: Storeys | undefined, { x, y, z }: Vector): StoreyBlock | undefined {
  const storey = storeys ? storeyOfHeight(storeys, y) : 0;
  return storeys?.blocks.find((block) => takesUp(block, storey) && inBox(block.box, x, z));
}

/** The land has none. */
export const storeyOfSpot = (storeys: Storeys | undefined, spot: Vector): number | undefined =>
  storeys && blockAt(storeys, spot) && storeyOfHeight(storeys, spot.y);

export const storeysIn = ({ low, high }: Pick<Storeys, 'low' | 'high'>): number[] =>
  Array.from({ length: high - low + 1 }, (_, up) => low + up);

/** As `storeyOfSpot`, for a door, which stands just off its building if it is an outer one. */
export const storeyNear = (storeys: Storeys | undefined, { x, y, z }: Vector): number | undefined =>
  storeyOfSpot(storeys, { x: x - 0.1, y, z: z - 0.1 }) ?? storeyOfSpot(storeys, { x: x + 0.1, y, z: z + 0.1 });
