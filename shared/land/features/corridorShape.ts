import { mix, unit } from '../../geometry/hash';
import { clamp, lerp, sin, smoothstep, TAU } from '../../geometry/maths';
import { noise } from '../../geometry/noise';
import { distance, moved, perpendicular, type Point } from '../../geometry/plane';
import type { Polyline } from '../../geometry/polyline';
import type { Preset } from '../../project/presets/presets';
import type { SetPiece } from '../../project/presets/setPieces';
import { inSpan, type StationSpan } from '../layout/course';
import { roomTowardM, TAPER, tapered, type NearFloors } from '../layout/elbowRoom';
import { LEG_SPACING_M } from '../layout/ways/switchbacks';
import { leftAt } from '../shapes/features';
import { staged, type Staged } from './staging';

/** All that decides the plan of a corridor. */
export interface CorridorSpec {
  line: Polyline;
  /** For each station. */
  heightsM: readonly number[];
  seed: number;
  /** The half-width that the layout kept clear. */
  leastM: number;
  /** The half-width that the designer gave it. */
  drawnM?: number;
  /** How far it may stray from its line, and how much each side may widen. */
  windingM: number;
  swellM: number;
  /** The length of its bends, against the usual. */
  bendShare: number;
  hasPockets: boolean;
  pocketM: number;
  /** The commons of an open zone take all the room that there is. */
  isOpen: boolean;
  ramps: StationSpan;
  threshold?: number;
  /** How much further than usual its threshold reaches into the barrier. */
  overreachM: number;
  switchbacks?: StationSpan;
  /** Where it keeps to its line and its least width: under, over and on a structure, and at a drop. */
  rigid: StationSpan[];
  /** For each station, if it has a door: the half-width that it may not pass. */
  widestM?: number[];
  setPieces: Preset<SetPiece>[];
  /** For each station: whether a set piece may have it. */
  isFree: boolean[];
}

export interface Section extends Point {
  leftM: number;
  rightM: number;
  part?: Staged;
}

const OPEN_HALF_WIDTH_M = 27;
/** A threshold is at most 20 m long, and reaches 2 m into the barrier at each end. */
const WIDEST_DOOR_M = 7.5;
/** A way with pockets twists, and any other sweeps. */
const BEND_LENGTH_M = { twisting: 44, sweeping: 74 };
const POCKET_SPACING_M = 27;
const MOUTH_FLARE_M = 3.5;
/** Sideways drift for each metre along. */
const STEEPEST_DRIFT = 0.5;

/** The inside of a bend climbs as much as its middle, in less room. A walker this far in must manage it. */
const INSIDE = { awayM: 1, mostGrade: 0.42 };
/** The shares of its winding that a way tries, until no bend is too steep. */
const WINDING_SHARES = [1, 0.7, 0.45, 0.2];

function hasSteepBend({ heightsM, rigid }: CorridorSpec, points: readonly Point[]): boolean {
  return [INSIDE.awayM, -INSIDE.awayM].some((awayM) => {
    const lane = points.map((point, at) => moved(point, leftAt(points, at), awayM));
    return lane.slice(1).some((point, at) => {
      const isSteep = Math.abs(heightsM[at + 1] - heightsM[at]) > INSIDE.mostGrade * distance(lane[at], point);
      return isSteep && !rigid.some((span) => inSpan(span, at));
    });
  });
}

function wishedHalfWidthM(spec: CorridorSpec, station: number, side: number): number {
  const { line, seed, leastM, drawnM, swellM, ramps } = spec;
  const alongM = station * line.spacing;
  const wave = smoothstep(-0.45, 0.55, noise(mix(seed, side), alongM / 15, 0.5));
  if (spec.isOpen)
    return OPEN_HALF_WIDTH_M * lerp(0.62, 1, smoothstep(-0.5, 0.5, noise(mix(seed, side), alongM / 30, 0.5)));
  if (drawnM !== undefined) return Math.max(leastM, drawnM + 0.6 * (wave - 0.5));
  const fromMouthM = Math.min(station - ramps.first, ramps.last - station) * line.spacing;
  const pocket = smoothstep(0.1, 0.9, sin(TAU * (alongM / POCKET_SPACING_M + unit(seed)) + 0.5 * side));
  const widthM = leastM + swellM * wave + (spec.hasPockets ? spec.pocketM * pocket : 0);
  // Inside a ground the corridor is only a road, so that the ground keeps its own outline.
  return lerp(leastM, widthM + MOUTH_FLARE_M * smoothstep(9, 0, fromMouthM), smoothstep(-12, -2, fromMouthM));
}

