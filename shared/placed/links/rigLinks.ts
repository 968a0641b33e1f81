import { fingerprint } from '../../cache/fingerprint';
import { Memo } from '../../cache/memo';
import { length2, length3 } from '../../geometry/maths';
import {
  direction,
  distance,
  distanceToSegment,
  middleOf,
  moved,
  perpendicular,
  type Point,
} from '../../geometry/plane';
import { moved3, UP3, type Vec3 } from '../../geometry/vec3';
import { localIdOf } from '../../graph/elementId';
import { leastBy } from '../../graph/lists';
import { nameOf } from '../../graph/read';
import { SCENE } from '../../layers/scene';
import { GRAPH } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import type { Stroke } from '../../project/records/strokeSchema';
import { markersOf, pointUnder, type LinkMarker, type Marker, type Position } from '../../scene/markers';
import { vectorFrom } from '../../scene/meshes/triangles';
import { join, trianglesOf, type Shape } from '../../scene/models/shape';
import { FOOTING_M } from '../../scene/models/solids';
import { bareSceneryOf, extentOf } from '../../scene/partScenery';
import { postAt, standingAt, type Post } from '../../scene/post';
import { meshOf, type Scene, type ScenePart } from '../../scene/scene';
import { blockAt, floorHeightOf, storeyOfHeight, storeysIn, type Storeys } from '../../scene/storeys';
import { bulkOf, gapToBulk, onMapFrom, type Thing } from '../../scene/things';
import { counted } from '../../text/wording';
import { Blockers, clearedParts, generatedIn } from '../objects/giveWay';
import { rigOf, type Rig } from './rigs';
import { hatchAt, poleUnder, strandsAlong } from './rigShapes';
import { saggingLine, supportsOf } from './stringLine';

/** A link's model stands this near to its end. */
const MODEL_REACH_M = 4.5;
/** The rider passes so far from whatever is under and beside them. Scatter is cleared further. */
const CLEAR_M = { under: 0.4, aside: 0.7, scatter: 3 };
/** Fine enough to find a handrail. */
const SOUNDING_M = 0.15;
const SKY_M = 1e4;
const OVER_TOP_FLOOR_M = 2.4;

interface Rigged {
  parts: ScenePart[];
  line?: Position[];
}

function partOf({ id: route }: LinkMarker, key: string, shape: Shape, storey?: number): ScenePart {
  const id = `rig_${localIdOf(route)}${storey === undefined ? '' : `_storey_${storey}`.replace('-', 'n')}`;
  const meshes = meshOf(id, 'rig', trianglesOf(shape, 'props'));
  return { id, key: `${key} ${id}`, storey, meshes, instances: [] };
}

/** `inward` is from the shaft's door. */
function upShaft(link: LinkMarker, rig: Rig, storeys: Storeys, inward: Point, key: string): Rigged {
  const [low, high] = [link.a[1], link.b[1]].map((heightM) => storeyOfHeight(storeys, heightM)).sort((a, b) => a - b);
  const [ahead, left] = [inward, perpendicular(inward)].map(({ x, y }): Vec3 => [x, 0, y]);
  const parts = storeysIn({ low, high }).map((storey) => {
    const middle: Vec3 = [link.a[0], floorHeightOf(storeys, storey), link.a[2]];
    const foot = moved3(middle, ahead, rig.inShaftM ?? 0);
    const top = moved3(foot, UP3, storey < high ? storeys.storeyM : OVER_TOP_FLOOR_M);
    const hatches = storey > low ? [hatchAt(middle)] : [];
    return partOf(link, key, join(strandsAlong([foot, top], left, rig), ...hatches), storey);
  });
  return { parts };
}

/** Where the line is tied at one end, and from what height a mast rises to it. */
function tieAt(end: Position, { kind }: LinkMarker, rig: Rig, things: readonly Thing[]): Post & { footM: number } {
  const awayM = (thing: Thing): number => length3(thing.x - end[0], thing.y - end[1], thing.z - end[2]);
  const model = leastBy(
    things.filter((thing) => thing.model === kind && awayM(thing) < MODEL_REACH_M),
    awayM,
  );
  const footM = model ? model.y + model.scale * rig.tiedM.up : end[1];
  const place = model ? onMapFrom(model, { x: 0, y: rig.tiedM.ahead }) : pointUnder(end);
  return { ...place, footM, heightM: Math.max(footM, end[1] + rig.hangM + 2 * CLEAR_M.under) };
}

