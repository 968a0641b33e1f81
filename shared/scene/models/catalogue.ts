import { mix } from '../../geometry/hash';
import type { Vec3 } from '../../geometry/vec3';
import type { Triangles } from '../meshes/triangles';
import { banner, campfire, chest, crate, figure, hut, key, lantern, signpost, tent, well } from './camp';
import { CASTLE_SHAPES } from './indoors/castle';
import { CAVERN_SHAPES } from './indoors/cavern';
import { CITY_SHAPES } from './indoors/city';
import { doorLeaf, sconce, stripLight, wallLantern } from './indoors/fittings';
import { brazier, pillar, shrine, standingStone, statue, temple, tower, wall } from './monuments';
import { boulder, crag, crystal, pebbles } from './rocks';
import { cave, gateLeaf, gatePost, ladder, lift, teleporter, zipline } from './routeFurniture';
import { RUIN_SHAPES } from './ruins';
import type { Shape, ShapeCorner } from './shape';
import { TOKEN_SHAPES } from './tokens';
import { birch, cactus, deadTree, FAR_TREES, fir, oak, palm, pine, willow } from './trees';
import { bush, flowers, grass, mushroom, reeds } from './undergrowth';
import { FARM_SHAPES } from './village/farm';

/** In metres, with its foot on the origin and its front toward +Z. */
export type Model = Triangles & {
  /** For each vertex, from 0 to 1: how far an instance's tint multiplies its colour. */
  tinted: Float32Array;
  /** The indices before this one are of solid triangles, and the rest of soft ones. */
  hardEnd: number;
};

/** An imported model, as it stands in one use. */
export interface ArtModel extends Model {
  assetKey: string;
  /** Its id in the project. */
  name: string;
  /** It is not seen, and is solid in place of the model's own triangles. */
  hull?: Model;
}

/** A built-in model, or the imported one that is shown for it. */
export interface Modelled {
  model: ModelName;
  art?: ArtModel;
}

export const SHAPES = {
  ...{ oak, birch, pine, fir, palm, cactus, willow, deadTree, bush, grass, flowers, reeds, mushroom },
  ...{ boulder, pebbles, crag, crystal },
  ...{ tent, campfire, hut, well, signpost, banner, chest, key, crate, lantern, figure },
  ...{ pillar, wall, standingStone, shrine, temple, tower, statue, brazier },
  ...{ gatePost, gateLeaf, ladder, lift, zipline, teleporter, cave },
  ...{ sconce, wallLantern, stripLight, doorLeaf },
  ...CASTLE_SHAPES,
  ...RUIN_SHAPES,
  ...CITY_SHAPES,
  ...CAVERN_SHAPES,
  ...FARM_SHAPES,
  ...FAR_TREES,
  ...TOKEN_SHAPES,
};

export type ModelName = keyof typeof SHAPES;

export const isModelName = (name: string): name is ModelName => Object.hasOwn(SHAPES, name);

/** Points that differ by less than a millimetre have one hash. */
const mixPoint = (hash: number, point: Vec3): number =>
  mix(mix(mix(hash, Math.round(1000 * point[0])), Math.round(1000 * point[1])), Math.round(1000 * point[2]));

/** A hash of 53 bits, which no two corners of a model share by chance. */
function hashOfCorner({ at, normal, color, tinted, isSoft }: ShapeCorner): number {
  const place = mixPoint(2 * Math.round(1000 * tinted) + Number(isSoft), at);
  return (place >>> 11) * 0x1_0000_0000 + (mixPoint(mixPoint(place, normal), color) >>> 0);
}

function flattened(vertices: readonly ShapeCorner[], field: 'at' | 'normal' | 'color'): Float32Array {
  const values = new Float32Array(3 * vertices.length);
  vertices.forEach((vertex, at) => values.set(vertex[field], 3 * at));
  return values;
}

/** Corners that agree in everything become one vertex. */
export function weld(shape: Shape): Model {
  const vertices: ShapeCorner[] = [];
  const indexByHash = new Map<number, number>();
  const [hard, soft] = [false, true].map((isSoft) => shape.faces.filter((face) => face[0].isSoft === isSoft));
  const faces = hard.concat(soft);
  const indices = new Uint32Array(3 * faces.length).map((_, at) => {
    const corner = faces[Math.floor(at / 3)][at % 3];
    const hash = hashOfCorner(corner);
    const index = indexByHash.get(hash) ?? vertices.push(corner) - 1;
    indexByHash.set(hash, index);
    return index;
  });
  return {
    positions: flattened(vertices, 'at'),
    normals: flattened(vertices, 'normal'),
    colors: flattened(vertices, 'color'),
    tinted: new Float32Array(vertices.map(({ tinted }) => tinted)),
    indices,
    hardEnd: 3 * hard.length,
  };
}

export interface Traits {
  matter: 'plant' | 'stone' | 'built';
  /** All of it is trodden underfoot, picked up, or steps aside. */
  isSoft?: boolean;
  /** It is strewn by the ten thousand. */
  isUndergrowth?: boolean;
  /** It is too low and thin to have a shape in voxels. */
  isFlat?: boolean;
  /** From above, it is a round crown. */
  isTree?: boolean;
  /** How far it keeps from a path or a building, where it was strewn. */
  elbowRoomM: number;
}

const BUILT: Traits = { matter: 'built', elbowRoomM: 1.8 };
const TREE: Traits = { ...BUILT, matter: 'plant', isTree: true };
const STONE: Traits = { ...BUILT, matter: 'stone' };
const SOFT: Traits = { ...BUILT, isSoft: true };
const HERB: Traits = { matter: 'plant', isSoft: true, isUndergrowth: true, elbowRoomM: 0 };
const MAT: Traits = { ...HERB, isFlat: true };

const TRAITS: Partial<Record<ModelName, Traits>> = {
  ...{ oak: TREE, birch: TREE, pine: TREE, fir: TREE, palm: TREE, cactus: TREE, willow: TREE, deadTree: TREE },
  ...{ grass: MAT, flowers: MAT, mushroom: HERB, reeds: { ...HERB, elbowRoomM: 0.3 } },
  bush: { matter: 'plant', isSoft: true, elbowRoomM: 0.8 },
  ...{ boulder: STONE, crag: STONE, cairn: STONE, steppingStone: STONE, pebbles: { ...MAT, matter: 'stone' } },
  ...{ wheat: SOFT, lavender: SOFT, cabbage: SOFT, pumpkin: SOFT, key: SOFT, figure: SOFT, villager: SOFT },
};

export const traitsOf = (name: ModelName): Traits => TRAITS[name] ?? BUILT;

const models: Partial<Record<ModelName, Model>> = {};

/** Every caller shares the arrays, so copy them before changing or transferring them. */
export const modelOf = (name: ModelName): Model =>
  (models[name] ??= weld(traitsOf(name).isSoft ? SHAPES[name]().yielding() : SHAPES[name]()));

/** Whether any of a model is solid. */
export const isHard = (name: ModelName): boolean => !traitsOf(name).isSoft && modelOf(name).hardEnd > 0;

export const shownModelOf = ({ model, art }: Modelled): Model => art ?? modelOf(model);

/** The model whose hard triangles stop the player. */
export const solidModelOf = (modelled: Modelled): Model => modelled.art?.hull ?? shownModelOf(modelled);
