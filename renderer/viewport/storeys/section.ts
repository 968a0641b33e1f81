import type { Vector3 } from 'three';
import { boxAround, type Point } from '../../../shared/geometry';
import { storeyOfSpot, type Storeys } from '../../../shared/scene';
import type { Picture } from '../../../shared/surfaces';
import type { InsideView } from '../viewportStore';

/** How what is built is opened to the eye. */
export interface Section {
  storeys: Storeys;
  /** The one that is opened, over which nothing shows. Without one, all are opened. */
  storey: number | undefined;
  /** How much further each storey is from the next than it was built. */
  gapM: number;
  /** The side that the camera is on: 1 or -1 along each axis. */
  near: Point;
  showsOutdoors: boolean;
}

/**
 * The gap between exploded storeys is a share of the level's breadth, unless the stack would be taller than the level is
 * long. It goes by steps, so that few edits change it.
 */
const GAP = { share: 0.62, leastM: 12, stepM: 4 };

/** From west to east, and from north to south. */
export function spanOf({ blocks }: Storeys): Point {
  const { minX, minY, maxX, maxY } = boxAround(blocks.flatMap(({ kind, box }) => (kind === 'mass' ? [] : box)));
  return { x: maxX - minX, y: maxY - minY };
}

function gapOf(storeys: Storeys): number {
  const { x, y } = spanOf(storeys);
  const gapM = Math.min(GAP.share * Math.min(x, y), Math.max(x, y) / Math.max(1, storeys.high - storeys.low));
  return Math.max(GAP.leastM, Math.ceil(gapM / GAP.stepM) * GAP.stepM);
}

/** Roofs are all there is to see of rooms alone, so those open cut away. */
export const usualViewOf = ({ storeys, tiles }: Picture, storey: number | undefined): InsideView =>
  storey !== undefined || (!tiles && storeys?.blocks.every(({ space }) => space !== 'streets')) ? 'cut' : 'outside';

export function sectionOf(
  { storeys, tiles, parts }: Picture,
  view: InsideView,
  storey: number | undefined,
  near: Point,
): Section | undefined {
  if (!storeys || !parts || view === 'outside') return undefined;
  if (view === 'exploded') return { storeys, storey: undefined, gapM: gapOf(storeys), near, showsOutdoors: false };
  const showsOutdoors = storey === undefined ? tiles !== undefined || storeys.low >= 0 : storey >= 0;
  return { storeys, storey, gapM: 0, near, showsOutdoors };
}

/** All that two sections of one picture can differ in. */
export const termsOf = (section: Section | undefined): string =>
  section ? [section.storey, section.gapM, section.near.x, section.near.y].join() : '';

export const isOpened = ({ storey }: Section, own: number): boolean => storey === undefined || own === storey;

/** Where something on a storey, or on the land, is drawn. It is nowhere if it is cut away, or still under a roof. */
export function shownPlaceOf(
  section: Section | undefined,
  place: Vector3,
  storey = storeyOfSpot(section?.storeys, place),
): Vector3 | undefined {
  if (!section) return place;
  if (storey === undefined) return section.showsOutdoors ? place : undefined;
  return isOpened(section, storey) ? place.clone().setY(place.y + storey * section.gapM) : undefined;
}
