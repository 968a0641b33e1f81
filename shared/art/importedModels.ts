import { fingerprint } from '../cache/fingerprint';
import { remembered } from '../cache/remembered';
import { clamp } from '../geometry/maths';
import { boxOf, middleOf, type Point } from '../geometry/plane';
import type { Vec3 } from '../geometry/vec3';
import { ART_LIMITS, type Collision, type SavedModel, type Swap } from '../project/records/artSchema';
import { sliceOf } from '../scene/meshes/slice';
import type { Triangles, Vector } from '../scene/meshes/triangles';
import { isHard, modelOf, traitsOf, weld, type ArtModel, type Model, type ModelName } from '../scene/models/catalogue';
import { box, lathe } from '../scene/models/solids';
import { quote } from '../text/wording';
import type { Art, ArtFile, ArtObject } from './art';
import { extentOfMesh, joinedMesh, stretched, turnedMesh, type Extent } from './meshes';

/** Makes models of imported files: on their feet, to size, and with something to bump into. */

/** A hull goes this far into the ground, which is not level. */
const HULL_FOOTING_M = 0.3;
/** A built-in model that begins higher than this hangs on a wall, or floats. */
const ALOFT_M = 0.5;
/** A banner or a ladder still leaves this much room for what takes its place. */
const LEAST_ROOM_M = 0.6;
/** In sizes of the built-in plant. A flat model would be vast if it were as tall. */
const WIDEST_PLANT = 2;
/** They must close their doorways exactly. */
const LEAVES: readonly ModelName[] = ['doorLeaf', 'gateLeaf'];
/** Of one file. A drag of a slider makes one at each step. */
const MOST_KEPT = 200;

const objectsOf = ({ file, object }: SavedModel, art: Art): ArtObject[] =>
  art.files
    .get(file)
    ?.objects.filter(({ name }) => object === undefined || name === object)
    .slice(0, object === undefined ? undefined : 1) ?? [];

/** What is wrong with a model whose file has been read. */
export function faultOfModel(model: SavedModel, art: Art): string | undefined {
  const meshes = objectsOf(model, art).flatMap((object) => object.meshes);
  if (art.files.has(model.file) && meshes.length === 0)
    return `${model.file} has no object called ${quote(model.object)}.`;
  const [triangles, most] = [
    meshes.reduce((sum, { indices }) => sum + indices.length / 3, 0),
    ART_LIMITS.trianglesInModel,
  ];
  return triangles > most
    ? `it has ${triangles} triangles, and the limit is ${most}. Export a lighter version.`
    : undefined;
}

/** One for each of its nodes, in the file's units. There are none if it cannot be used. */
export const meshesOfModel = (model: SavedModel, art: Art): Triangles[] =>
  faultOfModel(model, art) ? [] : objectsOf(model, art).flatMap(({ meshes }) => meshes);

/** The artist's origin, if that is at its foot. Roots may go under it. */
function footIn(mesh: Triangles, origin: Vector): Vec3 {
  const { least, most, middle, size } = extentOfMesh(mesh);
  const isWithin = origin.x > least[0] && origin.x < most[0] && origin.z > least[2] && origin.z < most[2];
  const y = origin.y > least[1] && origin.y < least[1] + 0.2 * size[1] ? origin.y : least[1];
  return isWithin ? [origin.x, y, origin.z] : [middle[0], y, middle[2]];
}

const evenly = (scale: number): Vec3 => [scale, scale, scale];

/** The level was laid out for the built-in model, so this takes the room that it had. A plant only takes its height. */
function fittedTo(standing: Triangles, builtIn: ModelName, size: number): Triangles {
  const room = extentOfMesh(modelOf(builtIn));
  const heightOver = (from: number, { most }: Extent): number => Math.max(1e-6, most[1] - from);
  if (traitsOf(builtIn).matter === 'plant') {
    const own = extentOfMesh(standing);
    const widest = (WIDEST_PLANT * Math.max(...room.size)) / Math.max(...own.size);
    return stretched(standing, evenly(size * Math.min(widest, room.most[1] / heightOver(0, own))), [0, 0, 0]);
  }

  const slantOf = ({ size: [x, , z] }: Extent): number => Number(x > 1.3 * z) - Number(z > 1.3 * x);
  const isAloft = room.least[1] > ALOFT_M;
  const mesh = turnedMesh(standing, Number(!isAloft && slantOf(room) * slantOf(extentOfMesh(standing)) < 0));
  const own = extentOfMesh(mesh);
  const floorM = isAloft ? room.least[1] : 0;
  const high = heightOver(floorM, room) / heightOver(0, own);
  const [wide, deep] = [0, 2].map((axis) => Math.max(room.size[axis], LEAST_ROOM_M) / Math.max(1e-6, own.size[axis]));
  const scale = size * Math.min(high, wide, deep);
  const by: Vec3 = LEAVES.includes(builtIn) ? [wide, high, Math.min(wide, deep)] : evenly(scale);
  return isAloft
    ? stretched(mesh, by, [own.middle[0], 0, own.least[2]], [room.middle[0], floorM, room.least[2]])
    : stretched(mesh, by, [own.middle[0], 0, own.middle[2]], [room.middle[0], 0, room.middle[2]]);
}

