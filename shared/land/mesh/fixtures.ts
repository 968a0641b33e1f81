import { linearOf, type Rgb } from '../../geometry/rgb';
import { addModel, type InstanceList } from '../../scene/instances';
import { traitsOf } from '../../scene/models/catalogue';
import type { TriangleList } from '../../scene/triangleList';
import { LOOKS } from '../../vocabulary/themes';
import type { Fixture } from '../shapes/features';

const CRYSTAL = linearOf('#8fd8f0');

const tintOf = ({ model, theme, tint }: Fixture): Rgb =>
  tint ?? (model === 'crystal' ? CRYSTAL : linearOf(LOOKS[theme].surfaces.rock[1]));

export function placeFixture(instances: InstanceList, fixture: Fixture): void {
  const { model, x, y, heightM, turn, scale, part } = fixture;
  instances.add(model, { x, y: heightM, z: y }, turn, scale, tintOf(fixture), part);
}

/** Copies a building's model into the land's own triangles. */
export function addBuilding(solid: TriangleList, fixture: Fixture): void {
  const { model, x, y, heightM, turn, scale } = fixture;
  solid.of(traitsOf(model).matter === 'stone' ? 'rock' : 'masonry');
  addModel(solid, model, { x, y: heightM, z: y, turn, scale, tint: tintOf(fixture) });
}
