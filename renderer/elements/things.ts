import { lazy, Memo, remembered } from '../../shared/cache';
import { placeholdersAround } from '../../shared/flow';
import { inBox, moved, radians, signedDistance, type Point } from '../../shared/geometry';
import { Graph, grouped, kindOf, localIdOf } from '../../shared/graph';
import { footholdOfGate, Footholds, gateSitesOf, shapeOfGate, shapeOfObject, type Foothold } from '../../shared/placed';
import {
  elementOfPlaced,
  isGateRecord,
  isPlacedKind,
  presetsOf,
  takesGeneratedPlace,
  toCentimetres,
  untwinned,
  USUAL_VOLUME,
  type Entity,
  type Placed,
  type Project,
} from '../../shared/project';
import {
  blockAt,
  extentOf,
  floorHeightOf,
  isMadeName,
  markersOf,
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

/** Objects and entities as the editor meets them: in the scene, in the project, or in both. */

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

export function lookup(): ReturnType<typeof lookupOf> | undefined {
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

/** The scatter of the parts that reach a place. */
export const scatterAround = ({ x, y }: Point): Thing[] =>
  (lookup()?.scene.parts ?? [])
    .filter((part) => part.instances.length > 0 && inBox(extentOf(part, memo), x, y))
    .flatMap(thingsIn)
    .filter(({ isStrewn }) => isStrewn);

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

/** Where the level on show has generated the gate that an element is, or stands in for. */
export function gateSiteOf(element: string): GateSite | undefined {
  const pieces = isGateRecord({ id: element }) ? builtAs(element) : [];
  if (pieces.at(0)?.role !== 'gate') return undefined;
  return lookup()?.scene.parts.find((part) => part.element === element)?.gateSite ?? gateSitesOf(pieces)[0];
}

export const routeOfGate = (element: string): string | undefined =>
  builtAs(element).find(({ role }) => role === 'gate')?.owner;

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

/** The points of a path on the ground, from its first. */
export const placesOfPath = (entity: Entity): Foothold[] =>
  [[0, 0], ...entity.points].flatMap(([x, y]) => footholdOf({ ...entity, ...moved(entity, { x, y }, 1) }) ?? []);
