import { atan2, lerp, smoothstep, TAU } from '../geometry/maths';
import { between, centreOf, cornersOf, distance, type Point } from '../geometry/plane';
import { blend, shade, type Rgb } from '../geometry/rgb';
import type { Vec3 } from '../geometry/vec3';
import type { MaterialName } from '../scene/meshes/materials';
import { TriangleList } from '../scene/meshes/triangleList';
import { UP, vectorFrom } from '../scene/meshes/triangles';
import { GOLD, IRON, TIMBER, WATER } from '../scene/models/palette';
import { join, pair, repeat, Shape, trianglesOf, vary } from '../scene/models/shape';
import { box, hoop, limb, slab } from '../scene/models/solids';
import { standingAt } from '../scene/post';
import { meshOf, type MeshRole, type SceneMesh } from '../scene/scene';
import {
  anchorHeightM,
  depthOfObstacleM,
  FREEBOARD_M,
  isChasm,
  lipOfM,
  postOn,
  riseOfObstacleM,
  sideViewOf,
  type Emplacement,
} from './sideView';

/** An obstacle's floor, and what lies in it or hangs over it. It is modelled with X across its way and Z along. */

interface Paint {
  material: MaterialName;
  color: Rgb;
}

export interface ObstacleLook {
  floor: Paint;
  face: Paint;
  /** Masonry has steps, and iron in its chasm. All else is rock. */
  isMasonry: boolean;
  /** What its floor turns to, away from its middle. */
  verge?: Rgb;
  /** From its middle to the face of each wall, at the least. */
  wallM: number;
  /** Of its item, which marks it. */
  color: Rgb;
}

/** It lies this far over the floor that it meets. */
const LIFT_M = 0.04;
/** Its floor runs so far into the walls. */
export const INTO_WALL_M = 0.7;
/** Floors are cut about this often, since the check takes a triangle at a time. */
const CUT_M = { floor: 1.3, face: 0.6 };
/** Rock is only ever set back from the line of its face, so that nothing juts into a jump. */
const ROUGH_M = 0.2;
/** Each spike is over 60° steep, and no floor is left between them, so nobody stands in a chasm. */
const SPIKE = { rockM: 1.25, ironM: 0.6, least: 1.4, most: 2.6 };
const VERGE_M = { from: 0.9, to: 2.2 };
const SILL = { depthM: 0.4, dropM: 0.24, proudM: 0.03, pitchM: 1.1, bindingM: 0.3 };
const FLAG = { widthM: 0.6, heightM: 0.9, topM: 3.3 };
const RING_M = 0.5;

/** From one number to another, at most so far apart. */
function cuts(from: number, to: number, mostM: number): number[] {
  const count = Math.max(1, Math.ceil(Math.abs(to - from) / mostM));
  return Array.from({ length: count + 1 }, (_, at) => (at === count ? to : lerp(from, to, at / count)));
}

/** The quads between rows of points, each of which runs across the way. */
const sheetThrough = (rows: readonly Vec3[][], color: Rgb, mottle: number): Shape =>
  repeat(rows.length - 1, (row) =>
    repeat(rows[row].length - 1, (at) =>
      Shape.of([[rows[row][at], rows[row + 1][at], rows[row + 1][at + 1], rows[row][at + 1]]])
        .paint(color)
        .darken(vary(1 - mottle, 1 + mottle, row, at, Math.round(8 * rows[row][0][2]))),
    ),
  );

function stretchOf(
  from: Point,
  to: Point,
  across: readonly number[],
  { floor, face, verge, isMasonry }: ObstacleLook,
): Shape {
  const isFace = from.x === to.x;
  const shares = cuts(0, 1, CUT_M[isFace ? 'face' : 'floor'] / distance(from, to));
  const rows = shares.map((share, row) => {
    const { x: z, y } = share === 1 ? to : between(from, to, share);
    const isRough = isFace && !isMasonry && row > 0 && share < 1;
    return across.map((x, at): Vec3 => [
      x,
      y,
      z + (isRough ? Math.sign(to.y - from.y) * vary(0, ROUGH_M, row, at) : 0),
    ]);
  });
  const shape = sheetThrough(rows, (isFace ? face : floor).color, isFace && !isMasonry ? 0.14 : 0);
  return verge && !isFace && from.y >= 0 && to.y >= 0
    ? shape.recolor((color, [x]) => blend(color, verge, smoothstep(VERGE_M.from, VERGE_M.to, Math.abs(x))))
    : shape;
}

