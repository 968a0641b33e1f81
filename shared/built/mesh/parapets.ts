import { cornersOf } from '../../geometry/plane';
import { linearOf } from '../../geometry/rgb';
import type { RoomStyle } from '../../project/presets/roomStyles';
import { floorOf } from '../plan/grid';
import type { Wall } from '../plan/interior';
import type { GridMesher, Interval, Paint } from './GridMesher';
import type { Hole } from './holes';

const RAIL_M = 0.06;
/** What is only for the eye stands this far out of the solid, or their faces would flicker. */
const PROUD_M = 0.012;

const widened = ([from, to]: Interval, byM: number): Interval => [from - byM, to + byM];

/** What is left of a low wall beside and under its holes, and how thick it is. */
export interface Parapet {
  wall: Wall;
  pieces: [along: Interval, heights: Interval][];
  depth: Interval;
  topM: number;
  holes: readonly Hole[];
}

/** Posts keep to a lattice, and out of the way of a view. A wider one hides each corner, and each end at a door. */
function postsOf({ wall, pieces, depth, topM, holes }: Parapet, { postM, spacingM }: RoomStyle['parapet']): Interval[] {
  const whole = pieces.flatMap(([along, heights]) => (heights[1] === topM ? [along] : []));
  const endM = Math.max(postM, depth[1] - depth[0]);
  return whole.flatMap(([from, to]) => {
    const [startsRun, endsRun] = [from, to].map((atM, end) => {
      const isAtWallEnd = end === 0 ? atM === pieces[0][0][0] : atM === pieces[pieces.length - 1][0][1];
      return isAtWallEnd ? wall.ends[end] !== 'straight' : !whole.some((other) => other[1 - end] === atM);
    });
    const first = Math.ceil((from + (startsRun ? endM + postM : 0)) / spacingM);
    const count = postM > 0 ? Math.ceil((to - (endsRun ? endM + postM : 0)) / spacingM) - first : 0;
    const posts = Array.from({ length: count }, (_, at) => (first + at) * spacingM)
      .map((atM) => widened([atM, atM], postM / 2))
      .filter(([start, end]) => holes.every(({ along }) => along[0] > end || along[1] < start));
    if (startsRun) posts.push([from, Math.min(to, from + endM)]);
    if (endsRun) posts.push([Math.max(from, to - endM), to]);
    return posts;
  });
}

/**
 * A low wall that is seen through above its sill. To the player it is one solid box, as a plain wall is: with a sill to
 * stand on or gaps between real bars, it would hold in only those who have width.
 */
export function buildParapet(
  mesher: GridMesher,
  parapet: Parapet,
  { parapet: style }: RoomStyle,
  paints: Record<'facade' | 'trim', Paint>,
): void {
  const { wall, pieces, depth, topM, holes } = parapet;
  const sillM = floorOf(mesher.grid, wall.storey) + style.sillM;
  const rail: Paint = { material: 'masonry', color: linearOf(style.railColor) };
  for (const [along, [footM, headM]] of pieces) {
    if (sillM > headM - 2 * RAIL_M || sillM < footM) {
      mesher.with(paints.facade).beam(wall, along, depth, [footM, headM]);
      continue;
    }
    const outline = cornersOf(mesher.boxAlong(wall, along, depth));
    mesher.with(paints.facade).tube(outline, [footM, sillM]).lid(outline, footM, -1);
    mesher.with(paints.facade, 'trim').lid(outline, sillM, 1);
    mesher.with({ material: style.filling, color: linearOf(style.color) }, 'openwork').tube(outline, [sillM, headM]);
    mesher.with(rail).lid(outline, headM, 1);
    mesher
      .with(rail, 'trim')
      .tube(cornersOf(mesher.boxAlong(wall, along, widened(depth, PROUD_M / 2))), [headM - RAIL_M, headM])
      .lid(outline, headM - RAIL_M, -1);
  }
  const paint = paints[style.postFinish];
  for (const post of postsOf(parapet, style)) {
    mesher.with(paint, 'trim').beam(wall, widened(post, PROUD_M), widened(depth, PROUD_M), [sillM, topM + PROUD_M]);
    if (holes.every(({ along }) => along[0] >= post[1] || along[1] <= post[0]))
      mesher.with(paint).beam(wall, post, depth, [topM, topM + style.crestM]);
  }
}
