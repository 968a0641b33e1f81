import { atan2, cos, length2, lerp, sin } from '../../geometry/maths';
import { distanceToSegment, imageOfPoint, type Point } from '../../geometry/plane';
import { jumpOf, reachM } from '../../project/jump';
import type { Player } from '../../project/schema';
import type { Use } from '../../scene/instances';
import { isHard, modelOf, type ModelName } from '../../scene/models/catalogue';
import { perchOn } from '../../scene/models/perch';
import { SPOTS } from '../../vocabulary/builtWords';
import { markAt, type Marking } from '../cells/layCells';
import { isEnclosed, lowestOf, wallHeightOf } from '../plan/floorPlan';
import { HALF_WALL_M, pointOn } from '../plan/grid';
import { toLanesM, type Interior } from '../plan/interior';

/** A model on a floor. Its place is in cells. */
export interface Standing extends Point {
  model: ModelName;
  turn: number;
  scale: number;
  tint?: string;
  use?: Use;
}

/** A box of the floor. Its middle is in cells, and its half sizes in metres. */
export interface FloorPatch extends Point {
  halfM: Point;
}

const sizes = new Map<ModelName, Point & { heightM: number }>();

/** Half the width and depth of what a model has under head height, and all of its height. */
export function halfSizeOf(model: ModelName): Point & { heightM: number } {
  const known = sizes.get(model);
  if (known) return known;
  const { positions } = modelOf(model);
  const size = { x: 0, y: 0, heightM: 0 };
  for (let at = 0; at < positions.length; at += 3) {
    size.heightM = Math.max(size.heightM, positions[at + 1]);
    if (positions[at + 1] > HEAD_M) continue;
    size.x = Math.max(size.x, Math.abs(positions[at]));
    size.y = Math.max(size.y, Math.abs(positions[at + 2]));
  }
  sizes.set(model, size);
  return size;
}

function patchOf({ model, scale, turn, x, y }: Standing): FloorPatch {
  const [half, along, across] = [halfSizeOf(model), scale * Math.abs(cos(turn)), scale * Math.abs(sin(turn))];
  return { x, y, halfM: { x: along * half.x + across * half.y, y: across * half.x + along * half.y } };
}

/** A model's front is toward +Z. */
export const turnToward = ({ x, y }: Point): number => atan2(x, y);

const HEAD_M = 2.2;
/** Between two things that stand on the open floor, so that the player gets between them. */
export const AISLE_M = 1.3;
const LANE_M = 1.05;

/** The floor of one room, as it fills. */
export class FloorSpace {
  readonly standing: Standing[] = [];
  private readonly taken: FloorPatch[] = [];

  constructor(
    readonly interior: Interior,
    readonly spots: Marking,
    private readonly player: Player,
    /** If the room is its own twin. */
    readonly flip: Point | undefined,
  ) {}

  /** Whether a patch is clear of all else and of the ways through the room, on cells that rules have left to furniture. */
  hasRoom(patch: FloorPatch, aisleM = AISLE_M): boolean {
    const { x, y, halfM } = patch;
    const { gridM } = this.interior.grid;
    const isClear = (other: FloorPatch): boolean =>
      Math.max(
        gridM * Math.abs(other.x - x) - halfM.x - other.halfM.x,
        gridM * Math.abs(other.y - y) - halfM.y - other.halfM.y,
      ) >= aisleM;
    return (
      markAt(this.spots, x, y) > SPOTS.indexOf('clear') &&
      this.taken.every(isClear) &&
      (!this.flip || isClear({ halfM, ...imageOfPoint(this.flip, patch) })) &&
      this.pointsOver(patch, 0).every((point) => toLanesM(this.interior, point.x, point.y) >= LANE_M)
    );
  }

  /** Whether a patch is on the floor, with so much to spare. */
  isOnFloor(patch: FloorPatch, spareM: number): boolean {
    return this.pointsOver(patch, spareM + HALF_WALL_M).every(({ x, y }) => markAt(this.spots, x, y) >= 0);
  }

  /** Whether something that the player can climb so high on gives no way over a low wall, or through a window. */
  isNoStep({ x, y, halfM }: FloorPatch, perchM: number): boolean {
    const { grid, compartment, walls, openings } = this.interior;
    const jump = jumpOf(this.player);
    const lows = [
      ...openings
        .filter(({ sillM, storey }) => sillM > 0 || storey > lowestOf(compartment))
        .map((span) => ({ span, heightM: (span.storey - lowestOf(compartment)) * grid.storeyM + span.sillM })),
      ...(isEnclosed(compartment) ? [] : walls).map((span) => ({
        span,
        heightM: span.across === 'built' ? grid.storeyM : wallHeightOf(grid, compartment),
      })),
    ];
    return lows.every(({ span, heightM }) => {
      const awayM =
        grid.gridM * distanceToSegment(pointOn(span, span.first), pointOn(span, span.last), x, y) -
        length2(halfM.x, halfM.y);
      return perchM === 0 || awayM > reachM(jump, perchM + 0.2 - heightM) + 0.5 || perchM + jump.upM + 0.2 < heightM;
    });
  }

  reserve(patch: FloorPatch): Point[] {
    const places = this.flip ? [patch, imageOfPoint(this.flip, patch)] : [patch];
    this.taken.push(...places.map(({ x, y }) => ({ x, y, halfM: patch.halfM })));
    return places.map(({ x, y }) => ({ x, y }));
  }

  /** Returns whether it stands. Against a wall, it needs no aisle. */
  tryToStand(thing: Standing, isAtWall: boolean): boolean {
    const { model, scale } = thing;
    const patch = patchOf(thing);
    if (!this.hasRoom(patch, isAtWall ? 0.05 : AISLE_M) || !(isAtWall || this.isOnFloor(patch, 0.8))) return false;
    const climber = { slopeDeg: this.player.slopeDeg, upM: jumpOf(this.player).upM };
    if (isHard(model) && !this.isNoStep(patch, perchOn(model, scale, climber))) return false;
    this.reserve(patch);
    this.standing.push(thing, ...(this.flip && !thing.use ? [imageOfStanding(this.flip, thing)] : []));
    return true;
  }

  /** No more than a metre apart, and out to a margin around it. */
  private pointsOver({ x, y, halfM }: FloorPatch, marginM: number): Point[] {
    const offsets = (reachM: number): number[] => {
      const steps = Math.max(1, Math.ceil(2 * reachM));
      return Array.from({ length: steps + 1 }, (_, at) => lerp(-reachM, reachM, at / steps) / this.interior.grid.gridM);
    };
    return offsets(halfM.x + marginM).flatMap((across) =>
      offsets(halfM.y + marginM).map((down) => ({ x: x + across, y: y + down })),
    );
  }
}

export const imageOfStanding = (flip: Point, thing: Standing): Standing => ({
  ...thing,
  ...imageOfPoint(flip, thing),
  turn: turnToward({ x: flip.x * sin(thing.turn), y: flip.y * cos(thing.turn) }),
});
