import { remembered } from '../cache/remembered';
import { length2 } from '../geometry/maths';
import { inBox, signedDistance, type Box, type Point } from '../geometry/plane';
import { markersOf, type BubbleMarker, type Marker } from './markers';
import type { Vector } from './meshes/triangles';
import type { Post } from './post';
import { blockAt, type Storeys } from './storeys';

/** Some of what can be reached from one bubble, or one open zone, while every door is shut. */
export interface Floor {
  territory: string;
  box: Box;
  /** Of its highest part. */
  heightM: number;
  /** For a bubble's own ground or room. */
  own?: { bubble: string; outline: Point[] };
  /** For a stretch of a way on the land, which fills little of its box: how far from that way's walk it may reach. */
  road?: { way: string; reachM: number };
}

/** A way, as the line that the player takes along it. */
export interface Walk {
  way: string;
  /** A way across an open zone has none. */
  route?: string;
  from: string;
  to: string;
  oneWay: boolean;
  /** The stretches that are walked, with a drop, an obstacle or a shaft between each and the next. A link without a shaft has none. */
  legs: Post[][];
  isLink: boolean;
  /** How far from its line the player may have to go, to get round what was put in the way. */
  detourM?: number;
  /** On the land: the ids of those that were built along it. */
  setPieces?: string[];
  /** The entities that they call for. */
  waiting?: (Point & { id: string; type: string; turn: number })[];
}

interface Floored {
  markers: readonly Marker[];
  floors?: readonly Floor[];
  storeys?: Storeys;
}

const groundsAmong = remembered((floors: readonly Floor[]) =>
  floors.flatMap(({ box, own }) => (own ? { box, ...own } : [])),
);

/** The bubble whose room or ground someone stands in. The grounds of an open zone overlap, and then the nearest decides. */
export function bubbleAt({ floors = [], storeys, markers }: Floored, spot: Vector): string | undefined {
  const block = blockAt(storeys, spot);
  if (block) return block.bubble;
  const { x, z } = spot;
  const isOnLand = (bubble: string): boolean => !storeys?.blocks.some((each) => each.bubble === bubble);
  const under = groundsAmong(floors).filter(
    ({ box, outline, bubble }) => inBox(box, x, z) && signedDistance(outline, x, z) < 0 && isOnLand(bubble),
  );
  if (under.length < 2) return under.at(0)?.bubble;
  const awayM = ({ position }: BubbleMarker): number => length2(position[0] - x, position[2] - z);
  return markersOf({ markers }, 'bubble')
    .filter(({ id }) => under.some(({ bubble }) => bubble === id))
    .sort((one, other) => awayM(one) - awayM(other))
    .at(0)?.id;
}

/** The points of a walk, from one of its ends. */
export const postsFrom = ({ from, legs }: Walk, end: string): Post[] =>
  from === end ? legs.flat() : legs.flat().reverse();
