import { fingerprint } from '../../cache/fingerprint';
import type { Memo } from '../../cache/memo';
import { lerp } from '../../geometry/maths';
import { grown } from '../../geometry/plane';
import { SpatialIndex } from '../../geometry/spatialIndex';
import { composed } from '../../scene/claims';
import { extentOf } from '../../scene/partScenery';
import type { Scene, SceneMesh, ScenePart } from '../../scene/scene';
import { spotBetween } from '../../scene/scenery';
import type { Vector } from '../../scene/triangles';
import { isEnclosed, type FloorPlan } from '../plan/floorPlan';
import { beyond, boxOnMap, cellsFor, cornersOf, floorOf, SLAB_M } from '../plan/grid';

/** Cuts the land away wherever something built lies in it. What is built has its own walls, so no more is needed to seal it. */

/** In metres: the least and the most of x, y and z. */
type Volume = readonly (readonly [least: number, most: number])[];

/** The land is cut this far under a floor, since it is not quite level. */
const UNDER_M = 0.7;
const AXES = ['x', 'y', 'z'] as const;

export function volumesOf({ grid, compartments }: FloorPlan): Volume[] {
  return compartments
    .filter((each) => each.kind !== 'mass' && (each.kind !== 'gap' || isEnclosed(each)))
    .flatMap((each) =>
      each.blocks.map((block): Volume => {
        const { minX, minY, maxX, maxY } = boxOnMap(grid, block);
        const topM = isEnclosed(each) ? floorOf(grid, block.high + 1) - SLAB_M + 0.05 : 1e4;
        return [
          [minX, maxX],
          [floorOf(grid, block.low) - UNDER_M, topM],
          [minY, maxY],
        ];
      }),
    );
}

/** A corner of a piece of a triangle, with its shares of the triangle's own. */
type Corner = Vector & { shares: readonly number[] };

function clipped(polygon: readonly Corner[], axis: (typeof AXES)[number], at: number, sign: number): Corner[] {
  return polygon.flatMap((from, index) => {
    const to = polygon[(index + 1) % polygon.length];
    const [isIn, goesIn] = [sign * (from[axis] - at) > 0, sign * (to[axis] - at) > 0];
    if (isIn === goesIn) return isIn ? [from] : [];
    const share = (at - from[axis]) / (to[axis] - from[axis]);
    const cut = {
      ...spotBetween(from, to, share),
      [axis]: at,
      shares: from.shares.map((own, corner) => lerp(own, to.shares[corner], share)),
    };
    return isIn ? [from, cut] : [cut];
  });
}

const meets = (polygon: readonly Vector[], volume: Volume): boolean =>
  AXES.every(
    (axis, at) =>
      polygon.some((corner) => corner[axis] > volume[at][0]) && polygon.some((corner) => corner[axis] < volume[at][1]),
  );

/** The convex pieces of a polygon that lie outside a volume. */
function outside(polygon: Corner[], volume: Volume): Corner[][] {
  if (!meets(polygon, volume)) return [polygon];
  const pieces: Corner[][] = [];
  let rest = polygon;
  for (const [at, axis] of AXES.entries())
    for (const [end, sign] of [
      [0, -1],
      [1, 1],
    ]) {
      pieces.push(clipped(rest, axis, volume[at][end], sign));
      rest = clipped(rest, axis, volume[at][end], -sign);
    }
  return rest.length < 3 ? [polygon] : pieces.filter((piece) => piece.length >= 3);
}

function carvedMesh(mesh: SceneMesh, volumes: readonly Volume[]): SceneMesh {
  const { positions, indices } = mesh;
  const [kept, added]: [number[], { of: number[]; shares: readonly number[] }[]] = [[], []];
  const places: number[] = [];
  for (let at = 0; at < indices.length; at += 3) {
    const of = [indices[at], indices[at + 1], indices[at + 2]];
    const triangle = of.map((vertex, corner) => ({
      x: positions[3 * vertex],
      y: positions[3 * vertex + 1],
      z: positions[3 * vertex + 2],
      shares: of.map((_, each) => Number(each === corner)),
    }));
    const pieces = volumes.reduce(
      (left, volume) => left.flatMap((piece) => outside(piece, volume)),
      [triangle as Corner[]],
    );
    if (pieces.length === 1 && pieces[0] === triangle) kept.push(...of);
    else
      for (const piece of pieces) {
        const vertices = piece.map(
          ({ x, y, z, shares }) => (places.push(x, y, z), positions.length / 3 + added.push({ of, shares }) - 1),
        );
        for (let corner = 2; corner < piece.length; corner++)
          kept.push(vertices[0], vertices[corner - 1], vertices[corner]);
      }
  }
  /** The values of each vertex, and then those of the added ones, mixed from their triangles' corners. */
  const extended = <Values extends ArrayLike<number> | undefined>(values: Values, isMixed = true): Values => {
    if (!values) return values;
    const size = (3 * values.length) / positions.length;
    const mixed = added.flatMap(({ of, shares }) =>
      Array.from({ length: size }, (_, part) =>
        isMixed
          ? of.reduce((sum, vertex, corner) => sum + values[size * vertex + part] * shares[corner], 0)
          : values[of[0]],
      ),
    );
    return new (values.constructor as new (values: number[]) => Values)([...Array.from(values), ...mixed]);
  };
  const { normals, colors, materialAt, alphas, depthsM, flow } = mesh;
  return {
    ...mesh,
    positions: Float32Array.from([...positions, ...places]),
    indices: Uint32Array.from(kept),
    ...{ normals: extended(normals), colors: extended(colors), materialAt: extended(materialAt, false) },
    ...{ alphas: extended(alphas), depthsM: extended(depthsM), flow: extended(flow) },
  };
}

/** Whatever was strewn gives way to all that shows above the ground, and to the step before each door to the land. */
export function carvedLand(land: Scene, plan: FloorPlan, memo: Memo): ScenePart[] {
  const { grid } = plan;
  const index = new SpatialIndex(volumesOf(plan), ([[minX, maxX], , [minY, maxY]]) => ({ minX, maxX, minY, maxY }));
  const standing = plan.compartments
    .filter(({ kind, space }) => kind !== 'gap' && space !== 'caves')
    .flatMap(({ blocks }) => blocks.filter(({ high }) => high >= 0));
  const doorsteps = plan.passages.flatMap(({ portal }) => (portal ? beyond(portal, cellsFor(grid, 6)) : []));
  const paving = [...standing, ...doorsteps].map((block) => cornersOf(grown(boxOnMap(grid, block), 2)));
  return composed(land, [], { paving }, memo).parts.map((part) => {
    const volumes = part.meshes.length > 0 ? index.within(extentOf(part, memo)) : [];
    if (volumes.length === 0) return part;
    const key = fingerprint(part.key, volumes);
    return memo.recall('carved', key, () => ({
      ...part,
      key,
      meshes: part.meshes.map((mesh) => carvedMesh(mesh, volumes)).filter(({ indices }) => indices.length > 0),
    }));
  });
}
