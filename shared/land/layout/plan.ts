import { neighborPairs } from '../../geometry/delaunay';
import { digest } from '../../geometry/hash';
import { distance, type Point } from '../../geometry/plane';
import { localIdOf } from '../../graph/elementId';
import type { GraphEdge, GraphNode } from '../../graph/elements';
import type { Graph } from '../../graph/graph';
import { nameOf, positionOf } from '../../graph/read';
import { defineLayer } from '../../pipeline/layers';
import { ELEMENT } from '../../vocabulary/commonAttributes';
import { BUBBLE, ROUTE, SIGHTLINE, ZONE } from '../../vocabulary/flowKinds';
import type { LinkKind, RouteForm, RouteStyle, Theme } from '../../vocabulary/words';
import { STEEPEST_GRADE, type Clearances } from './clearances';
import type { Twins } from './twins';

/** Where a bubble stands. */
export interface Site extends Point {
  /** The bubble's element id. */
  id: string;
  name: string;
  radiusM: number;
  /** The part of its ground that nothing may take from it. */
  coreM: number;
  /** Sites that share one are freely joined. It is the id of an open zone, or else the site's own. */
  territory: string;
  theme: Theme;
  /** The height that the designer gave it. */
  heightM?: number;
}

/** One passage to be built. A route gives one, or two if it has two lanes, and an open zone adds its own. */
export interface Way {
  id: string;
  /** Its route's, which may be empty. */
  label: string;
  /** The route's element id. The commons of an open zone have none. */
  route?: string;
  /** The shortcut home, of a route with two lanes. */
  isBack: boolean;
  from: Site;
  to: Site;
  oneWay: boolean;
  requires: string;
  /** From `to` back to `from`. A one-way way asks nothing. */
  requiresBack: string;
  style: RouteStyle;
  form?: RouteForm;
  link?: LinkKind;
  widthM?: number;
  waypoints: Point[];
  /** The rise from `from` to `to` that it must be long enough for, or minus the fall. */
  climbM: number;
  /** The steepest that its ramps may be, as rise over run. */
  grade: number;
  /** Its ends must not see each other. */
  isHidden: boolean;
  /** One of its ends must see the other. */
  isViewed: boolean;
  isSecret: boolean;
}

/** The flow, as the land's operators read it. Its sites and ways are in order of id. */
export interface Plan {
  sites: Site[];
  ways: Way[];
  /** The ends of each sightline that must be clear. */
  views: [Site, Site][];
  clearances: Clearances;
  twins: Twins;
}

export const isOpen = ({ from, to }: Way): boolean => from.territory === to.territory;

export const needsSpan = ({ form }: Way): boolean => form === 'bridge' || form === 'tunnel';

export const isLocked = ({ requires, requiresBack }: Way): boolean => requires !== '' || requiresBack !== '';

/** Nothing can be locked, or lead only one way, between bubbles that share their ground. */
export const isUnenforceable = (way: Way): boolean => isOpen(way) && (way.oneWay || isLocked(way));

/** From the bubble's own zone outward. */
function zonesAround(graph: Graph, element: GraphNode): GraphNode[] {
  const zone = graph.node(ELEMENT.parent(element) ?? '');
  return zone ? [zone, ...zonesAround(graph, zone)] : [];
}

export function sitesOf(graph: Graph, projectTheme: Theme): Site[] {
  return graph.nodesOfType('bubble').map((bubble) => {
    const zones = zonesAround(graph, bubble);
    const radiusM = BUBBLE.radius(bubble);
    return {
      id: bubble.id,
      name: nameOf(bubble),
      ...positionOf(bubble),
      radiusM,
      coreM: Math.max(5.5, 0.5 * radiusM),
      territory: zones.findLast((zone) => ZONE.open(zone))?.id ?? bubble.id,
      theme: zones.map((zone) => ZONE.theme(zone)).find((theme) => theme) ?? projectTheme,
      heightM: BUBBLE.height(bubble),
    };
  });
}

/** The height that a bubble without one is taken to have, and how far it would sooner move than cause switchbacks. */
const USUAL_HEIGHT_M = 7;
const SLACK_M = 6;

