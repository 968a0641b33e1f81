import { Box3 } from 'three';
import { fingerprint, remembered } from '../../../shared/cache';
import {
  boxAround,
  boxOf,
  cornersOf,
  grown,
  inBox,
  linearOf,
  SpatialIndex,
  type Box,
  type Point,
  type Rgb,
} from '../../../shared/geometry';
import { grouped } from '../../../shared/graph';
import {
  boxOfPositions,
  carvedMesh,
  floorHeightOf,
  INSTANCE_STRIDE,
  isCave,
  looksSolid,
  meshOf,
  placementsOf,
  shownModelOf,
  sliceOf,
  solidBehind,
  storeysIn,
  takesUp,
  TriangleList,
  UNTINTED,
  UP,
  type Instances,
  type Model,
  type SceneMesh,
  type ScenePart,
  type StoreyBlock,
  type Vector,
  type Volume,
} from '../../../shared/scene';
import type { Work } from '../work';
import { cutDressing } from './cutDressing';
import { isOpened, type Section } from './section';

/** Takes the tops off walls, and the near walls down to the knee, and closes each cut so that the wall looks solid. */

/** Over a floor. The top is just under the ceilings. */
const CUT_M = { knee: 0.93, cave: 1.5, underNextFloor: 0.47 };
/** From the middle of a wall to just beyond whatever is fixed to its face. */
const WALL_M = 0.31;
/** Whatever stands this near before a floor would hide it, and is lowered too. */
const FOREGROUND_M = 2.4;
const CAP_DEPTH_M = { wall: 0.39, rock: 0.8 };
/** The houses along a street are cut in a paler colour, or they would look like its asphalt. */
const LOT_COLOR = linearOf('#a39c92');
const PIT_COLOR = linearOf('#5a4d44');
const EVERYWHERE: Box = { minX: -1e7, minY: -1e7, maxX: 1e7, maxY: 1e7 };

const over = ({ minX, minY, maxX, maxY }: Box, heightM: number): Volume => [
  [minX, maxX],
  [heightM, 1e7],
  [minY, maxY],
];

const holds = (volume: Volume, { x, y, z }: Vector): boolean =>
  [x, y, z].every((value, axis) => value > volume[axis][0] && value < volume[axis][1]);

/** The walls on the camera's two sides of a block, and what stands before them. */
function nearWallsOf({ box, isRounded }: StoreyBlock, near: Point, beforeM: number): Box[] {
  const [x, toX] = near.x > 0 ? [box.minX, box.maxX] : [box.maxX, box.minX];
  const [y, toY] = near.y > 0 ? [box.minY, box.maxY] : [box.maxY, box.minY];
  const from = (inX: number, inY: number): Box =>
    boxOf([
      { x: toX - near.x * inX, y: toY - near.y * inY },
      { x: toX + near.x * beforeM, y: toY + near.y * beforeM },
    ]);
  const [widthM, depthM] = [Math.abs(toX - x), Math.abs(toY - y)];
  const cornerM = 0.35 * Math.min(widthM, depthM);
  return [from(WALL_M, depthM - WALL_M), from(widthM - WALL_M, WALL_M), ...(isRounded ? [from(cornerM, cornerM)] : [])];
}

const wallsAround = (box: Box): Box[] =>
  [
    { ...box, maxX: box.minX },
    { ...box, minX: box.maxX },
    { ...box, maxY: box.minY },
    { ...box, minY: box.maxY },
  ].map((line) => grown(line, WALL_M));

const boxOfMesh = remembered(({ positions }: SceneMesh) => boxOfPositions(positions));
const boxOfPart = ({ meshes }: ScenePart): Box => boxAround(meshes.map(boxOfMesh));

/** All that is done to one part. */
interface Cut {
  volumes: Volume[];
  /** The heights at which it is closed. */
  capsM: number[];
  /** A slope in rock keeps only the faces that look this way. */
  seenFrom?: Point;
  keepsOverhead?: boolean;
}

