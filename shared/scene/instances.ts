import { remembered } from '../cache/remembered';
import { cos, sin } from '../geometry/maths';
import { blend, type Rgb } from '../geometry/rgb';
import { tangentFrame } from '../geometry/sphere/sphere';
import { moved3, scaled3, unit3, type Vec3 } from '../geometry/vec3';
import type { TriangleList } from './meshes/triangleList';
import { vectorFrom, type BareTriangles, type Vector } from './meshes/triangles';
import { isHard, solidModelOf, traitsOf, type Model, type ModelName } from './models/catalogue';
import { INSTANCE_STRIDE, isSolid, type InstanceRole, type Instances, type Placement, type ScenePart } from './scene';

export const UNTINTED: Rgb = [1, 1, 1];

export function placementAt({ placements: values }: Instances, index: number): Placement {
  const at = INSTANCE_STRIDE * index;
  const tint: Rgb = [values[at + 5], values[at + 6], values[at + 7]];
  return { x: values[at], y: values[at + 1], z: values[at + 2], turn: values[at + 3], scale: values[at + 4], tint };
}

export function placementsOf(instances: Instances): Placement[] {
  const placements: Placement[] = [];
  while (INSTANCE_STRIDE * placements.length < instances.placements.length)
    placements.push(placementAt(instances, placements.length));
  return placements;
}

/** Its name, or else one from its place, so that it lasts through edits elsewhere. */
export const idOf = ({ storey }: ScenePart, { model, art, isDressing, name }: Instances, { x, z }: Vector): string =>
  name ??
  [isDressing ? art?.name : model, Math.round(10 * x), Math.round(10 * z), ...(storey ? [storey] : [])]
    .join('_')
    .replaceAll('-', 'n');

/** Only the copies that are wanted, as a list of one or of none. */
export function copiesWhere(instances: Instances, isWanted: (x: number, y: number, z: number) => boolean): Instances[] {
  const [{ placements }, kept] = [instances, [] as number[]];
  for (let at = 0; at < placements.length; at += INSTANCE_STRIDE)
    if (isWanted(placements[at], placements[at + 1], placements[at + 2]))
      kept.push(...placements.subarray(at, at + INSTANCE_STRIDE));
  return kept.length > 0 ? [{ ...instances, placements: Float32Array.from(kept) }] : [];
}

/** What sets some copies of a model apart from the others. Without a role, they have that of their model. */
export type Use = Partial<Pick<Instances, 'role' | 'id' | 'name' | 'label' | 'givesWay'>>;

export const STREWN: Use = { givesWay: true };

const usualRoleOf = (model: ModelName): InstanceRole =>
  isHard(model) ? 'prop' : traitsOf(model).isUndergrowth ? 'undergrowth' : 'decoration';

/** Instances as they are gathered. */
export class InstanceList {
  private readonly byModel = new Map<ModelName, (Use & { values: number[] })[]>();

  add(model: ModelName, { x, y, z }: Vector, turn: number, scale: number, tint = UNTINTED, use: Use = {}): void {
    const groups = this.byModel.get(model) ?? [];
    if (groups.length === 0) this.byModel.set(model, groups);
    let group = groups.find(
      ({ role, id, name, givesWay }) =>
        role === use.role && id === use.id && name === use.name && givesWay === use.givesWay,
    );
    if (!group) groups.push((group = { values: [], ...use }));
    group.values.push(x, y, z, turn, scale, tint[0], tint[1], tint[2]);
  }

  finish(): Instances[] {
    return [...this.byModel].flatMap(([model, groups]) =>
      groups.map(({ role = usualRoleOf(model), id, name, label, givesWay, values }) => ({
        model,
        role,
        id,
        name,
        label,
        givesWay,
        placements: new Float32Array(values),
      })),
    );
  }
}

/** Tips whatever stands along Y until it stands along `up`. */
function stoodAlong(up: Vec3): (vector: Vector) => Vector {
  const { east, north } = tangentFrame(up);
  return ({ x, y, z }) => vectorFrom(moved3(moved3(scaled3(east, x), up, y), north, -z));
}

