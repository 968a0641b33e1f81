import { addModel, type InstanceList } from '../../scene/instances';
import { traitsOf } from '../../scene/models/catalogue';
import type { TriangleList } from '../../scene/triangleList';
import type { Fixture } from '../shapes/features';

export function placeFixture(instances: InstanceList, fixture: Fixture): void {
  const { model, x, y, heightM, turn, scale, tint, part } = fixture;
  instances.add(model, { x, y: heightM, z: y }, turn, scale, tint, part);
}

/** Copies a building's model into the land's own triangles. */
export function addBuilding(solid: TriangleList, fixture: Fixture): void {
  const { model, x, y, heightM, turn, scale, tint } = fixture;
  solid.of(traitsOf(model).matter === 'stone' ? 'rock' : 'masonry');
  addModel(solid, model, { x, y: heightM, z: y, turn, scale, tint });
}
