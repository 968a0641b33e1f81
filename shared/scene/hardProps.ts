import { cos, sin } from '../geometry/maths';
import { INSTANCE_STRIDE, type Instances } from './meshPart';
import { isHard, modelOf, type ModelName } from './models/catalogue';
import type { Surface } from './triangles';

/** The game opens these or takes them away, so they are no part of the land. */
export const GAME_PARTS: readonly string[] = ['key', 'gatePost', 'gateLeaf', 'villager'];

const hulls = new Map<ModelName, Surface>();

/** A model's solid triangles, with one vertex at each of their corners. */
function hullOf(model: ModelName): Surface {
  const known = hulls.get(model);
  if (known) return known;
  const { positions, indices, hardEnd } = modelOf(model);
  const [vertexAt, corners] = [new Map<string, number>(), [] as number[]];
  const shared = indices.slice(0, hardEnd).map((index) => {
    const corner = positions.subarray(3 * index, 3 * index + 3);
    const vertex = vertexAt.get(corner.join()) ?? corners.push(...corner) / 3 - 1;
    vertexAt.set(corner.join(), vertex);
    return vertex;
  });
  const hull = { positions: Float32Array.from(corners), indices: shared };
  hulls.set(model, hull);
  return hull;
}

/** The solid triangles of all the copies, where they stand. */
export function hardSurfaceOf(props: readonly Instances[]): Surface | undefined {
  const hard = props.flatMap(({ model, placements }) =>
    isHard(model) && !GAME_PARTS.includes(model) ? [{ hull: hullOf(model), placements }] : [],
  );
  const total = (field: keyof Surface): number =>
    hard.reduce((sum, { hull, placements }) => sum + (hull[field].length * placements.length) / INSTANCE_STRIDE, 0);
  const positions = new Float32Array(total('positions'));
  const indices = new (positions.length / 3 <= 0xffff ? Uint16Array : Uint32Array)(total('indices'));
  let [filled, listed] = [0, 0];
  for (const { hull, placements } of hard) {
    const own = hull.positions;
    for (let at = 0; at < placements.length; at += INSTANCE_STRIDE) {
      const scale = placements[at + 4];
      const sine = scale * sin(placements[at + 3]);
      const cosine = scale * cos(placements[at + 3]);
      for (let index = 0; index < hull.indices.length; index++) indices[listed++] = filled / 3 + hull.indices[index];
      for (let corner = 0; corner < own.length; corner += 3) {
        positions[filled++] = placements[at] + own[corner] * cosine + own[corner + 2] * sine;
        positions[filled++] = placements[at + 1] + own[corner + 1] * scale;
        positions[filled++] = placements[at + 2] + own[corner + 2] * cosine - own[corner] * sine;
      }
    }
  }
  return indices.length > 0 ? { positions, indices } : undefined;
}
