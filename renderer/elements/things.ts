import { lazy, Memo, remembered } from '../../shared/cache';
import { placeholdersAround } from '../../shared/flow';
import { boxOf, distance, hexOf, inBox, moved, radians, signedDistance, TAU, type Point } from '../../shared/geometry';
import { elementId, Graph, grouped, kindOf, localIdOf } from '../../shared/graph';
import { holdsFor } from '../../shared/land';
import { seedsOf } from '../../shared/pipeline';
import {
  carriedTo,
  footholdOfGate,
  Footholds,
  gateSitesOf,
  recordOfGate,
  shapeOfGate,
  shapeOfObject,
  type Foothold,
} from '../../shared/placed';
import {
  changedValuesOf,
  changeFields,
  copyOfPlaced,
  deleteThings,
  elementOfPlaced,
  entitySchema,
  isGateRecord,
  isPlacedKind,
  objectSchema,
  placedById,
  presetsOf,
  removeElements,
  STROKE_LIMITS,
  takesGeneratedPlace,
  tidyTurn,
  toCentimetres,
  together,
  untwinned,
  USUAL_VOLUME,
  type Edit,
  type Entity,
  type Placed,
  type Project,
  type Stroke,
  type Taken,
} from '../../shared/project';
import {
  blockAt,
  bulkOf,
  extentOf,
  floorHeightOf,
  isMadeName,
  markersOf,
  modelOf,
  thingOfEntity,
  thingsCalled,
  thingsIn,
  UNTINTED,
  type BoxSize,
  type GateSite,
  type Scene,
  type Thing,
  type Trace,
} from '../../shared/scene';
import { ELEMENT } from '../../shared/vocabulary';
import type { Frame } from '../../shared/world';
import { currentArt } from '../store/artStore';
import { useGrowthStore } from '../store/growthStore';
import { currentProject } from '../store/projectStore';
import { useWorldStore } from '../store/worldStore';
import { ELEMENT_ICONS, lookOfEntityType } from './appearance';
import { elementsById, isInSketch, nameOfModel, type Description } from './names';
import { randomId } from './randomId';

/** Objects and entities as the editor meets them: in the scene, in the project, or in both. */

/** Deleted scatter leaves this much ground bare, unless other scatter is nearer. */
const BARE_M = 1.5;
/** After so many searches of a level for one object, it is quicker to list them all. */
const MOST_SEARCHES = 20;

const memo = new Memo();

const lookupOf = remembered(({ graph, picture: { parts = [], markers = [], storeys } }: Frame) => {
  memo.sweep();
  const scene: Scene = { parts, markers, storeys };
  return {
    scene,
    found: new Map<string, Thing[]>(),
    searches: { count: 0 },
    all: lazy(() => grouped(parts.flatMap(thingsIn).map((thing) => [thing.element, thing] as const))),
    graph: lazy(() => new Graph(graph)),
    footholds: lazy(() => new Footholds(scene, Infinity, memo)),
  };
});

function lookup(): ReturnType<typeof lookupOf> | undefined {
  const { frame } = useWorldStore.getState();
  return frame && lookupOf(frame);
}

/** As the level on show has it. */
export function builtAs(element: string): Thing[] {
  const known = lookup();
  if (!known || !isPlacedKind(kindOf(element))) return [];
  const { scene, found, searches, all } = known;
  if (!found.has(element)) {
    const isOneOfMany = kindOf(element) === 'object' && ++searches.count > MOST_SEARCHES;
    found.set(element, isOneOfMany ? (all().get(element) ?? []) : thingsCalled(scene, element));
  }
  return found.get(element) ?? [];
}

/** One of each object and entity in the level on show. */
export function everyThing(): Thing[] {
  const { scene, all } = lookup() ?? {};
  const objects = [...(all?.().values() ?? [])].map((pieces) => pieces[Math.floor(pieces.length / 2)]);
  return [...objects, ...markersOf(scene ?? {}, 'entity').map(thingOfEntity)];
}

export const footholdOf = (where: Parameters<Footholds['of']>[0]): Foothold | undefined =>
  lookup()?.footholds().of(where);

/** The bubble of the sketch whose room or ground a place is in. What has grown belongs to its placeholder. */
export function ownerAt({ x, y }: Point, storey: number | undefined): string | undefined {
  const { frame } = useWorldStore.getState();
  if (!frame) return undefined;
  const { floors = [], storeys } = frame.picture;
  const isAround = ({ points }: Trace): boolean =>
    signedDistance(
      Array.from({ length: points.length / 3 }, (_, at) => ({ x: points[3 * at], y: points[3 * at + 2] })),
      x,
      y,
    ) < 0;
  const elements = elementsById(frame.graph);
  const owners =
    storeys && storey !== undefined
      ? [blockAt(storeys, { x, y: floorHeightOf(storeys, storey), z: y })?.bubble]
      : floors
          .filter((floor) => kindOf(floor.element) === 'region' && isAround(floor))
          .map(({ element }) => ELEMENT.parent(elements.get(element)));
  const bubble = owners.findLast((owner) => owner && kindOf(owner) === 'bubble');
  const own =
    bubble && (placeholdersAround(bubble, useGrowthStore.getState().grown?.within ?? new Map()).at(-1) ?? bubble);
  return own && isInSketch(currentProject(), own) ? localIdOf(own) : undefined;
}

/** Whom something at a place belongs to. Its storey is written down only where its bubble's would not do. */
export function homeAt(place: Point, storey: number | undefined, isFixed = false): Pick<Placed, 'bubble' | 'storey'> {
  const bubble = isFixed ? undefined : ownerAt(place, storey);
  const isImplied = bubble !== undefined && footholdOf({ x: place.x, y: place.y, bubble })?.storey === storey;
  return { bubble, storey: isImplied ? undefined : storey };
}

