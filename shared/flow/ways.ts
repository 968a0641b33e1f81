import { neighborPairs } from '../geometry/delaunay';
import { digest } from '../geometry/hash';
import { distance, type Point } from '../geometry/plane';
import { localIdOf } from '../graph/elementId';
import type { GraphEdge, GraphNode } from '../graph/elements';
import type { Graph } from '../graph/graph';
import { nameOf, positionOf } from '../graph/read';
import type { Obstacle } from '../project/abilities';
import type { Problem } from '../project/problem';
import type { PassageMarker } from '../scene/markers';
import { standingAt, type Post } from '../scene/post';
import { ELEMENT } from '../vocabulary/commonAttributes';
import { ROUTE, SIGHTLINE, ZONE } from '../vocabulary/flowKinds';
import type { LinkKind, RouteForm, RouteStyle } from '../vocabulary/words';
import { zonesAround } from './storeys';

/** Where a bubble stands, in any space. */
export interface Place extends Point {
  /** The bubble's element id. */
  id: string;
  name: string;
  /** Places that share one are freely joined. It is the id of an open zone, or else the place's own. */
  territory: string;
}

export const placeOfBubble = (graph: Graph, bubble: GraphNode): Place => ({
  id: bubble.id,
  name: nameOf(bubble),
  ...positionOf(bubble),
  territory: zonesAround(graph, bubble).findLast(ZONE.open)?.id ?? bubble.id,
});

/** One passage to be built. A route gives one, or two if it has two lanes, and an open zone adds its own. */
export interface WayBetween<End extends Place = Place> {
  id: string;
  /** Its route's, which may be empty. */
  label: string;
  /** The route's element id. The commons of an open zone have none. */
  route?: string;
  /** The shortcut home, of a route with two lanes. */
  isBack: boolean;
  from: End;
  to: End;
  oneWay: boolean;
  requires: string;
  /** From `to` back to `from`. A one-way way asks nothing. */
  requiresBack: string;
  /** What stands on it in place of a gate, once that has been chosen. */
  obstacle?: Obstacle;
  style: RouteStyle;
  form?: RouteForm;
  link?: LinkKind;
  widthM?: number;
  waypoints: Point[];
  /** Where the designer has put its doors, from the centre of the bubble at each end. */
  fromDoor?: Point;
  toDoor?: Point;
  /** How far along it the designer has put its threshold, from 0 to 1. */
  gateShare?: number;
  /** Its ends must not see each other. */
  isHidden: boolean;
  /** One of its ends must see the other. */
  isViewed: boolean;
  isSecret: boolean;
}

/** To begin a sentence with. A route's id is never shown on the canvas. */
export const titleOf = ({ label, from, to }: WayBetween): string =>
  label ? `Route "${label}"` : `The route from "${from.name}" to "${to.name}"`;

export const isOpen = ({ from, to }: WayBetween): boolean => from.territory === to.territory;

export const isLocked = ({ requires, requiresBack }: WayBetween): boolean => requires !== '' || requiresBack !== '';

export const isGated = (way: WayBetween): boolean => isLocked(way) && !way.obstacle;

/** Nothing can be locked, or lead only one way, between bubbles that share their ground. */
export const isUnenforceable = (way: WayBetween): boolean => isOpen(way) && (way.oneWay || isLocked(way));

