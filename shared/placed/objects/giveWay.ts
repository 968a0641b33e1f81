import { fingerprint } from '../../cache/fingerprint';
import { Memo } from '../../cache/memo';
import { TAU } from '../../geometry/maths';
import { boxOf, centreOf, heading, moved, type Box, type Point } from '../../geometry/plane';
import { SpatialIndex } from '../../geometry/spatialIndex';
import { elementId } from '../../graph/elementId';
import { dataInput } from '../../pipeline/inputs';
import type { Symmetry } from '../../project/schema';
import type { Stroke } from '../../project/records/strokeSchema';
import { imageOf } from '../../project/symmetry';
import type { Walk } from '../../scene/floors';
import { copiesWhere } from '../../scene/instances';
import type { Marker } from '../../scene/markers';
import { traitsOf } from '../../scene/models/catalogue';
import { extentOf } from '../../scene/partScenery';
import type { Post } from '../../scene/post';
import type { Instances, Scene, ScenePart } from '../../scene/scene';
import { bulkOf, elementOfCopy, gapToBulk, thingsIn, type Bulk, type Thing } from '../../scene/things';
import { distanceToStroke } from '../../tiles/dabs';
import { Footholds } from '../Footholds';

/** How what was generated makes way for what the designer did. */

/** An object, as what it takes up. */
export interface Blocker extends Bulk {
  footM: number;
  storey?: number;
}

/** Between an object and the scatter around it, and a player who passes it. */
const CLEAR_M = { scatter: 0.4, player: 0.9 };
/** The contract keeps a bubble's marker this near to its centre. */
const FURTHEST_MARKER_M = 4.9;
const WIDEST_DETOUR_M = 30;

export const blockerOf = (thing: Thing): Blocker => ({ footM: thing.y, storey: thing.storey, ...bulkOf(thing) });

const isAtLevel = ({ footM, topM }: Blocker, heightM: number): boolean => heightM > footM - 2 && heightM < topM;

export class Blockers {
  readonly index: SpatialIndex<Blocker>;

  constructor(all: readonly Blocker[]) {
    this.index = new SpatialIndex(all, ({ outline }) => boxOf(outline, 1), 16);
  }

  at(place: Point, heightM: number, marginM: number): Blocker | undefined {
    return this.index
      .around(place, marginM)
      .find((each) => isAtLevel(each, heightM) && gapToBulk(each, place) < marginM);
  }

  /** Whether a generated thing stands in one of them. What the game needs stays, whatever is there. */
  displace(thing: Thing): boolean {
    if (thing.role !== 'prop' && thing.role !== 'decoration') return false;
    const bulk = bulkOf(thing);
    const isWithin = (inner: Bulk, outer: Bulk): boolean =>
      [centreOf(inner.outline), ...inner.outline].some((corner) => gapToBulk(outer, corner) < -0.15);
    return this.index
      .within(boxOf(bulk.outline))
      .some(
        (each) =>
          each.footM < bulk.topM - 0.15 && each.topM > thing.y && (isWithin(bulk, each) || isWithin(each, bulk)),
      );
  }
}

const TRODDEN_M = 1.2;

/** The strokes of the brush that clears scatter, and the erasers that take them back. */
export const WEEDINGS = dataInput(({ project: { strokes, entities } }): Stroke[] => {
  const first = strokes.findIndex(({ brush }) => brush === 'weed');
  const drawn = (first < 0 ? [] : strokes.slice(first)).filter(
    ({ brush, surface }) => surface === 'flat' && (brush === 'weed' || brush === 'erase'),
  );
  // No seed may plant a tree on an entity, or on its path.
  const trodden = entities.map(({ id, x, y, points }): Stroke => ({
    ...{ id, brush: 'weed', surface: 'flat', radius: TRODDEN_M },
    points: [[0, 0], ...points].map(([east, south]) => [x + east, y + south]),
  }));
  return [...drawn, ...trodden];
});

const boxOfStroke = ({ points, radius }: Stroke): Box =>
  boxOf(
    points.map(([x, y]) => ({ x, y })),
    radius,
  );

const imageOfStroke = (stroke: Stroke, symmetry: Symmetry): Stroke => ({
  ...stroke,
  points: stroke.points.map(([x, y]) => imageOf(symmetry, { x, y })).map(({ x, y }) => [x, y]),
});

interface Clearing {
  /** By element id. */
  gone: ReadonlySet<string>;
  blockers: Blockers;
  weedings: readonly Stroke[];
  symmetry: Symmetry | undefined;
}

