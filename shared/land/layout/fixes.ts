import { clamp } from '../../geometry/maths';
import { distance } from '../../geometry/plane';
import { elementId, localIdOf } from '../../graph/elementId';
import type { Layers } from '../../pipeline/layers';
import type { Fix, LandPositions, Problem } from '../../project/problem';
import { LIMITS } from '../../project/records/limits';
import type { Project } from '../../project/schema';
import { COURSES } from './course';
import { HEIGHTS } from './heights/solveHeights';
import { PLAN, type Plan, type Way } from './plan';
import { crowdAround } from './spread';

/** The file keeps a tenth of a metre. */
const LEAST_MOVE_M = 0.1;

/** The moves lean on each other, so they are accepted together. */
function placementOf(sketch: Project, { sites, ways }: Plan): LandPositions {
  const byId = new Map(sites.map((site) => [site.id, site]));
  const centres = sketch.bubbles.flatMap(({ id, x = 0, y = 0 }): LandPositions['centres'] => {
    const site = byId.get(elementId('bubble', id));
    return site && !site.outline && distance(site, { x, y }) >= LEAST_MOVE_M ? [[id, { x: site.x, y: site.y }]] : [];
  });
  const bent = new Map(ways.filter((way) => way.waypoints.length > 0).map((way) => [way.route, way]));
  const waypoints = sketch.routes.flatMap(({ id, to }): LandPositions['waypoints'] => {
    const way = bent.get(elementId('route', id));
    return way ? [[id, way.from.id === elementId('bubble', to) ? way.waypoints.toReversed() : way.waypoints]] : [];
  });
  return { centres, waypoints };
}

/** Adds to the problems of the layout the edits that answer them. What a rule grew is not in the sketch, and has none. */
export function withFixes(problems: Problem[], sketch: Project, layers: Layers): Problem[] {
  const [plan, courses = [], heights] = [layers.get(PLAN), layers.get(COURSES), layers.get(HEIGHTS)];
  if (!plan || problems.length === 0) return problems;
  const drawn = new Set([
    ...sketch.bubbles.map(({ id }) => elementId('bubble', id)),
    ...sketch.routes.map(({ id }) => elementId('route', id)),
  ]);
  const placement = placementOf(sketch, plan);
  const makeRoom = (isCramped: (way: Way) => boolean): Fix => {
    const crowd = plan.ways.filter(isCramped).flatMap((way) => crowdAround(way, plan.sites));
    return { kind: 'make-room', placement, bubbles: [...new Set(crowd)].map(localIdOf) };
  };
  const isTunnel = (id: string): boolean => plan.ways.some((way) => way.id === id && way.form === 'tunnel');
  const isCrossingTunnel = (route: string): boolean =>
    courses.some(
      ({ way, crossings }) => way.route === route && isTunnel(way.id) && crossings.some(({ other }) => isTunnel(other)),
    );
  const fixesOf = (kind: string, element: string): Fix[] | undefined => {
    const id = localIdOf(element);
    const isItsRoute = ({ route }: Way): boolean => route === element;
    const isAtIt = ({ from, to }: Way): boolean => from.id === element || to.id === element;
    switch (kind) {
      case 'moved':
        return [{ kind: 'accept-moves', placement }];
      case 'height': {
        const { least, most } = LIMITS.heightM;
        const heightM = clamp(Math.round(10 * (heights?.sitesM.get(element) ?? 0)) / 10, least, most);
        return [makeRoom(isAtIt), { kind: 'accept-height', bubble: id, heightM }];
      }
      case 'cave':
        return [makeRoom(isItsRoute), { kind: 'make-link', route: id }];
      case 'lost-form':
        // No amount of room lets two tunnels cross.
        return [...(isCrossingTunnel(element) ? [] : [makeRoom(isItsRoute)]), { kind: 'drop-form', route: id }];
      case 'not-as-drawn':
      case 'leak':
      case 'sequence-break':
      case 'blocked':
      case 'no-ground':
        return [makeRoom((way) => isItsRoute(way) || isAtIt(way))];
      default:
        return undefined;
    }
  };
  return problems.map((problem) => {
    const [element] = problem.elements;
    const offered = drawn.has(element) ? fixesOf(problem.kind, element) : undefined;
    const fixes = offered?.filter((fix) => fix.kind !== 'make-room' || fix.bubbles.length > 0);
    return fixes?.length ? { ...problem, fixes } : problem;
  });
}
