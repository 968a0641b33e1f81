import FlatQueue from 'flatqueue';
import { length3 } from '../../geometry/maths';
import type { Player } from '../../project/schema';
import type { Walk } from '../../scene/floors';
import { markersOf, type Position } from '../../scene/markers';
import { standingAt } from '../../scene/post';
import type { Scene } from '../../scene/scene';

/** One direction of a way that was built, from the middle of one bubble to the middle of the next. */
export interface Leg extends Pick<Walk, 'setPieces'> {
  /** The same for both directions. */
  way: string;
  /** A way across an open zone has none. */
  route?: string;
  from: string;
  to: string;
  /** Over the ground, slopes included. A link has none. */
  lengthM?: number;
  /** For a link in a shaft: how far it is walked, to the shaft and from it. */
  approachM?: number;
}

/** How long a ladder, a lift or any other link is taken to last. */
export const LINK_S = 5;

export const secondsOn = ({ lengthM, approachM = 0 }: Leg, { walkMPerS }: Player): number =>
  lengthM === undefined ? LINK_S + approachM / walkMPerS : lengthM / walkMPerS;

const lengthThrough = (points: readonly Position[]): number =>
  points
    .slice(1)
    .reduce((sum, [x, y, z], at) => sum + length3(x - points[at][0], y - points[at][1], z - points[at][2]), 0);

export function legsOf(scene: Scene): Leg[] {
  const middleOf = new Map(markersOf(scene, 'bubble').map(({ id, position }) => [id, position]));
  return (scene.walks ?? []).flatMap(({ way, route, from, to, oneWay, legs, isLink, setPieces }) => {
    const road = legs.flat().map(standingAt);
    const lengthM = isLink
      ? undefined
      : lengthThrough([middleOf.get(from) ?? road[0], ...road, middleOf.get(to) ?? road[road.length - 1]]);
    const approachM = isLink ? legs.reduce((sum, posts) => sum + lengthThrough(posts.map(standingAt)), 0) : 0;
    const leg = { way, route, from, to, lengthM, setPieces, ...(approachM > 0 && { approachM }) };
    return oneWay ? [leg] : [leg, { ...leg, from: to, to: from }];
  });
}

export interface Arrival {
  seconds: number;
  /** The last leg of a quickest way. */
  leg?: Leg;
}

/** How soon each bubble can be reached from the nearest source. With `until`, the search ends at that bubble. */
export function arrivalsFrom(
  sources: readonly string[],
  exitsAt: (bubble: string) => readonly Leg[],
  player: Player,
  until?: string,
): Map<string, Arrival> {
  const arrivals = new Map<string, Arrival>();
  const queue = new FlatQueue<[string, Arrival]>();
  for (const source of sources) queue.push([source, { seconds: 0 }], 0);
  for (let next = queue.pop(); next; next = queue.pop()) {
    const [bubble, arrival] = next;
    if (arrivals.has(bubble)) continue;
    arrivals.set(bubble, arrival);
    if (bubble === until) break;
    for (const leg of exitsAt(bubble)) {
      const seconds = arrival.seconds + secondsOn(leg, player);
      queue.push([leg.to, { seconds, leg }], seconds);
    }
  }
  return arrivals;
}