function throughAir(link: LinkMarker, rig: Rig, near: readonly ScenePart[], key: string, memo: Memo): Rigged {
  const things = near.flatMap((part) => generatedIn(part, memo));
  const ties = [link.a, link.b].map((end) => tieAt(end, link, rig, things));
  const [from, to] = ties;
  const [lengthM, onward] = [distance(from, to), direction(from, to)];
  if (lengthM < 1) return { parts: [] };
  const aside = perpendicular(onward);
  const left: Vec3 = [aside.x, 0, aside.y];
  const inLevel = ({ x: alongM, y: heightM }: Point): Position =>
    standingAt(postAt(moved(from, onward, alongM), heightM));

  const scenery = bareSceneryOf(near, memo);
  const groundAt = (alongM: number, asideM: number): number => {
    const { x, y } = moved(moved(from, onward, alongM), aside, asideM);
    return scenery.footingUnder({ x, y: SKY_M, z: y })?.y ?? -Infinity;
  };
  const props = things
    .filter(({ role, model }) => role === 'prop' && model !== link.kind)
    .map((thing) => ({ awayM: distanceToSegment(from, to, thing.x, thing.z), bulk: bulkOf(thing) }))
    .flatMap(({ awayM, bulk }) => (awayM < 2 * bulk.reachM + CLEAR_M.aside ? bulk : []));
  const lowest = Array.from({ length: Math.floor(lengthM / SOUNDING_M) }, (_, at): Point => {
    const x = at * SOUNDING_M;
    const tops = props
      .filter((bulk) => gapToBulk(bulk, moved(from, onward, x)) < CLEAR_M.aside)
      .map(({ topM }) => topM);
    const grounds = [-1, 0, 1].map((hand) => groundAt(x, hand * CLEAR_M.aside));
    return { x, y: Math.max(...grounds, ...tops) + rig.hangM + CLEAR_M.under };
  });

  const supports = supportsOf(
    ties.map(({ heightM }, at) => ({ x: at * lengthM, y: heightM })),
    [link.a[1] + rig.mastM, link.b[1] + rig.mastM],
    lowest,
  );
  const line = saggingLine(supports, lowest).map(inLevel);
  const masts = [0, line.length - 1].map((point, at) =>
    poleUnder(line[point], left, 0, ties[at].footM - FOOTING_M, rig),
  );
  const pylons = supports.slice(1, -1).map((top) => {
    const asideM = groundAt(top.x, CLEAR_M.aside) > groundAt(top.x, -CLEAR_M.aside) ? CLEAR_M.aside : -CLEAR_M.aside;
    return poleUnder(inLevel(top), left, asideM, Math.max(0, groundAt(top.x, asideM)) - FOOTING_M, rig);
  });
  return { line, parts: [partOf(link, key, join(strandsAlong(line, left, rig), ...masts, ...pylons))] };
}

const roofedEndOf = ({ storeys }: Scene, { a, b, from, to }: LinkMarker): string | undefined =>
  [from, to].find((_, at) => blockAt(storeys, vectorFrom(at === 0 ? a : b))?.isRoofed);

/** What else would give a link with an end under a roof its rig. */
const otherRemedyFor = ({ inShaftM }: Rig): string =>
  inShaftM === undefined ? '' : ' join two built places on different storeys for a shaft,';

function rigged(scene: Scene, link: LinkMarker, rig: Rig, memo: Memo): Rigged {
  const [toShaft = [], fromShaft] = scene.walks?.find(({ way }) => way === link.way)?.legs ?? [];
  const { storeys } = scene;
  if (storeys && fromShaft !== undefined) {
    const inward = direction(toShaft[Math.max(0, toShaft.length - 3)], toShaft[toShaft.length - 1]);
    const key = fingerprint(link, inward, storeys.baseM, storeys.storeyM);
    return memo.recall('rig', key, () => upShaft(link, rig, storeys, inward, key));
  }
  if (roofedEndOf(scene, link)) return { parts: [] };
  const near = scene.parts.filter((part) => {
    const box = extentOf(part, memo);
    const { x, y } = middleOf(box);
    const reachM = length2(box.maxX - x, box.maxY - y) + MODEL_REACH_M;
    return distanceToSegment(pointUnder(link.a), pointUnder(link.b), x, y) < reachM;
  });
  const key = fingerprint(
    link,
    near.map((part) => part.key),
  );
  return memo.recall('rig', key, () => throughAir(link, rig, near, key, memo));
}

const swathUnder = (line: readonly Position[]): Stroke => ({
  ...{ id: '', brush: 'weed', surface: 'flat', radius: CLEAR_M.scatter },
  points: [line[0], line[line.length - 1]].map(([x, , z]) => [x, z]),
});

/** Strings a cable or a ladder between the ends of each link: up its shaft, or over all that lies between. None of it is solid. */
export const rigLinks = defineOperator({
  id: 'rig-links',
  reads: { graph: GRAPH, scene: SCENE },
  writes: { scene: SCENE },
  *run({ graph, scene, memo, report }) {
    const all = new Map<Marker, Rigged>();
    for (const link of markersOf(scene, 'link')) {
      const rig = rigOf(link);
      if (!rig) continue;
      const own = rigged(scene, link, rig, memo);
      all.set(link, own);
      const roofed = own.parts.length === 0 && graph.node(roofedEndOf(scene, link) ?? '');
      if (roofed)
        report({
          kind: 'no-cable',
          severity: 'warning',
          message: `Route "${localIdOf(link.route)}" has no ${rig.rungPitchM ? 'rungs' : 'cable'}, since "${nameOf(roofed)}" is under a roof, so it moves the player at once. Open that place to the sky,${otherRemedyFor(rig)} or make the route another kind of link.`,
          elements: [link.route, roofed.id],
        });
    }
    if (all.size === 0) return;
    const weedings = [...all.values()].flatMap(({ line }) => (line ? swathUnder(line) : []));
    const clearing = { gone: new Set<string>(), blockers: new Blockers([]), weedings, symmetry: undefined };
    const parts = [...clearedParts(scene, clearing, memo), ...[...all.values()].flatMap((each) => each.parts)];
    const markers = scene.markers.map((each) => (each.role === 'link' ? { ...each, line: all.get(each)?.line } : each));
    yield { name: 'Rig the links', detail: counted(all.size, 'link'), layers: { scene: { ...scene, parts, markers } } };
  },
});
