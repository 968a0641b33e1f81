import { pointsAttribute } from '../../drawing/markup';
import {
  between,
  boxAround,
  boxOf,
  centreOf,
  clipPolygon,
  cornersOf,
  direction,
  distance,
  grown,
  heading,
  inBox,
  middleOf,
  moved,
  movedAside,
  perpendicular,
  squaredDistanceToBox,
  type Box,
  type Point,
  type Segment,
} from '../../geometry/plane';
import { SpatialIndex } from '../../geometry/spatialIndex';
import { Graph } from '../../graph/graph';
import { grouped } from '../../graph/grouped';
import { leastBy } from '../../graph/lists';
import { onMap } from '../../play/body';
import { placementsOf } from '../../scene/instances';
import { markersOf } from '../../scene/markers';
import { facingOf, sliceOf, solidBehind } from '../../scene/meshes/slice';
import { areaVector, normalised, vectorFrom, type Vector } from '../../scene/meshes/triangles';
import { solidModelOf } from '../../scene/models/catalogue';
import { isCave, isSolid, type Scene, type SceneMesh, type ScenePart } from '../../scene/scene';
import { floorHeightOf, storeyOfHeight, takesUp, type StoreyBlock, type Storeys } from '../../scene/storeys';
import { buildingsOf, type Building } from './buildings';

/** From the lowest layer to the highest. */
export const PLAN_INKS = {
  block: '#d9d4c8',
  ghost: '#e3dfd3',
  yard: '#e6ead6',
  corridor: '#efe7d4',
  room: '#fffdf6',
  stairs: '#dbe7ee',
  furniture: '#d3c8b1',
  tread: '#7d93a1',
  door: '#a9793f',
  lock: '#c8372d',
  falseWall: '#a98fd1',
  wall: '#33363d',
};

export type PlanInk = keyof typeof PLAN_INKS;

/** One storey of a building from above, as convex shapes in metres. */
export interface StoreyPlan {
  building: Building;
  storey: number;
  /** It is the same for every storey of the building. */
  box: Box;
  /** What can be entered. */
  blocks: readonly StoreyBlock[];
  shapes: Map<PlanInk, Point[][]>;
}

/** Low enough to pass under a window, which would otherwise look like a door. */
const SLICE_M = 0.6;
const THICK_M = { wall: 0.4, rock: 0.6, door: 0.16, lock: 0.34, tread: 0.07 };
/** No step is higher. */
const RISER_M = 0.45;
/** The faces of a column are narrower, and those across a corner wider. */
const LEAST_CHAMFER_M = 0.55;
const MARGIN_M = 1;
const FLOOR_INKS: readonly PlanInk[] = ['yard', 'corridor', 'room', 'stairs'];

type Shape = readonly [PlanInk, Point[]];

const inked = (ink: PlanInk, outlines: readonly Point[][]): Shape[] => outlines.map((outline) => [ink, outline]);

const barOn = ([from, to]: Segment, widthM: number): Point[] =>
  [from, to, to, from].map((end, at) => movedAside(end, from, to, ((at < 2 ? 1 : -1) * widthM) / 2));

const clippedTo = (box: Box, outline: Point[]): Point[] =>
  cornersOf(box).reduce(
    (left, corner, at, all) => clipPolygon(left, corner, facingOf([corner, all[(at + 1) % 4]])),
    outline,
  );

function trianglesOf({ positions, indices }: SceneMesh): Vector[][] {
  const cornerOf = (vertex: number): Vector => vectorFrom([...positions.subarray(3 * vertex, 3 * vertex + 3)]);
  return Array.from({ length: indices.length / 3 }, (_, at) => [...indices.subarray(3 * at, 3 * at + 3)].map(cornerOf));
}

const upnessOf = ([a, b, c]: Vector[]): number => normalised(areaVector(a, b, c)).y;
const riseOf = (corners: Vector[]): number =>
  Math.max(...corners.map(({ y }) => y)) - Math.min(...corners.map(({ y }) => y));
