import { Memo } from '../../cache/memo';
import { lazy } from '../../cache/remembered';
import { TAU } from '../../geometry/maths';
import { boxOf, distance, heading, inBox, moved, signedDistance, type Point } from '../../geometry/plane';
import { localIdOf } from '../../graph/elementId';
import { grouped } from '../../graph/grouped';
import { postsFrom } from '../../scene/floors';
import { markersOf } from '../../scene/markers';
import { vectorFrom, type Vector } from '../../scene/meshes/triangles';
import { bareSceneryOf } from '../../scene/partScenery';
import type { Scene, ScenePart } from '../../scene/scene';
import { Scenery } from '../../scene/scenery';
import { blockAt } from '../../scene/storeys';
import { bulkOf, gapToBulk, thingsIn, type Bulk, type Thing } from '../../scene/things';
import { Footholds } from '../Footholds';

/** Between someone's middle and a prop or a wall, and a door or the edge of a ground. */
const CLEAR_M = { prop: 0.8, door: 2.5, edgeOfRoom: 1, edgeOfGround: 2.5 };
/** How far a floor may lie over or under its bubble's middle. */
const ROLL_M = { room: 0.8, ground: 2.5 };
const [KNEE_M, EYES_M] = [0.5, 1.6];
const FEELERS = [0, 1, 2, 3].map((at) => heading((TAU * at) / 4));

/** What is known of a bubble's ground or room before any triangle is looked at. */
export interface BuiltSite {
  bubble: string;
  middle: Vector;
  outline: Point[];
  isIndoors: boolean;
  /** Where each way leaves it, on foot or by a link. */
  doors: Point[];
  /** The first of them that leads on, and the first by which the player comes. */
  wayOut?: Point;
  wayIn?: Point;
}

/** Makes the function that gives a bubble's site, if it was built. */
export function sitesIn(scene: Scene): (bubble: string) => BuiltSite | undefined {
  const middles = new Map(markersOf(scene, 'bubble').map(({ id, position }) => [id, vectorFrom(position)]));
  const outlines = new Map(
    scene.floors?.flatMap(({ own }) => (own ? [[own.bubble, own.outline] as const] : [])).reverse(),
  );
  const walks = grouped((scene.walks ?? []).flatMap((walk) => [walk.from, walk.to].map((end) => [end, walk] as const)));
  const links = new Map(markersOf(scene, 'link').map((link) => [link.way, link]));
  return (bubble) => {
    const [middle, outline] = [middles.get(bubble), outlines.get(bubble)];
    if (!middle || !outline) return undefined;
    const ways = (walks.get(bubble) ?? []).flatMap((walk) => {
      const [leadsOn, link] = [walk.from === bubble, links.get(walk.way)];
      const [posts, end] = [postsFrom(walk, bubble), link?.[leadsOn ? 'a' : 'b']];
      const door = end
        ? { x: end[0], y: end[2] }
        : (posts.find(({ x, y }) => signedDistance(outline, x, y) > 0) ?? posts.at(-1));
      return door ? [{ leadsOn, isLink: walk.isLink, door: { x: door.x, y: door.y } }] : [];
    });
    const walkedFirst = ways.toSorted((one, other) => Number(one.isLink) - Number(other.isLink));
    const [wayOut, wayIn] = [true, false].map(
      (leadsOn) => (walkedFirst.find((way) => way.leadsOn === leadsOn) ?? walkedFirst.at(0))?.door,
    );
    const isIndoors = blockAt(scene.storeys, middle)?.bubble === bubble;
    return { bubble, middle, outline, isIndoors, doors: ways.map(({ door }) => door), wayOut, wayIn };
  };
}

/** Says where in a bubble someone could stand: on dry, level floor in sight of its middle, clear of props, walls and doors. */
export class FreeFloor {
  private readonly scenery: Scenery;
  private readonly things: { thing: Thing; bulk: () => Bulk }[];

  /** The parts are those that reach into the site. */
  constructor(
    readonly site: BuiltSite,
    parts: readonly ScenePart[],
    private readonly footholds: Footholds,
    memo: Memo,
  ) {
    this.scenery = bareSceneryOf(parts, memo);
    const near = boxOf(site.outline, CLEAR_M.door);
    this.things = parts
      .flatMap(thingsIn)
      .filter(({ x, z, isStrewn }) => !isStrewn || inBox(near, x, z))
      .map((thing) => ({ thing, bulk: lazy(() => bulkOf(thing)) }));
  }

  has(place: Point): boolean {
    const { bubble, middle, outline, isIndoors, doors } = this.site;
    if (signedDistance(outline, place.x, place.y) > -CLEAR_M[isIndoors ? 'edgeOfRoom' : 'edgeOfGround']) return false;
    if (doors.some((door) => distance(door, place) < CLEAR_M.door)) return false;
    const { fault, y: footM } = this.footholds.of({ x: place.x, y: place.y, bubble: localIdOf(bubble) });
    const over = ({ x, y }: Point, heightM: number): Vector => ({ x, y: footM + heightM, z: y });
    if (fault || Math.abs(footM - middle.y) > ROLL_M[isIndoors ? 'room' : 'ground']) return false;
    const { scenery } = this;
    const hasElbowRoom = (way: Point): boolean => {
      const beside = over(moved(place, way, CLEAR_M.prop), KNEE_M);
      const footing = scenery.footingUnder(beside);
      return (
        scenery.clearShare(over(place, KNEE_M), beside) === 1 && footing !== undefined && footing.y > footM - KNEE_M
      );
    };
    return (
      scenery.depthOver(over(place, 0)) <= 0 &&
      FEELERS.every(hasElbowRoom) &&
      scenery.clearShare({ ...middle, y: middle.y + EYES_M }, over(place, EYES_M)) === 1 &&
      !this.things.some(
        ({ thing, bulk }) => thing.y < footM + EYES_M && bulk().topM > footM && gapToBulk(bulk(), place) < CLEAR_M.prop,
      )
    );
  }
}