function lifted(part: ScenePart, byM: number): ScenePart {
  if (byM === 0) return part;
  const raised = (values: Float32Array, stride: number): Float32Array =>
    values.map((value, at) => (at % stride === 1 ? value + byM : value));
  return {
    ...part,
    meshes: part.meshes.map((mesh) => ({ ...mesh, positions: raised(mesh.positions, 3) })),
    instances: part.instances.map((each) => ({ ...each, placements: raised(each.placements, INSTANCE_STRIDE) })),
  };
}

function capOf(id: string, outlines: readonly Point[][], heightM: number, color?: Rgb): SceneMesh[] {
  const list = new TriangleList(color ? 'masonry' : 'cut');
  for (const outline of outlines) {
    const corners = outline.map(({ x, y }) => list.addVertex({ x, y: heightM, z: y }, UP, color ?? UNTINTED));
    for (let at = 2; at < corners.length; at++) list.addTriangle(corners[0], corners[at - 1], corners[at]);
  }
  return meshOf(`${id}_cut`, 'decoration', list.finishPacked()).map((mesh) => ({ ...mesh, isCut: true }));
}

const carved = (meshes: readonly SceneMesh[], volumes: readonly Volume[]): SceneMesh[] =>
  meshes.map((mesh) => carvedMesh(mesh, volumes)).filter(({ indices }) => indices.length > 0);

function facing(mesh: SceneMesh, near: Point): SceneMesh {
  const { indices, normals } = mesh;
  const isSeen = (vertex: number): boolean =>
    near.x * normals[3 * vertex] + 1.5 * normals[3 * vertex + 1] + near.y * normals[3 * vertex + 2] > 0;
  return { ...mesh, indices: indices.filter((_, at) => isSeen(indices[at - (at % 3)])) };
}

const undersideOf = remembered(({ positions }: Model) => new Box3().setFromArray(positions).min.y);

/** Furniture and doors stay whole. What hangs on a wall or grows on the land goes with it. */
function leftOf(instances: Instances, volumes: readonly Volume[]): Instances {
  const undersideM = undersideOf(shownModelOf(instances));
  const { placements } = instances;
  const stays = placementsOf(instances).map(
    ({ x, y, z, scale }) => !volumes.some((volume) => holds(volume, { x, y: y + scale * undersideM, z })),
  );
  return { ...instances, placements: placements.filter((_, at) => stays[Math.floor(at / INSTANCE_STRIDE)]) };
}

/** The land is a sheet, so a pit in it needs sides. They hang from the edges that the pit has left. */
function sidesOfPits({ id, positions, indices }: SceneMesh, pits: readonly Volume[]): SceneMesh[] {
  const list = new TriangleList('cut');
  const isOnRim = ([xs, , zs]: Volume, ends: readonly Vector[]): boolean =>
    ends.every(({ x, z }) => x > xs[0] - 1e-3 && x < xs[1] + 1e-3 && z > zs[0] - 1e-3 && z < zs[1] + 1e-3);
  const cornerAt = (corner: number): Vector => {
    const at = 3 * indices[corner];
    return { x: positions[at], y: positions[at + 1], z: positions[at + 2] };
  };
  for (let corner = 0; corner < indices.length; corner++) {
    const ends = [cornerAt(corner), cornerAt(corner % 3 === 2 ? corner - 2 : corner + 1)];
    const pit = pits.find((each) => isOnRim(each, ends) && ends.every(({ y }) => y > each[1][0] + 1e-3));
    if (!pit) continue;
    const [from, to] = ends.map((end) => ({ color: PIT_COLOR, ...end }));
    list.addQuad(to, from, { ...from, y: pit[1][0] - CUT_M.knee }, { ...to, y: pit[1][0] - CUT_M.knee });
  }
  return meshOf(`${id}_pits`, 'decoration', list.finishPacked());
}

