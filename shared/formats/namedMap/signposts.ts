import { nameOfStorey } from '../../drawing/storeys';
import { boxOf, distance, type Box, type Point } from '../../geometry/plane';
import { Graph } from '../../graph/graph';
import { nameOf } from '../../graph/read';
import { postsFrom, type Walk } from '../../scene/floors';
import { vectorFrom } from '../../scene/meshes/triangles';
import { standingAt, type Post } from '../../scene/post';
import { blockAt, storeyOfHeight, storeyOfSpot, type StoreyBlock, type Storeys } from '../../scene/storeys';

/** What a floor plan says of where its stairs and its outer doors lead. Points and boxes are in metres. */

export interface Signpost extends Point {
  storey: number;
  words: string;
  /** Of stairs that can be taken from here. */
  kind?: 'up' | 'down';
  /** The stairwell, the passage or the door that the words stand beside. */
  beside: Box;
}

/** A stair's mark stands this far into it, clear of its door. */
const INTO_STAIRS_M = 1.6;
const DOOR_M = 0.5;
/** A passage between two flights is named if it is longer. */
const LANDING_M = 8;

/** Some posts of a walk that follow each other, and are all in a climb or all out of one. */
interface Stretch {
  posts: Post[];
  isClimb: boolean;
}

const blockUnder = (storeys: Storeys, post: Post): StoreyBlock | undefined =>
  blockAt(storeys, vectorFrom(standingAt(post)));

function stretchesOf(posts: readonly Post[], storeys: Storeys): Stretch[] {
  const stretches: Stretch[] = [];
  for (const post of posts) {
    const [isClimb, last] = [blockUnder(storeys, post)?.kind === 'climb', stretches.at(-1)];
    if (last?.isClimb === isClimb) last.posts.push(post);
    else stretches.push({ posts: [post], isClimb });
  }
  return stretches;
}

/** As met by someone who sets out from `end`, even if the way only arrives there. */
function signpostsFrom(walk: Walk, end: string, storeys: Storeys, graph: Graph): Signpost[] {
  const [here, there] = [end, end === walk.from ? walk.to : walk.from].map((id) => graph.node(id));
  const posts = postsFrom(walk, end);
  if (!here || !there || posts.length === 0) return [];
  const [stretches, isBarred] = [stretchesOf(posts, storeys), walk.oneWay && end === walk.to];
  const storeyOf = ({ heightM }: Post): number => storeyOfHeight(storeys, heightM);
  const signAt = (post: Post, storey: number, words: string, kind?: Signpost['kind']): Signpost[] => [
    { x: post.x, y: post.y, storey, words, kind, beside: blockUnder(storeys, post)?.box ?? boxOf([post]) },
  ];
  const lastStorey = storeyOfSpot(storeys, vectorFrom(standingAt(posts[posts.length - 1])));

  const within = stretches.slice(1, -1).flatMap(({ posts: own, isClimb }, at) => {
    const [first, from, to] = [
      own[0],
      storeyOf(stretches[at].posts.at(-1) ?? own[0]),
      storeyOf(stretches[at + 2].posts[0]),
    ];
    if (!isClimb) {
      const isNamed = end === walk.from && own.some((post) => distance(post, first) > LANDING_M);
      const words = `Passage from ${nameOf(here)} to ${nameOf(there)}`;
      return isNamed ? signAt(own[Math.floor(own.length / 2)], storeyOf(first), words) : [];
    }
    if (from === to) return [];
    const inside = own.slice(0, 4).findLast((post) => distance(post, first) <= INTO_STAIRS_M) ?? first;
    const isFar = lastStorey !== undefined && Math.abs(lastStorey - from) > 1;
    const place = nameOf(there) + (isFar ? ` (${nameOfStorey(lastStorey).toLowerCase().replace(' ', '\u00a0')})` : '');
    if (isBarred) return signAt(inside, from, `From ${place}`);
    return signAt(inside, from, `${to > from ? 'Up' : 'Down'} to ${place}`, to > from ? 'up' : 'down');
  });
  const door = posts.findLast((post) => blockUnder(storeys, post));
  if (!door || lastStorey !== undefined) return within;
  const [exit] = signAt(door, storeyOf(door), `${isBarred ? 'From' : 'To'} ${nameOf(there)}`);
  return [...within, { ...exit, beside: boxOf([door], DOOR_M) }];
}

export const signpostsOf = (walks: readonly Walk[], storeys: Storeys, graph: Graph): Signpost[] =>
  walks
    .filter(({ isLink }) => !isLink)
    .flatMap((walk) => [walk.from, walk.to].flatMap((end) => signpostsFrom(walk, end, storeys, graph)));
