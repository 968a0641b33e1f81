import { cos, lerp, sin, TAU } from '../../geometry/maths';
import { direction, moved, perpendicular, type Point } from '../../geometry/plane';
import { UP, type Vector } from '../../scene/meshes/triangles';
import { BOUND_OF_SIDE, faceOf, floorOf, fromBehind, opposite, STEP_X, STEP_Y, type Span } from '../plan/grid';
import { ceilingOf, type Interior } from '../plan/interior';
import { inWinding, profileOf, SPIRAL_SHARE, stepsPerStorey, type StraightClimb } from '../plan/stairs';
import type { GridMesher, Interval, Paint } from './GridMesher';

/** The floors of stairs, ramps and drops. */

const STEP_THICKNESS_M = 0.32;
const GUARD_M = 0.12;

/** The low end of a straight climb, looking up it, and its floor as seen from the side. */
export function courseOfClimb({ grid, compartment }: Interior, kind: StraightClimb): { foot: Span; profile: Point[] } {
  const {
    blocks: [block],
    side = 0,
    runM = grid.runM,
  } = compartment;
  const foot = fromBehind(faceOf(block, opposite(side), block.low));
  return { foot, profile: profileOf(grid, kind, Math.abs(block[BOUND_OF_SIDE[side]] - foot.line) * grid.gridM, runM) };
}

export function buildStraightClimb(
  mesher: GridMesher,
  interior: Interior,
  kind: StraightClimb,
  tread: Paint,
  riser: Paint,
): void {
  const [{ grid }, { foot, profile }] = [interior, courseOfClimb(interior, kind)];
  const [{ side }, floorM] = [foot, floorOf(grid, foot.storey)];
  for (const [at, to] of profile.slice(1).entries()) {
    const from = profile[at];
    const isRiser = from.x === to.x;
    const corner = (along: number, { x, y }: Point): Vector => mesher.at(foot, along * grid.gridM, x, floorM + y);
    mesher.storey = foot.storey;
    mesher
      .with(isRiser ? riser : tread)
      .face(
        [corner(foot.first, from), corner(foot.last, from), corner(foot.last, to), corner(foot.first, to)],
        isRiser ? { x: -STEP_X[side], y: 0, z: -STEP_Y[side] } : UP,
      );
  }
}

/** An outline in a winding climb, as `inWinding` places it, and the share of a storey at which its top lies. */
type Slab = [corners: [out: number, across: number][], up: number];

const THIRD = 1 / 3;

const rectangle = ([out, toOut]: Interval, [across, toAcross]: Interval): Slab[0] => [
  [out, across],
  [toOut, across],
  [toOut, toAcross],
  [out, toAcross],
];

function slabsOfWell(steps: number): Slab[] {
  const risers = Math.ceil(steps / 3);
  const flight = (index: number, treadOver: (stretch: Interval) => Slab[0]): Slab[] =>
    Array.from({ length: risers - 1 }, (_, at) => [
      treadOver([lerp(THIRD, -THIRD, at / (risers - 1)), lerp(THIRD, -THIRD, (at + 1) / (risers - 1))]),
      (index + (at + 1) / risers) / 3,
    ]);
  const [near, far]: Interval[] = [
    [THIRD, 1],
    [-1, -THIRD],
  ];
  return [
    ...flight(0, (out) => rectangle(out, near)),
    [rectangle(far, near), THIRD],
    ...flight(1, (across) => rectangle(far, across)),
    [rectangle(far, far), 2 * THIRD],
    ...flight(2, ([from, to]) => rectangle([-from, -to], far)),
    [rectangle(near, [-1, 1]), 1],
  ];
}

/** Each step reaches from the middle to the walls. */
function slabsOfSpiral(steps: number): Slab[] {
  const onWall = (turn: number): [number, number] => {
    const [out, across] = [cos(TAU * turn), sin(TAU * turn)];
    return [out, across].map((part) => part / Math.max(Math.abs(out), Math.abs(across))) as [number, number];
  };
  const wedge = (from: number, to: number): Slab[0] => [
    [0, 0],
    ...[from, ...[1, 3, 5, 7, 9].map((eighth) => eighth / 8).filter((turn) => from < turn && turn < to), to].map(
      onWall,
    ),
  ];
  const turnAt = (step: number): number => (1 - SPIRAL_SHARE) / 2 + (SPIRAL_SHARE * step) / (steps - 1);
  return [
    ...Array.from({ length: steps - 1 }, (_, step): Slab => [
      wedge(turnAt(step), turnAt(step + 1)),
      (step + 1) / steps,
    ]),
    [wedge(turnAt(steps - 1), 1 + turnAt(0)), 1],
  ];
}

/** Its lowest floor is built as any other. */
export function buildWindingClimb(
  mesher: GridMesher,
  { grid, compartment }: Interior,
  kind: 'well' | 'spiral',
  tread: Paint,
  wall: Paint,
): void {
  const {
    blocks: [block],
    side = 0,
  } = compartment;
  const outlineOf = (corners: Slab[0]): Point[] =>
    corners
      .map(([out, across]) => inWinding(block, side, out, across))
      .map(({ x, y }) => ({ x: x * grid.gridM, y: y * grid.gridM }));
  const slabs = (kind === 'well' ? slabsOfWell : slabsOfSpiral)(stepsPerStorey(grid));
  const round = Array.from({ length: 10 }, (_, at): [number, number] => [
    0.28 * cos((TAU * at) / 10),
    0.28 * sin((TAU * at) / 10),
  ]);
  const newel = outlineOf(kind === 'well' ? rectangle([-THIRD, THIRD], [-THIRD, THIRD]) : round);
  for (let storey = block.low; storey <= block.high; storey++) {
    mesher.storey = storey;
    mesher
      .with(wall)
      .prism(newel, [
        floorOf(grid, storey),
        storey < block.high ? floorOf(grid, storey + 1) : ceilingOf(grid, compartment, storey),
      ]);
    for (const [corners, up] of storey < block.high ? slabs : []) {
      const topM = floorOf(grid, storey + up);
      mesher.with(tread).prism(outlineOf(corners), [topM - STEP_THICKNESS_M, topM]);
    }
  }
  // At the top, a wall stands where the next flight would begin.
  const [[out, across]] = kind === 'well' ? [[THIRD, 1]] : slabs[0][0].slice(1);
  const [inner, outer] = outlineOf([kind === 'well' ? [THIRD, THIRD] : [0, 0], [out, across]]);
  const aside = perpendicular(direction(inner, outer));
  const guard = [
    moved(inner, aside, -GUARD_M / 2),
    moved(outer, aside, -GUARD_M / 2),
    moved(outer, aside, GUARD_M / 2),
    moved(inner, aside, GUARD_M / 2),
  ];
  mesher.with(wall).prism(guard, [floorOf(grid, block.high), floorOf(grid, block.high) + grid.parapetM]);
}
