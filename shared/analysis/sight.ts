import type { Memo } from '../cache/memo';
import { length2 } from '../geometry/maths';
import { distance, grown, middleOf, ORIGIN } from '../geometry/plane';
import { KERB_M } from '../project/jump';
import { bubbleAt, postsFrom, type Floor, type Walk } from '../scene/floors';
import { markersOf, type Position } from '../scene/markers';
import { vectorFrom, type Vector } from '../scene/meshes/triangles';
import { gridsOf, sceneryOf } from '../scene/partScenery';
import { standingAt, type Post } from '../scene/post';
import type { Scene } from '../scene/scene';
import { Scenery, spotBetween } from '../scene/scenery';
import { storeyOfSpot } from '../scene/storeys';

/** Someone in the middle of one bubble sees the head of someone in the middle of the other. */
export interface OpenView {
  from: string;
  to: string;
  lengthM: number;
}

const EYE_HEIGHT_M = 1.8;
/** Further off, a figure is a speck. */
const SIGHT_REACH_M = 600;
const WALL_CLEARANCE_M = 0.4;
const CROUCHED_M = 0.9;
const SPACING_M = { outdoors: 4, indoors: 1.5 };

/** Somewhere that a player may stand, in the middle of a square of this size. */
export interface Standpoint extends Post {
  sizeM: number;
  storey?: number;
}

const isFalseWall = ({ role }: { role: string }): boolean => role === 'falseWall';

const eyeOver = ([x, y, z]: Position): Vector => ({ x, y: y + EYE_HEIGHT_M, z });
const apartM = (one: Vector, other: Vector): number => length2(one.x - other.x, one.z - other.z);

/** What can be seen in a level. Only what looks solid blocks a view: a trunk does, and its leaves do not. */
export class Sight {
  private readonly scenery: Scenery;

  /** The memo of the build has the triangles binned already. */
  constructor(
    private readonly scene: Scene,
    memo: Memo,
  ) {
    this.scenery = new Scenery(
      [...sceneryOf(scene.parts, memo).solids, ...gridsOf(scene.parts, isFalseWall, memo)],
      [],
    );
  }

  /** The views between bubbles that have no sightline of either sort, the longest first. */
  undrawnViews(): OpenView[] {
    const [bubbles, views] = [markersOf(this.scene, 'bubble'), markersOf(this.scene, 'sightline')];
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

  /** The places on floors and roads where a player would be seen from the middle of a bubble. */
  viewshedOf(bubble: string): Standpoint[] {
    const mark = markersOf(this.scene, 'bubble').find(({ id }) => id === bubble);
    if (!mark) return [];
    const eye = eyeOver(mark.position);
    const all = [
      ...(this.scene.floors ?? []).flatMap((floor) => this.standpointsOn(floor)),
      ...this.standpointsOnWays(),
    ];
    return all.filter((each) => this.sees(eye, eyeOver(standingAt(each))));
  }

  /** The share of some bubbles' floors where someone who crouches is hidden from someone who comes in, over all their ways in. */
  coverIn(bubbles: readonly string[]): number | undefined {
    const { floors = [], walks = [] } = this.scene;
    const looks = floors.flatMap((floor) => {
      const bubble = floor.own?.bubble;
      if (bubble === undefined || !bubbles.includes(bubble)) return [];
      const entries = walks
        .filter(({ from, to, oneWay }) => to === bubble || (from === bubble && !oneWay))
        .flatMap((walk) => this.entryOf(walk, bubble) ?? []);
      return this.standpointsOn(floor).flatMap(({ x, y, heightM }) =>
        entries.map((eye) => this.sees(eye, { x, y: heightM + CROUCHED_M, z: y })),
      );
    });
    return looks.length > 0 ? looks.filter((isSeen) => !isSeen).length / looks.length : undefined;
  }

  /** The eyes of someone who has just stepped onto a bubble's floor. */
  private entryOf(walk: Walk, bubble: string): Vector | undefined {
    const inward = postsFrom(walk, bubble).reverse().map(standingAt);
    const first = inward.find((position) => bubbleAt(this.scene, vectorFrom(position)) === bubble);
    return first && eyeOver(first);
  }

  private sees(eye: Vector, target: Vector): boolean {
    return (
      apartM(eye, target) <= SIGHT_REACH_M &&
      this.scenery.around(spotBetween(eye, target, 0.5), apartM(eye, target) / 2 + 1).clearShare(eye, target) === 1
    );
  }

  /** A room's are counted from its middle, so that its twin's match them. */
  private standpointsOn({ box, heightM, own }: Floor): Standpoint[] {
    const mark = own && markersOf(this.scene, 'bubble').find(({ id }) => id === own.bubble);
    if (!mark) return [];
    const storey = storeyOfSpot(this.scene.storeys, vectorFrom(mark.position));
    const [sizeM, origin] = storey === undefined ? [SPACING_M.outdoors, ORIGIN] : [SPACING_M.indoors, middleOf(box)];
    const overheadM = storey === undefined ? Math.max(heightM, mark.position[1]) + EYE_HEIGHT_M : heightM + KERB_M;
    const stepsOver = (leastM: number, mostM: number, fromM: number): number[] => {
      const [first, last] = [Math.ceil((leastM - fromM) / sizeM), Math.floor((mostM - fromM) / sizeM)];
      return Array.from({ length: last - first + 1 }, (_, step) => fromM + (first + step) * sizeM);
    };
    const { minX, minY, maxX, maxY } = grown(box, storey === undefined ? 0 : -WALL_CLEARANCE_M);
    return stepsOver(minX, maxX, origin.x).flatMap((x) =>
      stepsOver(minY, maxY, origin.y).flatMap((z) => {
        const footing = this.scenery.footingUnder({ x, y: overheadM, z });
        if (!footing || bubbleAt(this.scene, footing) !== mark.id) return [];
        return [{ x, y: z, heightM: footing.y, sizeM, storey }];
      }),
    );
  }

  private standpointsOnWays(): Standpoint[] {
    return (this.scene.walks ?? []).flatMap(({ legs }) => {
      const spaced: Standpoint[] = [];
      for (const post of legs.flat()) {
        const spot = vectorFrom(standingAt(post));
        const [storey, last] = [storeyOfSpot(this.scene.storeys, spot), spaced.at(-1)];
        const sizeM = SPACING_M[storey === undefined ? 'outdoors' : 'indoors'];
        if ((last && distance(last, post) < 0.9 * sizeM) || bubbleAt(this.scene, spot)) continue;
        spaced.push({ sizeM, storey, ...post });
      }
      return spaced;
    });
  }
}
