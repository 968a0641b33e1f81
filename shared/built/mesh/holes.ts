import { clamp, cos, lerp, sin, TAU } from '../../geometry/maths';
import { between, type Point } from '../../geometry/plane';
import type { RoomStyle } from '../../project/presets/roomStyles';
import { UP, type Vector } from '../../scene/meshes/triangles';
import type { Opening } from '../plan/floorPlan';
import { floorOf, shareFaces, STEP_X, STEP_Y, type Grid, type Span } from '../plan/grid';
import type { GridMesher, Interval, Paint } from './GridMesher';

/** Walls with holes in them. Each side of a wall builds its own face, and its own half of each hole's reveal. */

export interface Hole {
  form: Opening['form'];
  along: Interval;
  heights: Interval;
}

export function holesIn(grid: Grid, wall: Span, openings: readonly Opening[]): Hole[] {
  const floorM = floorOf(grid, wall.storey);
  return openings
    .filter((opening) => shareFaces(opening, wall))
    .map(({ form, first, last, offsetM, widthM, sillM, topM }): Hole => {
      const middleM = ((first + last) / 2) * grid.gridM + offsetM;
      return { form, along: [middleM - widthM / 2, middleM + widthM / 2], heights: [floorM + sillM, floorM + topM] };
    })
    .sort((one, other) => one.along[0] - other.along[0]);
}

const partOf = ({ along }: Hole, fromM: number, toM: number): Interval => [
  clamp(along[0], fromM, toM),
  clamp(along[1], fromM, toM),
];

/** The rectangles that are left of a wall. */
export function piecesAround(
  holes: readonly Hole[],
  [from, to]: Interval,
  [low, high]: Interval,
): [along: Interval, heights: Interval][] {
  const pieces: [Interval, Interval][] = [];
  let done = from;
  for (const hole of holes) {
    const [start, end] = partOf(hole, from, to);
    // A door's hole goes down to the floor, and the wall's footing under that stays.
    pieces.push(
      [
        [done, start],
        [low, high],
      ],
      [
        [start, end],
        [low, Math.min(high, hole.heights[0])],
      ],
      [
        [start, end],
        [Math.max(low, hole.heights[1]), high],
      ],
    );
    done = end;
  }
  pieces.push([
    [done, to],
    [low, high],
  ]);
  return pieces.filter(([along, heights]) => along[1] - along[0] > 1e-6 && heights[1] - heights[0] > 1e-6);
}

const ARCH = { facets: 8, lowestM: 2.15, mostRiseM: 1.1 };

/** The line of a hole's top, from one jamb to the other: metres along, and the height. */
function headOf({ form, along: [from, to], heights: [low, high] }: Hole): Point[] {
  const riseM = form === 'arch' ? clamp(Math.min((to - from) / 2, high - low - ARCH.lowestM), 0, ARCH.mostRiseM) : 0;
  const facets = riseM > 0 ? ARCH.facets : 1;
  return Array.from({ length: facets + 1 }, (_, at) => {
    const angle = (TAU / 2) * (at / facets);
    return { x: lerp(from, to, (1 - cos(angle)) / 2), y: high - riseM * (1 - sin(angle)) };
  });
}

/** One face of a wall, at `outM` from its middle, and the reveals from there back to the middle. */
export function buildFace(
  mesher: GridMesher,
  wall: Span,
  along: Interval,
  outM: number,
  heights: Interval,
  holes: readonly Hole[],
): void {
  const facing = outM > 0 ? 1 : -1;
  for (const [stretch, part] of piecesAround(holes, along, heights)) mesher.wall(wall, stretch, outM, part, facing);
  const sideways = (sign: number): Vector => (wall.side % 2 === 0 ? { x: 0, y: 0, z: sign } : { x: sign, y: 0, z: 0 });
  const reveal = (from: Point, to: Point, toward: Vector): void =>
    mesher.face(
      [
        mesher.at(wall, from.x, 0, from.y),
        mesher.at(wall, to.x, 0, to.y),
        mesher.at(wall, to.x, outM, to.y),
        mesher.at(wall, from.x, outM, from.y),
      ],
      toward,
    );
  for (const hole of holes) {
    const [low, high] = [hole.heights[0], Math.min(hole.heights[1], heights[1])];
    const [start, end] = partOf(hole, ...along);
    // A hole that runs on into the next stretch of wall has its jamb there.
    if (hole.along[0] > along[0] - 1e-6) reveal({ x: start, y: low }, { x: start, y: high }, sideways(1));
    if (hole.along[1] < along[1] + 1e-6) reveal({ x: end, y: low }, { x: end, y: high }, sideways(-1));
    if (outM > 0 || low > floorOf(mesher.grid, wall.storey)) reveal({ x: start, y: low }, { x: end, y: low }, UP);
    // A hole may run on past this stretch, so its head is shaped whole and then cut.
    const head = headOf({ ...hole, heights: [low, high] });
    for (const [at, next] of head.slice(1).entries()) {
      const [from, to] = [head[at], next].map(({ x }) =>
        between(head[at], next, (clamp(x, start, end) - head[at].x) / (next.x - head[at].x)),
      );
      reveal(from, to, { x: 0, y: -1, z: 0 });
      const [a, b, c, d] = [from, to, { x: to.x, y: high }, { x: from.x, y: high }].map(({ x, y }) =>
        mesher.at(wall, x, outM, y),
      );
      const toward = { x: facing * STEP_X[wall.side], y: 0, z: facing * STEP_Y[wall.side] };
      for (const corners of [
        [a, b, c],
        [a, c, d],
      ])
        mesher.face(corners, toward);
    }
  }
}

