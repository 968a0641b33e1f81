import { fingerprint } from '../../cache/fingerprint';
import type { Memo } from '../../cache/memo';
import { boxOfCapsule, gapTo, type Capsule } from '../../geometry/capsule';
import { boxesMeet, type Box } from '../../geometry/plane';
import { SpatialIndex } from '../../geometry/spatialIndex';
import { unpack, type PackedTriangles } from '../../scene/meshes/packed';
import { extentOf } from '../../scene/partScenery';
import { meshOf, type SceneMesh, type ScenePart } from '../../scene/scene';
import type { Vector } from '../../scene/meshes/triangles';
import type { Swatches } from '../mesh/paint';
import { Roads } from '../mesh/roads';
import { Land } from './land';

export type WornStrip = Capsule & { swatches: Swatches };

/** Beyond this, a strip makes no difference. */
const REACH_M = 4;
const LEAST_UPNESS = 0.75;
const reachOf = (strip: Capsule): Box => boxOfCapsule(strip, REACH_M);

/** Trodden earth over the dry and gentle triangles of some land. */
function wearOn(ground: SceneMesh, strips: readonly WornStrip[], land: Land): PackedTriangles | undefined {
  const { positions, normals, indices } = unpack(ground);
  const index = new SpatialIndex(strips, reachOf, 8);
  const roads = new Roads({ wornM: (x, y) => -Math.min(REACH_M, gapTo(index.around({ x, y }, 0), { x, y })) });
  const vectorAt = (values: Float32Array, vertex: number): Vector => ({
    x: values[3 * vertex],
    y: values[3 * vertex + 1],
    z: values[3 * vertex + 2],
  });
  for (let at = 0; at < indices.length; at += 3) {
    const strip = index.around({ x: positions[3 * indices[at]], y: positions[3 * indices[at] + 2] }, 0).at(0);
    if (!strip) continue;
    const [a, b, c] = [...indices.subarray(at, at + 3)].map((vertex) => ({
      normal: vectorAt(normals, vertex),
      wornM: undefined,
      ...vectorAt(positions, vertex),
    }));
    const middle = { x: (a.x + b.x + c.x) / 3, y: (a.z + b.z + c.z) / 3 };
    if ([a, b, c].every(({ normal }) => normal.y > LEAST_UPNESS) && land.depthAt(middle) <= 0)
      roads.add(a, b, c, strip.swatches);
  }
  return roads.finish();
}

/** The strips, as a part that lies over each of the land's that they cross. */
export const lanesOver = (parts: readonly ScenePart[], allStrips: readonly WornStrip[], memo: Memo): ScenePart[] =>
  parts.flatMap((part) => {
    const [box, ground] = [extentOf(part, memo), part.meshes.find(({ role }) => role === 'land')];
    const strips = allStrips.filter((strip) => boxesMeet(box, reachOf(strip)));
    if (!ground || strips.length === 0) return [];
    const [id, key] = [`${part.id}_lanes`, fingerprint(part.key, strips)];
    return memo.recall('lanes', key, () => {
      const meshes = meshOf(`${id}_roads`, 'road', wearOn(ground, strips, new Land(memo, [part], box)));
      return meshes.length > 0 ? [{ id, key, meshes, instances: [] }] : [];
    });
  });
