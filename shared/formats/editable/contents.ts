import { isSolidArt } from '../../art/importedModels';
import { chamberOf } from '../../built/plan/chamber';
import { toLanesM, type Interior } from '../../built/plan/interior';
import { localIdOf } from '../../graph/elementId';
import { SCENE } from '../../layers/scene';
import { isRecord } from '../../project/records/schemaWalk';
import type { Marker, Position } from '../../scene/markers';
import { vectorFrom } from '../../scene/meshes/triangles';
import { isHard } from '../../scene/models/catalogue';
import { isMadeName } from '../../scene/models/made';
import { isSolid } from '../../scene/scene';
import { storeyNear, storeyOfSpot } from '../../scene/storeys';
import { thingsIn, type Thing } from '../../scene/things';
import type { World } from '../../world/world';
import { itemExtrasOf, markerNodeOf } from '../glb/nodes/markerNodes';

/** What stands in a level's built spaces, in terms that another editor can hold. */

export type EntityProperties = Record<string, string | number | boolean>;

export interface Indoors<What> {
  what: What;
  storey: number;
  fields: EntityProperties;
}

/** Other editors have no lists or records among their values. Lists of numbers are places, which they hold as shapes. */
function flattened({ role: _, zone, fields, properties, ability, ...rest }: Record<string, unknown>): EntityProperties {
  const designers = [properties, fields].filter(isRecord).flatMap((each) => Object.entries(each));
  const own = Object.entries({
    ...rest,
    ...(isRecord(ability) && ability),
    zone: isRecord(zone) ? zone.id : undefined,
  }).filter(([, value]) => value !== undefined);
  const renamed = designers.map(
    ([name, value]) => [own.some(([taken]) => taken === name) ? `own_${name}` : name, value] as const,
  );
  return Object.fromEntries(
    [...own, ...renamed].flatMap(([name, value]) => {
      const plain = Array.isArray(value) && value.every((each) => typeof each === 'string') ? value.join() : value;
      return plain !== '' && ['string', 'number', 'boolean'].includes(typeof plain) ? [[name, plain]] : [];
    }),
  ) as EntityProperties;
}

/** A link is listed once for each of its ends that is indoors, with that end as its `a`. */
export function markersIndoors(world: World): Indoors<Marker>[] {
  const [{ markers, storeys }, source] = [world.layer(SCENE), { graph: world.finalGraph(), notes: false }];
  return markers.flatMap((marker) => {
    const { position, craton } = markerNodeOf(marker, source);
    const at = (place: Position, what: Marker, more?: EntityProperties): Indoors<Marker>[] => {
      const storey = storeyNear(storeys, vectorFrom(place));
      return storey === undefined ? [] : [{ what, storey, fields: { ...flattened(craton), ...more } }];
    };
    if (marker.role === 'link')
      return [
        ...at(marker.a, marker, { end: 'from' }),
        ...at(marker.b, { ...marker, a: marker.b, b: marker.a }, { end: 'to' }),
      ];
    return marker.role === 'sightline' ? [] : at('position' in marker ? marker.position : position, marker);
  });
}

/** Furniture, keys and whatever was placed by hand. Doors go by their thresholds. */
export function thingsIndoors(world: World): Indoors<Thing>[] {
  const [{ parts, storeys }, graph] = [world.layer(SCENE), world.finalGraph()];
  return parts.flatMap(thingsIn).flatMap((what) => {
    const { role, element, model, art, owner = '', isStrewn } = what;
    const storey = isStrewn || role === 'gate' ? undefined : storeyOfSpot(storeys, what);
    if (storey === undefined) return [];
    return {
      what,
      storey,
      fields:
        role === 'item' ? flattened(itemExtrasOf(owner, graph)) : { id: localIdOf(element), prop: art?.name ?? model },
    };
  });
}

export const stopsThePlayer = ({ role, model, art }: Thing): boolean =>
  role !== 'entity' && isSolid({ role }) && (isMadeName(model) || (art ? isSolidArt(art) : isHard(model)));

/** A way keeps this much clear to each side of its middle. */
const LANE_M = 1;

/** Whether a cell of a compartment is rock that its chamber leaves standing. */
export function rockIn(interior: Interior): (x: number, y: number) => boolean {
  const { compartment, grid } = interior;
  if (compartment.space !== 'caves' || compartment.kind !== 'room') return () => false;
  const chamber = chamberOf(interior);
  return (x, y) =>
    chamber(x + 0.5, y + 0.5) < 0 && toLanesM(interior, x + 0.5, y + 0.5) > LANE_M + Math.SQRT1_2 * grid.gridM;
}
