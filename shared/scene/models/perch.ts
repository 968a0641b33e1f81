import { remembered } from '../../cache/remembered';
import { cos, length2, radians } from '../../geometry/maths';
import { areaVector, normalised, type Vector } from '../meshes/triangles';
import { modelOf, type Model, type ModelName } from './catalogue';

/** What decides how high a player gets on a model. */
export interface Climber {
  slopeDeg: number;
  upM: number;
}

/** Of the radius that a model keeps clear, the share over which its ledges reach. */
export const PERCH_SHARE = 0.75;
/** A climb may begin from a slope or a kerb beside the model. */
const HEAD_START_M = 0.4;

type Ledge = [lowM: number, highM: number];
const ledges = new Map<string, Ledge[]>();

/** The solid triangles that can be stood on, from the lowest. */
function ledgesOf(model: ModelName, slopeDeg: number): Ledge[] {
  const { positions, indices, hardEnd } = modelOf(model);
  const cornerAt = (at: number): Vector => ({
    x: positions[3 * indices[at]],
    y: positions[3 * indices[at] + 1],
    z: positions[3 * indices[at] + 2],
  });
  const found: Ledge[] = [];
  for (let at = 0; at < hardEnd; at += 3) {
    const [a, b, c] = [cornerAt(at), cornerAt(at + 1), cornerAt(at + 2)];
    if (normalised(areaVector(a, b, c)).y >= cos(radians(slopeDeg)))
      found.push([Math.min(a.y, b.y, c.y), Math.max(a.y, b.y, c.y)]);
  }
  return found.sort(([one], [other]) => one - other);
}

export const reachOfModel = remembered(({ positions }: Model): number =>
  positions.reduce((most, x, at) => (at % 3 === 0 ? Math.max(most, length2(x, positions[at + 2])) : most), 0),
);

/** How far a model reaches from its middle. */
export const footOf = (model: ModelName): number => reachOfModel(modelOf(model));

/** How high over its foot a player can get on a model, from ledge to ledge and from `fromM` up. On a trunk, it is 0. */
export function perchOn(model: ModelName, scale: number, { slopeDeg, upM }: Climber, fromM = 0): number {
  const key = `${model} ${slopeDeg}`;
  const all = ledges.get(key) ?? ledgesOf(model, slopeDeg);
  ledges.set(key, all);
  let perchM = 0;
  for (const [lowM, highM] of all)
    if (scale * lowM <= Math.max(perchM, fromM + HEAD_START_M) + upM) perchM = Math.max(perchM, scale * highM);
  return perchM;
}