function cutPart(part: ScenePart, { volumes, capsM, seenFrom, keepsOverhead }: Cut): ScenePart {
  const meshes = part.meshes.filter(({ isOverhead }) => keepsOverhead || !isOverhead);
  const walls = meshes.filter(looksSolid);
  const depthM = CAP_DEPTH_M[keepsOverhead ? 'rock' : 'wall'];
  const caps = capsM.flatMap((heightM) =>
    capOf(
      part.id,
      solidBehind(
        walls.flatMap((mesh) => sliceOf(mesh, heightM - 0.005)),
        depthM,
      ),
      heightM - 0.005,
    ),
  );
  const left = carved([...meshes.map((mesh) => (seenFrom ? facing(mesh, seenFrom) : mesh)), ...caps], volumes);
  const land = part.storey === undefined ? left.filter(({ role }) => role === 'land') : [];
  return {
    ...part,
    meshes: [...left, ...land.flatMap((mesh) => sidesOfPits(mesh, volumes))],
    instances: part.instances.flatMap((each) => (each.isDressing ? cutDressing(each, volumes) : leftOf(each, volumes))),
  };
}

/** One storey of a section. */
class CutStorey {
  private readonly floorM: number;
  private readonly topM: number;
  private readonly blocks: SpatialIndex<StoreyBlock>;

  constructor(
    private readonly section: Section,
    private readonly storey: number,
  ) {
    const { storeys } = section;
    this.floorM = floorHeightOf(storeys, storey);
    this.topM = this.floorM + storeys.storeyM - CUT_M.underNextFloor;
    this.blocks = new SpatialIndex(
      storeys.blocks.filter((block) => takesUp(block, storey)),
      ({ box }) => box,
    );
  }

  cutOf(part: ScenePart): Cut {
    const [{ floorM, topM }, { near }, extent] = [this, this.section, boxOfPart(part)];
    // A piece that was placed by hand stays whole, as furniture does.
    if (part.meshes.length === 0 || part.made) return { volumes: [], capsM: [] };
    const [own, climb] = [this.blocksOf(part), this.climbOf(part)];
    if (isCave(part)) {
      if (climb) return { volumes: [], capsM: [], seenFrom: near };
      const heightM = floorM + (own.some(({ floor }) => floor === this.storey) ? CUT_M.cave : -1);
      return { volumes: [over(EVERYWHERE, heightM)], capsM: [heightM], keepsOverhead: true };
    }
    // Stairs go on up to the next floor.
    const tops = (climb ? wallsAround(climb.box) : [EVERYWHERE]).map((box) => over(box, topM));
    return {
      volumes: [...tops, ...this.shellsIn(part), ...this.loweredWithin(extent, climb ? WALL_M : FOREGROUND_M)],
      capsM: [floorM + CUT_M.knee, topM],
    };
  }

  /** Under the storey that is opened, only a slope that leads up to it is. */
  cutBelow(part: ScenePart, opened: number): Cut | undefined {
    if (isCave(part) && this.climbOf(part)?.high === opened) return this.cutOf(part);
    const volumes = this.section.showsOutdoors ? [] : this.shellsIn(part);
    return volumes.length > 0 ? { volumes, capsM: [], keepsOverhead: true } : undefined;
  }

  /** Mass has no inside of its own, and would look hollow. */
  filling(): { part: ScenePart; cut: Cut }[] {
    const { storey, floorM, topM } = this;
    const masses = this.blocks.items.filter((block) => block.kind === 'mass' && !this.isInTheWay(block));
    return [...grouped(masses.map((block) => [block.element, block] as const))].map(([element, own]) => {
      const [boxes, color] = [own.map(({ box }) => box), own[0].space === 'streets' ? LOT_COLOR : undefined];
      const meshes = [floorM + CUT_M.knee, topM].flatMap((heightM) =>
        capOf(
          element,
          boxes.map((box) => cornersOf(box).reverse()),
          heightM - 0.03,
          color,
        ),
      );
      return {
        part: { id: element, key: fingerprint(element, own, topM), storey, element, meshes, instances: [] },
        cut: { volumes: this.loweredWithin(boxAround(boxes), FOREGROUND_M), capsM: [] },
      };
    });
  }

