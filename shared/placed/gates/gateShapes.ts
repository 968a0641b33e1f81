import { artModelOf } from '../../art/importedModels';
import { extentOfMesh, stretched, turnedMesh } from '../../art/meshes';
import { lerp } from '../../geometry/maths';
import type { PlacedObject } from '../../project/records/placedSchema';
import { InstanceList, type Use } from '../../scene/instances';
import { modelOf, type ArtModel, type Model, type ModelName } from '../../scene/models/catalogue';
import { isRowName, LEAVES, rowOf, type Row } from '../../scene/models/gates';
import { isMadeName, type BoxSize } from '../../scene/models/made';
import type { GateSite, ScenePart } from '../../scene/scene';
import { modelOfThing, onMapFrom } from '../../scene/things';
import { headOfObject, type ObjectOrder, type ObjectShape } from '../objectShapes';

/** Any model can be a route's gate. It is made as high as the gate, and repeated across it. */

/** A leaf that is this near to its own proportions is left so, and so stays a built-in model that art can replace. */
const STRETCH_SLACK = 0.03;

/** With its long side along X. */
function leafOf({ model, art, size, look }: ObjectShape): Model {
  if (isRowName(model)) return modelOf(LEAVES[model].model);
  const whole = modelOfThing({ model, art, size, look });
  const [widthM, , depthM] = extentOfMesh(whole).size;
  return isMadeName(model) || depthM < 1.3 * widthM ? whole : { ...whole, ...turnedMesh(whole, 1) };
}

function sizeOfLeaf(shape: ObjectShape, leaf = leafOf(shape)): BoxSize {
  if (isRowName(shape.model)) return LEAVES[shape.model].size;
  if (isMadeName(shape.model) && shape.size) return shape.size;
  const { size, most } = extentOfMesh(leaf);
  return [size[0], most[1], size[2]].map((sizeM) => Math.max(0.01, sizeM)) as BoxSize;
}

/** Its size is that of the whole row. Without one of its own, it fits its site. */
export function shapeOfGate(site: GateSite, record: PlacedObject, shape: ObjectShape): ObjectShape & { size: BoxSize } {
  const [[widthM, heightM], own] = [site.size, sizeOfLeaf(shape)];
  const scale = isMadeName(shape.model) && !isRowName(shape.model) ? 1 : Math.min(heightM / own[1], widthM / own[0]);
  const size = record.size ?? [widthM, heightM, Math.min(scale * own[2], widthM / 2)];
  return { ...shape, size, look: { wings: site.wings, ...shape.look } };
}

function fittedLeaf(order: ObjectOrder, leaf: Model, { stretch }: Row, key: string): ArtModel {
  const { middle } = extentOfMesh(leaf);
  const colors = leaf.colors.map(
    (value, at) => value * lerp(1, order.at.tint[at % 3], leaf.tinted[Math.floor(at / 3)]),
  );
  const mesh = stretched({ ...leaf, colors }, stretch, [middle[0], 0, middle[2]]);
  return artModelOf(order.art?.name ?? order.model, key, mesh);
}

/** Whatever its model, it is posts and leaves to the game, which sinks a `gateLeaf` and swings a `doorLeaf`. */
export function partOfGate(order: ObjectOrder, gateSite: GateSite, key: string): ScenePart {
  const { name, model, size = gateSite.size, look, at } = order;
  const leaf = leafOf(order);
  const row = rowOf(sizeOfLeaf(order, leaf), size, look?.wings);
  const swings = model === 'woodenDoor' || (order.art !== undefined && gateSite.model === 'woodenDoor');
  const instances = new InstanceList();
  const stand = (piece: ModelName, alongM: number): void => {
    const { x, y: z } = onMapFrom(at, { x: alongM, y: 0 });
    const use: Use = { role: 'gate', id: gateSite.route, name };
    instances.add(piece, { x, y: at.y, z }, at.turn, at.scale * row.scale, at.tint, use);
  };
  if (model === 'ironGate') for (const alongM of row.postsM) stand('gatePost', alongM);
  for (const alongM of row.leavesM) stand(swings ? 'doorLeaf' : 'gateLeaf', alongM);
  const isAsBuiltIn = isRowName(model) && row.stretch.every((factor) => Math.abs(factor - 1) < STRETCH_SLACK);
  const art = isAsBuiltIn ? undefined : fittedLeaf(order, leaf, row, key);
  return {
    ...headOfObject(order, key),
    gateSite,
    meshes: [],
    instances: instances.finish().map((each) => (art && each.model !== 'gatePost' ? { ...each, art } : each)),
  };
}
