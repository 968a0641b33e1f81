import type { Box, Point } from '../geometry/plane';
import type { BoxSize } from './models/made';

export type Position = [x: number, height: number, z: number];

/** Where something of the diagram is in the scene. Each `id` is that of its element. */
export type Marker =
  BubbleMarker | ThresholdMarker | LinkMarker | SightlineMarker | ItemMarker | RouteMarker | EntityMarker;

export interface BubbleMarker {
  role: 'bubble';
  id: string;
  /** The bubbles of an open zone share one. */
  territory: string;
  position: Position;
}

/** The fields that a threshold and a link share. `from` and `to` are bubbles' element ids. */
export interface PassageMarker {
  /** Its route's, with `.back` after it for the second of two ways. */
  id: string;
  way: string;
  route: string;
  isBack: boolean;
  from: string;
  to: string;
  oneWay: boolean;
  requires: string;
  requiresBack: string;
  a: Position;
  b: Position;
}

export interface ThresholdMarker extends PassageMarker {
  role: 'threshold';
  landing?: Position;
  /** The height of the gate on a locked one. */
  gateM?: number;
  /** What stands there in place of a gate. */
  obstacle?: ObstacleMark;
}

/** A box that is square to the axes. A player whose feet are in it has fallen, or is in water too deep to wade. */
export interface Hazard {
  kind: 'fall' | 'water';
  box: Box;
  bottomM: number;
  topM: number;
}

export interface ObstacleMark {
  kind: string;
  /** The id, as requirements have it, of the item whose ability passes it. */
  item: string;
  /** The directions in which it takes the ability. */
  bars: 'both' | 'out' | 'back';
  /** Where the player stands before it, on the side of `from` and on that of `to`. */
  stands: [Position, Position];
  /** What a grapple takes hold of. */
  anchor?: Position;
  hazard?: Hazard;
}

export interface LinkMarker extends PassageMarker {
  role: 'link';
  kind: string;
  /** Of its cable or its ladder through the open air, from `a` to `b`. */
  line?: Position[];
}

/** From the eye `a` to the target `b`. */
export interface SightlineMarker extends Pick<PassageMarker, 'from' | 'to' | 'a' | 'b'> {
  role: 'sightline';
  id: string;
  isHidden: boolean;
  /** More lines between the two places that a hidden one must block. */
  screened: Position[][];
}

/** An item that has no model to stand for it. */
interface ItemMarker {
  role: 'item';
  id: string;
  position: Position;
}

/** A route that has no threshold, by the line of its road. */
interface RouteMarker {
  role: 'route';
  id: string;
  points: Position[];
}

/** What an entity can be to the walk and the pacing. */
export const ENTITY_PARTS = ['marker', 'spawn', 'enemy', 'boss', 'pickup', 'checkpoint', 'trigger', 'gateway'] as const;

/** Something of the game's own: a point with a facing, a volume or a path. */
export interface EntityMarker {
  role: 'entity';
  id: string;
  type: string;
  playsAs: (typeof ENTITY_PARTS)[number];
  /** Its type's, as `#rrggbb`. */
  color: string;
  label: string;
  /** What to call it, with a label or without. */
  name: string;
  /** The element id of the bubble that it belongs to. */
  bubble?: string;
  storey?: number;
  position: Position;
  /** About Y, in radians. At 0 it faces +Z. */
  turn: number;
  /** Of a volume, which stands on its position. */
  size?: BoxSize;
  /** Of a path, from its position on. */
  points?: Position[];
  /** Every field of its type. */
  fields: Record<string, string | number | boolean>;
}

export const markersOf = <Wanted extends Marker['role']>(
  { markers = [] }: { markers?: readonly Marker[] },
  role: Wanted,
): Extract<Marker, { role: Wanted }>[] =>
  markers.filter((marker): marker is Extract<Marker, { role: Wanted }> => marker.role === role);

export const pointUnder = ([x, , y]: Position): Point => ({ x, y });
