import { remembered } from '../cache/remembered';
import { clamp } from '../geometry/maths';
import type { Point } from '../geometry/plane';
import { areaWithin, type Polygon } from '../geometry/polygon';
import type { Space } from '../vocabulary/builtWords';
import { LIMITS } from './records/limits';
import type { Bubble, Route } from './schema';

export const ROUTE_ENDS = ['from', 'to'] as const;
export type RouteEnd = (typeof ROUTE_ENDS)[number];

export const otherEndOf = (end: RouteEnd): RouteEnd => (end === 'from' ? 'to' : 'from');

type Offset = readonly [x: number, y: number];

/** One that has no place yet is at the origin. */
export const centreOfBubble = ({ x = 0, y = 0 }: Bubble): Point => ({ x, y });

const onMapAbout = ({ x = 0, y = 0 }: Bubble, [acrossM, downM]: Offset): Point => ({ x: x + acrossM, y: y + downM });

/** On the map. */
export const outlineOf = remembered((bubble: Bubble) => bubble.outline?.map((corner) => onMapAbout(bubble, corner)));

/** On the map: where the designer has put a route's door, which may be off the outline by now. */
export function wantedDoorOf(route: Route, end: RouteEnd, bubble: Bubble): Point | undefined {
  const door = route[`${end}Door`];
  return door && onMapAbout(bubble, door);
}

/** Of a disc with the same area, by which a bubble with an outline is still laid out and lettered. */
export function radiusOfOutline(outline: Polygon): number {
  const { least, most } = LIMITS.radiusM;
  return clamp(Math.round(10 * Math.sqrt(areaWithin(outline) / Math.PI)) / 10, least, most);
}

/** How far inside its outline the middle of a floor is kept, and the least that it can be. */
export const heartDepthIn = (space: Space): { wantedM: number; leastM: number } =>
  space === 'land' ? { wantedM: 3, leastM: 2.5 } : { wantedM: 1.5, leastM: 1.2 };