function lanesOf<End extends Place>(graph: Graph, route: GraphEdge, from: End, to: End): WayBetween<End>[] {
  const style = ROUTE.style(route);
  const styleBack = ROUTE.styleBack(route) ?? style;
  const requires = ROUTE.requires(route);
  const gate = ROUTE.gate(route);
  const sightlines = graph.edgesBetween(from.id, to.id, 'sightline');
  const out: WayBetween<End> = {
    id: `way:${localIdOf(route.id)}`,
    label: ELEMENT.label(route) ?? '',
    route: route.id,
    isBack: false,
    from,
    to,
    oneWay: ROUTE.oneWay(route),
    requires,
    requiresBack: ROUTE.oneWay(route) ? '' : (ROUTE.requiresBack(route) ?? requires),
    style,
    form: ROUTE.form(route),
    link: ROUTE.link(route),
    widthM: ROUTE.width(route),
    waypoints: ROUTE.waypoints(route),
    fromDoor: ROUTE.fromDoor(route),
    toDoor: ROUTE.toDoor(route),
    gateShare: gate === undefined ? undefined : gate / 100,
    isHidden: sightlines.some((line) => SIGHTLINE.hidden(line)),
    isViewed: sightlines.some((line) => !SIGHTLINE.hidden(line)),
    isSecret: ROUTE.secret(route),
  };
  const hasTwoLanes = style !== styleBack && style !== 'plain' && styleBack !== 'plain';
  if (out.oneWay || out.link || isOpen(out) || !hasTwoLanes) return [out];
  const locks = { requires: out.requiresBack, requiresBack: requires };
  const turned = {
    from: to,
    to: from,
    waypoints: out.waypoints.toReversed(),
    fromDoor: out.toDoor,
    toDoor: out.fromDoor,
    gateShare: gate === undefined ? undefined : 1 - gate / 100,
  };
  const home: WayBetween<End> = { ...out, ...turned, ...locks, style: styleBack };
  const [challenge, shortcut] = style === 'challenge' ? [out, home] : [home, out];
  const id = `back:${localIdOf(route.id)}`;
  return [
    challenge,
    {
      ...shortcut,
      id,
      isBack: true,
      oneWay: true,
      requiresBack: '',
      waypoints: [],
      form: undefined,
      fromDoor: undefined,
      toDoor: undefined,
      gateShare: undefined,
      widthM: undefined,
    },
  ];
}

/** Joins an open zone's bubbles to their near neighbours, and to far ones where nothing else would. */
function commonsOf<End extends Place>(
  members: readonly End[],
  roads: readonly WayBetween<End>[],
  mayJoin: (one: End, other: End) => boolean,
): WayBetween<End>[] {
  const groups = new Map(members.map((place) => [place, place]));
  const groupOf = (place: End): End => {
    const next = groups.get(place) ?? place;
    return next === place ? place : groupOf(next);
  };
  const inside = roads.filter((road) => !road.link && groups.has(road.from) && groups.has(road.to));
  for (const { from, to } of inside) groups.set(groupOf(from), groupOf(to));
  const pairs = neighborPairs(members, Infinity).sort((one, other) => distance(...one) - distance(...other));
  return pairs.flatMap(([from, to]): WayBetween<End>[] => {
    const isNeeded = groupOf(from) !== groupOf(to);
    groups.set(groupOf(from), groupOf(to));
    const hasRoad = inside.some((road) => [road.from, road.to].every((end) => end === from || end === to));
    if (hasRoad || !(isNeeded || mayJoin(from, to))) return [];
    const id = `common:${digest(from.id, to.id)}`;
    const plain = {
      isBack: false,
      oneWay: false,
      requires: '',
      requiresBack: '',
      style: 'plain',
      isHidden: false,
      isViewed: false,
      isSecret: false,
    } as const;
    return [{ id, label: '', from, to, waypoints: [], ...plain }];
  });
}

/** In order of id. Two places of an open zone get a way of their own where nothing else joins them, or where they `mayJoin`. */
export function waysAmong<End extends Place>(
  graph: Graph,
  places: readonly End[],
  mayJoin: (one: End, other: End) => boolean,
): WayBetween<End>[] {
  const byId = new Map(places.map((place) => [place.id, place]));
  const roads = graph.edgesOfType('route').flatMap((route) => {
    const [from, to] = [byId.get(route.from), byId.get(route.to)];
    return from && to && from !== to ? lanesOf(graph, route, from, to) : [];
  });
  const openZones = new Set(places.filter(({ id, territory }) => id !== territory).map(({ territory }) => territory));
  const commons = [...openZones].flatMap((zone) =>
    commonsOf(
      places.filter(({ territory }) => territory === zone),
      roads,
      mayJoin,
    ),
  );
  return [...roads, ...commons].sort((one, other) => (one.id < other.id ? -1 : 1));
}

export const unenforceable = (way: WayBetween): Problem => ({
  kind: 'open-zone',
  severity: 'error',
  message: `${titleOf(way)} is ${way.oneWay ? 'one-way' : 'locked'}, but its ends share the ground of an open zone. Close the zone, or take one end out of it.`,
  elements: [way.route ?? ''],
});

export const passageOf = (
  { id, route = '', isBack, from, to, oneWay, requires, requiresBack }: WayBetween,
  a: Post,
  b: Post,
): PassageMarker => ({
  id: isBack ? `${route}.back` : route,
  way: id,
  route,
  isBack,
  from: from.id,
  to: to.id,
  oneWay,
  requires,
  requiresBack,
  a: standingAt(a),
  b: standingAt(b),
});
