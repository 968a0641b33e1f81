import { remembered } from '../cache/remembered';
import { cos, sin } from '../geometry/maths';
import { boxOf, cornersOf, signedDistance, type Box, type Point } from '../geometry/plane';
import { elementId, kindOf, localIdOf } from '../graph/elementId';
import { idOf, placementsOf, UNTINTED } from './instances';
import { markersOf, type EntityMarker } from './markers';
import { vectorFrom, type Vector } from './meshes/triangles';
import { shownModelOf, solidModelOf, weld, type ArtModel, type Model, type ModelName } from './models/catalogue';
import { isMadeName, madeShapeOf, type BoxSize, type BuildingLook, type MadeName } from './models/made';
import { STONE } from './models/palette';
import type { InstanceRole, Instances, Placement, Scene, ScenePart } from './scene';

/** Whatever stands in the scene on its own, and so can be picked. */
export interface Thing extends Placement {
  /** Its element id, which is the same whether it was generated or placed by hand. */
  element: string;
  model: ModelName | MadeName;
  art?: ArtModel;
  role: InstanceRole | 'entity';
  /** The element that it stands for, such as a gate's route. */
  owner?: string;
  label?: string;
  size?: BoxSize;
  look?: BuildingLook;
  storey?: number;
  /** It is scatter: another seed strews other things, so it is known by its place alone. */
  isStrewn: boolean;
}

/** Parts the name of a generated thing from that of whatever it came with: `den/wall-3`. */
export const NAME_JOINT = '/';

/** Counts the things of one owner by their model. */
export function namerFor(owner: string): (model: string) => string {
  const counts = new Map<string, number>();
  return (model) => {
    counts.set(model, (counts.get(model) ?? 0) + 1);
    return `${owner}${NAME_JOINT}${model}-${counts.get(model)}`;
  };
}

/** A route with two ways has a gate on each. */
export const gateNameOf = ({ route = '', isBack }: { route?: string; isBack: boolean }): string =>
  `${localIdOf(route)}${isBack ? '.back' : ''}${NAME_JOINT}gate`;

export function elementOfCopy(part: ScenePart, instances: Instances, foot: Vector): string {
  const own = idOf(part, instances, foot);
  return elementId('object', instances.name !== undefined || instances.givesWay ? own : part.id + NAME_JOINT + own);
}

/** All but undergrowth. A gate is listed once for each of its posts and leaves. */
export const thingsIn = remembered((part: ScenePart): Thing[] => {
  const { storey, made } = part;
  const copies = part.instances.flatMap((instances) => {
    const { model, art, role, id: owner, name, label, givesWay: isStrewn = false } = instances;
    if (instances.isDressing || ((role === 'undergrowth' || role === 'forest') && name === undefined)) return [];
    return placementsOf(instances).map((at): Thing => ({
      element: elementOfCopy(part, instances, at),
      model,
      art,
      role,
      owner,
      label,
      storey,
      isStrewn,
      ...at,
    }));
  });
  if (!made) return copies;
  const { name, ...rest } = made;
  return [{ element: elementId('object', name), role: 'prop', storey, isStrewn: false, ...rest }, ...copies];
});

const PERSON_SIZE: BoxSize = [0.8, 1.8, 0.8];

export const thingOfEntity = ({ id, position, turn, size = PERSON_SIZE, storey }: EntityMarker): Thing => ({
  element: id,
  model: 'box',
  role: 'entity',
  size,
  storey,
  isStrewn: false,
  turn,
  scale: 1,
  tint: UNTINTED,
  ...vectorFrom(position),
});

/** Its triangles about its own foot. Those of a made shape are true to its size, and not to its theme or its ground. */
export const modelOfThing = remembered(
  ({ model, art, size = PERSON_SIZE, look }: Pick<Thing, 'model' | 'art' | 'size' | 'look'>): Model =>
    isMadeName(model)
      ? weld(madeShapeOf(model, { size, look, footingM: 0, riseM: 0.18, masonry: { stone: STONE } }))
      : shownModelOf({ model, art }),
);

/** What a thing takes up of the map, and how high it is. */
export interface Bulk {
  outline: Point[];
  reachM: number;
  topM: number;
}

/** The box of what is solid in a model, or of all of it where nothing is. */
const extentOfModel = remembered(({ positions, indices, hardEnd }: Model): Box & { heightM: number } => {
  const corners = [...(hardEnd > 0 ? indices.subarray(0, hardEnd) : indices)];
  const heightM = corners.reduce((most, vertex) => Math.max(most, positions[3 * vertex + 1]), 0);
  return { heightM, ...boxOf(corners.map((vertex) => ({ x: positions[3 * vertex], y: positions[3 * vertex + 2] }))) };
});

/** Where a point of a model, given as its x and z, lies on the map. */
export const onMapFrom = ({ x, z, turn, scale }: Omit<Placement, 'y' | 'tint'>, own: Point): Point => ({
  x: x + scale * (own.x * cos(turn) + own.y * sin(turn)),
  y: z + scale * (own.y * cos(turn) - own.x * sin(turn)),
});

export function bulkOf(thing: Pick<Thing, 'model' | 'art' | 'size'> & Omit<Placement, 'tint'>): Bulk {
  const { model, art, size: [widthM, heightM, depthM] = PERSON_SIZE } = thing;
  const own = isMadeName(model)
    ? { minX: -widthM / 2, minY: -depthM / 2, maxX: widthM / 2, maxY: depthM / 2, heightM }
    : extentOfModel(solidModelOf({ model, art }));
  const outline = cornersOf(own).map((corner) => onMapFrom(thing, corner));
  return {
    outline,
    reachM: thing.scale * Math.max(-own.minX, -own.minY, own.maxX, own.maxY),
    topM: thing.y + thing.scale * own.heightM,
  };
}

/** How far a point of the map is outside a thing, or minus how far inside. */
export const gapToBulk = ({ outline }: Bulk, { x, y }: Point): number => signedDistance(outline, x, y);

/** What goes by an element id: one thing, or the posts and leaves of a gate. */
export function thingsCalled({ parts, markers }: Pick<Scene, 'parts' | 'markers'>, element: string): Thing[] {
  if (kindOf(element) === 'entity')
    return markersOf({ markers }, 'entity')
      .filter(({ id }) => id === element)
      .map(thingOfEntity);
  const id = localIdOf(element);
  const mayBe = ({ name, model }: Instances): boolean => (name ? name === id : id.includes(model));
  return parts
    .filter(({ made, instances }) => made?.name === id || instances.some(mayBe))
    .flatMap((part) => thingsIn({ ...part, instances: part.instances.filter(mayBe) }))
    .filter((thing) => thing.element === element);
}
