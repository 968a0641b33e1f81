import { clamp } from '../../geometry/maths';
import { boxAround, boxesMeet, grown, segmentCrossing, type Box, type Point } from '../../geometry/plane';
import { SpatialIndex } from '../../geometry/spatialIndex';

export interface Choice {
  box: Box;
  /** How much worse it is than the best. Hiding a stretch of road costs at most `ROAD_COST`. */
  cost: number;
  /** Where a pointer to it would start. */
  pointerFrom?: Point;
}

const ROAD_COST = 3;
/** Hiding this many of a road's points costs half of that. */
const ROAD_POINTS = 5;
/** For each square pixel. Any free choice is better than one that covers something. */
const COVER_COST = 100;

/** For each thing that a pointer would cross. */
const CROSSING_COST = 8;

const crosses = ({ minX, minY, maxX, maxY }: Box, from: Point, to: Point): boolean =>
  [minY, maxY].some((y) => segmentCrossing(from, to, { x: minX, y }, { x: maxX, y: minY + maxY - y }));

export const nearestIn = (box: Box, { x, y }: Point): Point => ({
  x: clamp(x, box.minX, box.maxX),
  y: clamp(y, box.minY, box.maxY),
});

const sharedArea = (a: Box, b: Box): number =>
  Math.max(0, Math.min(a.maxX, b.maxX) - Math.max(a.minX, b.minX)) *
  Math.max(0, Math.min(a.maxY, b.maxY) - Math.max(a.minY, b.minY));

/** What is still free on a picture. */
export class Room {
  private readonly taken: Box[] = [];
  private readonly roads: SpatialIndex<Point>;

  constructor(
    private readonly bounds: Box,
    roads: readonly Point[],
  ) {
    this.roads = SpatialIndex.ofPoints(roads);
  }

  take(box: Box): void {
    this.taken.push(box);
  }

  /** The cheapest of the choices, each moved within the picture if need be. Words shun roads, and marks do not. */
  best<Each extends Choice>(choices: readonly Each[], shunsRoads: boolean): Each & { isFree: boolean } {
    const inside = choices.map((choice) => ({ ...choice, box: this.within(choice.box) }));
    const reach = boxAround(inside.map(({ box }) => box));
    const near = this.taken.filter((box) => boxesMeet(box, reach));
    const priced = inside.map((choice) => {
      const covered = near.reduce((sum, other) => sum + sharedArea(choice.box, other), 0);
      const hidden = shunsRoads ? this.roads.within(grown(choice.box, 2)).length : 0;
      const { box, pointerFrom: from } = choice;
      const crossed = from ? near.filter((other) => crosses(other, from, nearestIn(box, from))).length : 0;
      const cost =
        choice.cost + COVER_COST * covered + CROSSING_COST * crossed + (ROAD_COST * hidden) / (hidden + ROAD_POINTS);
      return { ...choice, cost, isFree: covered === 0 };
    });
    return priced.reduce((best, each) => (each.cost < best.cost ? each : best));
  }

  private within({ minX, minY, maxX, maxY }: Box): Box {
    const { bounds } = this;
    const x = clamp(0, bounds.minX - minX, bounds.maxX - maxX);
    const y = clamp(0, bounds.minY - minY, bounds.maxY - maxY);
    return { minX: minX + x, minY: minY + y, maxX: maxX + x, maxY: maxY + y };
  }
}