const isUpright = (corners: Vector[]): boolean => Math.abs(upnessOf(corners)) < 0.01;
const isRiser = (corners: Vector[]): boolean => isUpright(corners) && riseOf(corners) < RISER_M;
function wallsOf(mesh: SceneMesh): SceneMesh {
  const isKept = trianglesOf(mesh).map((corners) => isUpright(corners) && !isRiser(corners));
  return { ...mesh, indices: mesh.indices.filter((_, at) => isKept[Math.floor(at / 3)]) };
}

/** A wall across the corner of a room has all of that corner behind it. */
function cornersBehind(slice: readonly Segment[], { box }: StoreyBlock): Point[][] {
  const depthM = Math.min(box.maxX - box.minX, box.maxY - box.minY) / 2;
  const chamfers = slice.filter(
    (wall) =>
      Math.abs(facingOf(wall).x * facingOf(wall).y) > 0.05 &&
      distance(...wall) > LEAST_CHAMFER_M &&
      wall.every(({ x, y }) => inBox(box, x, y)),
  );
  // The bands behind a curve part as they go. These fill the gaps, and cover the short ends of its faces.
  const wedges = chamfers.map(([from, to]) => [
    moved(from, direction(to, from), LEAST_CHAMFER_M),
    moved(to, direction(from, to), LEAST_CHAMFER_M),
    leastBy(cornersOf(box), (corner) => distance(corner, between(from, to, 0.5))) ?? to,
  ]);
  return [...solidBehind(chamfers, depthM), ...wedges].map((band) => clippedTo(grown(box, THICK_M.wall / 2), band));
}

function footprintsOf({ instances }: ScenePart): Point[][] {
  return instances.filter(isSolid).flatMap((copies) => {
    const { positions, indices, hardEnd } = solidModelOf(copies);
    const hard = [...indices.subarray(0, hardEnd)].map((vertex) => ({
      x: positions[3 * vertex],
      y: positions[3 * vertex + 2],
    }));
    const corners = cornersOf(boxOf(hard));
    return placementsOf(copies).map(({ x, z, turn, scale }) =>
      corners.map((corner) =>
        moved(moved({ x, y: z }, heading(-turn), scale * corner.x), perpendicular(heading(-turn)), scale * corner.y),
      ),
    );
  });
}

/** How far a point is from the nearest of them. */
export const gapToFloors = (blocks: readonly StoreyBlock[], { x, y }: Point): number =>
  Math.sqrt(blocks.reduce((least, { box }) => Math.min(least, squaredDistanceToBox(box, x, y)), Infinity));

function inkOf({ kind, isRoofed }: StoreyBlock): PlanInk {
  if (kind === 'climb') return 'stairs';
  if (kind === 'mass') return 'block';
  return !isRoofed ? 'yard' : kind === 'room' ? 'room' : 'corridor';
}

/** The floors of a building's other storeys, and of the streets that it stands in, show faintly behind each plan. */
function withGhosts(plan: StoreyPlan, all: readonly StoreyPlan[]): StoreyPlan {
  const ghosts = all
    .filter(({ building, storey }) => storey !== plan.storey && (building === plan.building || building.isTown))
    .flatMap(({ shapes }) => FLOOR_INKS.flatMap((ink) => shapes.get(ink) ?? []))
    .map((outline) => clippedTo(plan.box, outline))
    .filter((outline) => outline.length > 2);
  return ghosts.length > 0 ? { ...plan, shapes: new Map([...plan.shapes, ['ghost', ghosts]]) } : plan;
}

/** Draws what is built, but for the elements that `isHidden` names. Unless it shows secrets, a false wall is a wall. */
export class Surveyor {
  private readonly parts: ScenePart[];

