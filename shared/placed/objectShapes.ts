import type { Art } from '../art/art';
import { importedModel, isSolidArt } from '../art/importedModels';
import { linearOf, type Rgb } from '../geometry/rgb';
import { elementId } from '../graph/elementId';
import { sizePresetsOf } from '../project/presets/blockoutSizes';
import type { Theme } from '../project/presets/themes';
import type { PlacedObject } from '../project/records/placedSchema';
import type { Project } from '../project/schema';
import { addModel, InstanceList, type Use } from '../scene/instances';
import { TriangleList } from '../scene/meshes/triangleList';
import { isHard, isModelName, traitsOf, weld, type ModelName } from '../scene/models/catalogue';
import { isMadeName, madeShapeOf, type MadeName } from '../scene/models/made';
import { CRYSTAL, LEAF } from '../scene/models/palette';
import { FOOTING_M } from '../scene/models/solids';
import type { Masonry } from '../scene/models/village/styles';
import { meshOf, type Contents, type Placement, type ScenePart } from '../scene/scene';
import type { Thing } from '../scene/things';

/** What an object is made of, and the part of the scene that it becomes. */

export const SIZING_FIELDS = ['metrics', 'player', 'models'] as const;
type Sizing = Pick<Project, (typeof SIZING_FIELDS)[number]>;

export const BLOCKOUT_COLOR = '#e39a4c';

export const isKnownModel = (name: string): name is ModelName | MadeName => isModelName(name) || isMadeName(name);

export type ObjectShape = Pick<Thing, 'model' | 'art' | 'size' | 'look'>;

/** An imported model is a crate to whatever knows only the built-in ones. An object that has no model is built as a box. */
export function shapeOfObject(object: PlacedObject, project: Sizing, files: Art): ObjectShape {
  const art = isKnownModel(object.model) ? undefined : importedModel(project.models, files, object.model);
  if (art) return { model: 'crate', art };
  const model = isKnownModel(object.model) ? object.model : 'box';
  if (!isMadeName(model)) return { model };
  return { model, size: object.size ?? sizePresetsOf(project)[model][0].size, look: object.look };
}

export const TINT_FIELDS = ['species', 'surfaces', 'masonry'] as const;
export type ThemeTints = Pick<Theme, (typeof TINT_FIELDS)[number]>;

export function tintIn({ species, surfaces, masonry }: ThemeTints, model: ModelName | MadeName): Rgb {
  if (isMadeName(model)) return linearOf(BLOCKOUT_COLOR);
  const own = Object.values<Theme['species']['trees']>(species)
    .flat()
    .find((each) => each.model === model);
  if (own) return linearOf(own.tints[0]);
  if (model === 'crystal') return CRYSTAL;
  return { plant: LEAF, stone: linearOf(surfaces.rock[1]), built: linearOf(masonry.stone) }[traitsOf(model).matter];
}

export interface ObjectOrder extends ObjectShape {
  name: string;
  storey?: number;
  at: Placement;
  /** What the generated thing whose place it takes was to the game. */
  use: Use;
  /** Out of doors it reaches into the ground, which is not level. */
  isRooted: boolean;
  riseM: number;
  masonry: Masonry;
}

export const headOfObject = ({ name, storey }: ObjectOrder, key: string): Omit<ScenePart, keyof Contents> => ({
  id: `object_${name}`,
  key,
  storey,
  element: elementId('object', name),
});

export function partOfObject(order: ObjectOrder, key: string): ScenePart {
  const { name, model, art, size = [1, 1, 1], look, at, use, isRooted, riseM, masonry } = order;
  const head = headOfObject(order, key);
  if (!isMadeName(model)) {
    const instances = new InstanceList();
    const usual = (art ? isSolidArt(art) : isHard(model)) ? 'prop' : 'decoration';
    const role = use.role === 'chest' && usual !== 'prop' ? usual : (use.role ?? usual);
    instances.add(model, at, at.turn, at.scale, at.tint, { ...use, name, role });
    return { ...head, meshes: [], instances: instances.finish().map((each) => (art ? { ...each, art } : each)) };
  }
  const list = new TriangleList('masonry');
  const footingM = isRooted ? FOOTING_M : 0;
  addModel(list, weld(madeShapeOf(model, { size, look, footingM, riseM: riseM / at.scale, masonry })), at);
  const made = { name, model, size, look, ...at };
  return { ...head, made, meshes: meshOf(name, 'building', list.finishPacked()), instances: [] };
}