function spikesOf(place: Emplacement, halfM: number, { face, isMasonry }: ObstacleLook): Shape {
  const [lipM, mostM] = [lipOfM(place), isMasonry ? SPIKE.ironM : SPIKE.rockM];
  const [xs, zs, y] = [cuts(-halfM, halfM, mostM), cuts(lipM, place.lengthM - lipM, mostM), -place.chasmM];
  const tallestM = Math.min(SPIKE.most * SPIKE.rockM, place.chasmM - 1.3);
  return repeat(zs.length - 1, (row) =>
    repeat(xs.length - 1, (at) => {
      const corners = cornersOf({ minX: xs[at], maxX: xs[at + 1], minY: zs[row], maxY: zs[row + 1] });
      const middle = centreOf(corners);
      const tip: Vec3 = [middle.x, y + vary(SPIKE.least * mostM, tallestM, row, at), middle.y];
      const feet = corners.map(({ x, y: z }): Vec3 => [x, y, z]);
      return Shape.of(feet.map((foot, side) => [foot, tip, feet[(side + 1) % feet.length]]));
    }),
  )
    .paint(isMasonry ? shade(IRON, 2.2) : face.color)
    .shade(y, y + tallestM, 0.06);
}

/** A baulk of timber, bound in the item's colour, along each edge that the player is to jump from or onto. */
function sillsOf(place: Emplacement, line: readonly Point[], halfM: number, color: Rgb): Shape {
  const { obstacle, lengthM } = place;
  const riseM = riseOfObstacleM(obstacle);
  const leastFaceM = Math.max(riseM, isChasm(obstacle) ? place.chasmM : 0) || Infinity;
  const edges = line.filter((point, at) =>
    [line[at - 1], line[at + 1]].some((next) => next?.x === point.x && point.y - next.y > leastFaceM - 0.01),
  );
  const pitch = cuts(-halfM, halfM, SILL.pitchM).slice(1, -1);
  return join(
    ...edges.map(({ x: z, y }) => {
      const inward = z < lengthM / 2 === riseM > 0 ? 1 : -1;
      const baulk = (widthM: number, moreM: number): Shape =>
        box(widthM, SILL.depthM + 2 * moreM, y - SILL.dropM - moreM, y + SILL.proudM + moreM);
      const bindings = pitch.map((x) => baulk(SILL.bindingM, 0.015).move(x, 0, 0));
      return join(baulk(2 * halfM, 0).paint(TIMBER), join(...bindings).paint(color)).move(
        0,
        0,
        z + inward * (SILL.depthM / 2 - SILL.proudM),
      );
    }),
  );
}

/** A flag in the item's colour hangs out from each wall at each end, where it shows from the approach. */
function flagsOf(place: Emplacement, wallM: number, color: Rgb): Shape {
  const topM = Math.min(place.overheadM - 0.3, FLAG.topM + riseOfObstacleM(place.obstacle) / 2);
  const [halfM, footM] = [FLAG.widthM / 2, topM - FLAG.heightM];
  const cloth = slab(0.02, [-halfM, topM], [-halfM, footM], [0, footM - 0.3], [halfM, footM], [halfM, topM]).paint(
    color,
  );
  const flag = (side: number): Shape =>
    join(cloth, limb([side * (halfM + 0.9), topM, 0], [-side * (halfM + 0.12), topM, 0], 0.04).paint(TIMBER)).move(
      side * (wallM - halfM - 0.1),
      0,
      0,
    );
  return join(
    ...[0, 1].map((end) => pair(flag).move(0, 0, lerp(lipOfM(place) - 0.4, place.lengthM - lipOfM(place) + 0.4, end))),
  );
}

/** Under the floor, masonry is lined on each side, since the footings of whatever stands there would show. */
const liningOf = ({ lengthM }: Emplacement, depthM: number, { wallM, face }: ObstacleLook): Shape =>
  Shape.of(
    [-1, 1].map((side) => {
      const corners = cornersOf({ minX: 0, maxX: lengthM, minY: -depthM, maxY: 0 });
      return (side > 0 ? corners : corners.reverse()).map(({ x: z, y }): Vec3 => [side * (wallM - LIFT_M), y, z]);
    }),
  )
    .paint(face.color)
    .shade(-depthM, 0, 0.2);

