import { atan2, cos, length2, sin } from '../../geometry/maths';
import { boxOf, distanceToSegment, type Point } from '../../geometry/plane';
import { jumpOf, reachM } from '../../project/jump';
import type { Player } from '../../project/schema';
import type { Use } from '../../scene/instances';
import { isHard, modelOf, type ModelName } from '../../scene/models/catalogue';
import { perchOn } from '../../scene/models/perch';
import { boxOfPositions } from '../../scene/triangleBins';
import { SPOTS } from '../../vocabulary/builtWords';
import { markAt, type Marking } from '../cells/layCells';
import { isEnclosed, wallHeightOf } from '../plan/floorPlan';
import { HALF_WALL_M, pointOn } from '../plan/grid';
import { toLanesM, type Interior } from '../plan/interior';
import { imageOfPoint } from '../plan/mirror';

/** A model on a floor. Its place is in cells. */
export interface Standing extends Point {
  model: ModelName;
  turn: number;
  scale: number;
  use?: Use;
}

const sizes = new Map<ModelName, Point>();

/** Half a model's width and depth. */
export function halfSizeOf(model: ModelName): Point {
  const { minX, minY, maxX, maxY } = sizes.has(model) ? boxOf([]) : boxOfPositions(modelOf(model).positions);
  const size = sizes.get(model) ?? { x: Math.max(-minX, maxX), y: Math.max(-minY, maxY) };
  sizes.set(model, size);
  return size;
}

/** A model's front is toward +Z. */
export const turnToward = ({ x, y }: Point): number => atan2(x, y);

/** Between two things that stand on the open floor, so that the player gets between them. */
const AISLE_M = 1.3;
const LANE_M = 1.05;

/** The floor of one room, as it fills. */
export class FloorSpace {
  readonly standing: Standing[] = [];
  private readonly taken: (Point & { radiusM: number })[] = [];

  constructor(
    readonly interior: Interior,
    readonly spots: Marking,
    private readonly player: Player,
    /** If the room is its own twin. */
    private readonly flip: Point | undefined,
  ) {}

  /** Whether a disc is clear of all else and of the ways through the room, on cells that rules have left to furniture. */
  hasRoom({ x, y }: Point, radiusM: number, aisleM = AISLE_M): boolean {
    const { gridM } = this.interior.grid;
    const isClear = (other: Point & { radiusM: number }): boolean =>
      gridM * length2(other.x - x, other.y - y) >= radiusM + other.radiusM + aisleM;
    return (
      markAt(this.spots, x, y) > SPOTS.indexOf('clear') &&
      toLanesM(this.interior, x, y) >= radiusM + LANE_M &&
      this.taken.every(isClear) &&
      (!this.flip || isClear({ ...imageOfPoint(this.flip, { x, y }), radiusM }))
    );
  }

  /** Whether all of a disc is on the floor. */
  isOnFloor({ x, y }: Point, radiusM: number): boolean {
    const reach = (radiusM + HALF_WALL_M) / this.interior.grid.gridM;
    return [-1, 1].every((across) =>
      [-1, 1].every((down) => markAt(this.spots, x + across * reach, y + down * reach) >= 0),
    );
  }

  /** Whether something that the player can climb so high on gives no way over a low wall, or through a window. */
  isNoStep(place: Point, radiusM: number, perchM: number): boolean {
    const { grid, compartment, walls, openings } = this.interior;
    const jump = jumpOf(this.player);
    const lows = [
      ...openings.filter(({ sillM }) => sillM > 0).map((span) => ({ span, heightM: span.sillM })),
      ...(isEnclosed(compartment)
        ? []
        : walls.map((span) => ({
            span,
            heightM: span.across === 'built' ? grid.storeyM : wallHeightOf(grid, compartment),
          }))),
    ];
    return lows.every(({ span, heightM }) => {
      const awayM =
        grid.gridM * distanceToSegment(pointOn(span, span.first), pointOn(span, span.last), place.x, place.y) - radiusM;
      return perchM === 0 || awayM > reachM(jump, perchM + 0.2 - heightM) + 0.5 || perchM + jump.upM + 0.2 < heightM;
    });
  }

  reserve(place: Point, radiusM: number): Point[] {
    const places = this.flip ? [place, imageOfPoint(this.flip, place)] : [place];
    this.taken.push(...places.map(({ x, y }) => ({ x, y, radiusM })));
    return places;
  }

  /** Returns whether it stands. Against a wall, it needs no aisle, and may be tested at half its depth. */
  tryToStand(thing: Standing, isAtWall: boolean): boolean {
    const { model, scale } = thing;
    const half = halfSizeOf(model);
    const radiusM = scale * Math.max(half.x, half.y);
    const climber = { slopeDeg: this.player.slopeDeg, upM: jumpOf(this.player).upM };
    const perchM = isHard(model) ? perchOn(model, scale, climber, climber.upM) : 0;
    if (!this.hasRoom(thing, radiusM, isAtWall ? 0.15 : AISLE_M) || !this.isNoStep(thing, radiusM, perchM))
      return false;
    if (!isAtWall && !this.isOnFloor(thing, radiusM + 0.8)) return false;
    this.reserve(thing, radiusM);
    this.standing.push(thing, ...(this.flip && !thing.use ? [imageOfStanding(this.flip, thing)] : []));
    return true;
  }
}

export const imageOfStanding = (flip: Point, thing: Standing): Standing => ({
  ...thing,
  ...imageOfPoint(flip, thing),
  turn: turnToward({ x: flip.x * sin(thing.turn), y: flip.y * cos(thing.turn) }),
});
