import { fingerprint } from '../../cache/fingerprint';
import type { Memo } from '../../cache/memo';
import { boxesMeet, boxOf, type Box, type Point } from '../../geometry/plane';
import { SpatialIndex } from '../../geometry/spatialIndex';
import { INSTANCE_STRIDE, type Instances, type MeshPart } from '../../scene/meshPart';
import { unpack } from '../../scene/packed';
import { extentOf } from '../../scene/partScenery';
import type { Vector } from '../../scene/triangles';
import { THEMES, type Theme } from '../../vocabulary/words';
import { Roads } from '../mesh/roads';
import { Land } from './land';
import { gapTo, type Capsule } from './pieces';

export type WornStrip = Capsule & { theme: Theme };

/** Beyond this, a strip or a building makes no difference. */
const REACH_M = 4;
const LEAST_UPNESS = 0.75;
/** How far a plant keeps from a strip or a building. Anything not listed is large. */
const ELBOW_ROOM_M: Partial<Record<string, number>> = {
  grass: 0,
  flowers: 0,
  pebbles: 0,
  mushroom: 0,
  reeds: 0.3,
  bush: 0.8,
};
const LARGE_M = 1.8;

const reachOf = ({ from, to, radiusM }: Capsule): Box => boxOf([from, to], radiusM + REACH_M);

/** Trodden earth over the dry and gentle triangles of a part. */
function wearOn({ solid }: MeshPart, strips: readonly WornStrip[], land: Land): MeshPart['decal'] {
  if (!solid || strips.length === 0) return undefined;
  const { positions, normals, indices } = unpack(solid);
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
      ...vectorAt(positions, vertex),
      normal: vectorAt(normals, vertex),
      wornM: undefined,
    }));
    const middle = { x: (a.x + b.x + c.x) / 3, y: (a.z + b.z + c.z) / 3 };
    if ([a, b, c].every(({ normal }) => normal.y > LEAST_UPNESS) && land.depthAt(middle) <= 0)
      roads.add(a, b, c, THEMES.indexOf(strip.theme));
  }
  return roads.finish();
}

function thinned({ model, placements }: Instances, cleared: readonly Capsule[], kept: readonly Point[]): Instances {
  const left: number[] = [];
  for (let at = 0; at < placements.length; at += INSTANCE_STRIDE) {
    const place = { x: placements[at], y: placements[at + 2] };
    const isKept = kept.some(({ x, y }) => Math.fround(x) === place.x && Math.fround(y) === place.y);
    if (isKept || gapTo(cleared, place) > (ELBOW_ROOM_M[model] ?? LARGE_M))
      left.push(...placements.subarray(at, at + INSTANCE_STRIDE));
  }
  return { model, placements: new Float32Array(left) };
}

/**
 * The land's parts with strips worn into them, and without the plants that stood on those or on the footprints. What
 * stands at the places `kept` was put there on purpose. A part that nothing touches is returned as it is.
 */
export function wornLand(
  memo: Memo,
  parts: readonly MeshPart[],
  allStrips: readonly WornStrip[],
  footprints: readonly Capsule[],
  kept: readonly Point[],
): MeshPart[] {
  return parts.flatMap((part) => {
    const box = extentOf(part, memo);
    const isNear = (capsule: Capsule): boolean => boxesMeet(box, reachOf(capsule));
    const strips = allStrips.filter(isNear);
    const cleared = [...strips, ...footprints.filter(isNear)];
    if (cleared.length === 0) return [part];
    const key = fingerprint(part.key, cleared);
    return memo.recall('wear', key, () => {
      const props = part.props
        .map((each) => thinned(each, cleared, kept))
        .filter(({ placements }) => placements.length > 0);
      const decal = wearOn(part, strips, new Land(memo, [part], box));
      return [
        { ...part, key, props },
        ...(decal ? [{ name: `${part.name}_lanes`, key: `${key} lanes`, decal, props: [] }] : []),
      ];
    });
  });
}