function weedingOf(thing: Thing): Stroke {
  const place = { x: thing.x, y: thing.z };
  const others = (lookup()?.scene.parts ?? [])
    .filter((part) => part.instances.length > 0 && inBox(extentOf(part, memo), place.x, place.y))
    .flatMap(thingsIn)
    .filter(({ isStrewn, element }) => isStrewn && element !== thing.element);
  const radius = others.reduce((least, { x, z }) => Math.min(least, 0.9 * distance(place, { x, y: z })), BARE_M);
  return {
    id: randomId(),
    brush: 'weed',
    surface: 'flat',
    radius: Math.max(STROKE_LIMITS.radius.least, toCentimetres(radius)),
    points: [[toCentimetres(place.x), toCentimetres(place.y)]],
  };
}

/** Where the level on show has generated the gate that an element is, or stands in for. */
function gateSiteOf(element: string): GateSite | undefined {
  const pieces = isGateRecord({ id: element }) ? builtAs(element) : [];
  if (pieces.at(0)?.role !== 'gate') return undefined;
  return lookup()?.scene.parts.find((part) => part.element === element)?.gateSite ?? gateSitesOf(pieces)[0];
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

export const routeOfGate = (element: string): string | undefined =>
  builtAs(element).find(({ role }) => role === 'gate')?.owner;

/** The records of the objects and entities among some elements. Those of generated ones are not in the project yet. */
export const takenAmong = (elements: Iterable<string>, project = currentProject()): Taken[] =>
  [...elements].flatMap((element) => {
    const [record, site] = [placedById(project).get(element), gateSiteOf(element)];
    if (site) return { record: record && 'model' in record ? carriedTo(site, record) : recordOfGate(site) };
    return record ? { record } : builtAs(element).slice(0, 1).map(adopted);
  });

/** One that is not the designer's, or that undo may hand back to the generator. */
export const isGeneratedThing = ({ overrides }: Project, element: string): boolean =>
  builtAs(element).some((thing) => thing.isStrewn || takesGeneratedPlace({ id: element })) &&
  !overrides.some(({ target, removed }) => removed && target === untwinned(element));

/** Where a record stands now, which the level on show may not have caught up with. */
export function thingOfRecord(record: Placed, project: Project): Thing {
  const [site, footholds] = [gateSiteOf(elementOfPlaced(record)), lookup()?.footholds()];
  const foothold = footholds && (site ? footholdOfGate(site, record, footholds) : footholds.of(record));
  const { x, y, z, storey } = foothold ?? { x: record.x, y: 0, z: record.y };
  const common = {
    element: elementOfPlaced(record),
    x,
    y,
    z,
    storey,
    turn: radians(record.turn),
    tint: UNTINTED,
    isStrewn: false,
  };
  if ('model' in record) {
    const [own, { scale }] = [shapeOfObject(record, project, currentArt()), record];
    if (!site) return { role: 'prop', scale, ...own, ...common };
    // A row of models is drawn as the box that it fills.
    const { model, size, look } = shapeOfGate(site, record, own);
    return {
      role: 'gate',
      scale,
      model: isMadeName(model) ? model : 'box',
      size: size.map(toCentimetres) as BoxSize,
      look,
      ...common,
    };
  }
  const isVolume = presetsOf(project, 'entityTypes').get(record.type).shape === 'volume';
  return {
    role: 'entity',
    model: 'box',
    scale: 1,
    size: isVolume ? (record.size ?? USUAL_VOLUME) : undefined,
    ...common,
  };
}

export function describeThing(project: Project, element: string): Description | undefined {
  const [thing] = builtAs(element);
  const entity = markersOf(lookup()?.scene ?? {}, 'entity').find(({ id }) => id === element);
  if (entity) return { name: entity.name, ...lookOfEntityType(project, entity.type) };
  const name = thing && nameOfModel(gateSiteOf(element)?.model ?? thing.model);
  return name ? { name, icon: ELEMENT_ICONS.object, color: 'var(--text-muted)' } : undefined;
}

/** The game needs an item, so that can only be moved. */
export const isItem = (element: string): boolean => builtAs(element).some(({ role }) => role === 'item');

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

/** The copy of a gate is an ordinary object, which no route fits to size. */
function ungated(record: Placed, project: Project): Placed {
  if (!('model' in record) || !isGateRecord(record)) return record;
  const { size, look, storey } = thingOfRecord(record, project);
  const made = isMadeName(record.model) ? { size, look } : { size: undefined };
  return { ...record, ...made, ...homeAt(record, storey), anchor: undefined };
}

/** Copies, each beside its original. Those that name each other name each other's copies. */
export function copiesOf(elements: readonly string[]): Placed[] {
  const project = currentProject();
  const records = takenAmong(elements).map(({ record }) => ungated(record, project));
  const { minX, maxX } = boxOf(records.flatMap((record) => bulkOf(thingOfRecord(record, project)).outline));
  const ids = new Map(records.map(({ id }) => [id, randomId()]));
  const asideM = Math.ceil((maxX - minX + 0.2) / project.metrics.gridM) * project.metrics.gridM;
  return records.map((record) => copyOfPlaced(record, { x: asideM, y: 0 }, ids));
}

/** The points of a path on the ground, from its first. */
export const placesOfPath = (entity: Entity): Foothold[] =>
  [[0, 0], ...entity.points].flatMap(([x, y]) => footholdOf({ ...entity, ...moved(entity, { x, y }, 1) }) ?? []);