  /** What the land must give up for this storey's floors to be seen. */
  pitsWithin(extent: Box): Volume[] {
    return this.blocks
      .within(extent)
      .filter(({ kind, space }) => kind !== 'mass' && (this.storey < 0 || space === 'caves'))
      .map(({ box }) => over(box, this.floorM + CUT_M.knee));
  }

  private blocksOf(part: ScenePart): StoreyBlock[] {
    return this.blocks.within(boxOfPart(part)).filter(({ element }) => element === part.element);
  }

  /** The one that holds all of a part. */
  private climbOf(part: ScenePart): StoreyBlock | undefined {
    const corners = cornersOf(boxOfPart(part));
    return this.blocksOf(part).find(
      ({ kind, box }) => kind === 'climb' && corners.every(({ x, y }) => inBox(grown(box, 1), x, y)),
    );
  }

  /** Where every storey is opened, the houses along a street keep only their lowest. */
  private isInTheWay({ kind, space, floor }: StoreyBlock): boolean {
    return kind === 'mass' && space === 'streets' && floor < this.storey && this.section.storey === undefined;
  }

  /** The outsides that are left out: of such houses, and of caves, which are boxes of rock. */
  private shellsIn(part: ScenePart): Volume[] {
    const near = part.element === undefined && part.meshes.length > 0 ? this.blocks.within(boxOfPart(part)) : [];
    return near
      .filter((block) => block.space === 'caves' || this.isInTheWay(block))
      .map(({ box }) => over(grown(box, WALL_M), -1e7));
  }

  private loweredWithin(extent: Box, beforeM: number): Volume[] {
    const { storey, floorM, section } = this;
    return this.blocks.within(grown(extent, beforeM + WALL_M)).flatMap((block) => {
      if (block.kind === 'mass') return [];
      // High in a hall, a near wall has nothing left to stand on.
      const isAloft = block.kind !== 'climb' && block.floor < storey;
      return nearWallsOf(block, section.near, isAloft ? WALL_M : beforeM).map((box) =>
        over(box, floorM + (isAloft ? -1 : CUT_M.knee)),
      );
    });
  }
}

/** Cuts scenes, and keeps what the next cut may share with the last. */
export class CutAway {
  private made = new Map<string, ScenePart>();

  *partsOf(parts: readonly ScenePart[], section: Section): Work<ScenePart[]> {
    const { storeys, storey: topmost = Infinity, gapM, showsOutdoors } = section;
    const all = storeysIn({ low: storeys.low, high: Math.max(...storeys.blocks.map(({ high }) => high)) });
    const levels = new Map(all.map((storey) => [storey, new CutStorey(section, storey)]));
    const opened = new Map([...levels].filter(([storey]) => isOpened(section, storey)));
    const [shown, made] = [[] as ScenePart[], new Map<string, ScenePart>()];
    const show = (part: ScenePart, cut: Cut | undefined): void => {
      if (!cut) return void shown.push(part);
      const key = fingerprint(part.key, cut, gapM);
      const done = this.made.get(key) ?? { ...lifted(cutPart(part, cut), (part.storey ?? 0) * gapM), key };
      made.set(key, done);
      shown.push(done);
    };
    for (const part of parts) {
      if (part.storey !== undefined) {
        if (part.storey <= topmost)
          yield show(part, opened.get(part.storey)?.cutOf(part) ?? levels.get(part.storey)?.cutBelow(part, topmost));
      } else if (showsOutdoors) {
        const volumes =
          part.meshes.length > 0 ? [...opened.values()].flatMap((each) => each.pitsWithin(boxOfPart(part))) : [];
        yield show(part, volumes.length > 0 ? { volumes, capsM: [] } : undefined);
      }
    }
    for (const storey of opened.values()) for (const { part, cut } of storey.filling()) yield show(part, cut);
    this.made = made;
    return shown;
  }
}