/** The parts without what has been deleted, weeded or built over. A part that loses nothing keeps its key. */
export function clearedParts(
  { parts }: Scene,
  { gone, blockers, weedings, symmetry }: Clearing,
  memo: Memo,
): ScenePart[] {
  const strokes = weedings.flatMap((stroke) => (symmetry ? [stroke, imageOfStroke(stroke, symmetry)] : stroke));
  const strokeIndex = new SpatialIndex([...strokes.entries()], ([, stroke]) => boxOfStroke(stroke));
  return parts.map((part) => {
    if (part.instances.length === 0 && !part.made) return part;
    const box = extentOf(part, memo);
    const own = [...gone].filter((element) => generatedIn(part, memo).some((each) => each.element === element));
    const over = strokeIndex.within(box).sort(([one], [other]) => one - other);
    const near = blockers.index.within(box);
    if (own.length + over.length + near.length === 0) return part;
    return memo.recall(
      'given-way',
      fingerprint(
        part.key,
        own,
        over.map(([, stroke]) => stroke),
        near,
      ),
      () => {
        const displaced = generatedIn(part, memo).filter((thing) => blockers.displace(thing));
        const lost = new Set([...own, ...displaced.map(({ element }) => element)]);
        const isWeeded = (place: Point): boolean =>
          over.findLast(([, stroke]) => distanceToStroke(stroke, place) < stroke.radius)?.[1].brush === 'weed';
        const instances = part.instances.flatMap((each) =>
          copiesWhere(each, (x, y, z) =>
            each.givesWay
              ? !isWeeded({ x, y: z }) &&
                !blockers.at({ x, y: z }, y, CLEAR_M.scatter + traitsOf(each.model).elbowRoomM / 2)
              : !lost.has(elementOfCopy(part, each, { x, y, z })),
          ),
        );
        // The clutter around a house goes with it.
        if (part.made && lost.has(elementId('object', part.made.name)))
          return { id: part.id, key: fingerprint(part.key, 'gone'), meshes: [], instances: [] };
        const countOf = (all: readonly Instances[]): number =>
          all.reduce((sum, { placements }) => sum + placements.length, 0);
        return countOf(instances) === countOf(part.instances)
          ? part
          : { ...part, key: fingerprint(part.key, instances), instances };
      },
    );
  });
}

/** A part's things that are not scatter. */
export const generatedIn = (part: ScenePart, memo: Memo): Thing[] =>
  memo.recall('generated', part.key, () =>
    thingsIn({ ...part, instances: part.instances.filter(({ givesWay }) => !givesWay) }),
  );

/** A bubble's marker steps out from under an object, onto the nearest open ground. */
export function markerClearOf(blockers: Blockers, footholds: Footholds, marker: Marker): Marker {
  if (marker.role !== 'bubble') return marker;
  const [x, heightM, y] = marker.position;
  const blocker = blockers.at({ x, y }, heightM, CLEAR_M.player);
  for (let outM = 0.7; blocker && outM <= FURTHEST_MARKER_M; outM += 0.7) {
    for (let ray = 0; ray < 16; ray++) {
      const place = moved({ x, y }, heading((TAU * ray) / 16), outM);
      if (blockers.at(place, heightM, CLEAR_M.player)) continue;
      const { y: groundM, fault } = footholds.of({ ...place, storey: blocker.storey });
      if (!fault && Math.abs(groundM - heightM) < 1) return { ...marker, position: [place.x, groundM, place.y] };
    }
  }
  return marker;
}

/** A walk begins and ends outside every object, and may go round those on its line. */
export function walkClearOf(blockers: Blockers, walk: Walk): Walk {
  const blockerOf = (post: Post): Blocker | undefined => blockers.at(post, post.heightM, 2 * CLEAR_M.player);
  const met = new Set(walk.legs.flat().flatMap((post) => blockerOf(post) ?? []));
  if (met.size === 0) return walk;
  const isFree = (post: Post): boolean => !blockerOf(post);
  const legs = walk.legs.map((leg, at) => {
    const first = at === 0 ? leg.findIndex(isFree) : 0;
    const end = at === walk.legs.length - 1 ? leg.findLastIndex(isFree) + 1 : leg.length;
    return first >= 0 && end - first > 1 ? leg.slice(first, end) : leg;
  });
  const detourM = [...met].reduce((sum, { reachM }) => sum + 2 * reachM, 4);
  return { ...walk, legs, detourM: Math.min(WIDEST_DETOUR_M, detourM) };
}
