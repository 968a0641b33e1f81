import { fingerprint } from '../../cache/fingerprint';
import type { Twins } from '../../flow/twins';
import { isGated, passageOf } from '../../flow/ways';
import { angleOf, boxOf, direction, distance, inBox, moved, perpendicular, type Point } from '../../geometry/plane';
import { SpatialIndex } from '../../geometry/spatialIndex';
import { elementId } from '../../graph/elementId';
import { GRAPH, projectFields } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import { projectPresets } from '../../pipeline/projectPresets';
import { TINT_FIELDS, tintIn, type ThemeTints } from '../../placed/objectShapes';
import type { Dressing, Furnishing } from '../../project/presets/dressings';
import type { Preset, Presets } from '../../project/presets/presets';
import type { Theme } from '../../project/presets/themes';
import type { ThresholdMarker } from '../../scene/markers';
import { GATE_HEIGHT_M } from '../../scene/models/routeFurniture';
import { standingAt, type Post } from '../../scene/post';
import { gateNameOf } from '../../scene/things';
import { counted } from '../../text/wording';
import { itemsLyingIn } from '../../vocabulary/flowKinds';
import { GROUND } from '../../vocabulary/landKinds';
import type { LinkKind } from '../../vocabulary/words';
import type { Clearances } from '../layout/clearances';
import { COURSES, STATIONS_TO_DROP, type Course } from '../layout/course';
import { PLAN, type Way } from '../layout/plan';
import { repairsOfKind } from '../repairs';
import {
  CORRIDORS,
  FIXTURES,
  GROUNDS,
  keyed,
  keysOf,
  leftAt,
  MARKS,
  VIEWS,
  type Corridor,
  type Fixture,
  type Ground,
  type Marks,
} from '../shapes/features';
import { facing, GroundPlot } from './groundPlot';
import { fixturesAlong } from './staging';
import { exitsFrom, frameExits, overgrow, postSigns, type MarkedExit } from './wayMarks';

/** A threshold reaches this far into the barrier at each end. */
const THRESHOLD_OVERLAP_M = 2.2;
const LANDING_RUN_M = 2.8;
const CLEARED_M = 3;
const LINK_FOOT_M: Record<LinkKind, number> = { ladder: 2, lift: 2, zipline: 2, teleporter: 2, cave: 3.2 };

function thresholdOf(
  { way }: Course,
  { stations }: Corridor,
  at: number,
  { overreachM, gateM }: Clearances,
): ThresholdMarker {
  const overlapM = THRESHOLD_OVERLAP_M + overreachM;
  const { heightM, leftM, rightM } = stations[at];
  const [a, b] = [leftM + overlapM, -rightM - overlapM].map((sideM) => ({
    ...moved(stations[at], leftAt(stations, at), sideM),
    heightM,
  }));
  const passage: ThresholdMarker = { role: 'threshold', ...passageOf(way, a, b), ...(isGated(way) && { gateM }) };
  if (!way.oneWay) return passage;
  const [edge, below] = [stations[at + STATIONS_TO_DROP], stations[at + STATIONS_TO_DROP + 2]];
  const landing = { ...moved(edge, direction(edge, below), LANDING_RUN_M), heightM: below.heightM };
  return { ...passage, landing: standingAt(landing) };
}

/** Two posts, with a grille between them and out to each end of the threshold, so that nobody can swing round them. */
function gateOf(
  way: Way,
  { stations }: Corridor,
  at: number,
  { gateM, overreachM }: Clearances,
  themes: Presets<ThemeTints>,
): Fixture[] {
  const scale = gateM / GATE_HEIGHT_M;
  const { heightM, leftM, rightM, cover } = stations[at];
  const left = leftAt(stations, at);
  const piece = (model: Fixture['model'], sideM: number): Fixture => {
    const place = moved(stations[at], left, sideM);
    return keyed({
      x: place.x,
      y: place.y,
      heightM,
      box: boxOf([place], 1),
      turn: facing(perpendicular(left)),
      scale,
      footM: 0.7 * scale,
      model,
      isBuilding: false,
      tint: tintIn(themes.get(cover.theme), model),
      name: gateNameOf(way),
      part: { role: 'gate' as const, id: way.route ?? '' },
    });
  };
  const leaves = Math.ceil((leftM + rightM) / scale - 1);
  const wing = Math.ceil(((leftM + rightM) / 2 + THRESHOLD_OVERLAP_M + overreachM) / scale - leaves / 2 - 0.2);
  const middleM = (leftM - rightM) / 2;
  return [
    ...[-1, 1].map((side) => piece('gatePost', middleM + side * scale * (leaves / 2 + 0.3))),
    ...Array.from({ length: leaves + 2 * wing }, (_, leaf) =>
      piece('gateLeaf', middleM + scale * (leaf + 0.5 - leaves / 2 - wing)),
    ),
  ];
}

