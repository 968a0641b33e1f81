/** What a piece shows of itself at the sides of its cell. */
import { colorIn, INSET } from '../art/texels';
import { lerp } from '../geometry/maths';
import { blend } from '../geometry/rgb';
import { CELL_SHAPES, insideOf, upTo, type Sides } from '../scene/kitCell';
import { areaVector, normalised, type Triangles, type Vertex } from '../scene/meshes/triangles';

/** In cells. Artists' vertices are seldom quite on the line. */
export const SLACK = 0.004;
const SAMPLES = 64;
/** Of a colour's square root, which is near to how it is seen. */
const COLOR_SLACK = 0.05;

/** The upper outline of a side, at even steps along it. There is nothing where the piece stops short of the side. */
export type SideProfile = readonly (Pick<Vertex, 'y' | 'color'> | undefined)[];

type Corner = Vertex & { index: number };

const vertexOf = ({ positions, colors }: Triangles, index: number): Corner => ({
  index,
  x: positions[3 * index],
  y: positions[3 * index + 1],
  z: positions[3 * index + 2],
  color: [colors[3 * index], colors[3 * index + 1], colors[3 * index + 2]],
});

export const upwardFacesOf = (mesh: Triangles, leastUpness = 0.02): Corner[][] =>
  upTo(mesh.indices.length / 3)
    .map((triangle) => [0, 1, 2].map((corner) => vertexOf(mesh, mesh.indices[3 * triangle + corner])))
    .filter(([a, b, c]) => areaVector(a, b, c).y > 0 && normalised(areaVector(a, b, c)).y > leastUpness);

/** For each side, the edges of upward faces that lie in it. Each runs as it does in its face, whose third corner follows. */
export function rimsOf(mesh: Triangles, sides: Sides): Corner[][][] {
  const faces = upwardFacesOf(mesh);
  return CELL_SHAPES[sides].normals.map((normal) => {
    const isOnSide = ({ x, z }: Vertex): boolean => Math.abs(insideOf(normal, x, z)) < SLACK;
    return faces
      .filter((face) => face.filter(isOnSide).length === 2)
      .map((face) => {
        const off = face.findIndex((corner) => !isOnSide(corner));
        return [face[(off + 1) % 3], face[(off + 2) % 3], face[off]];
      });
  });
}

/** From the `lowest` faces, they leave out whatever stands on the piece's ground. */
export function profilesOf(mesh: Triangles, sides: Sides, faces: 'highest' | 'lowest' = 'highest'): SideProfile[] {
  const { normals, sideLength } = CELL_SHAPES[sides];
  return rimsOf(mesh, sides).map((rim, side) => {
    const alongOf = ({ x, z }: Vertex): number => 0.5 + (normals[side].x * z - normals[side].y * x) / sideLength;
    return upTo(SAMPLES).map((sample) => {
      let top: SideProfile[number];
      for (const [from, to, off] of rim) {
        const share = ((sample + 0.5) / SAMPLES - alongOf(from)) / (alongOf(to) - alongOf(from));
        const y = lerp(from.y, to.y, share);
        if (!(share >= 0 && share <= 1) || (top && (faces === 'highest' ? top.y >= y : top.y <= y))) continue;
        const shares = [(1 - INSET) * (1 - share), (1 - INSET) * share, INSET];
        const color = mesh.texturing
          ? colorIn(mesh.texturing, [from.index, to.index, off.index], shares)
          : blend(from.color, to.color, share);
        top = { y, color };
      }
      return top;
    });
  });
}

export function areAlike(one: SideProfile, other: SideProfile, mindsColor: boolean): boolean {
  return one.every((mine, at) => {
    const theirs = other[at];
    if (!mine || !theirs) return mine === theirs;
    const isSameHue = (value: number, channel: number): boolean =>
      Math.abs(Math.sqrt(value) - Math.sqrt(theirs.color[channel])) < COLOR_SLACK;
    return Math.abs(mine.y - theirs.y) < SLACK && (!mindsColor || mine.color.every(isSameHue));
  });
}

/** Two sides face each other, so they fit when one is the other backwards. */
export const meet = (one: SideProfile, other: SideProfile, mindsColor: boolean): boolean =>
  areAlike(one, other.toReversed(), mindsColor);
