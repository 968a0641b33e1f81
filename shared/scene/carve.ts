import { lerp } from '../geometry/maths';
import type { SceneMesh } from './scene';
import { spotBetween } from './scenery';
import type { Triangles, Vector } from './meshes/triangles';

/** In metres: the least and the most of x, y and z. */
export type Volume = readonly (readonly [least: number, most: number])[];

const AXES = ['x', 'y', 'z'] as const;

/** A corner of a piece of a triangle, with its shares of the triangle's own. */
type Corner = Vector & { shares: readonly number[] };

function clipped(polygon: readonly Corner[], axis: (typeof AXES)[number], at: number, sign: number): Corner[] {
  return polygon.flatMap((from, index) => {
    const to = polygon[(index + 1) % polygon.length];
    const [isIn, goesIn] = [sign * (from[axis] - at) > 0, sign * (to[axis] - at) > 0];
    if (isIn === goesIn) return isIn ? [from] : [];
    const share = (at - from[axis]) / (to[axis] - from[axis]);
    const cut = {
      shares: from.shares.map((own, corner) => lerp(own, to.shares[corner], share)),
      ...spotBetween(from, to, share),
      [axis]: at,
    };
    return isIn ? [from, cut] : [cut];
  });
}

const meets = (polygon: readonly Vector[], volume: Volume): boolean =>
  AXES.every(
    (axis, at) =>
      polygon.some((corner) => corner[axis] > volume[at][0]) && polygon.some((corner) => corner[axis] < volume[at][1]),
  );

/** As `meets`, for a triangle of a mesh, most of which are far from any volume. */
function touches(positions: Float32Array, [a, b, c]: readonly number[], volume: Volume): boolean {
  for (let axis = 0; axis < 3; axis++) {
    const [one, two, three] = [positions[3 * a + axis], positions[3 * b + axis], positions[3 * c + axis]];
    if (Math.max(one, two, three) <= volume[axis][0] || Math.min(one, two, three) >= volume[axis][1]) return false;
  }
  return true;
}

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

/** What is left of a mesh outside some volumes. It is the mesh itself if they take nothing. */
export function carvedMesh<Mesh extends Triangles | SceneMesh>(mesh: Mesh, volumes: readonly Volume[]): Mesh {
  const { positions, indices } = mesh;
  const [kept, added]: [number[], { of: number[]; shares: readonly number[] }[]] = [[], []];
  const places: number[] = [];
  for (let at = 0; at < indices.length; at += 3) {
    const of = [indices[at], indices[at + 1], indices[at + 2]];
    const near = volumes.filter((volume) => touches(positions, of, volume));
    if (near.length === 0) {
      kept.push(...of);
      continue;
    }
    const triangle = of.map((vertex, corner) => ({
      x: positions[3 * vertex],
      y: positions[3 * vertex + 1],
      z: positions[3 * vertex + 2],
      shares: of.map((_, each) => Number(each === corner)),
    }));
    const pieces = near.reduce(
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
  if (added.length === 0 && kept.length === indices.length) return mesh;
  /** The values of each vertex, and then those of the added ones, mixed from their triangles' corners. */
  const extended = <Values extends Float32Array | Int8Array | Uint8Array | Uint16Array | undefined>(
    values: Values,
    isMixed = true,
  ): Values => {
    if (!values) return values;
    const size = (3 * values.length) / positions.length;
    const mixed = added.flatMap(({ of, shares }) =>
      Array.from({ length: size }, (_, part) =>
        isMixed
          ? of.reduce((sum, vertex, corner) => sum + values[size * vertex + part] * shares[corner], 0)
          : values[of[0]],
      ),
    );
    const all = new (values.constructor as new (length: number) => NonNullable<Values>)(values.length + mixed.length);
    all.set(values);
    all.set(mixed, values.length);
    return all;
  };
  const allPositions = new Float32Array(positions.length + places.length);
  allPositions.set(positions);
  allPositions.set(places, positions.length);
  const { normals, colors, texturing } = mesh;
  const { materialAt, alphas, depthsM, flow } = mesh as Partial<SceneMesh>;
  return {
    ...mesh,
    positions: allPositions,
    indices: Uint32Array.from(kept),
    ...{ normals: extended(normals), colors: extended(colors), materialAt: extended(materialAt, false) },
    ...{ alphas: extended(alphas), depthsM: extended(depthsM), flow: extended(flow) },
    texturing: texturing && {
      materials: texturing.materials,
      ...{
        materialAt: extended(texturing.materialAt, false),
        uvs: extended(texturing.uvs),
        tints: extended(texturing.tints),
      },
    },
  };
}