/** All that is to stand on one ground. */
interface Order {
  exits: MarkedExit[];
  links: { way: string; model: NonNullable<Way['link']>; toward: Point }[];
  items: string[];
  dressing: Preset<Pick<Dressing, 'furnishings'>>;
  /** Where the check found a fault, the dressing is left out. */
  clearings: Point[];
}

/** With the theme's stand-ins in place of its own models. */
const suitedTo = ({ standIns }: Pick<Theme, 'standIns'>, { id, furnishings }: Preset<Dressing>): Order['dressing'] => ({
  id,
  furnishings: furnishings.map(({ layout, count, out, grows, ...own }) => ({
    layout,
    grows,
    count,
    out,
    ...(standIns.find(({ of }) => of === own.model) ?? own),
  })),
});

interface Furnished {
  fixtures: Fixture[];
  /** Those of them that its dressing gave it. */
  dressing: Fixture[];
  centre: Post;
  linkEnds: Map<string, Post>;
}

function furnish(
  ground: Ground,
  plot: GroundPlot,
  { exits, links, items, dressing, clearings }: Order,
  twins: Twins,
  leader?: Furnished,
): Furnished {
  const centre = { x: ground.x, y: ground.y, heightM: plot.heightAt(ground) };
  // A twin's cover stands first, so that no signpost takes its place.
  for (const fixture of leader?.dressing ?? []) plot.copy(fixture, twins);
  const copies = [...plot.fixtures];
  const linkEnds = new Map(
    links.map(({ way, model, toward }) => {
      const stand = plot.put({ model, out: 0.68, footM: LINK_FOOT_M[model] }, angleOf(toward), Math.PI);
      return [way, stand ? plot.placeBefore(stand) : centre];
    }),
  );
  items.forEach((item, at) => {
    const part = { role: 'item' as const, id: elementId('item', item) };
    const key = { model: 'key', out: 0.12, footM: 0.5, scale: 1.3 } as const;
    // Where there is no room, it is better in the road than lost.
    if (!plot.put(key, at, Math.PI, undefined, part)) plot.stand(key, ground, undefined, part);
  });
  if (ground.mound && plot.isOffRoad(ground.mound))
    plot.stand({ model: 'banner', footM: 0.5, scale: 1.3 }, ground.mound);
  postSigns(plot, exits, leader ? twins.flip.x * twins.flip.y : 1);
  const before = plot.fixtures.length;
  const put = (furnishing: Furnishing): void =>
    plot.furnish(furnishing, `${dressing.id} ${dressing.furnishings.indexOf(furnishing)}`);
  if (!leader) {
    dressing.furnishings.slice(0, 1).forEach(put);
    frameExits(plot, exits);
    dressing.furnishings.slice(1).forEach(put);
  }
  const dressed = leader ? copies : plot.fixtures.slice(before);
  const cleared = dressed.filter((each) => clearings.some((spot) => distance(each, spot) <= each.footM + CLEARED_M));
  overgrow(plot, exits);
  const isKept = (fixture: Fixture): boolean => !cleared.includes(fixture);
  return { fixtures: plot.fixtures.filter(isKept), dressing: dressed.filter(isKept), centre, linkEnds };
}

