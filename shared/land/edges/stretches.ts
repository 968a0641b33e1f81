import { remembered } from '../../cache/remembered';
import { TAU } from '../../geometry/maths';
import { angleOf, direction, offsetOf, ORIGIN, signedDistance, type Point } from '../../geometry/plane';
import { localIdOf } from '../../graph/elementId';
import type { Post } from '../../scene/post';
import { STRETCH_SIDES } from '../../vocabulary/landKinds';
import { corridorRegionOf, groundRegionOf } from '../../vocabulary/regionIds';
import type { Corridor, Cover, Ground } from '../shapes/features';

/** One side of a floor. */
export interface Stretch {
  id: string;
  side: (typeof STRETCH_SIDES)[number];
  /** Its floor's region. */
  region: string;
  /** Its floor's key. */
  floor: string;
  cover: Cover;
  /** In order along it, each with the direction in which the wilderness lies. */
  posts: (Post & { outward: Point; /** The set piece whose open side it is on. */ piece?: string })[];
}

const stretchOf = (
  floor: string,
  region: string,
  side: Stretch['side'],
  cover: Cover,
  posts: Stretch['posts'],
): Stretch => ({
  id: `stretch:${localIdOf(region)}.${side}`,
  ...{ floor, region, side, cover, posts },
});

/** A ground's are its quarters or, if it was drawn, the sides that face each way. */
export const stretchesOfGround = remembered((ground: Ground): Stretch[] => {
  const { key, cover, outline } = ground;
  const posts = ground.posts.map(({ x, y, heightM }) => {
    const slopeAlong = (east: number, south: number): number =>
      signedDistance(outline, x + east, y + south) - signedDistance(outline, x - east, y - south);
    return { x, y, heightM, outward: direction(ORIGIN, { x: slopeAlong(1, 0), y: slopeAlong(0, 1) }) };
  });
  const quarterOf = (post: Stretch['posts'][number]): number =>
    (Math.round((4 * angleOf(ground.drawn ? post.outward : offsetOf(ground, post))) / TAU) + 4) % 4;
  return STRETCH_SIDES.slice(0, 4).map((side, quarter) =>
    stretchOf(
      key,
      ground.region ?? groundRegionOf(ground.bubble),
      side,
      cover,
      posts.filter((post) => quarterOf(post) === quarter),
    ),
  );
});

/** The posts of a corridor's rounded ends lie within its grounds, and go with its left. */
export const stretchesOfCorridor = remembered(({ key, way, stations, posts }: Corridor): Stretch[] =>
  (['left', 'right'] as const).map((side, parity) => {
    const own = posts.flatMap(({ x, y, heightM }, at) => {
      const station = stations[Math.min(at >> 1, stations.length - 1)];
      const isOwn = at < 2 * stations.length ? at % 2 === parity : parity === 0;
      const piece = station.staging?.side === 1 - 2 * parity ? station.staging.piece : undefined;
      return isOwn ? { x, y, heightM, outward: direction(station, { x, y }), piece } : [];
    });
    return stretchOf(key, corridorRegionOf(way), side, stations[stations.length >> 1].cover, own);
  }),
);