  constructor(
    private readonly scene: Scene,
    private readonly storeys: Storeys,
    private readonly isHidden: (element: string) => boolean,
    private readonly showsSecrets: boolean,
  ) {
    this.parts = scene.parts.filter(({ element }) => element !== undefined && !isHidden(element));
  }

  /** A building at a time, from its lowest storey up. */
  plans(graph: Graph): StoreyPlan[] {
    const entered = this.storeys.blocks.filter(({ kind, element }) => kind !== 'mass' && !this.isHidden(element));
    const buildings = buildingsOf(this.storeys, entered, graph);
    const floors = buildings.flatMap((building) =>
      [...building.floors].map(([storey, blocks]) => ({ building, storey, blocks })),
    );
    const lots = grouped(
      this.storeys.blocks
        .filter(({ kind, space, low, floor }) => kind === 'mass' && space === 'streets' && low === floor)
        .map((lot) => {
          const streets = floors.filter(({ building, storey }) => building.isTown && storey === lot.floor);
          return [leastBy(streets, ({ blocks }) => gapToFloors(blocks, middleOf(lot.box))), lot] as const;
        }),
    );
    const clusterOf = (floor: (typeof floors)[number]): StoreyBlock[] => [...floor.blocks, ...(lots.get(floor) ?? [])];
    const plans = floors.map((floor): StoreyPlan => {
      const whole = floors.filter(({ building }) => building === floor.building).flatMap(clusterOf);
      const box = grown(boxAround(whole.map((block) => block.box)), MARGIN_M);
      return { box, shapes: this.shapesOn(clusterOf(floor), floor.storey), ...floor };
    });
    return plans.map((plan) => withGhosts(plan, plans));
  }

  private shapesOn(cluster: readonly StoreyBlock[], storey: number): StoreyPlan['shapes'] {
    const box = grown(boxAround(cluster.map((block) => block.box)), MARGIN_M);
    const blocks = cluster.filter(({ kind }) => kind !== 'mass');
    const shapes = [
      ...cluster.flatMap((block) => this.floorOf(block)),
      ...this.parts.flatMap((part) => this.shapesOf(part, storey, blocks)),
      ...this.doorsOn(storey).filter(([, bar]) => gapToFloors(blocks, centreOf(bar)) < MARGIN_M),
      ...inked('wall', this.wallsAgainst(blocks, storey)),
    ].filter(([, outline]) => outline.length > 2 && outline.every(({ x, y }) => inBox(box, x, y)));
    return grouped(shapes);
  }

  /** A cave's floor has the shape of its rock, and not of its block. */
  private floorOf(block: StoreyBlock): Shape[] {
    return block.space === 'caves' ? [] : [[inkOf(block), cornersOf(block.box)]];
  }

