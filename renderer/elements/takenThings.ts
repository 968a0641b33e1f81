import { remembered } from '../../shared/cache';
import { boxOf, distance, hexOf, TAU } from '../../shared/geometry';
import { elementId, kindOf, localIdOf } from '../../shared/graph';
import { holdsFor } from '../../shared/land';
import { seedsOf } from '../../shared/pipeline';
import { carriedTo, placeBesideWay, recordOfGate } from '../../shared/placed';
import {
  changedValuesOf,
  changeFields,
  copyOfPlaced,
  deleteThings,
  elementOfPlaced,
  entitySchema,
  isGateRecord,
  objectSchema,
  placedById,
  presetsOf,
  removeElements,
  STROKE_LIMITS,
  tidyTurn,
  toCentimetres,
  together,
  type Edit,
  type Placed,
  type Project,
  type Stroke,
  type Taken,
} from '../../shared/project';
import { bulkOf, isMadeName, markersOf, modelOf, type Thing } from '../../shared/scene';
import { useGrowthStore } from '../store/growthStore';
import { currentProject } from '../store/projectStore';
import { randomId } from './randomId';
import { builtAs, gateSiteOf, homeAt, isItem, lookup, routeOfGate, scatterAround, thingOfRecord } from './things';

/** Turns what stands in the level into records, to be edited, copied or deleted. */

/** Deleted scatter leaves this much ground bare, unless other scatter is nearer. */
const BARE_M = 1.5;

function weedingOf(thing: Thing): Stroke {
  const place = { x: thing.x, y: thing.z };
  const others = scatterAround(place).filter(({ element }) => element !== thing.element);
  const radius = others.reduce((least, { x, z }) => Math.min(least, 0.9 * distance(place, { x, y: z })), BARE_M);
  return {
    id: randomId(),
    brush: 'weed',
    surface: 'flat',
    radius: Math.max(STROKE_LIMITS.radius.least, toCentimetres(radius)),
    points: [[toCentimetres(place.x), toCentimetres(place.y)]],
  };
}

const adopted = remembered((thing: Thing): Taken => {
  const { element, model, x, z: y, turn, scale, size, look, tint, storey, isStrewn } = thing;
  const common = {
    id: localIdOf(element),
    x: toCentimetres(x),
    y: toCentimetres(y),
    turn: tidyTurn((360 * turn) / TAU),
    ...homeAt({ x, y }, storey),
  };
  const entity = markersOf(lookup()?.scene ?? {}, 'entity').find(({ id }) => id === element);
  if (entity) {
    const { type, label } = entity;
    const fields = changedValuesOf(presetsOf(currentProject(), 'entityTypes').get(type), entity.fields);
    const points = entity.points?.slice(1).map(([east, , south]) => [east - x, south - y]);
    return { record: entitySchema.parse({ type, label, fields, points, size: entity.size, ...common }) };
  }
  const graph = isStrewn ? undefined : lookup()?.graph();
  const color = !isMadeName(model) && modelOf(model).tinted.some(Boolean) ? hexOf(tint) : undefined;
  return {
    record: objectSchema.parse({
      model,
      scale: toCentimetres(scale),
      size: size?.map(toCentimetres),
      look,
      color,
      ...common,
    }),
    weeding: isStrewn ? weedingOf(thing) : undefined,
    holds:
      graph &&
      holdsFor(common.id, model, graph, seedsOf(currentProject(), graph, useGrowthStore.getState().grown?.within)),
  };
});

/** The records of the objects and entities among some elements. Those of generated ones are not in the project yet. */
export const takenAmong = (elements: Iterable<string>, project = currentProject()): Taken[] =>
  [...elements].flatMap((element) => {
    const [record, site] = [placedById(project).get(element), gateSiteOf(element)];
    if (site) return { record: record && 'model' in record ? carriedTo(site, record) : recordOfGate(site) };
    return record ? { record } : builtAs(element).slice(0, 1).map(adopted);
  });

/** Deleting a gate opens its route: it takes the lock off, or else lets a one-way door be passed both ways. */
export function deletionOf(elements: readonly string[]): Edit {
  const { routes } = currentProject();
  const opened = new Map(
    elements.flatMap((element) => {
      const route = routes.find(({ id }) => elementId('route', id) === routeOfGate(element));
      return route ? [[element, route] as const] : [];
    }),
  );
  // One whose lock is off already is only forgotten, so that a new lock gets a gate.
  const isIdleGate = (element: string): boolean =>
    kindOf(element) === 'object' && isGateRecord({ id: element }) && !routeOfGate(element);
  const forgotten = new Set([...opened.keys(), ...elements.filter(isIdleGate)]);
  return together(
    deleteThings(takenAmong(elements.filter((element) => !isItem(element) && !forgotten.has(element)))),
    removeElements(forgotten),
    ...[...opened.values()].map(({ id, requires, requiresBack }) =>
      changeFields(
        'routes',
        [id],
        requires || requiresBack ? { requires: '', requiresBack: undefined } : { oneWay: false },
      ),
    ),
  );
}

/** The copy of a gate is an ordinary object, which no route fits to size. It is solid, so it stands out of the way. */
function ungated(record: Placed, project: Project): Placed {
  if (!('model' in record) || !isGateRecord(record)) return record;
  const [site, known] = [gateSiteOf(elementOfPlaced(record)), lookup()];
  const { size, look, storey } = thingOfRecord(record, project);
  const made = isMadeName(record.model) ? { size, look } : { size: undefined };
  if (!site || !size || !known) return { ...record, ...made, ...homeAt(record, storey), anchor: undefined };
  const place = placeBesideWay(site, record.scale * size[0], known.scene);
  return {
    ...record,
    ...made,
    ...place,
    ...homeAt(place, storey),
    turn: tidyTurn((360 * site.turn) / TAU),
    anchor: undefined,
  };
}

/** Copies, each beside its original. Those that name each other name each other's copies. */
export function copiesOf(elements: readonly string[]): Placed[] {
  const project = currentProject();
  const records = takenAmong(elements).map(({ record }) => ungated(record, project));
  const { minX, maxX } = boxOf(records.flatMap((record) => bulkOf(thingOfRecord(record, project)).outline));
  const ids = new Map(records.map(({ id }) => [id, randomId()]));
  const asideM = Math.ceil((maxX - minX + 0.2) / project.metrics.gridM) * project.metrics.gridM;
  const isMoved = ({ id }: Placed): boolean => gateSiteOf(elementId('object', id)) !== undefined;
  return records.map((record) => copyOfPlaced(record, { x: isMoved(record) ? 0 : asideM, y: 0 }, ids));
}
