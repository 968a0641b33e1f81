import { Raycaster, Vector3 } from 'three';
import { direction, ORIGIN } from '../../../shared/geometry';
import { kindOf } from '../../../shared/graph';
import { blockAt, bulkOf, type ScenePart, type Thing, type Vector } from '../../../shared/scene';
import type { Section } from '../storeys/section';
import { thingOnRay } from './pickThing';
import type { Landing } from './thingView';

/** Where the pointer stands something, among what is drawn. */

const DOWN = new Vector3(0, -1, 0);
const STEEPEST_UPNESS = 0.5;
/** Floor is sought so far from a click on a cut, and what is placed stands this much further out. */
const BESIDE_CUT_M = { tried: [0.2, 0.4, 0.7, 1, 1.5, 2], clear: 0.6 };
const AXES = [new Vector3(1, 0, 0), new Vector3(0, 0, 1), new Vector3(-1, 0, 0), new Vector3(0, 0, -1)];
/** A generated thing gives way to whatever stands lower in it than this. */
const UNDER_TOP_M = 0.14;

/** A point on something that is drawn. */
export interface Surface {
  point: Vector3;
  normal: Vector3;
  storey?: number;
  element?: string;
  /** It closes what a view has cut through, and was never built. */
  isCut?: boolean;
}

/** What the pane shows. */
interface Shown {
  surfaceOn: (raycaster: Raycaster) => Surface | undefined;
  parts: readonly ScenePart[];
  section: Section | undefined;
}

export const asBuilt = ({ point: { x, y, z }, storey = 0 }: Surface, section: Section | undefined): Vector => ({
  x,
  y: y - storey * (section?.gapM ?? 0),
  z,
});

function landingOn(surface: Surface, shown: Shown): Landing {
  const { storey, normal, element = '' } = surface;
  const isSteep = normal.y < STEEPEST_UPNESS;
  const isSide = isSteep && normal.y > -STEEPEST_UPNESS && kindOf(element) === 'object';
  const outward = isSide ? direction(ORIGIN, { x: normal.x, y: normal.z }) : undefined;
  return { ...asBuilt(surface, shown.section), storey, isSteep, outward };
}

/** The real wall goes on up from a cut, so the nearest floor is meant. */
function floorBeside({ point, storey }: Surface, shown: Shown): Surface | undefined {
  const floorAt = (way: Vector3, outM: number): Surface | undefined => {
    const over = point.clone().addScaledVector(way, outM).addScaledVector(DOWN, -BESIDE_CUT_M.clear);
    const found = shown.surfaceOn(new Raycaster(over, DOWN));
    if (!found || found.isCut || found.storey !== storey || found.normal.y < STEEPEST_UPNESS) return undefined;
    const block = blockAt(shown.section?.storeys, asBuilt(found, shown.section));
    return block && block.kind !== 'mass' ? found : undefined;
  };
  for (const outM of BESIDE_CUT_M.tried)
    for (const way of AXES) {
      const floor = floorAt(way, outM) && floorAt(way, outM + BESIDE_CUT_M.clear);
      if (floor) return floor;
    }
  return undefined;
}

/** Scatter is passed through, since it gives way, and another seed would take it from under what stood on it. */
export function landingOfRay(raycaster: Raycaster, shown: Shown, through?: ReadonlySet<string>): Landing | undefined {
  const [{ ray }, surface] = [raycaster, shown.surfaceOn(raycaster)];
  const bears = (thing: Thing): boolean =>
    (thing.role === 'prop' || thing.role === 'chest') && !thing.isStrewn && !through?.has(thing.element);
  const met = thingOnRay(ray, surface?.point.distanceTo(ray.origin) ?? Infinity, shown.parts, shown.section, bears);
  if (met) {
    const { thing, part, point, normal } = met;
    const landing = landingOn({ point, normal, storey: thing.storey, element: thing.element }, shown);
    const givesWay = part.element !== thing.element && landing.y < bulkOf(thing).topM - UNDER_TOP_M;
    return { ...landing, isSteep: landing.isSteep || givesWay };
  }
  const floor = surface?.isCut ? floorBeside(surface, shown) : surface;
  return floor && landingOn(floor, shown);
}