/** A window as wide as this has a bar down its middle. */
const MULLIONED_M = 1;
const FRAME = { widthM: 0.16, proudM: 0.05 };
const BAR = { widthM: 0.05, pitchM: 0.36 };

/** What dresses a hole on one face of its wall: a frame, bars, or the false wall of a secret door. */
export function dressHole(
  mesher: GridMesher,
  wall: Span,
  { form, along: [from, to], heights: [low, high] }: Hole,
  outM: number,
  paints: Record<'wall' | 'trim', Paint>,
): void {
  if (form === 'secret')
    return mesher.with(paints.wall, 'falseWall').wall(wall, [from, to], outM * 0.9, [low, high], outM > 0 ? 1 : -1);
  if (form === 'none') return;
  const depth: Interval = [outM - FRAME.proudM, outM + FRAME.proudM];
  mesher.with(paints.trim, 'trim');
  const springM = headOf({ form, along: [from, to], heights: [low, high] })[0].y;
  for (const jamb of [from - FRAME.widthM + 0.01, to - 0.01])
    mesher.beam(wall, [jamb, jamb + FRAME.widthM], depth, [low, springM]);
  if (form !== 'arch')
    mesher.beam(wall, [from - FRAME.widthM, to + FRAME.widthM], depth, [high - 0.01, high + FRAME.widthM]);
  if (low > floorOf(mesher.grid, wall.storey))
    mesher.beam(wall, [from - FRAME.widthM, to + FRAME.widthM], depth, [low - FRAME.widthM, low + 0.01]);
  const bars = form === 'grille' ? 2 * Math.round((to - from) / BAR.pitchM / 2) : 0;
  for (let bar = 0; bar < bars; bar++) {
    const alongM = lerp(from, to, (bar + 0.5) / bars);
    mesher.beam(
      wall,
      [alongM - BAR.widthM / 2, alongM + BAR.widthM / 2],
      [0, (Math.sign(outM) * BAR.widthM) / 2],
      [low, high],
    );
  }
}

/** Where windows that cannot be seen through lie along a wall. They keep to one lattice, so that its two faces agree. */
export function panesAlong(
  { window }: RoomStyle,
  [from, to]: Interval,
  holes: readonly Pick<Hole, 'along'>[],
): Interval[] {
  const { widthM, spacingM } = window;
  const first = Math.ceil((from + widthM / 2 + 0.45) / spacingM - 0.5);
  const count = Math.floor((to - widthM / 2 - 0.45) / spacingM - 0.5) - first + 1;
  return Array.from({ length: count }, (_, at): Interval => [
    (first + at + 0.5) * spacingM - widthM / 2,
    (first + at + 0.5) * spacingM + widthM / 2,
  ]).filter(([start, end]) => holes.every(({ along }) => along[0] > end + 0.4 || along[1] < start - 0.4));
}

/** Posts stand halfway between the windows. */
export function postsAlong(
  { window: { spacingM }, postM }: RoomStyle,
  [from, to]: Interval,
  holes: readonly Pick<Hole, 'along'>[],
): Interval[] {
  const first = Math.ceil((from + postM) / spacingM);
  const count = postM > 0 ? Math.floor((to - postM) / spacingM) - first + 1 : 0;
  return Array.from({ length: count }, (_, at): Interval => [
    (first + at) * spacingM - postM / 2,
    (first + at) * spacingM + postM / 2,
  ]).filter(([start, end]) => holes.every(({ along }) => along[0] > end + 0.2 || along[1] < start - 0.2));
}

export function buildPane(
  mesher: GridMesher,
  wall: Span,
  [from, to]: Interval,
  outM: number,
  [low, high]: Interval,
  glass: Paint,
  trim: Paint,
): void {
  const facing = outM > 0 ? 1 : -1;
  mesher.with(trim, 'trim').panel(wall, [from - 0.1, to + 0.1], outM + facing * 0.02, [low - 0.12, high + 0.1], facing);
  mesher.with(glass, 'trim').panel(wall, [from, to], outM + facing * 0.04, [low, high], facing, 0.7);
  if (to - from < MULLIONED_M) return;
  const middleM = (from + to) / 2;
  mesher.with(trim, 'trim').panel(wall, [middleM - 0.035, middleM + 0.035], outM + facing * 0.05, [low, high], facing);
}
