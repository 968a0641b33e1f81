import { gapTo, type Capsule } from '../../geometry/capsule';
import { digest } from '../../geometry/hash';
import { TAU } from '../../geometry/maths';
import {
  angleOf,
  between,
  boxesMeet,
  boxOf,
  clipPolygon,
  direction,
  distance,
  heading,
  moved,
  signedDistance,
  type Point,
} from '../../geometry/plane';
import { Polyline } from '../../geometry/polyline';
import { elementId } from '../../graph/elementId';
import type { Attributes, GraphNode } from '../../graph/elements';
import { nameOf } from '../../graph/read';
import { GRAPH, projectFields } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import { TOWER_RADIUS_M, WALL } from '../../scene/models/village/stonework';
import { counted } from '../../text/wording';
import { BRUSH_FIELDS, shaperOf, shapesLand, type Brushed } from '../../tiles/dabs';
import { GROUND } from '../../vocabulary/landKinds';
import { LINK_KINDS } from '../../vocabulary/words';
import { RAYS } from '../features/groundOutline';
import {
  CORRIDORS,
  FIXTURES,
  GROUNDS,
  VIEWS,
  type Corridor,
  type Fixture,
  type Ground,
  type View,
} from '../shapes/features';
import { capsulesAlong } from './pieces';
import { growingSpaceIn, plotAttributes, spaceIn, type Plot } from './space';
import { erasersAfter, pointsOf, strokeLines } from './strokeLines';

type Surrounds = { grounds: Ground[]; corridors: Corridor[]; views: View[]; fixtures: Fixture[] };

const STAKE_STEP_M = 9;
const LANE_RADIUS_M = 1.2;
/** The first stake of each road stands just beyond the square. */
const FIRST_STAKE_M = 11;
const CLEAR_M = { road: 1.5, view: 1, centre: 2.2, fixture: 0.5, bank: 2.5, wall: 1 };
/** The share of a ray that a beach may take up. */
const BEACH_SHARE = 0.35;

const disc = (centre: Point, radiusM: number): Capsule => ({ from: centre, to: centre, radiusM });
const discUnder = (fixture: Fixture): Capsule => disc(fixture, fixture.footM + CLEAR_M.fixture);
const isLinkEnd = ({ model }: Fixture): boolean => LINK_KINDS.some((kind) => kind === model);
const roadRadiusM = ({ roadHalfWidthM }: Corridor): number => Math.max(roadHalfWidthM, CLEAR_M.road);

/** Painted walls and water. Paths are not among them, since a path is meant to meet a house. */
function paintedObstacles(project: Brushed): Capsule[] {
  const shapes = shaperOf(project);
  const ponds = project.strokes.filter((stroke) => stroke.surface === 'flat' && shapes(stroke) && !shapesLand(stroke));
  return [
    ...strokeLines(project, 'wall').flatMap(({ points, corners }) => [
      ...capsulesAlong(new Polyline(points, 2).points, WALL.halfM + CLEAR_M.wall),
      ...[...corners, points[0], points[points.length - 1]].map((corner) =>
        disc(corner, TOWER_RADIUS_M + CLEAR_M.wall),
      ),
    ]),
    ...ponds.flatMap((pond) => {
      const erasers = erasersAfter(project.strokes, pond);
      return capsulesAlong(pointsOf(pond), pond.radius + CLEAR_M.bank).filter(({ from, to }) =>
        [from, to].some((end) => gapTo(erasers, end) > -pond.radius),
      );
    }),
  ];
}

function plotOn(ground: Ground, rivals: readonly Ground[], painted: readonly Capsule[], surrounds: Surrounds): Plot {
  const { grounds, corridors, views, fixtures } = surrounds;
  const dry = ground.drawn
    ? ground.outline
    : RAYS.map((ray, at) => moved(ground, ray, ground.radiiM[at] * (1 - BEACH_SHARE * ground.dips[at])));
  // In an open zone grounds overlap, so two villages part what lies between them.
  const outline = rivals
    .filter((rival) => rival !== ground && rival.outline.some(({ x, y }) => signedDistance(ground.outline, x, y) < 0))
    .reduce((kept, rival) => clipPolygon(kept, between(ground, rival, 0.5), direction(rival, ground)), dry);
  const obstacles = [
    ...corridors
      .filter(({ box }) => boxesMeet(box, ground.box))
      .flatMap((corridor) => capsulesAlong(corridor.stations, roadRadiusM(corridor))),
    ...grounds.flatMap((each) => [
      disc(each, CLEAR_M.centre),
      ...(each.mound ? [disc(each.mound, each.mound.radiusM)] : []),
    ]),
    ...fixtures.filter((fixture) => !isLinkEnd(fixture)).map(discUnder),
    ...painted,
  ];
  const reserved = [
    ...views
      .filter(({ screen }) => !screen)
      .map(({ eye, target }) => ({
        from: { x: eye[0], y: eye[2] },
        to: { x: target[0], y: target[2] },
        radiusM: CLEAR_M.view,
      })),
    ...fixtures.filter(isLinkEnd).map(discUnder),
  ];
  const isNear = ({ from, to, radiusM }: Capsule): boolean => boxesMeet(ground.box, boxOf([from, to], radiusM));
  return { outline, obstacles: obstacles.filter(isNear), reserved: reserved.filter(isNear) };
}

