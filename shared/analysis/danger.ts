import { lazy } from '../cache/remembered';
import { length3 } from '../geometry/maths';
import { SpatialIndex } from '../geometry/spatialIndex';
import { grouped } from '../graph/grouped';
import { leastBy } from '../graph/lists';
import { bubbleAt } from '../scene/floors';
import { markersOf } from '../scene/markers';
import type { Post } from '../scene/post';
import type { Scene } from '../scene/scene';
import { secondsIn, type Beat } from './pacing';

/** Enemies and checkpoints, as a play meets them. */

/** One that is further than this from every way is not met on any. */
const WAYSIDE_M = 15;

/** Where in the diagram an enemy or a checkpoint stands. */
export interface EntitySpot {
  entity: string;
  isEnemy: boolean;
  /** A bubble, or a route. */
  element: string;
  /** On a route: how far along it is, from 0 to 1, going toward this bubble. */
  along?: { share: number; toward: string };
}

export function entitySpotsIn(scene: Scene): EntitySpot[] {
  const posts = lazy(() =>
    SpatialIndex.ofPoints(
      (scene.walks ?? []).flatMap(({ route, to: toward, legs }) =>
        legs
          .flat()
          .flatMap((post, at, all) => (route ? { route, along: { share: at / all.length, toward }, ...post } : [])),
      ),
    ),
  );
  return markersOf(scene, 'entity').flatMap(({ id: entity, playsAs, position }): EntitySpot[] => {
    const [isEnemy, [x, y, z]] = [playsAs === 'enemy' || playsAs === 'boss', position];
    if (!isEnemy && playsAs !== 'checkpoint') return [];
    const bubble = bubbleAt(scene, { x, y, z });
    if (bubble) return [{ entity, isEnemy, element: bubble }];
    const awayM = (post: Post): number => length3(post.x - x, post.heightM - y, post.y - z);
    const post = leastBy(posts().around({ x, y: z }, WAYSIDE_M), awayM);
    return post && awayM(post) < WAYSIDE_M ? [{ entity, isEnemy, element: post.route, along: post.along }] : [];
  });
}

export interface Danger {
  /** The enemies of each beat that has any. Each is met once. */
  fights: { atS: number; enemies: string[] }[];
  /** The play, cut at each checkpoint that it passes. The first stretch has none. */
  stretches: { startS: number; durationS: number; checkpoint?: string }[];
}

/** A bubble's checkpoint counts from when the player comes in, on every visit. */
export function dangerAlong(beats: readonly Beat[], stations: readonly EntitySpot[]): Danger {
  const at = grouped(stations.map((station) => [station.element, station] as const));
  const standing = (element: string | undefined, isEnemy: boolean): EntitySpot[] =>
    (at.get(element ?? '') ?? []).filter((station) => station.isEnemy === isEnemy);
  const fights = beats.flatMap(({ element, isRepeat, startS, durationS }) => {
    const enemies = isRepeat ? [] : standing(element, true).map(({ entity }) => entity);
    return enemies.length > 0 ? [{ atS: startS + durationS / 2, enemies }] : [];
  });
  const passed = beats
    .filter(({ element, bubble }) => element !== bubble)
    .flatMap(({ element, bubble, startS, durationS }) =>
      [...standing(element, false), ...standing(bubble, false).slice(0, 1)].map(({ entity, along }) => {
        const share = !along ? 1 : along.toward === bubble ? along.share : 1 - along.share;
        return { startS: startS + share * durationS, checkpoint: entity };
      }),
    );
  const cuts = [{ startS: 0 }, ...passed.sort((one, other) => one.startS - other.startS)];
  const endS = secondsIn(beats);
  return {
    fights,
    stretches: cuts.map((cut, turn) => ({ ...cut, durationS: (cuts.at(turn + 1)?.startS ?? endS) - cut.startS })),
  };
}
