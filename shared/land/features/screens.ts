import { between, distance, distanceToSegment, type Point } from '../../geometry/plane';
import { postAt, type Post } from '../../scene/post';
import type { Ground } from '../shapes/features';
import { rimOf } from './groundOutline';

export type PostPair = [from: Post, to: Post];

/** What hides two grounds from each other. */
export interface Screen {
  /** Rock stands around each, to over its height. */
  posts: Post[];
  /** The lines between the two that it crosses, and those on which there is no room for it. The centres' is in neither. */
  crossed: PostPair[];
  open: PostPair[];
}

/** Rock is sure to stand this far from whatever must stay open. */
const ROOM_M = 4;
/** More room than this is no better. */
export const AMPLE_M = 14;
/** A post screens the lines that pass this near to it. */
const SHADE_M = 2.5;
const PROBE_SPACING_M = 1.5;
const OVER_EYES_M = 4;
/** How many places are tried around the edge of a ground, and of one that reaches further than `wideM`. */
const STANDPOINTS = { usual: 16, wide: 32, wideM: 18 };

/** Any line between two grounds is a part of one between their edges, so the edges stand for the whole. */
function edgesOf(ground: Ground): Point[] {
  const outline = rimOf(ground);
  const count = Math.max(...ground.radiiM) > STANDPOINTS.wideM ? STANDPOINTS.wide : STANDPOINTS.usual;
  return Array.from({ length: count }, (_, at) =>
    between(ground, outline[Math.floor((at * outline.length) / count)], 0.95),
  );
}

/** `eyeAt` is where a player's eye is at a point, and `roomAt` how far a point lies from any floor, river or clear view. */
export function screenBetween(
  from: Ground,
  to: Ground,
  eyeAt: (point: Point) => Post,
  roomAt: (point: Point) => number,
): Screen {
  const [eyes, targets] = [from, to].map((ground) => [ground, ...edgesOf(ground)].map(eyeAt));
  const [centres, ...lines] = eyes.flatMap((eye) => targets.map((target): PostPair => [eye, target]));
  const topM = Math.max(...[...eyes, ...targets].map(({ heightM }) => heightM)) + OVER_EYES_M;
  /** Of the places with room, one near to `anchor` is best, so that the posts gather into one ridge. */
  const bestOn = ([eye, target]: PostPair, anchor: Point): { place: Point; roomM: number } => {
    const steps = Math.ceil(distance(eye, target) / PROBE_SPACING_M);
    const options = Array.from({ length: Math.max(1, steps) }, (_, step) => {
      const place = between(eye, target, (step + 0.5) / Math.max(1, steps));
      const roomM = roomAt(place);
      return { place, roomM, merit: roomM < ROOM_M ? roomM - 1000 : roomM - 0.2 * distance(place, anchor) };
    });
    return options.reduce((best, option) => (option.merit > best.merit ? option : best));
  };

  const middle = bestOn(centres, between(from, to, 0.5));
  const screen: Screen = { posts: [postAt(middle.place, topM)], crossed: [], open: [] };
  const placed = [middle];
  for (const line of lines) {
    const isShaded = placed.some(
      ({ place: { x, y }, roomM }) => distanceToSegment(...line, x, y) < Math.min(SHADE_M, roomM - ROOM_M),
    );
    const best = isShaded ? undefined : bestOn(line, middle.place);
    if (best && best.roomM >= ROOM_M) {
      placed.push(best);
      screen.posts.push(postAt(best.place, topM));
    }
    screen[best && best.roomM < ROOM_M ? 'open' : 'crossed'].push(line);
  }
  return screen;
}
