import type { DrawnFloor } from '../../flow/drawnFloor';
import { zonesAround } from '../../flow/storeys';
import type { Twins } from '../../flow/twins';
import { placeOfBubble, waysAmong, type Place, type WayBetween } from '../../flow/ways';
import { direction, distance, type Box, type Point } from '../../geometry/plane';
import { depthIn, reachAlong } from '../../geometry/polygon';
import type { GraphNode } from '../../graph/elements';
import type { Graph } from '../../graph/graph';
import { defineLayer } from '../../pipeline/layers';
import type { RouteEnd } from '../../project/outlines';
import type { Presets } from '../../project/presets/presets';
import { BUBBLE, LAND_RANGES, SIGHTLINE, ZONE } from '../../vocabulary/flowKinds';
import { LAND_FORMS } from '../../vocabulary/words';
import { STEEPEST_GRADE, type Clearances } from './clearances';

/** Where a bubble stands on the land. */
export interface Site extends Place {
  radiusM: number;
  /** The part of its ground that nothing may take from it. */
  coreM: number;
  theme: string;
  /** The height that the designer gave it. */
  heightM?: number;
  /** For the forecourt of a building: the bubble on the land that leads to it. It stays where it is. */
  forecourtOf?: string;
  /** The edge that was drawn for its ground, on the map. It stays where it is, and its radius reaches its furthest corner. */
  outline?: Point[];
  isFlat?: boolean;
  isVillage?: boolean;
}

/** How a way gets out of a drawn ground. */
export interface Doorway {
  /** From the site to the door. */
  road: Point[];
  /** Straight out from the door: where the way is free to turn. */
  step: Point;
}

/** A way on the land. */
export interface Way extends WayBetween<Site> {
  /** The rise from `from` to `to` that it must be long enough for, or minus the fall. */
  climbM: number;
  /** The steepest that its ramps may be, as rise over run. */
  grade: number;
  /** At its ends whose grounds are drawn. */
  doorways?: Partial<Record<RouteEnd, Doorway>>;
}

/** The flow, as the land's operators read it. Its sites and ways are in order of id. */
export interface Plan {
  sites: Site[];
  ways: Way[];
  /** Discs over whatever is built, which grounds and ways keep clear of. */
  keepOuts: Site[];
  /** What is built near the doors, where there are no such discs. A way may run beside these, and not through them. */
  masonry: Box[];
  /** The ends of each sightline that must be clear. */
  views: [Site, Site][];
  clearances: Clearances;
  twins: Twins;
}

export const needsSpan = ({ form }: Way): boolean => form === 'bridge' || form === 'tunnel';

export const isApproach = ({ from, to }: Way): boolean => (from.forecourtOf ?? to.forecourtOf) !== undefined;

/** Of an approach. */
export const forecourtOn = ({ from, to }: Way): Site => (from.forecourtOf ? from : to);

/** The level ground that lies before a door. */
export const DOOR_LANDING_M = 4;

/** How much of a way toward a place lies in a site's core, which for a drawn ground is all of it. */
export const coreTowardM = (site: Site, place: Point): number =>
  site.outline ? reachAlong(site.outline, site, direction(site, place)) + DOOR_LANDING_M : site.coreM;

export function sitesOf(
  graph: Graph,
  themes: Presets,
  projectTheme: string,
  drawnOf: (bubble: GraphNode) => DrawnFloor | undefined,
): Site[] {
  return graph.nodesOfType('bubble').map((bubble) => {
    const zones = zonesAround(graph, bubble);
    const radiusM = Math.max(LAND_RANGES.radiusM.least, BUBBLE.radius(bubble));
    const site: Site = {
      radiusM,
      coreM: Math.max(5.5, 0.5 * radiusM),
      theme: themes.get(...zones.map(ZONE.theme), projectTheme).id,
      heightM: BUBBLE.height(bubble),
      isFlat: BUBBLE.flat(bubble),
      isVillage: BUBBLE.village(bubble) !== undefined,
      ...placeOfBubble(graph, bubble),
    };
    const drawn = drawnOf(bubble);
    if (!drawn) return site;
    const { outline, heart } = drawn;
    const reachM = Math.max(...outline.map((corner) => distance(corner, heart)));
    return { ...site, x: heart.x, y: heart.y, outline, radiusM: reachM, coreM: depthIn(outline, heart) };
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

const COMMONS_REACH_M = 110;

export const onLand = ({ form, widthM, ...way }: WayBetween<Site>): Way => ({
  ...way,
  form: LAND_FORMS.find((each) => each === form),
  widthM: widthM && Math.max(LAND_RANGES.routeWidthM.least, widthM),
  climbM: climbBetweenM(way.from, way.to),
  grade: STEEPEST_GRADE,
});

export const waysOf = (graph: Graph, sites: readonly Site[]): Way[] =>
  waysAmong(graph, sites, (one, other) => distance(one, other) < COMMONS_REACH_M).map(onLand);

export function viewsOf(graph: Graph, sites: readonly Site[]): Plan['views'] {
  const byId = new Map(sites.map((site) => [site.id, site]));
  return graph.edgesOfType('sightline').flatMap((line): Plan['views'] => {
    const [from, to] = [byId.get(line.from), byId.get(line.to)];
    return from && to && !SIGHTLINE.hidden(line) ? [[from, to]] : [];
  });
}

export const PLAN = defineLayer<Plan>('plan');