/** A beam from wall to wall, and the ring that hangs from it. */
function anchorOf(place: Emplacement, halfM: number, color: Rgb): Record<'beam' | 'chain' | 'ring', Shape> {
  const [{ overheadM, lengthM }, heightM] = [place, anchorHeightM(place)];
  const placed = (shape: Shape): Shape => shape.move(0, 0, lengthM / 2);
  return {
    beam: placed(box(2 * halfM + 1, 0.5, overheadM - 0.4, overheadM + 0.1).paint(TIMBER)),
    chain: placed(
      join(
        limb([0, heightM + RING_M, 0], [0, overheadM, 0], 0.06).paint(IRON),
        box(0.5, 0.6, overheadM - 0.46, overheadM + 0.14).paint(color),
      ),
    ),
    ring: placed(hoop(12, RING_M, 0.11).move(0, heightM, 0).paint(GOLD).lightFromAbove()),
  };
}

/** From its own frame to where it stands. */
export const emplaced = ({ start, along }: Emplacement, shape: Shape): Shape =>
  shape.turn((360 * atan2(along.x, along.y)) / TAU).move(start.x, start.heightM + LIFT_M, start.y);

function waterOf(id: string, place: Emplacement, across: readonly number[]): SceneMesh[] {
  const [lipM, surface, depthsM] = [lipOfM(place), new TriangleList('water'), [] as number[]];
  const line = sideViewOf(place, false);
  const rows = cuts(lipM, place.lengthM - lipM, CUT_M.floor).map((alongM) => {
    const next = line.findIndex(({ x }) => x > alongM);
    const bedM = lerp(line[next - 1].y, line[next].y, (alongM - line[next - 1].x) / (line[next].x - line[next - 1].x));
    return across.map((asideM) => {
      depthsM.push(-FREEBOARD_M - bedM);
      return surface.addVertex(vectorFrom(standingAt(postOn(place, alongM, -asideM, -FREEBOARD_M))), UP, WATER);
    });
  });
  for (const [row, next] of rows.slice(1).entries())
    for (let at = 1; at < next.length; at++) {
      surface.addTriangle(rows[row][at - 1], next[at - 1], next[at]);
      surface.addTriangle(rows[row][at - 1], next[at], rows[row][at]);
    }
  const [depths, flow] = [Float32Array.from(depthsM), new Float32Array(2 * depthsM.length)];
  return meshOf(`${id}_water`, 'water', surface.finishPacked()).map((mesh) => ({ depthsM: depths, flow, ...mesh }));
}

/** `halfM` is how far its floor reaches to each side, which is into the walls. */
export function meshObstacle(
  id: string,
  place: Emplacement,
  halfM: number,
  role: 'land' | 'building',
  look: ObstacleLook,
): SceneMesh[] {
  const { obstacle, chasmM } = place;
  const [line, across] = [sideViewOf(place, look.isMasonry), cuts(-halfM, halfM, CUT_M.floor)];
  const depthM = depthOfObstacleM(obstacle, chasmM);
  const stretches = line.slice(1).map((to, at) => [line[at], to] as const);
  const shapeOf = (isWanted: (from: Point, to: Point) => boolean): Shape => {
    const shape = join(
      ...stretches.filter((ends) => isWanted(...ends)).map((ends) => stretchOf(...ends, across, look)),
    );
    return depthM > 0 ? shape.shade(-depthM, 0, 0.2) : shape;
  };
  const mesh = (name: string, own: MeshRole, material: MaterialName, shape: Shape): SceneMesh[] =>
    meshOf(`${id}_${name}`, own, trianglesOf(emplaced(place, shape), material));
  const isBottom = ({ y }: Point): boolean => isChasm(obstacle) && y < 0;
  const anchor = obstacle.kind === 'anchor' ? anchorOf(place, halfM, look.color) : undefined;
  return [
    ...mesh(
      'floor',
      role,
      look.floor.material,
      shapeOf((from, to) => from.x !== to.x && !isBottom(from)),
    ),
    ...mesh(
      'faces',
      role,
      look.face.material,
      shapeOf((from, to) => from.x === to.x),
    ),
    ...mesh(
      'marks',
      'decoration',
      'props',
      join(sillsOf(place, line, halfM, look.color), flagsOf(place, look.wallM, look.color)),
    ),
    ...(isChasm(obstacle) ? mesh('spikes', role, look.isMasonry ? 'props' : 'rock', spikesOf(place, halfM, look)) : []),
    ...(look.isMasonry && depthM > 0 ? mesh('lining', role, look.face.material, liningOf(place, depthM, look)) : []),
    ...(obstacle.kind === 'water' ? waterOf(id, place, across) : []),
    ...(anchor
      ? [
          ...mesh('beam', 'building', 'props', anchor.beam),
          ...mesh('chain', 'decoration', 'props', anchor.chain),
          ...mesh('ring', 'decoration', 'glow', anchor.ring),
        ]
      : []),
  ];
}
