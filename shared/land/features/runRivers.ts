import { fingerprint } from '../../cache/fingerprint';
import { clamp, length2, smoothstep } from '../../geometry/maths';
import { noise } from '../../geometry/noise';
import { boxAround, boxOf, grown, inBox, type Point } from '../../geometry/plane';
import { Polyline, smoothed } from '../../geometry/polyline';
import { SpatialIndex } from '../../geometry/spatialIndex';
import type { GraphNode } from '../../graph/elements';
import type { Graph } from '../../graph/graph';
import { positionOf } from '../../graph/read';
import { GRAPH, SEEDS } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import type { Post } from '../../scene/post';
import { counted } from '../../text/wording';
import { BARRIER, WILDLAND } from '../../vocabulary/landKinds';
import { COURSES } from '../layout/course';
import { HEIGHTS } from '../layout/heights/solveHeights';
import { GROUNDS, keyed, keysOf, RIVERS, WILDERNESS, type River } from '../shapes/features';
import { Lie, LIE } from '../shapes/lie';
import { squareKey } from '../squares';
import { FREEBOARD } from './lakeLevels';
import { frontOf } from './placeLandforms';
import { costsOf, floorKeysWithin, riverCourseOf, SEARCH_REACH_M, wayOf, type Valley } from './riverCourse';
import { Shores } from './shores';

/** Its spring takes its level from the nearest floor, if one is this near the river. */
const FLOOR_REACH_M = 3 * FREEBOARD.reachM;
/** It falls to the sea's level this far before the shore. */
const MOUTH_M = 7;
/** A shorter course is no river. */
const LEAST_NODES = 5;

/** How far over the nearest floor each kind of water rises, and how narrow it runs. A strait or a canyon lies at the sea's level. A trunk runs right through an inland level. */
const FLOWS = {
  spring: { liftM: 7, halfWidthM: 2.6 },
  river: { liftM: 3, halfWidthM: 2.8 },
  canyon: { liftM: -Infinity, halfWidthM: 2.8 },
  strait: { liftM: -Infinity, halfWidthM: 4.5 },
  trunk: { liftM: 3, halfWidthM: 3.6 },
};

interface Source extends Pick<Valley, 'through'> {
  flow: keyof typeof FLOWS;
}

const PARAMETERS = {
  width: { label: 'Width of rivers', unit: '%', usual: 100, least: 70, most: 200 },
  fall: { label: 'Height of each waterfall', unit: 'm', usual: 2, least: 0.5, most: 6 },
};

/** Its level falls in steps, so that it is a chain of pools and waterfalls. */
function riverOf(
  valley: Valley & Source & Record<keyof typeof PARAMETERS, number>,
  path: readonly Point[],
  shores: Shores,
): River {
  const line = new Polyline(smoothed(new Polyline(path, 2).points, 8), 2);
  const banks = boxOf(line.points, FLOOR_REACH_M);
  const floors: Post[] = [];
  for (const { posts } of [...valley.grounds, ...valley.ways]) {
    for (const post of posts) if (inBox(banks, post.x, post.y)) floors.push(post);
  }
  const source = line.points[0];
  const awayM = ({ x, y }: Post): number => length2(source.x - x, source.y - y);
  const nearest = floors.reduce((best, post) => (awayM(post) < awayM(best) ? post : best), floors[0]);
  const { liftM, halfWidthM: usualM } = FLOWS[valley.flow];
  const [banksNear, isTrunk] = [SpatialIndex.ofPoints(floors), valley.flow === 'trunk'];
  let levelM = (nearest?.heightM ?? 0) + liftM;
  const channel = line.points.map(({ x, y }, at) => {
    const runM = at * line.spacing;
    for (const post of banksNear.around({ x, y }, FREEBOARD.reachM))
      if (length2(post.x - x, post.y - y) < FREEBOARD.reachM)
        levelM = Math.min(levelM, post.heightM - FREEBOARD.underM);
    const land = levelM > 0 ? shores.coverAt({ x, y }) : undefined;
    if (land && land.shoreM > -MOUTH_M && land.cover) levelM = Math.min(levelM, land.levelM);
    else if (land && land.shoreM > -MOUTH_M && !isTrunk) levelM = 0;
    const highestM = isTrunk ? (land?.cover ? land.lieM : levelM) : 3 + 0.16 * (line.length - runM);
    levelM = Math.max(0, valley.fall * Math.floor(Math.min(levelM, highestM) / valley.fall));
    // It rises in a pool, runs narrow, and widens toward its mouth.
    const swellM = isTrunk ? 0 : 2.4 * smoothstep(9, 0, runM) + 2.6 * smoothstep(0.35, 1, runM / line.length);
    const halfWidthM =
      usualM * (valley.width / 100) + swellM + clamp(2.2 * noise(valley.seed + 1, x / 14, y / 14), 0, 1.6);
    return { x, y, levelM, halfWidthM, isSheer: valley.flow === 'canyon' };
  });
  return keyed({ box: boxOf(channel, 10), channel });
}