/** Puts up what stands on the floors, and marks where each bubble, threshold and link has come to be. */
export const furnishGrounds = defineOperator({
  id: 'furnish-grounds',
  reads: {
    graph: GRAPH,
    project: projectFields('symmetry'),
    themes: projectPresets('themes', [...TINT_FIELDS, 'standIns']),
    dressings: projectPresets('dressings'),
    setPieces: projectPresets('setPieces'),
    repairs: repairsOfKind('clear'),
    plan: PLAN,
    courses: COURSES,
    grounds: GROUNDS,
    corridors: CORRIDORS,
    views: VIEWS,
  },
  writes: { fixtures: FIXTURES, marks: MARKS },
  *run({ project, themes, dressings, setPieces, graph, memo, repairs, plan, courses, grounds, corridors, views }) {
    const groundIndex = new SpatialIndex(grounds, ({ box }) => box);
    const corridorIndex = new SpatialIndex(corridors, ({ box }) => box);
    const viewIndex = new SpatialIndex(views, ({ box }) => box, 256);
    const links = plan.ways.filter(({ link, route }) => link && route);
    const { twins, clearances } = plan;
    const cleared = repairs
      .flatMap((repair) => (repair.kind === 'clear' ? [{ x: repair.x, y: repair.y }] : []))
      .flatMap((spot) => (project.symmetry ? [spot, twins.image(spot)] : [spot]));
    const furnished = new Map<string, Furnished>();
    // The grounds are in order of id, so a leader comes before its twin.
    for (const ground of grounds) {
      // What belongs to the bubble stands on its main ground.
      const id = ground.isAnnex ? ground.cover.region : ground.bubble;
      const near = [
        groundIndex.within(ground.box),
        corridorIndex.within(ground.box),
        viewIndex.within(ground.box),
      ] as const;
      const theme = themes.get(ground.cover.theme);
      const order: Order = {
        exits: exitsFrom(ground, near[1], graph),
        links: links.flatMap(({ id: way, from, to, link = 'cave' }) =>
          [
            [from, to],
            [to, from],
          ].flatMap(([here, there]) => (here.id === id ? [{ way, model: link, toward: direction(here, there) }] : [])),
        ),
        clearings: cleared.filter(({ x, y }) => inBox(ground.box, x, y)),
        items: itemsLyingIn(graph.node(id)),
        dressing: suitedTo(theme, dressings.get(GROUND.dressing(graph.node(ground.region ?? '')))),
      };
      const leader = furnished.get(twins.leaderOf(id));
      const ownTwins = twins.of(id)?.id === id ? twins : undefined;
      const key = fingerprint(
        ground.key,
        order,
        theme,
        keysOf(...near),
        leader && [keysOf(leader.dressing), twins.flip],
        ownTwins?.flip,
        clearances,
      );
      const plotOf = (): GroundPlot => new GroundPlot(ground, theme, order.exits, ...near, clearances, ownTwins);
      furnished.set(
        id,
        memo.recall('fixtures', key, () => furnish(ground, plotOf(), order, twins, leader)),
      );
    }

    const staged = corridors
      .flatMap((corridor) => fixturesAlong(corridor, setPieces, themes))
      .filter((each) => cleared.every((spot) => distance(each, spot) > each.footM + CLEARED_M));
    const doors = courses.flatMap((course, at) =>
      course.threshold === undefined ? [] : [{ course, corridor: corridors[at], station: course.threshold }],
    );
    const gates = doors.flatMap(({ course: { way }, corridor, station }) =>
      isGated(way) ? gateOf(way, corridor, station, clearances, themes) : [],
    );
    const endOf = (way: Way, bubble: string): Post =>
      furnished.get(bubble)?.linkEnds.get(way.id) ?? { x: 0, y: 0, heightM: 0 };
    const marks: Marks = {
      bubbles: plan.sites.flatMap(({ id, territory, forecourtOf }) => {
        const centre = !forecourtOf && furnished.get(id)?.centre;
        return centre ? [{ role: 'bubble', id, territory, position: standingAt(centre) }] : [];
      }),
      thresholds: doors.map(({ course, corridor, station }) => thresholdOf(course, corridor, station, clearances)),
      links: links.map((way) => ({
        role: 'link',
        ...passageOf(way, endOf(way, way.from.id), endOf(way, way.to.id)),
        kind: way.link ?? 'cave',
      })),
    };
    const fixtures = [...[...furnished.values()].flatMap((each) => each.fixtures), ...staged, ...gates];
    yield {
      name: 'Furnish grounds',
      detail: `${counted(fixtures.length, 'fixture')}, ${counted(marks.thresholds.length, 'threshold')}`,
      layers: { fixtures, marks },
    };
  },
});