/** As near the centre as there is space. */
function wellOn(ground: Ground, plot: Plot): Point | undefined {
  for (let outM = 4.5; outM < 15; outM++) {
    const places = RAYS.map((ray) => moved(ground, ray, outM));
    const spaces = places.map((place) => (spaceIn(plot, place) >= 1.7 ? growingSpaceIn(plot, place) : 0));
    if (Math.max(...spaces) > 0) return places[spaces.indexOf(Math.max(...spaces))];
  }
  return undefined;
}

interface Stake extends Point {
  way: Point;
}

interface Road {
  key: string;
  stakes: Stake[];
  attributes: Attributes;
}

function streetsOf(ground: Ground, corridors: readonly Corridor[]): Road[] {
  return corridors.flatMap((corridor) =>
    [corridor.stations, corridor.stations.toReversed()]
      .filter(([first]) => corridor.roadHalfWidthM > 0 && distance(first, ground) < 0.01)
      .map((outward) => {
        const line = new Polyline(outward, 1);
        const stakes: Stake[] = [];
        for (let alongM = FIRST_STAKE_M; alongM < line.length; alongM += STAKE_STEP_M) {
          const { x, y } = line.at(alongM);
          if (signedDistance(ground.outline, x, y) > -4) break;
          stakes.push({ x, y, way: line.tangentAt(alongM) });
        }
        return { key: corridor.way, stakes, attributes: { isRoute: true, radius: roadRadiusM(corridor) } };
      }),
  );
}

/** The start of a lane in each wide gap between the streets. */
function lanesOf(ground: Ground, plot: Plot, streets: readonly Road[], roads: number): Road[] {
  const taken = streets.flatMap(({ stakes }) => stakes.slice(0, 1)).map((stake) => angleOf(direction(ground, stake)));
  const bearings = (taken.length > 0 ? taken : [0]).sort((one, other) => one - other);
  return bearings.flatMap((bearing, at) => {
    const gap = (bearings[at + 1] ?? bearings[0] + TAU) - bearing;
    const parts = Math.max(1, Math.round(gap / (TAU / roads)));
    return Array.from({ length: parts - 1 }, (_, lane) => heading(bearing + (gap * (lane + 1)) / parts)).flatMap(
      (way, lane) => {
        const stake = { ...moved(ground, way, FIRST_STAKE_M), way };
        return growingSpaceIn(plot, stake) > 3
          ? [{ key: `${at} ${lane}`, stakes: [stake], attributes: { radius: LANE_RADIUS_M } }]
          : [];
      },
    );
  });
}

function stakeNodes(home: GraphNode, ground: Ground, { key, stakes, attributes }: Road): GraphNode[] {
  const idAt = (at: number): string => (at < 0 ? home.id : elementId('region', digest(home.id, key, String(at))));
  const { theme, plate } = home.attributes;
  return stakes.map(({ x, y, way }, at) => {
    const back = stakes[at - 1] ?? moved(ground, way, 0.3 * FIRST_STAKE_M);
    const place = { x, y, wayX: way.x, wayY: way.y, backX: back.x, backY: back.y };
    const kin = { label: 'Stake', parent: idAt(at - 1), home: home.id, theme, plate };
    return { id: idAt(at), type: 'stake', attributes: { ...kin, ...place, ...attributes } };
  });
}

/** Measures each ground that asks for a village: what must stay clear, where a well could stand, and where roads could run. */
export const surveyVillages = defineOperator({
  id: 'survey-villages',
  reads: {
    graph: GRAPH,
    project: projectFields(...BRUSH_FIELDS),
    grounds: GROUNDS,
    corridors: CORRIDORS,
    views: VIEWS,
    fixtures: FIXTURES,
  },
  parameters: { roads: { label: 'Roads out of a square, on average', usual: 4.4, least: 1, most: 8 } },
  *run({ graph, project, report, ...surrounds }, { roads }) {
    const sites = surrounds.grounds.filter(({ region = '' }) => GROUND.village(graph.node(region)) > 0);
    const painted = sites.length > 0 ? paintedObstacles(project) : [];
    for (const ground of sites) {
      const home = graph.node(ground.cover.region);
      if (!home) continue;
      const plot = plotOn(ground, sites, painted, surrounds);
      const streets = streetsOf(ground, surrounds.corridors);
      const lanes = lanesOf(ground, plot, streets, roads);
      const starts = lanes.map(({ stakes: [stake] }) => ({ from: ground, to: stake, radiusM: LANE_RADIUS_M }));
      const well = wellOn(ground, { ...plot, obstacles: [...plot.obstacles, ...starts] });
      if (!well) {
        const message = `"${nameOf(home)}" has no space for the well of its village. Give it a larger radius.`;
        report({ kind: 'no-village', severity: 'warning', message, elements: [ground.bubble] });
        continue;
      }
      const stakes = [...streets, ...lanes].flatMap((road) => stakeNodes(home, ground, road));
      yield {
        name: 'Survey a village',
        detail: `${nameOf(home)}, ${counted(streets.length + lanes.length, 'road')}`,
        matched: [home.id],
        edit(draft) {
          draft.setAttributes(home.id, { ...plotAttributes(plot), wellX: well.x, wellY: well.y });
          for (const stake of stakes) draft.addNode(stake);
        },
      };
    }
  },
});
