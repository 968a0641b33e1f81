import type { Memo } from '../cache/memo';
import { length2 } from '../geometry/maths';
import { signedDistance, type Point } from '../geometry/plane';
import { CORRIDORS, GROUNDS } from '../land/shapes/features';
import { SCENE } from '../layers/scene';
import type { LayerValues } from '../pipeline/layers';
import { markersOf, type Position } from '../scene/markers';
import { sceneryOf } from '../scene/partScenery';
import { spotBetween, type Scenery } from '../scene/scenery';
import type { Spot } from '../scene/triangleGrid';

/** Someone in the middle of one bubble sees the head of someone in the middle of the other. */
export interface OpenView {
  from: string;
  to: string;
  lengthM: number;
}

const EYE_HEIGHT_M = 1.8;
/** Further off, a figure is a speck. */
export const SIGHT_REACH_M = 600;
export const VIEWSHED_SPACING_M = 4;

const eyeOver = ([x, y, z]: Position): Spot => ({ x, y: y + EYE_HEIGHT_M, z });
const apartM = (one: Spot, other: Spot): number => length2(one.x - other.x, one.z - other.z);

/** What can be seen on the built land. Only what is solid blocks a view: a trunk does, and its leaves do not. */
export class Sight {
  private readonly scenery: Scenery;

  /** The memo of the build has the triangles binned already. */
  constructor(
    private readonly land: LayerValues<typeof SIGHT_LAYERS>,
    memo: Memo,
  ) {
    this.scenery = sceneryOf(land.scene.parts, memo);
  }

  /** The views between bubbles that have no sightline of either sort, the longest first. */
  undrawnViews(): OpenView[] {
    const [bubbles, views] = [markersOf(this.land.scene, 'bubble'), markersOf(this.land.scene, 'sightline')];
    const isDrawn = (pair: string[]): boolean => views.some(({ from, to }) => pair.includes(from) && pair.includes(to));
    const open = bubbles.flatMap((from, at) =>
      bubbles.slice(at + 1).flatMap((to) => {
        const [eye, target] = [eyeOver(from.position), eyeOver(to.position)];
        if (!this.sees(eye, target) || isDrawn([from.id, to.id])) return [];
        return [{ from: from.id, to: to.id, lengthM: apartM(eye, target) }];
      }),
    );
    return open.sort((one, other) => other.lengthM - one.lengthM);
  }

  /** The places on grounds and roads where a player would be seen from the middle of a bubble. */
  viewshedOf(bubble: string): Point[] {
    const mark = markersOf(this.land.scene, 'bubble').find(({ id }) => id === bubble);
    if (!mark) return [];
    const eye = eyeOver(mark.position);
    return [...this.standpoints()].filter((each) => this.sees(eye, eyeOver(each))).map(([x, , y]) => ({ x, y }));
  }

  private sees(eye: Spot, target: Spot): boolean {
    return (
      apartM(eye, target) <= SIGHT_REACH_M &&
      this.scenery.around(spotBetween(eye, target, 0.5), apartM(eye, target) / 2 + 1).clearShare(eye, target) === 1
    );
  }

  private *standpoints(): Generator<Position> {
    const stepsOver = (leastM: number, mostM: number): number[] => {
      const [first, last] = [Math.ceil(leastM / VIEWSHED_SPACING_M), Math.floor(mostM / VIEWSHED_SPACING_M)];
      return Array.from({ length: last - first + 1 }, (_, step) => (first + step) * VIEWSHED_SPACING_M);
    };
    const { grounds, corridors } = this.land;
    for (const { box, outline, heightM, mound } of grounds) {
      const overheadM = heightM + (mound?.heightM ?? 0) + EYE_HEIGHT_M;
      for (const x of stepsOver(box.minX, box.maxX)) {
        for (const z of stepsOver(box.minY, box.maxY)) {
          const footing = signedDistance(outline, x, z) < 0 && this.scenery.footingUnder({ x, y: overheadM, z });
          if (footing) yield [x, footing.y, z];
        }
      }
    }
    for (const { stations, ends } of corridors) {
      const outlines = grounds.filter(({ bubble }) => ends.includes(bubble)).map(({ outline }) => outline);
      for (const [at, { x, y, heightM }] of stations.entries()) {
        if (at % 2 === 0 && outlines.every((outline) => signedDistance(outline, x, y) > 0)) yield [x, heightM, y];
      }
    }
  }
}

export const SIGHT_LAYERS = { scene: SCENE, grounds: GROUNDS, corridors: CORRIDORS };
