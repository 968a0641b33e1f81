import { smoothstep } from '../geometry/maths';
import { blend } from '../geometry/rgb';
import { vectorAt } from '../geometry/vec3';
import { cornerShares, type Sides } from './kitCell';
import type { PackedTriangles } from './meshes/packed';
import { joinedTexturing, texturingAt, texturingOf, type Texturing } from './meshes/texturing';
import { TriangleList } from './meshes/triangleList';
import { normalised, UP, type Triangles, type Vector } from './meshes/triangles';

/** Copies of a kit's piece, each fitted to the corners of its cell. */

/**
 * The x, y and z of six corners, of which a square fills the last two with its middle. Then the height of a cell, and the
 * colour of the land around, and how far the piece's foot takes it.
 */
export const FIT_STRIDE = 23;

export const [RISE_AT, LAND_AT] = [18, 19];

/** In cells: how far up a piece the colour of the land reaches. */
export const FOOT_HEIGHT = 0.25;

/** The copies of one mesh. */
export interface Fitted {
  name: string;
  sides: Sides;
  mesh: Triangles;
  fits: Float32Array;
}

/** Only the copies whose cell has its middle where they are wanted. */
export function fitsWhere(fitted: Fitted, isWanted: (x: number, z: number) => boolean): Fitted {
  const kept: number[] = [];
  for (let at = 0; at < fitted.fits.length; at += FIT_STRIDE) {
    const fit = fitted.fits.subarray(at, at + FIT_STRIDE);
    const middleOf = (axis: number): number =>
      [0, 1, 2, 3, 4, 5].reduce((sum, corner) => sum + fit[3 * corner + axis], 0) / 6;
    if (isWanted(middleOf(0), middleOf(2))) kept.push(...fit);
  }
  return { ...fitted, fits: Float32Array.from(kept) };
}

/** Six for each vertex. */
export function sharesOf({ mesh: { positions }, sides }: Pick<Fitted, 'mesh' | 'sides'>): Float32Array {
  const shares = new Float32Array(2 * positions.length);
  for (let at = 0; at < positions.length; at += 3)
    shares.set(cornerShares(sides, positions[at], positions[at + 2]), 2 * at);
  return shares;
}

/** The copies as plain triangles. The shaders that draw them instanced do the same sums. */
export function bakedCopies(all: readonly Fitted[], isOnGlobe = false): PackedTriangles | undefined {
  const [baked, looks] = [new TriangleList('kit'), [] as Texturing[]];
  const isTextured = all.some(({ mesh }) => mesh.texturing);
  for (const { mesh, sides, fits } of all) {
    const { positions, normals, colors, indices } = mesh;
    const [shares, vertices] = [sharesOf({ mesh, sides }), [...new Set(indices)]];
    const order = new Map(vertices.map((vertex, at) => [vertex, at]));
    const corners = indices.map((vertex) => order.get(vertex) ?? 0);
    const look = isTextured && texturingAt(texturingOf(mesh), vertices);
    for (let fit = 0; fit < fits.length; fit += FIT_STRIDE) {
      if (look) looks.push(look);
      const mixed = (values: ArrayLike<number>, first: number): Vector => {
        const sum = { x: 0, y: 0, z: 0 };
        for (let corner = 0; corner < 6; corner++) {
          sum.x += values[first + corner] * fits[fit + 3 * corner];
          sum.y += values[first + corner] * fits[fit + 3 * corner + 1];
          sum.z += values[first + corner] * fits[fit + 3 * corner + 2];
        }
        return sum;
      };
      const right = normalised(mixed([2, 2, -1, -1, -1, -1], 0));
      const land = vectorAt(fits.subarray(fit + LAND_AT), 0);
      const placed = vertices.map((vertex) => {
        const foot = mixed(shares, 6 * vertex);
        const up = isOnGlobe ? normalised(foot) : UP;
        const rise = positions[3 * vertex + 1] * fits[fit + RISE_AT];
        const earthiness = fits[fit + LAND_AT + 3] * smoothstep(FOOT_HEIGHT, 0, positions[3 * vertex + 1]);
        const [across, over, along] = vectorAt(normals, vertex);
        return baked.addVertex(
          { x: foot.x + up.x * rise, y: foot.y + up.y * rise, z: foot.z + up.z * rise },
          normalised({
            x: across * right.x + over * up.x + along * (right.y * up.z - right.z * up.y),
            y: across * right.y + over * up.y + along * (right.z * up.x - right.x * up.z),
            z: across * right.z + over * up.z + along * (right.x * up.y - right.y * up.x),
          }),
          blend(vectorAt(colors, vertex), land, earthiness),
        );
      });
      for (let at = 0; at < indices.length; at += 3)
        baked.addTriangle(placed[corners[at]], placed[corners[at + 1]], placed[corners[at + 2]]);
    }
  }
  const packed = baked.finishPacked();
  return packed && isTextured ? { ...packed, texturing: joinedTexturing(looks) } : packed;
}
