import { Memo } from '../../cache/memo';
import { distanceToSegment, signedDistance, type Point } from '../../geometry/plane';
import { markersOf } from '../../scene/markers';
import type { GateSite, Scene } from '../../scene/scene';
import { blockAt } from '../../scene/storeys';
import { onMapFrom } from '../../scene/things';
import { Footholds } from '../Footholds';

const GAP_M = 0.5;
/** Before or behind the gate, the most wanted first: indoors just off its wall, and on land as far as the end of a bridge. */
const OUT_M = { indoors: [0.5], outdoors: [0, 8, 16, 24, 32, 40, 48, 56, 64] };
/** Nearer than this to another door or to a road's middle, it would be in the way, and to a ground's edge a step over that. */
const CLEAR_M = { door: 1, road: 3, edge: 5 };
/** The points along it that are tried, as shares of its width from its middle. */
const SHARES = [0, -0.5, -0.25, 0.25, 0.5];

/** Where something as wide as a gate, and turned as that is, can stand dry beside its way and leave that open. */
export function placeBesideWay(site: GateSite, widthM: number, scene: Scene): Point {
  const { storey } = site;
  const footholds = new Footholds(scene, 0, new Memo());
  const doors = markersOf(scene, 'threshold').flatMap(({ a, b, route }) =>
    route !== site.route && Math.abs(a[1] - site.y) < CLEAR_M.door ? [[a, b].map(([x, , y]) => ({ x, y }))] : [],
  );
  const roads = storey === undefined ? (scene.walks ?? []).flatMap(({ legs }) => legs) : [];
  const edges = storey === undefined ? (scene.floors ?? []).flatMap(({ own }) => (own ? [own.outline] : [])) : [];
  function isUnfit({ x, y }: Point): boolean {
    const isNear = (line: readonly Point[], clearM: number): boolean =>
      line.slice(1).some((to, at) => distanceToSegment(line[at], to, x, y) < clearM);
    return (
      (storey !== undefined && blockAt(scene.storeys, { x, y: site.y, z: y })?.kind !== 'room') ||
      doors.some((door) => isNear(door, CLEAR_M.door)) ||
      roads.some((road) => isNear(road, CLEAR_M.road)) ||
      edges.some((outline) => Math.abs(signedDistance(outline, x, y)) < CLEAR_M.edge) ||
      footholds.of({ x, y, storey }).fault !== undefined
    );
  }
  const asideM = (site.size[0] + widthM) / 2 + GAP_M;
  let best = { middle: { x: site.x, y: site.z }, faults: Infinity };
  for (const awayM of OUT_M[storey === undefined ? 'outdoors' : 'indoors']) {
    const choices = [awayM, -awayM].flatMap((outM) =>
      [asideM, -asideM].map((alongM) =>
        SHARES.map((share) => onMapFrom({ ...site, scale: 1 }, { x: alongM + share * widthM, y: outM })),
      ),
    );
    // A copy of the copy goes east, so the east leads away from the gate.
    for (const points of choices.sort(([one], [other]) => other.x - one.x)) {
      const faults = points.filter(isUnfit).length;
      if (faults === 0) return points[0];
      if (faults < best.faults) best = { middle: points[0], faults };
    }
  }
  return best.middle;
}