/** Adds a copy of a model as plain triangles. */
export function addModel(
  list: TriangleList,
  { positions, normals, colors, tinted, indices }: Model,
  { x, y, z, turn, scale, tint }: Placement,
  isOnGlobe = false,
): void {
  const [sine, cosine] = [sin(turn), cos(turn)];
  const stood = isOnGlobe ? stoodAlong(unit3([x, y, z])) : (vector: Vector): Vector => vector;
  const turned = (values: Float32Array, at: number): Vector =>
    stood({
      x: values[at] * cosine + values[at + 2] * sine,
      y: values[at + 1],
      z: values[at + 2] * cosine - values[at] * sine,
    });
  const placed: number[] = [];
  for (let at = 0; at < positions.length; at += 3) {
    const offset = turned(positions, at);
    const filter = blend(UNTINTED, tint, tinted[at / 3]);
    const color: Rgb = [filter[0] * colors[at], filter[1] * colors[at + 1], filter[2] * colors[at + 2]];
    const place = { x: x + offset.x * scale, y: y + offset.y * scale, z: z + offset.z * scale };
    placed.push(list.addVertex(place, turned(normals, at), color));
  }
  for (let at = 0; at < indices.length; at += 3)
    list.addTriangle(placed[indices[at]], placed[indices[at + 1]], placed[indices[at + 2]]);
}

/** A model's solid triangles, with one vertex at each of their corners. */
const hullOf = remembered(({ positions, indices, hardEnd }: Model): BareTriangles => {
  const [vertexAt, corners] = [new Map<string, number>(), [] as number[]];
  const shared = indices.slice(0, hardEnd).map((index) => {
    const [x, y, z] = [positions[3 * index], positions[3 * index + 1], positions[3 * index + 2]];
    const name = `${x} ${y} ${z}`;
    const vertex = vertexAt.get(name) ?? corners.push(x, y, z) / 3 - 1;
    vertexAt.set(name, vertex);
    return vertex;
  });
  return { positions: Float32Array.from(corners), indices: shared };
});

/** Adds a hull's copies to a mesh, after so many vertices and corners. */
function putCopies(
  mesh: BareTriangles,
  vertex: number,
  corner: number,
  hull: BareTriangles,
  placements: Float32Array,
): void {
  const { positions, indices } = mesh;
  const own = hull.positions;
  for (let at = 0, filled = 3 * vertex; at < placements.length; at += INSTANCE_STRIDE) {
    const scale = placements[at + 4];
    const sine = scale * sin(placements[at + 3]);
    const cosine = scale * cos(placements[at + 3]);
    for (let index = 0; index < hull.indices.length; index++) indices[corner++] = filled / 3 + hull.indices[index];
    for (let first = 0; first < own.length; first += 3) {
      positions[filled++] = placements[at] + own[first] * cosine + own[first + 2] * sine;
      positions[filled++] = placements[at + 1] + own[first + 1] * scale;
      positions[filled++] = placements[at + 2] + own[first + 2] * cosine - own[first] * sine;
    }
  }
}

/** The solid triangles of all the copies, where they stand. */
export function hardSurfaceOf(instances: readonly Instances[]): BareTriangles | undefined {
  let [vertices, corners] = [0, 0];
  const runs = instances.filter(isSolid).map((each) => {
    const run = { vertex: vertices, corner: corners, hull: hullOf(solidModelOf(each)), placements: each.placements };
    vertices += (run.hull.positions.length / 3) * (each.placements.length / INSTANCE_STRIDE);
    corners += run.hull.indices.length * (each.placements.length / INSTANCE_STRIDE);
    return run;
  });
  const mesh = {
    positions: new Float32Array(3 * vertices),
    indices: new (vertices <= 0xffff ? Uint16Array : Uint32Array)(corners),
  };
  for (const { vertex, corner, hull, placements } of runs) putCopies(mesh, vertex, corner, hull, placements);
  return corners > 0 ? mesh : undefined;
}