/** Where it is thinnest, near the ground. */
function trunkOf(mesh: Triangles): Point & { radiusM: number } {
  const { most, middle, size } = extentOfMesh(mesh);
  const sections = [0.02, 0.06, 0.12, 0.2].flatMap((share) => {
    const ends = sliceOf(mesh, share * most[1]).flat();
    const box = boxOf(ends);
    return ends.length > 0 ? { ...middleOf(box), radiusM: Math.max(box.maxX - box.minX, box.maxY - box.minY) / 2 } : [];
  });
  const [thinnest] = sections.sort((one, other) => one.radiusM - other.radiusM);
  return thinnest ?? { x: middle[0], y: middle[2], radiusM: Math.max(size[0], size[2]) / 2 };
}

function usualCollisionOf(mesh: Triangles, builtIn: ModelName | undefined): Collision {
  if (builtIn) return !isHard(builtIn) ? 'none' : traitsOf(builtIn).isTree ? 'trunk' : 'box';
  const { size } = extentOfMesh(mesh);
  return 6 * trunkOf(mesh).radiusM < Math.max(size[0], size[2]) ? 'trunk' : 'box';
}

function hullFor(mesh: Triangles, collision: Collision): Model | undefined {
  const { most, middle, size } = extentOfMesh(mesh);
  if (collision === 'box')
    return weld(
      box(Math.max(0.05, size[0]), Math.max(0.05, size[2]), -HULL_FOOTING_M, most[1]).move(middle[0], 0, middle[2]),
    );
  if (collision !== 'trunk') return undefined;
  const { x, y, radiusM } = trunkOf(mesh);
  const widthM = clamp(radiusM, 0.05, 0.15 * most[1]);
  // Its top is a point, on which nobody can stand.
  return weld(lathe(6, [widthM, -HULL_FOOTING_M], [widthM, 0.4 * most[1]], [0, 0.9 * most[1]]).move(x, 0, y));
}

export const artModelOf = (
  name: string,
  assetKey: string,
  mesh: Triangles,
  collision: Collision = 'none',
): ArtModel => ({
  ...mesh,
  assetKey,
  name,
  tinted: new Float32Array(mesh.positions.length / 3),
  hardEnd: collision === 'mesh' ? mesh.indices.length : 0,
  hull: hullFor(mesh, collision),
});

export const isSolidArt = ({ hull, hardEnd }: ArtModel): boolean => hull !== undefined || hardEnd > 0;

const madeOf = remembered<ArtFile, Map<string, ArtModel>>(() => new Map());

/** As it is placed by hand, or in place of a built-in model. There is none if its file cannot be used. */
export function importedModel(models: readonly SavedModel[], art: Art, id: string, swap?: Swap): ArtModel | undefined {
  const model = models.find((each) => each.id === id);
  const [file, meshes] = model ? [art.files.get(model.file), meshesOfModel(model, art)] : [];
  if (!model || !file || !meshes?.length) return undefined;
  const { object, scale, collision } = model;
  const [made, key] = [
    madeOf(file),
    fingerprint(file.key, id, object, collision, swap ? [swap.replace, swap.size] : scale),
  ];
  if (!made.has(key)) {
    if (made.size >= MOST_KEPT) made.clear();
    const whole = joinedMesh(meshes);
    const foot = footIn(whole, object === undefined ? { x: 0, y: 0, z: 0 } : objectsOf(model, art)[0].origin);
    const standing = stretched(whole, evenly(swap ? 1 : scale), foot);
    const mesh = swap ? fittedTo(standing, swap.replace, swap.size) : standing;
    made.set(key, artModelOf(id, key, mesh, collision ?? usualCollisionOf(mesh, swap?.replace)));
  }
  return made.get(key);
}