/** How far out a trunk's course may run, and what it costs to be high on the valley's side. */
const TRUNK = { reachM: 70, costPerRiseM: 0.5, sampleM: 32 };

/** The river that comes in at one end of an inland level and leaves at the other, along the valley's bottom. */
function trunkCourseOf(valley: Valley, lie: Lie): Point[] {
  const floors = [...valley.grounds.map(({ box }) => box), ...valley.ways.map(({ span }) => span)];
  const grid = costsOf(valley, grown(boxAround([boxOf(lie.ends), ...floors]), TRUNK.reachM));
  const risesM = new Map<number, number>();
  grid.addEverywhere((x, y) => {
    const [column, row] = [Math.round(x / TRUNK.sampleM), Math.round(y / TRUNK.sampleM)];
    const riseM =
      risesM.get(squareKey(column, row)) ?? lie.at({ x: column * TRUNK.sampleM, y: row * TRUNK.sampleM }).riseM;
    risesM.set(squareKey(column, row), riseM);
    return TRUNK.costPerRiseM * riseM;
  });
  return grid.pathBetween(lie.ends[0], lie.ends[1]);
}

/** Where a region's water runs, if it has any. A canyon's is told by its head, for the whole chain. */
function sourceOf(region: GraphNode, graph: Graph): Source | undefined {
  const form = BARRIER.form(region);
  if (form === 'river' || form === 'strait') return { through: frontOf(region), flow: form };
  if (WILDLAND.canyon(region) !== 1)
    return WILDLAND.spring(region) ? { through: [positionOf(region)], flow: 'spring' } : undefined;
  // A set is iterated as it grows, and ends a chain that a designer's rule has closed into a ring.
  const chain = new Set([region]);
  for (const link of chain) chain.add(graph.node(WILDLAND.downstream(link) ?? '') ?? link);
  return { through: [...chain].map(positionOf), flow: 'canyon' };
}

/** Runs a river from each spring, down each canyon and along each barrier of water, by the easiest way to the sea. */
export const runRivers = defineOperator({
  id: 'run-rivers',
  reads: {
    graph: GRAPH,
    seedOf: SEEDS,
    courses: COURSES,
    heights: HEIGHTS,
    grounds: GROUNDS,
    wilderness: WILDERNESS,
    lie: LIE,
  },
  writes: { rivers: RIVERS },
  parameters: PARAMETERS,
  *run({ graph, seedOf, memo, courses, heights, grounds, wilderness, lie }, parameters) {
    const groundIndex = new SpatialIndex(grounds, ({ box }) => box);
    const ways = courses.map((course) => wayOf(course, heights.profiles.get(course.way.id)?.heightsM ?? []));
    const wayIndex = new SpatialIndex(ways, ({ box }) => box);
    const shores = new Shores(wilderness, memo);
    const sources = graph.nodesOfType('region').flatMap((region) => {
      // Inland, a barrier's water has no sea to run to, and lies still.
      const source = (BARRIER.is(region) ? lie.isInland : !lie.hasRivers) ? undefined : sourceOf(region, graph);
      return source ? [{ seed: seedOf(region.id), ...source, ...parameters }] : [];
    });
    const rivers: River[] = [];
    for (const [at, source] of sources.entries()) {
      const box = boxOf(source.through, SEARCH_REACH_M);
      const valley = { grounds: groundIndex.within(box), ways: wayIndex.within(box), ...source };
      const path = riverCourseOf(valley, shores, memo);
      if (path.length >= LEAST_NODES) {
        const near = [floorKeysWithin(valley, boxOf(path, FLOOR_REACH_M + 1)), shores.keysWithin(boxOf(path, 1))];
        rivers.push(memo.recall('river', fingerprint(source, path, near), () => riverOf(valley, path, shores)));
      }
      yield at / sources.length;
    }
    if (lie.isInland && lie.hasRivers) {
      const valley = { grounds, ways, through: lie.ends, flow: 'trunk' as const, seed: 0, ...parameters };
      const key = fingerprint(lie.key, keysOf(grounds, ways));
      rivers.push(
        riverOf(
          valley,
          memo.recall('trunk course', key, () => trunkCourseOf(valley, lie)),
          shores,
        ),
      );
    }
    yield { name: 'Run rivers', detail: counted(rivers.length, 'river'), layers: { rivers } };
  },
});