/** A first guess. If heights are missed with it, a repair raises it. */
function climbBetweenM(from: Site, to: Site): number {
  const slackM = [from, to].filter(({ heightM }) => heightM === undefined).length * SLACK_M;
  const riseM = (to.heightM ?? USUAL_HEIGHT_M) - (from.heightM ?? USUAL_HEIGHT_M);
  return Math.sign(riseM) * Math.max(0, Math.abs(riseM) - slackM);
}

/** To begin a sentence with. A route's id is never shown on the canvas. */
export const titleOf = ({ label, from, to }: Way): string =>
  label ? `Route "${label}"` : `The route from "${from.name}" to "${to.name}"`;

function lanesOf(graph: Graph, route: GraphEdge, from: Site, to: Site): Way[] {
  const style = ROUTE.style(route);
  const styleBack = ROUTE.styleBack(route) ?? style;
  const requires = ROUTE.requires(route);
  const sightlines = graph.edgesBetween(from.id, to.id, 'sightline');
  const out: Way = {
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
    climbM: climbBetweenM(from, to),
    grade: STEEPEST_GRADE,
    isHidden: sightlines.some((line) => SIGHTLINE.hidden(line)),
    isViewed: sightlines.some((line) => !SIGHTLINE.hidden(line)),
    isSecret: ROUTE.secret(route),
  };
  const hasTwoLanes = style !== styleBack && style !== 'plain' && styleBack !== 'plain';
  if (out.oneWay || out.link || isOpen(out) || !hasTwoLanes) return [out];
  const locks = { requires: out.requiresBack, requiresBack: requires };
  const turned = { from: to, to: from, waypoints: out.waypoints.toReversed(), climbM: -out.climbM };
  const home: Way = { ...out, ...turned, ...locks, style: styleBack };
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
      widthM: undefined,
    },
  ];
}

const COMMONS_REACH_M = 110;

/** Joins an open zone's bubbles to their near neighbours, and to far ones where nothing else would. */
function commonsOf(members: readonly Site[], roads: readonly Way[]): Way[] {
  const groups = new Map(members.map((site) => [site, site]));
  const groupOf = (site: Site): Site => {
    const next = groups.get(site) ?? site;
    return next === site ? site : groupOf(next);
  };
  const inside = roads.filter((road) => !road.link && groups.has(road.from) && groups.has(road.to));
  for (const { from, to } of inside) groups.set(groupOf(from), groupOf(to));
  const pairs = neighborPairs(members, Infinity).sort((one, other) => distance(...one) - distance(...other));
  return pairs.flatMap(([from, to]): Way[] => {
    const isNeeded = groupOf(from) !== groupOf(to);
    groups.set(groupOf(from), groupOf(to));
    const hasRoad = inside.some((road) => [road.from, road.to].every((end) => end === from || end === to));
    if (hasRoad || !(isNeeded || distance(from, to) < COMMONS_REACH_M)) return [];
    const id = `common:${digest(from.id, to.id)}`;
    const plain = {
      isBack: false,
      oneWay: false,
      requires: '',
      requiresBack: '',
      style: 'plain',
      grade: STEEPEST_GRADE,
      isHidden: false,
      isViewed: false,
      isSecret: false,
    } as const;
    return [{ id, label: '', from, to, waypoints: [], climbM: climbBetweenM(from, to), ...plain }];
  });
}

export function waysOf(graph: Graph, sites: readonly Site[]): Way[] {
  const byId = new Map(sites.map((site) => [site.id, site]));
  const roads = graph.edgesOfType('route').flatMap((route) => {
    const [from, to] = [byId.get(route.from), byId.get(route.to)];
    return from && to && from !== to ? lanesOf(graph, route, from, to) : [];
  });
  const openZones = new Set(sites.filter(({ id, territory }) => id !== territory).map(({ territory }) => territory));
  const commons = [...openZones].flatMap((zone) =>
    commonsOf(
      sites.filter(({ territory }) => territory === zone),
      roads,
    ),
  );
  return [...roads, ...commons].sort((one, other) => (one.id < other.id ? -1 : 1));
}

export function viewsOf(graph: Graph, sites: readonly Site[]): Plan['views'] {
  const byId = new Map(sites.map((site) => [site.id, site]));
  return graph.edgesOfType('sightline').flatMap((line): Plan['views'] => {
    const [from, to] = [byId.get(line.from), byId.get(line.to)];
    return from && to && !SIGHTLINE.hidden(line) ? [[from, to]] : [];
  });
}

export const PLAN = defineLayer<Plan>('plan');
