import { distanceToSegment, type Point } from '../geometry/plane';
import { markersOf } from '../scene/markers';
import type { GateSite, Scene } from '../scene/scene';
import { blockAt } from '../scene/storeys';
import { onMapFrom } from '../scene/things';
import type { Footholds } from './Footholds';

const GAP_M = 0.5;
/** Indoors it stands before the gate's wall, and not in it. */
const OFF_WALL_M = 0.5;
/** Nearer than this to another door, it would be in that one's way. */
const DOORWAY_M = 1;

/** Where something as wide as a gate can stand in line with that, and leave its way open. */
export function placeBesideWay(site: GateSite, widthM: number, scene: Scene, footholds: Footholds): Point {
  const { storey } = site;
  const doors = markersOf(scene, 'threshold').flatMap(({ a, b, route }) =>
    route !== site.route && Math.abs(a[1] - site.y) < DOORWAY_M ? [[a, b].map(([x, , y]) => ({ x, y }))] : [],
  );
  function isUnfit({ x, y }: Point): boolean {
    const isOutOfRoom = storey !== undefined && blockAt(scene.storeys, { x, y: site.y, z: y })?.kind !== 'room';
    const isAtDoor = doors.some(([a, b]) => distanceToSegment(a, b, x, y) < DOORWAY_M);
    return isOutOfRoom || isAtDoor || footholds.of({ x, y, storey }).fault !== undefined;
  }
  const asideM = (site.size[0] + widthM) / 2 + GAP_M;
  const choices = (storey === undefined ? [0] : [OFF_WALL_M, -OFF_WALL_M]).flatMap((outM) =>
    [asideM, -asideM].map((alongM) => {
      const [middle, ...ends] = [0, -0.5, 0.5].map((share) =>
        onMapFrom({ ...site, scale: 1 }, { x: alongM + share * widthM, y: outM }),
      );
      return { middle, faults: [middle, ...ends].filter(isUnfit).length };
    }),
  );
  // A copy of the copy goes east, so the east leads away from the gate.
  return choices.sort((one, other) => one.faults - other.faults || other.middle.x - one.middle.x)[0].middle;
}