const softened = (values: readonly number[]): number[] =>
  values.map((value, at) => (2 * value + (values[at - 1] ?? value) + (values[at + 1] ?? value)) / 4);

/** Winds and widens a corridor within the room that it has. */
export function shapeCorridor(spec: CorridorSpec, neighbors: NearFloors): Section[] {
  const { line, seed, leastM, ramps, threshold, switchbacks, rigid, windingM } = spec;
  const step = TAPER * line.spacing;
  const normals = line.points.map((_, station) => perpendicular(line.tangentAt(station * line.spacing)));
  const isRigid = (station: number): boolean => rigid.some((span) => inSpan(span, station));
  const mostM = spec.isOpen ? OPEN_HALF_WIDTH_M : Math.max(18, spec.drawnM ?? 0);
  const [leftRoomM, rightRoomM] = [1, -1].map((side) => {
    const roomsM = line.points.map((point, station) => {
      const outward = { x: side * normals[station].x, y: side * normals[station].y };
      return isRigid(station) ? leastM : Math.max(leastM, roomTowardM(point, station, outward, mostM, neighbors));
    });
    return tapered(roomsM, spec.isOpen ? 3 * step : 1.5 * step);
  });

  const stage = { heightsM: spec.heightsM, spacingM: line.spacing, roomsM: [leftRoomM, rightRoomM] };
  const isFree = spec.isFree.map((is, station) => is && !isRigid(station) && Math.abs(station - (threshold ?? -2)) > 1);
  const parts = staged(spec.setPieces, { ...stage, isFree }, seed);

  const isHeld = (station: number): boolean =>
    station <= ramps.first - 2 ||
    station >= ramps.last + 2 ||
    isRigid(station) ||
    switchbacks !== undefined ||
    parts[station] !== undefined;
  const limitsM = (roomsM: number[]): number[] =>
    tapered(
      roomsM.map((roomM, station) => (isHeld(station) ? 0 : roomM - leastM)),
      STEEPEST_DRIFT * line.spacing,
    );
  const [leftLimitM, rightLimitM] = [limitsM(leftRoomM), limitsM(rightRoomM)];
  const confined = (offsetsM: number[]): number[] =>
    offsetsM.map((offsetM, station) => clamp(offsetM, -rightLimitM[station], leftLimitM[station]));
  const wishedM = line.points.map((_, station) => {
    const alongM = station * line.spacing;
    return (
      windingM *
      sin(
        TAU *
          (alongM / (spec.bendShare * BEND_LENGTH_M[spec.hasPockets ? 'twisting' : 'sweeping']) +
            unit(mix(seed, 7)) +
            0.3 * noise(seed, alongM / 40, 3.5)),
      ) *
      0.8
    );
  });
  const fullM = confined([1, 2, 3].reduce((offsetsM) => softened(confined(offsetsM)), wishedM));
  const woundBy = (share: number): Point[] =>
    line.points.map((point, at) => moved(point, normals[at], share * fullM[at]));
  const share = WINDING_SHARES.find((each) => !hasSteepBend(spec, woundBy(each))) ?? 0;

  const doorM = clamp(spec.drawnM ?? leastM + 0.2, 0, WIDEST_DOOR_M - spec.overreachM);
  const [leftM, rightM] = [1, -1].map((side) => {
    const roomsM = side === 1 ? leftRoomM : rightRoomM;
    const widthsM = line.points.map((_, station) => {
      const roomM = roomsM[station] - side * share * fullM[station];
      const neckM =
        threshold === undefined
          ? Infinity
          : doorM + (parts[station] ? 3 : 1) * step * Math.max(0, Math.abs(station - threshold) - 1);
      // The legs of switchbacks are widened until they meet, since no wall could stand between them.
      if (switchbacks && inSpan(switchbacks, station))
        return Math.min(neckM, Math.max(leastM, Math.min(roomM, LEG_SPACING_M / 2 + 0.8)));
      const part = parts[station];
      if (part) return Math.max(leastM, Math.min(neckM, roomM, part.side === side ? part.openM : part.closedM));
      return Math.min(neckM, roomM, wishedHalfWidthM(spec, station, side));
    });
    return tapered(widthsM, spec.isOpen || parts.some((part) => part) ? 3 * step : 2 * step).map((widthM, at) =>
      Math.min(widthM, spec.widestM?.[at] ?? widthM),
    );
  });
  return woundBy(share).map(({ x, y }, station) => ({
    x,
    y,
    leftM: leftM[station],
    rightM: rightM[station],
    part: parts[station],
  }));
}
