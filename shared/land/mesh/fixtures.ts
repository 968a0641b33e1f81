import { cos, sin } from '../../geometry/maths';
import { blend, linearOf, type Rgb } from '../../geometry/rgb';
import { modelOf } from '../../scene/models/catalogue';
import type { TriangleList } from '../../scene/triangleList';
import type { Vector } from '../../scene/triangles';
import { LOOKS } from '../../vocabulary/themes';
import type { Fixture } from '../shapes/features';

const WHITE: Rgb = [1, 1, 1];
const CRYSTAL = linearOf('#8fd8f0');

export const tintOf = ({ model, theme, tint }: Fixture): Rgb =>
  tint ?? (model === 'crystal' ? CRYSTAL : linearOf(LOOKS[theme].surfaces.rock[1]));

/** Copies a solid fixture's model into the land's own triangles. */
export function addFixture(solid: TriangleList, fixture: Fixture): void {
  const { positions, normals, colors, tinted, indices } = modelOf(fixture.model);
  const { x, y, heightM, scale, turn } = fixture;
  const [sine, cosine, tint] = [sin(turn), cos(turn), tintOf(fixture)];
  const turned = (values: Float32Array, at: number): Vector => ({
    x: values[at] * cosine + values[at + 2] * sine,
    y: values[at + 1],
    z: values[at + 2] * cosine - values[at] * sine,
  });
  const placed: number[] = [];
  for (let at = 0; at < positions.length; at += 3) {
    const offset = turned(positions, at);
    const filter = blend(WHITE, tint, tinted[at / 3]);
    const color: Rgb = [filter[0] * colors[at], filter[1] * colors[at + 1], filter[2] * colors[at + 2]];
    const place = { x: x + offset.x * scale, y: heightM + offset.y * scale, z: y + offset.z * scale };
    placed.push(solid.addVertex(place, turned(normals, at), color));
  }
  for (let at = 0; at < indices.length; at += 3)
    solid.addTriangle(placed[indices[at]], placed[indices[at + 1]], placed[indices[at + 2]]);
}
