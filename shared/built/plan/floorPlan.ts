import type { Point } from '../../geometry/plane';
import type { Emplacement } from '../../obstacles/sideView';
import { defineLayer } from '../../pipeline/layers';
import type { Post } from '../../scene/post';
import type { Aperture, BuiltSpace, DoorwayForm, Purpose, RoomCover, RoomShape } from '../../vocabulary/builtWords';
import type { BuiltWay } from './builtSketch';
import {
  floorOf,
  HALF_WALL_M,
  lengthOfSpan,
  mapPointOf,
  pointOn,
  SLAB_M,
  type Block,
  type Grid,
  type Side,
  type Span,
} from './grid';

/**
 * A built level is compartments and the openings between them. Each cell has at most one compartment, and a wall or a slab
 * stands on every face between two owners that is not an opening. So it is sealed by construction.
 */

/**
 * A `flight`, a `ramp` and a `drop` lead straight from one storey to the next. A `well` and a `spiral` wind up any number,
 * and are left on the side where they were entered. Nobody enters `mass`. A `gap` is kept empty, for a view or an approach.
 * An `obstacle` is entered and left on one storey, and takes what it needs of those under and over that.
 */
export type CompartmentKind =
  'room' | 'corridor' | 'flight' | 'ramp' | 'drop' | 'well' | 'spiral' | 'shaft' | 'obstacle' | 'mass' | 'gap';

export interface Compartment {
  id: string;
  /** The element of the graph that it is, or is a part of. */
  element: string;
  kind: CompartmentKind;
  space: BuiltSpace;
  style: string;
  /** The floor plate that it is built with. */
  plate: string;
  /** Of the bubble on whose side of every threshold it lies. */
  territory?: string;
  blocks: Block[];
  cover: RoomCover;
  /** It is a cave inside, and part of a building outside. */
  isCased?: boolean;
  /** Over its lowest floor, if that is lower than its blocks allow. */
  ceilingM?: number;
  /** The way that a straight climb rises, or the side on which a winding one is entered. */
  side?: Side;
  /** Of a stair's treads. */
  runM?: number;
  /** What a compartment of the kind `obstacle` holds. */
  holds?: Emplacement;
  shape?: RoomShape;
  /** In cells: what was drawn for a chamber, whose cells hold the rock around that too. */
  outline?: Point[];
  purpose?: Purpose;
  hasColumns?: boolean;
  /** Keys its chance. Twins share one. */
  seed: number;
  /** The compartment whose image it is. */
  leader?: string;
}

/** A hole in the wall on a span. It is the same from either side. */
export interface Opening extends Span {
  form: DoorwayForm | Aperture;
  /** From the middle of the span to the middle of the hole, in metres. */
  offsetM: number;
  widthM: number;
  /** Over the storey's floor. */
  sillM: number;
  topM: number;
}

/** A way, as it has been built. */
export interface Passage {
  way: BuiltWay;
  /** From bubble to bubble, or to the door where the land begins. A link has one up to each of its ends. */
  legs: Post[][];
  /** It looks toward the way's `to`. An obstacle that is passed both ways has none, and is the threshold itself. */
  threshold?: Opening;
  landing?: Post;
  obstacle?: Emplacement;
  /** The outer door of a way to the land. It looks outward. */
  portal?: Opening;
}

/** The floor of a room that has an outline. */
export interface DrawnRoom {
  blocks: Block[];
  /** Those that are long enough for a door. They look out. */
  walls: Span[];
  /** Of what can be walked on. */
  edge: Point[];
}

/** A bubble's room. */
export interface Room extends Point {
  /** Its compartment's, which is also its node's. */
  id: string;
  bubble: string;
  /** Around its floor. */
  box: Block;
  drawn?: DrawnRoom;
}

/** A sightline, between points in metres. */
export interface BuiltView {
  sightline: string;
  from: string;
  to: string;
  eye: Post;
  target: Post;
  isHidden: boolean;
}

export interface FloorPlan {
  grid: Grid;
  rooms: Room[];
  compartments: Compartment[];
  openings: Opening[];
  passages: Passage[];
  views: BuiltView[];
}

export const FLOOR_PLAN = defineLayer<FloorPlan>('floor plan');

/** Whether it has walls all the way up, and a ceiling. */
export const isEnclosed = (compartment: Compartment | undefined): boolean => compartment?.cover === 'roof';

/** Whether it is rock from outside too. */
export const isInRock = ({ space, isCased }: Compartment): boolean => space === 'caves' && !isCased;

/** Whether it has a floor, and no roof. */
export const isOpenAir = (compartment: Compartment | undefined): boolean =>
  compartment !== undefined && compartment.kind !== 'gap' && compartment.cover !== 'roof';

export const lowestOf = ({ blocks }: Compartment): number =>
  blocks.reduce((least, { low }) => Math.min(least, low), Infinity);

export const withMore = (
  plan: FloorPlan,
  more: Partial<Pick<FloorPlan, 'compartments' | 'openings' | 'passages' | 'views'>>,
): FloorPlan => ({
  ...plan,
  compartments: [...plan.compartments, ...(more.compartments ?? [])],
  openings: [...plan.openings, ...(more.openings ?? [])],
  passages: [...plan.passages, ...(more.passages ?? [])],
  views: [...plan.views, ...(more.views ?? [])],
});

export function postAtCell(grid: Grid, point: Point, storey: number): Post {
  const { x, y } = mapPointOf(grid, point);
  return { x, y, heightM: floorOf(grid, storey) };
}

const WIDEST_ARCH_M = 5;
const ARCH_HEIGHT_M = 3.2;

/** A hole to walk through. One of the form `none` takes all of its span. */
export function doorwayOn(grid: Grid, span: Span, form: DoorwayForm, leastWidthM = 0): Opening {
  const { side, line, first, last, storey } = span;
  const wholeM = lengthOfSpan(span) * grid.gridM - 2 * HALF_WALL_M;
  const wantedM = form === 'none' ? wholeM : form === 'arch' ? Math.min(WIDEST_ARCH_M, wholeM - 0.2) : grid.doorWidthM;
  const topM =
    form === 'none' ? Infinity : form === 'arch' ? Math.max(ARCH_HEIGHT_M, grid.doorHeightM) : grid.doorHeightM;
  const widthM = Math.min(wholeM, Math.max(wantedM, grid.doorWidthM, leastWidthM));
  return {
    side,
    line,
    first,
    last,
    storey,
    form,
    offsetM: 0,
    widthM,
    sillM: 0,
    topM: Math.min(topM, grid.storeyM - SLAB_M),
  };
}

/** The two ends of an opening's hole, at the height of its floor. */
export function jambsOf(grid: Grid, opening: Opening, outM = 0): Post[] {
  const middle = (opening.first + opening.last) / 2 + opening.offsetM / grid.gridM;
  return [-0.5, 0.5].map((share) =>
    postAtCell(
      grid,
      pointOn(opening, middle + (share * opening.widthM) / grid.gridM, outM / grid.gridM),
      opening.storey,
    ),
  );
}

/** How far to each side of a door the player walks straight through it. */
export const DOORSTEP_M = 0.9;

/** Of the walls around a compartment that has no roof. */
export const wallHeightOf = ({ parapetM, storeyM }: Grid, { cover }: Compartment): number =>
  cover === 'parapet' ? parapetM : Math.max(storeyM, parapetM);
