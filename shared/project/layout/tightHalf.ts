import { between, centreOf, imageOfPoint, offsetOf, ORIGIN, type Point } from '../../geometry/plane';
import type { Space } from '../../vocabulary/builtWords';
import { centreOfBubble } from '../outlines';
import type { Project } from '../schema';
import { withImages, type Mirror } from './mirror';
import { tightPlaces } from './tighten';
import { reachOfBubble } from './web';

/**
 * As `tightPlaces`, for a symmetric sketch. One half is packed against a wall along the mirror, which is made of the bubbles
 * that are their own twins, and of a post wherever a line crosses.
 */
export function tightHalves(
  { bubbles, routes, sightlines }: Project,
  space: Space,
  mirror: Mirror,
): Map<string, Point> {
  const lines = [...routes.filter(({ link }) => !link), ...sightlines.filter(({ hidden }) => !hidden)];
  const isOwnTwin = (id: string): boolean => mirror.twins.get(id) === id;
  // A turn can be parted along either axis. From here on, x runs across the wall, and y along it.
  const partings = (['x', 'y'] as const)
    .filter((across) => mirror.flip[across] < 0)
    .map((across) => {
      const turned = ({ x, y }: Point): Point => (across === 'x' ? { x, y } : { x: y, y: x });
      const places = new Map(bubbles.map((bubble) => [bubble.id, turned(centreOfBubble(bubble))]));
      const at = (id: string): Point => places.get(id) ?? ORIGIN;
      const sideOf = (id: string): number => (isOwnTwin(id) ? 0 : Math.sign(at(id).x || at(id).y) || 1);
      const crossing = lines.filter(({ from, to }) => sideOf(from) * sideOf(to) < 0);
      return { turned, at, sideOf, crossing, widthM: bubbles.reduce((sumM, { id }) => sumM + Math.abs(at(id).x), 0) };
    });
  const [{ turned, at, sideOf, crossing }] = partings.sort(
    (one, other) => one.crossing.length - other.crossing.length || other.widthM - one.widthM,
  );

  const posts = new Map(
    crossing.map(({ from, to }) => {
      const [near, far] = sideOf(from) > 0 ? [from, to] : [to, from];
      const { y } = between(at(near), at(far), at(near).x / (at(near).x - at(far).x) || 0);
      const id = JSON.stringify([near, far]);
      return [id, { id, x: 0, y, radius: 0, near }];
    }),
  );
  // One in the other half that has no twin is packed where its twin would be.
  const isLone = (id: string): boolean => sideOf(id) < 0 && !mirror.twins.has(id);
  const inHalf = (id: string): string => (sideOf(id) < 0 ? (mirror.twins.get(id) ?? id) : id);
  const imageIfLone = (id: string, place: Point): Point => (isLone(id) ? imageOfPoint(mirror.flip, place) : place);
  const half = bubbles
    .filter(({ id }) => sideOf(id) >= 0 || isLone(id))
    .map((bubble) => ({
      id: bubble.id,
      radius: reachOfBubble(bubble),
      ...turned(imageIfLone(bubble.id, centreOfBubble(bubble))),
    }));
  const onMirror = half.filter(({ id }) => isOwnTwin(id));
  // Halves that nothing joins still need something between them.
  const standIns = posts.size + onMirror.length > 0 ? [...posts.values()] : [{ id: '', radius: 0, ...ORIGIN }];
  const wall = [...onMirror, ...standIns].sort((one, other) => one.y - other.y).map(({ id }) => id);
  const joins = [
    ...lines.map(({ from, to }) =>
      isLone(from) || isLone(to) ? { from: inHalf(from), to: inHalf(to) } : { from, to },
    ),
    ...[...posts.values()].map(({ id, near }) => ({ from: near, to: id })),
  ];
  const places = tightPlaces({ bubbles: [...half, ...standIns], routes: joins }, space, wall);
  const { x, y } = centreOf(
    (onMirror.length > 0 ? onMirror.map(({ id }) => id) : wall).flatMap((id) => places.get(id) ?? []),
  );
  const middle = { x, y: Math.round(y) };
  return withImages(
    half.map(({ id }) => [id, imageIfLone(id, turned(offsetOf(middle, places.get(id) ?? middle)))] as const),
    mirror,
  );
}