  private shapesOf(part: ScenePart, storey: number, blocks: readonly StoreyBlock[]): Shape[] {
    const own = blocks.filter(({ element }) => element === part.element);
    const climbs = own.filter(({ kind }) => kind === 'climb');
    const isUnder = part.storey === storey - 1 && climbs.some(({ high, low }) => high === storey && low < storey);
    if (own.length === 0 || (part.storey !== storey && !isUnder)) return [];
    const solids = part.meshes.filter(isSolid);
    const heightM = floorHeightOf(this.storeys, storey) + SLICE_M;
    const isInClimb = (corners: Vector[]): boolean =>
      climbs.some(({ box }) => corners.every(({ x, z }) => inBox(grown(box, 0.6), x, z)));
    const falseWalls = part.meshes.filter(({ role }) => role === 'falseWall').flatMap((mesh) => sliceOf(mesh, heightM));
    const standing = [
      ...inked(this.showsSecrets ? 'falseWall' : 'wall', solidBehind(falseWalls, THICK_M.wall - 0.02)),
      ...(isUnder ? [] : inked('furniture', footprintsOf(part))),
    ];
    if (isCave(part)) {
      const floor = solids.flatMap(trianglesOf).filter((corners) => upnessOf(corners) > 0.3);
      const isSlope = floor.length > 0 && floor.every(isInClimb);
      if (isUnder && !isSlope) return [];
      const ink = isSlope ? 'stairs' : own.some(({ kind }) => kind === 'room') ? 'room' : 'corridor';
      const outlines = floor.map((corners) => corners.map(onMap));
      // A slope leaves any one height, so its rock is drawn where its floor ends.
      const rock = isSlope
        ? rimOf(outlines, climbs).map((side) => barOn(side, THICK_M.wall))
        : solidBehind(
            solids.flatMap((mesh) => sliceOf(mesh, heightM)),
            THICK_M.rock,
          );
      return [...inked(ink, outlines), ...inked('wall', rock), ...standing];
    }
    const risers =
      climbs.length > 0 ? solids.flatMap(trianglesOf).filter((each) => isRiser(each) && isInClimb(each)) : [];
    const slice = solids.flatMap((mesh) => sliceOf(climbs.length > 0 ? wallsOf(mesh) : mesh, heightM));
    const corners = own.filter(({ isRounded }) => isRounded).flatMap((block) => cornersBehind(slice, block));
    return [
      ...inked(
        'tread',
        risers.map((each) => barOn(widestSideOf(each), THICK_M.tread)),
      ),
      ...inked('wall', [...solidBehind(slice, THICK_M.wall), ...corners]),
      ...standing,
    ];
  }

  private doorsOn(storey: number): Shape[] {
    const hasLeaf = (route: string): boolean =>
      this.parts.some(
        (part) => part.storey === storey && part.instances.some(({ role, id }) => role === 'gate' && id === route),
      );
    return markersOf(this.scene, 'threshold').flatMap(({ route, a, b, requires, requiresBack }): Shape[] => {
      if (storeyOfHeight(this.storeys, a[1]) !== storey || !hasLeaf(route)) return [];
      const ink = requires || requiresBack ? 'lock' : 'door';
      return [[ink, barOn([onMap(vectorFrom(a)), onMap(vectorFrom(b))], THICK_M[ink])]];
    });
  }

  /** A yard has the next building for its wall, and a door to somewhere hidden would give it away. */
  private wallsAgainst(blocks: readonly StoreyBlock[], storey: number): Point[][] {
    const closed = this.storeys.blocks.filter(
      (block) => takesUp(block, storey) && (block.kind === 'mass' || this.isHidden(block.element)),
    );
    const index = new SpatialIndex(closed, ({ box }) => box);
    const halfM = THICK_M.wall / 2;
    return blocks
      .filter(({ space }) => space !== 'caves')
      .flatMap(({ box, isRoofed }) =>
        index
          .within(grown(box, halfM))
          .filter(({ kind }) => kind !== 'mass' || !isRoofed)
          .map((other) => clippedTo(grown(box, halfM), cornersOf(grown(other.box, halfM)))),
      );
  }
}

/** The sides of a floor that only one of its triangles has, but for those where it goes on into the next block. */
function rimOf(outlines: readonly Point[][], blocks: readonly StoreyBlock[]): Segment[] {
  const sides = outlines.flatMap((corners) =>
    corners.map((corner, at): Segment => [corner, corners[(at + 1) % corners.length]]),
  );
  const names = new Set(sides.map((side) => pointsAttribute(side)));
  const isWithin = ({ x, y }: Point): boolean => blocks.some(({ box }) => inBox(grown(box, -0.1), x, y));
  return sides.filter(([from, to]) => !names.has(pointsAttribute([to, from])) && isWithin(between(from, to, 0.5)));
}

function widestSideOf(corners: readonly Vector[]): Segment {
  const sides = corners.map((corner, at): Segment => [onMap(corner), onMap(corners[(at + 1) % corners.length])]);
  return sides.reduce((widest, side) => (distance(...side) > distance(...widest) ? side : widest));
}
