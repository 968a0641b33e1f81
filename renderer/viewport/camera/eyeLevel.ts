import { Line3, Vector3 } from 'three';
import { positionOf, type GraphElement } from '../../../shared/graph';
import type { Fixture } from '../../../shared/land';
import { blockAt, markersOf, type ObstacleMark } from '../../../shared/scene';
import { BUBBLE, LOT } from '../../../shared/vocabulary';
import { pointsOf } from '../atlas/areas';
import type { Atlas } from '../atlas/Atlas';
import { discOf } from '../diagram/figures';
import { EYE_HEIGHT_M, type CameraRig, type Pose } from './CameraRig';
import { stretchOfRoute } from './routeView';

/** An eye-level camera orbits a point this far ahead. */
const GAZE_M = 12;
/** A fixture that is this far from the gaze is not in the face. */
const CLEAR_M = 4;
/** Where to stand, in radii from a ground's middle, the best first. */
const STANDS = [0.75, 0.6, 0.9, 0.45, 0.3, 0.1];
const SIDESTEPS_M = [0, 2, -2];
const OBSTACLE_BACK_M = { outdoors: 5.5, indoors: 2.5 };

const looking = (position: Vector3, at: Vector3): Pose => ({
  position,
  target: at.clone().sub(position).setLength(GAZE_M).add(position),
});

const flat = ({ x, z }: Vector3): Vector3 => new Vector3(x, 0, z);

function clearanceOf({ position, target }: Pose, fixtures: readonly Pick<Fixture, 'x' | 'y' | 'footM'>[]): number {
  const gaze = new Line3(flat(position), flat(target));
  return fixtures.reduce((least, { x, y, footM }) => {
    const foot = new Vector3(x, 0, y);
    return Math.min(least, gaze.closestPointToPoint(foot, true, new Vector3()).distanceTo(foot) - footM);
  }, CLEAR_M);
}

/** Stands on the road by which a player would come in, and looks across the ground toward the ways on. */
function poseInBubble(atlas: Atlas, bubble: GraphElement, groundAt: CameraRig['heightAt']): Pose {
  const { centre, radiusM } = discOf(atlas, bubble);
  const { graph, picture } = atlas.frame;
  const middle = flat(centre);
  const missOf = (point: Vector3): number => Math.abs(point.distanceTo(middle) - radiusM);
  const bearingsAt = (end: 'from' | 'to'): Vector3[] =>
    graph.edges
      .filter((edge) => edge[end] === bubble.id)
      .flatMap(({ id }) =>
        (atlas.courseOf(id) ?? [])
          .map(flat)
          .sort((a, b) => missOf(a) - missOf(b))
          .slice(0, 1),
      )
      .map((mouth) => mouth.sub(middle).normalize());

  const [waysIn, waysOn] = [bearingsAt('to'), bearingsAt('from')];
  const back = waysIn.at(0) ?? waysOn.at(0)?.clone().negate() ?? new Vector3(0, 0, 1);
  const onward = waysOn.toSorted((a, b) => a.dot(back) - b.dot(back)).at(0) ?? new Vector3();
  const sight = middle.clone().addScaledVector(onward, radiusM * 0.6);
  const aside = new Vector3(-back.z, 0, back.x);
  const poses = SIDESTEPS_M.flatMap((stepM) =>
    STANDS.map((share) =>
      looking(
        middle
          .clone()
          .addScaledVector(back, share * radiusM)
          .addScaledVector(aside, stepM),
        sight,
      ),
    ),
  );
  const lots = graph.nodes.filter(LOT.is).map((lot) => ({ ...positionOf(lot), footM: LOT.radius(lot) }));
  const clearances = poses.map((pose) => clearanceOf(pose, [...(picture.fixtures ?? []), ...lots]));
  const { position, target } = poses[clearances.indexOf(Math.max(...clearances))];
  const eyeY = groundAt(position.x, position.z) + EYE_HEIGHT_M;
  return { position: position.setY(eyeY), target: target.setY(eyeY + 0.5) };
}

/** Just inside the door by which a player would come in, looking across the room. */
function poseInRoom({ frame }: Atlas, bubble: GraphElement): Pose | undefined {
  const { storeys, courses = [] } = frame.picture;
  const marker = markersOf(frame.picture, 'bubble').find(({ id }) => id === bubble.id);
  const middle = marker && new Vector3(...marker.position);
  if (!middle || !blockAt(storeys, middle)) return undefined;
  const routesAt = (end: 'from' | 'to'): string[] =>
    frame.graph.edges.filter((edge) => edge[end] === bubble.id).map(({ id }) => id);
  const way = [...routesAt('to'), ...routesAt('from')]
    .flatMap((route) => courses.filter(({ element }) => element === route))
    .at(0);
  const line = way ? pointsOf(way.points) : [];
  const door = line
    .slice(1)
    .flatMap((to, at) => Array.from({ length: 40 }, (_, step) => line[at].clone().lerp(to, step / 40)))
    .filter((point) => Math.abs(point.y - middle.y) < 0.1 && blockAt(storeys, point)?.bubble === bubble.id)
    .sort((one, other) => other.distanceTo(middle) - one.distanceTo(middle))
    .at(0);
  const feet =
    door && door.distanceTo(middle) > 1.5
      ? door.add(middle.clone().sub(door).setLength(0.9))
      : middle.clone().setZ(middle.z + 1);
  return looking(feet.setY(middle.y + EYE_HEIGHT_M), middle.setY(middle.y + EYE_HEIGHT_M));
}

/** Some way back from the obstacle on a route, as far as the way is sure to be straight. */
function poseBefore({ stands }: ObstacleMark, { frame }: Atlas): Pose {
  const [near, far] = stands.map(([x, y, z]) => new Vector3(x, y + EYE_HEIGHT_M, z));
  const backM = OBSTACLE_BACK_M[blockAt(frame.picture.storeys, near) ? 'indoors' : 'outdoors'];
  return looking(near.clone().sub(far).setLength(backM).add(near), far);
}

/** Along the selected sightline, on the selected route or before its obstacle, or else in the selected bubble or the start. */
export function poseAtEyeLevel(
  atlas: Atlas,
  selected: readonly string[],
  groundAt: CameraRig['heightAt'],
): Pose | undefined {
  const view = markersOf(atlas.frame.picture, 'sightline').find(({ id }) => selected.includes(id));
  if (view) return looking(new Vector3(...view.a), new Vector3(...view.b));
  const obstacle = markersOf(atlas.frame.picture, 'threshold').find(({ route }) => selected.includes(route))?.obstacle;
  if (obstacle) return poseBefore(obstacle, atlas);
  const bubbles = atlas.nodesOf('bubble');
  const route = atlas.frame.graph.edges.find(({ id, type }) => type === 'route' && selected.includes(id));
  const stretch = route && !bubbles.some(({ id }) => selected.includes(id)) && stretchOfRoute(atlas, route);
  if (stretch) {
    const [eye, ahead] = stretch.map((spot) => spot.clone().setY(spot.y + EYE_HEIGHT_M));
    return looking(eye, ahead);
  }
  const bubble =
    bubbles.find(({ id }) => selected.includes(id)) ??
    bubbles.find(({ id }) => id === route?.from) ??
    bubbles.find((bubble) => BUBBLE.kind(bubble) === 'start') ??
    bubbles.at(0);
  return bubble && (poseInRoom(atlas, bubble) ?? poseInBubble(atlas, bubble, groundAt));
}
