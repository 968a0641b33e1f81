import { cos, sin } from '../../geometry/maths';
import { modelOf } from '../../library/models';
import { linearOf, type Rgb } from '../../library/rgb';
import { LOOKS } from '../../library/themes';
import type { Fixture } from '../features/features';
import { blend, type TriangleList } from './triangleList';

const WHITE: Rgb = [1, 1, 1];
const CRYSTAL = linearOf('#8fd8f0');

export const tintOf = ({ model, theme, tint }: Fixture): Rgb =>
  tint ?? (model === 'crystal' ? CRYSTAL : linearOf(LOOKS[theme].surfaces.rock[1]));

/** Copies a solid fixture's model into the land's own triangles. */
export function addFixture(solid: TriangleList, fixture: Fixture): void {
  const { positions, normals, colors, tinted, indices } = modelOf(fixture.model);
  const { x, y, heightM, scale, turn } = fixture;
  const [sine, cosine, tint] = [sin(turn), cos(turn), tintOf(fixture)];
  const placed = Array.from(tinted, (share, vertex) => {
    const [position, normal] = [positions, normals].map((values) => {
      const [right, up, front] = values.subarray(3 * vertex, 3 * vertex + 3);
      return { x: right * cosine + front * sine, y: up, z: front * cosine - right * sine };
    });
    const [red, green, blue] = blend(WHITE, tint, share).map((channel, at) => channel * colors[3 * vertex + at]);
    return solid.addVertex(
      { x: x + position.x * scale, y: heightM + position.y * scale, z: y + position.z * scale },
      normal,
      [red, green, blue],
    );
  });
  for (let at = 0; at < indices.length; at += 3)
    solid.addTriangle(placed[indices[at]], placed[indices[at + 1]], placed[indices[at + 2]]);
}
