import { extentOfMesh } from '../../../art/meshes';
import { length3, lerp } from '../../../geometry/maths';
import type { Rgb } from '../../../geometry/rgb';
import { grouped } from '../../../graph/grouped';
import { pack, withIndices } from '../../../scene/meshes/packed';
import { joinedValues } from '../../../scene/meshes/texturing';
import { modelOf, type ArtModel, type Modelled, type ModelName } from '../../../scene/models/catalogue';
import { INSTANCE_STRIDE, type Scene } from '../../../scene/scene';
import { toMillimetres } from '../../entityExtras';
import type { GlbMesh } from './NodeTree';

/** The meshes that all copies of a model share. A solid copy is the `hard` one, with any `soft` one as its child. */
export interface ModelMeshes {
  whole: GlbMesh;
  hard: GlbMesh;
  soft?: GlbMesh;
  /** Its copies differ in colour. */
  isTinted: boolean;
}

/** Where a placement's red is. */
const TINT = 5;

/** Of some placements, the tint that is nearest to their mean, which itself may be a colour that none has. */
function typicalOf(values: Float32Array): Rgb {
  const mean = new Float64Array(3);
  for (let at = TINT; at < values.length; at += INSTANCE_STRIDE)
    for (let channel = 0; channel < 3; channel++)
      mean[channel] += (INSTANCE_STRIDE * values[at + channel]) / values.length;
  let best = TINT;
  for (let at = TINT, least = Infinity; at < values.length; at += INSTANCE_STRIDE) {
    const miss = length3(values[at] - mean[0], values[at + 1] - mean[1], values[at + 2] - mean[2]);
    if (miss < least) [best, least] = [at, miss];
  }
  return [values[best], values[best + 1], values[best + 2]];
}

function meshesOfBuiltIn(name: ModelName, tint: Rgb): ModelMeshes {
  const model = modelOf(name);
  const dyed = model.colors.map((value, at) =>
    Math.min(1, value * lerp(1, tint[at % 3], model.tinted[Math.floor(at / 3)])),
  );
  const triangles = pack({ ...model, colors: dyed }, 'props');
  const hard = withIndices(triangles, triangles.indices.subarray(0, model.hardEnd));
  const soft = withIndices(triangles, triangles.indices.subarray(model.hardEnd));
  // For a game that wants no more of a collider.
  const { middle, size } = extentOfMesh(hard);
  const box = { centre: toMillimetres([...middle]), size: toMillimetres([...size]) };
  return {
    whole: { name, triangles: withIndices(triangles, triangles.indices) },
    hard: { name: `${name}_hard`, triangles: hard, craton: { box } },
    soft: soft.indices.length > 0 ? { name: `${name}_soft`, triangles: soft } : undefined,
    isTinted: model.tinted.some((share) => share > 0),
  };
}

/** Where a hull stops the player, all that is seen is soft. */
function meshesOfArt(art: ArtModel): ModelMeshes {
  const [{ name, hull }, whole] = [art, { name: art.name, art }];
  if (!hull) return { whole, hard: whole, isTinted: false };
  const hard = { name: `${name}_hull`, triangles: pack(hull, 'props'), look: 'unseen' } as const;
  return { whole, hard, soft: whole, isTinted: false };
}

/** glTF has no tint for a node, so the copies of a model also share one colour. */
export function modelMeshesIn({ parts }: Scene): (modelled: Modelled) => ModelMeshes {
  const copies = grouped(
    parts.flatMap(({ instances }) => instances.map((each) => [each.model, each.placements] as const)),
  );
  const tintOf = (model: ModelName): Rgb => typicalOf(joinedValues(Float32Array, copies.get(model) ?? []));
  const made = new Map<string, ModelMeshes>();
  return ({ model, art }) => {
    const key = art?.assetKey ?? model;
    const meshes = made.get(key) ?? (art ? meshesOfArt(art) : meshesOfBuiltIn(model, tintOf(model)));
    made.set(key, meshes);
    return meshes;
  };
}
