import { stemOfModel } from '../host/artPaths';
import type { PieceRole, RoomKit, SavedModel, Swap } from '../project/records/artSchema';
import { MODELS } from '../project/records/fields';
import { traitsOf, type ModelName } from '../scene/models/catalogue';
import type { Triangles } from '../scene/meshes/triangles';
import { wordsOfName, type Art } from './art';
import { meshesOfModel } from './importedModels';
import { extentOfMesh, joinedMesh } from './meshes';
import { doorFrameOf, gapIn } from './wallPieces';

/** Says which model is which piece of a room kit, by its name and its size. The designer can overrule all of it. */

/** A kit whose walls are of another height was not modelled in metres. */
const WALL_HEIGHT_M = { least: 2.6, most: 8, usual: 4 };
const WEIGHT = { plainest: 6, other: 1 };
const OTHER_NAMES = new Map<string, ModelName[]>([
  ['torch', ['sconce', 'wallLantern']],
  ['box', ['crate']],
  ['keg', ['barrel']],
  ['bookshelf', ['bookcase']],
]);

interface Measured {
  id: string;
  words: string[];
  meshes: Triangles[];
  length: number;
  depth: number;
  height: number;
}

export interface GuessedKit {
  pieces: RoomKit['pieces'];
  /** Its furniture, for the built-in models of the same names. */
  swaps: Swap[];
  /** Metres for each of its units. */
  scale: number;
  /** In metres. A door's are there if the kit has a doorway. */
  wall: { lengthM: number; heightM: number; doorWidthM?: number; doorHeightM?: number };
}

const says = ({ words }: Measured, pattern: RegExp): boolean => words.some((word) => pattern.test(word));
const isNear = (one: number, other: number): boolean => Math.abs(one - other) < 0.15 * other;
const isUpright = ({ length, depth, height }: Measured): boolean => depth < 0.4 * length && height > 0.4 * length;

/** The size that most walls have, and of those the plainest. */
function usualWallIn(all: readonly Measured[]): Measured | undefined {
  const upright = all.filter(isUpright);
  const named = upright.filter((each) => says(each, /^walls?$/));
  const walls = named.length > 0 ? named : upright;
  const scoreOf = ({ length, height, words }: Measured): number =>
    walls.filter((other) => isNear(other.length, length) && isNear(other.height, height)).length - words.length / 100;
  return walls.toSorted((one, other) => scoreOf(other) - scoreOf(one) || other.length - one.length).at(0);
}

function roleAmong(piece: Measured, wall: Measured): PieceRole | undefined {
  const { length, depth, height, meshes } = piece;
  const isTall = isNear(height, wall.height);
  if (says(piece, /^(stair(s|case)?|steps)$/))
    return says(piece, /^(spiral|corner|rail(ing)?)$/) ? undefined : 'stairs';
  if (says(piece, /^(ceiling|roof|gated?|grate|spikes?|trap|broken|banner|rug|carpet|scaffold)$/)) return undefined;
  if (height < 0.15 * depth && isNear(depth, length))
    return says(piece, /^corner$/) || length < 0.24 * wall.length ? undefined : 'floor';
  if (isTall && says(piece, /^corner$/)) return 'corner';
  if (
    height > 0.8 * wall.height &&
    (says(piece, /^(pillar|column)$/) || (length < 0.4 * height && isNear(depth, length) && !says(piece, /^walls?$/)))
  )
    return 'pillar';
  if (!isTall || !isUpright(piece) || !isNear(length, wall.length)) return undefined;
  if (gapIn(doorFrameOf(meshes))) return 'doorway';
  return says(piece, /window/) ? 'window' : says(piece, /^door/) ? undefined : 'wall';
}

function builtInsLike(piece: Measured): ModelName[] {
  const { words } = piece;
  // A torch may say which wall it is for.
  if (says(piece, /^(wall|floor|stairs?|pillar)$/) && words[0] !== 'torch') return [];
  const own = MODELS.filter(
    (model) => traitsOf(model).matter === 'built' && wordsOfName(model).every((word, at) => words[at] === word),
  );
  return own.length > 0 ? own : (OTHER_NAMES.get(words[0]) ?? []);
}

/** There is none if no model could be a wall. */
export function guessRoomKit(models: readonly SavedModel[], art: Art): GuessedKit | undefined {
  const all = models.flatMap((model): Measured[] => {
    const meshes = meshesOfModel(model, art);
    if (meshes.length === 0) return [];
    const [x, height, z] = extentOfMesh(joinedMesh(meshes)).size;
    const words = wordsOfName(model.object ?? stemOfModel(model.file));
    return [{ id: model.id, words, meshes, length: Math.max(x, z), depth: Math.min(x, z), height }];
  });
  // Some makers begin every name alike, as in "SM_Env_Wall".
  while (
    all.length > 2 &&
    all.every(({ words }) => words.length > 1 && words[0] === all[0].words[0] && words[0] !== 'wall')
  )
    for (const piece of all.toReversed()) piece.words = piece.words.slice(1);
  const wall = usualWallIn(all);
  if (!wall) return undefined;

  const roles = all.map((piece) => roleAmong(piece, wall));
  const oddnessOf = (piece: Measured): number =>
    piece.words.length +
    Number(says(piece, /^(dirt|wood(en)?|small)$/)) +
    Number(!isNear(piece.length, wall.length)) / 2;
  const pieces = all.map((piece, at) => {
    const isPlainest = all.every((other, its) => roles[its] !== roles[at] || oddnessOf(other) >= oddnessOf(piece));
    return { model: piece.id, role: roles[at], weight: roles[at] && isPlainest ? WEIGHT.plainest : WEIGHT.other };
  });
  const swaps = all.flatMap((piece, at) =>
    roles[at] ? [] : builtInsLike(piece).map((replace) => ({ replace, with: piece.id, weight: 1, size: 1 })),
  );

  const { least, most, usual } = WALL_HEIGHT_M;
  const scale = wall.height >= least && wall.height <= most ? 1 : Number((usual / wall.height).toPrecision(3));
  const door = all.find((_, at) => roles[at] === 'doorway' && pieces[at].weight === WEIGHT.plainest);
  const frame = door && doorFrameOf(door.meshes);
  const gap = frame && gapIn(frame);
  const ofDoor = frame &&
    gap && { doorWidthM: scale * (gap.to - gap.from), doorHeightM: scale * (gap.top - extentOfMesh(frame).least[1]) };
  return { pieces, swaps, scale, wall: { lengthM: scale * wall.length, heightM: scale * wall.height, ...ofDoor } };
}
