import { lazy, remembered } from '../cache/remembered';
import type { Rgb } from '../geometry/rgb';
import type { Vec3 } from '../geometry/vec3';
import { bakedCopies, type Fitted } from './fitted';
import type { Floor, Walk } from './floors';
import type { Marker } from './markers';
import type { MaterialName } from './meshes/materials';
import type { PackedTriangles } from './meshes/packed';
import type { Vector } from './meshes/triangles';
import type { Modelled } from './models/catalogue';
import type { RowName } from './models/gates';
import type { BoxSize, BuildingLook, MadeName } from './models/made';
import { ribbonsOf } from './ribbons';
import type { Storeys } from './storeys';

/** What a thing is to the game. */
export type Role = MeshRole | InstanceRole;
/** `land` is what others are fitted to. `horizon` lies around the level, out of reach. A `falseWall` hides a secret door, and a `rig` is what a link is ridden on. */
export type MeshRole =
  'land' | 'building' | 'water' | 'road' | 'river' | 'decoration' | 'horizon' | 'falseWall' | 'rig';
/** There are tens of thousands of `undergrowth`, and of a planet's `forest`. The game opens a `gate`, and takes an `item` away. */
export type InstanceRole = 'prop' | 'decoration' | 'undergrowth' | 'forest' | 'gate' | 'item' | 'person' | 'chest';

interface Content<Own extends Role> {
  role: Own;
  /** It was strewn or worn there by chance, and leaves whatever ground is claimed. */
  givesWay?: boolean;
}

const SOLID_ROLES: readonly Role[] = ['land', 'building', 'prop', 'chest'];

/** Whether the player stands on it or bumps into it. Of an instance, that is only its model's hard triangles. */
export const isSolid = ({ role }: Content<Role>): boolean => SOLID_ROLES.includes(role);
export const isWater = ({ role }: Content<Role>): boolean => role === 'water';

export interface SceneMesh extends Content<MeshRole>, PackedTriangles {
  id: string;
  /** It is a ceiling or a roof, which a view takes off to see inside. */
  isOverhead?: boolean;
  /** It closes what a view has cut through, and was never built. */
  isCut?: boolean;
  /** For each vertex of water: how deep it is there, which falls to 0 at the shore, and the x and z of its current. */
  depthsM?: Float32Array;
  flow?: Float32Array;
}

/** A mesh that is kept as copies of a kit's pieces, which is how a view draws it. `meshesOf` gives its triangles. */
export interface KitMesh extends Content<MeshRole> {
  id: string;
  pieces: Fitted[];
}

export interface Line {
  points: Vec3[];
  /** sRGB, as `#rrggbb`. */
  color: string;
  widthM: number;
}

/** Ribbons on the ground that are kept as their middle lines, which is how a view draws them. */
export interface LineMesh extends Content<MeshRole> {
  id: string;
  material: MaterialName;
  lines: Line[];
}

/** Copies of one model. `placementsOf` lists them. */
export interface Instances extends Content<InstanceRole>, Modelled {
  /** They are a room kit's pieces, which cover what is built and cannot be picked. */
  isDressing?: boolean;
  /** The element that they stand for, such as a gate's route. */
  id?: string;
  /** What the only copy, or the gate that they are a part of, is called, whatever the seed. Without it, each is named for its place by `idOf`. */
  name?: string;
  /** What is written on it. */
  label?: string;
  /** `INSTANCE_STRIDE` floats each: x, y, z, turn about Y in radians, scale, and a linear red, green and blue tint. */
  placements: Float32Array;
}

/** One copy of a model. */
export interface Placement extends Vector {
  turn: number;
  scale: number;
  tint: Rgb;
}

export const INSTANCE_STRIDE = 8;

export interface Contents {
  meshes: SceneMesh[];
  instances: Instances[];
  kits?: KitMesh[];
  ribbons?: LineMesh[];
}

/** A shape that was made to a size, and where it stands. */
export interface Made extends Placement {
  name: string;
  model: MadeName;
  size: BoxSize;
  look?: BuildingLook;
}

/** A route's gate or door as it is generated: the middle of its foot, on the threshold. */
export interface GateSite extends Vector {
  element: string;
  route: string;
  model: RowName;
  turn: number;
  size: BoxSize;
  /** How many of its leaves lie beyond each post. */
  wings: number;
  storey?: number;
}

/** A chunk, a house or a room. Two parts with one key are the same, so caches and views keep what they have of it. */
export interface ScenePart extends Contents {
  id: string;
  key: string;
  /** Without one, it is out of doors. */
  storey?: number;
  /** The element of the graph that all of it is, if there is one. */
  element?: string;
  /** What its `building` mesh is, if that can be picked. */
  made?: Made;
  /** Of a gate that the designer has changed. */
  gateSite?: GateSite;
  /** Up is away from the origin, and not along Y. */
  isOnGlobe?: boolean;
}

/** What every surface and space ends in. The view, the walk, the check and the exports all read this. */
export interface Scene {
  parts: readonly ScenePart[];
  markers: readonly Marker[];
  /** On a flat level: where the player is meant to be, and to walk. */
  floors?: readonly Floor[];
  walks?: readonly Walk[];
  /** If anything is built on storeys. */
  storeys?: Storeys;
}

const unbakedOf = remembered(({ kits = [], ribbons = [], isOnGlobe }: ScenePart) => [
  ...kits.map(({ id, role, pieces }) => ({
    role,
    baked: lazy(() => meshOf(id, role, bakedCopies(pieces, isOnGlobe))),
  })),
  ...ribbons.map((each) => ({ role: each.role, baked: () => meshOf(each.id, each.role, ribbonsOf(each, isOnGlobe)) })),
]);

/** A list of one, or of none where there are no triangles. */
export const meshOf = (id: string, role: MeshRole, triangles: PackedTriangles | undefined): SceneMesh[] =>
  triangles ? [{ id, role, ...triangles }] : [];

/** All of a part's triangles that are wanted, but for those of its instances. */
export const meshesOf = (part: ScenePart, isWanted: (mesh: Content<MeshRole>) => boolean = () => true): SceneMesh[] => [
  ...part.meshes.filter(isWanted),
  ...unbakedOf(part)
    .filter(isWanted)
    .flatMap(({ baked }) => baked()),
];

export const solidsOf = (parts: readonly ScenePart[]): SceneMesh[] => parts.flatMap((part) => meshesOf(part, isSolid));

/** What the player takes for a wall or a floor. */
export const looksSolid = (mesh: Content<Role>): boolean => isSolid(mesh) || mesh.role === 'falseWall';

/** Whether it is the inside of a chamber or a tunnel. */
export const isCave = ({ element, meshes }: ScenePart): boolean =>
  element !== undefined && meshes.some(({ materials }) => materials.includes('rock'));

export const isOpenSea = ({ role, materials }: SceneMesh): boolean => role === 'horizon' && materials[0] === 'sea';
export const isFarLand = (mesh: SceneMesh): boolean => mesh.role === 'horizon' && !isOpenSea(mesh);
export const farLandIn = (parts: readonly ScenePart[]): SceneMesh[] =>
  parts.flatMap(({ meshes }) => meshes.filter(isFarLand));
