import { INK, pointsAttribute } from '../../drawing/markup';
import { nameOfStorey } from '../../drawing/storeys';
import { between, direction, distance, grown, inBox, moved, perpendicular } from '../../geometry/plane';
import { nameOf } from '../../graph/read';
import { SCENE } from '../../layers/scene';
import { hasLand } from '../../project/spaces';
import { postsFrom } from '../../scene/floors';
import { markersOf, pointUnder, type Position } from '../../scene/markers';
import { vectorFrom } from '../../scene/meshes/triangles';
import { standingAt, type Post } from '../../scene/post';
import { blockAt, storeyNear, storeyOfHeight, type Storeys } from '../../scene/storeys';
import type { World } from '../../world/world';
import { layersOf, PLAN_PAPER, planPageOf, plansOf, type Panel, type PlanPage } from '../floorPlans/planPage';
import { PLAN_INKS } from '../floorPlans/storeyPlan';
import type { MapContent, MapPages, Mark, MarkGroup } from './content';
import { entityMarksOf } from './entityMarks';
import { sheetOfLand } from './landContent';
import { groupOfPlace, groupOfRoute, routeRulesOf } from './marks';
import { drawNote } from './words';

/** A stair's mark stands this far into it, clear of its door. */
const INTO_STAIRS_M = 1.6;
/** A way out is named this far before its door. */
const BEFORE_DOOR_M = 2;
const TITLE_EM = 1.5;

type Placed = readonly [storey: number, place: (pixelOf: Panel['pixelOf']) => MarkGroup];

/** Where a walk enters each climb that takes it to another storey. */
function climbsAlong(posts: readonly Post[], storeys: Storeys): Placed[] {
  const spots = posts.map((post) => vectorFrom(standingAt(post)));
  const isClimbing = spots.map((spot) => blockAt(storeys, spot)?.kind === 'climb');
  return posts.flatMap((post, at): Placed[] => {
    const end = isClimbing[at] && at > 0 && !isClimbing[at - 1] ? isClimbing.indexOf(false, at) : -1;
    if (end < 0) return [];
    const [from, to] = [spots[at - 1], spots[end]].map(({ y }) => storeyOfHeight(storeys, y));
    const inside =
      posts.slice(at, Math.min(end, at + 4)).findLast((each) => distance(each, post) <= INTO_STAIRS_M) ?? post;
    const [kind, caption] = to > from ? (['up', 'Up'] as const) : (['down', 'Down'] as const);
    const mark: Mark = {
      kind,
      color: '#ffffff',
      caption: Math.abs(to - from) > 1 ? `${caption} ${Math.abs(to - from)}` : caption,
    };
    return to === from ? [] : [[from, (pixelOf) => ({ ...pixelOf(inside), marks: [mark] })]];
  });
}

function stationsOf(world: World, secrets: ReadonlySet<string>): Placed[] {
  const [graph, scene, { items }] = [world.finalGraph(), world.layer(SCENE), world.project];
  const { storeys } = scene;
  if (!storeys) return [];
  const on = (position: Position, place: Placed[1]): Placed[] => {
    const storey = storeyNear(storeys, vectorFrom(position));
    return storey === undefined ? [] : [[storey, place]];
  };
  const places = markersOf(scene, 'bubble').flatMap(({ id, position }) => {
    const bubble = graph.node(id);
    return bubble && !secrets.has(id)
      ? on(position, (pixelOf) => groupOfPlace(items, { bubble, ...pixelOf(pointUnder(position)) }))
      : [];
  });
  const isShown = ({ route = '' }: { route?: string }): boolean => !secrets.has(route);
  const thresholds = markersOf(scene, 'threshold')
    .filter(isShown)
    .flatMap((threshold) => {
      const [left, right] = [threshold.a, threshold.b].map(pointUnder);
      const middle = between(left, right, 0.5);
      return on([middle.x, threshold.a[1], middle.y], (pixelOf) =>
        groupOfRoute(items, routeRulesOf(graph, threshold), pixelOf(middle), perpendicular(direction(left, right))),
      );
    });
  const links = markersOf(scene, 'link')
    .filter(isShown)
    .flatMap((link) =>
      (link.oneWay ? [link.a] : [link.a, link.b]).flatMap((end, at) => {
        const beyond = graph.node(at === 0 ? link.to : link.from);
        return on(end, (pixelOf) => {
          const group = groupOfRoute(items, routeRulesOf(graph, link), pixelOf(pointUnder(end)), { x: 1, y: 0 });
          const marks = group.marks.map((mark) =>
            mark.kind === 'link' && beyond ? { ...mark, caption: `${mark.caption} to ${nameOf(beyond)}` } : mark,
          );
          return { ...group, marks };
        });
      }),
    );
  const climbs = (scene.walks ?? [])
    .filter((walk) => isShown(walk) && !walk.isLink && !secrets.has(walk.from) && !secrets.has(walk.to))
    .flatMap((walk) =>
      (walk.oneWay ? [walk.from] : [walk.from, walk.to]).flatMap((end) => climbsAlong(postsFrom(walk, end), storeys)),
    );
  const exits = (scene.walks ?? []).filter(isShown).flatMap((walk) =>
    [walk.from, walk.to].flatMap((end) => {
      const [bubble, posts] = [graph.node(end), postsFrom(walk, end)];
      const door = posts.findIndex((post) => blockAt(storeys, vectorFrom(standingAt(post))));
      if (!bubble || door <= 0 || walk.isLink) return [];
      const outside = moved(posts[door], direction(posts[door], posts[door - 1]), BEFORE_DOOR_M);
      return on(standingAt(posts[door]), (pixelOf) => ({
        ...pixelOf(outside),
        name: `To ${nameOf(bubble)}`,
        marks: [],
      }));
    }),
  );
  return [...places, ...thresholds, ...links, ...climbs, ...exits];
}

function drawPanel(panel: Panel, at: number, emPx: number): string {
  const { minX: x, minY: y, maxX, maxY } = panel.frame;
  const paths = layersOf(panel).map(
    ([ink, outlines]) =>
      `<path class="${ink}" fill="${PLAN_INKS[ink]}" d="${[...new Set(outlines.map((outline) => `M${pointsAttribute(outline)}Z`))].join('')}"/>`,
  );
  return [
    `<g id="storey${panel.storey}_plan${at}">`,
    `<rect x="${x}" y="${y}" width="${maxX - x}" height="${maxY - y}" fill="${PLAN_PAPER.panel}" stroke="${INK.border}"/>`,
    drawNote({ x: x + emPx, y: y + 2.1 * emPx }, nameOfStorey(panel.storey), TITLE_EM * emPx, 'start', true),
    ...paths,
    '</g>',
  ].join('\n');
}

function sheetOfPage(world: World, page: PlanPage, stations: readonly Placed[], land?: MapContent): MapContent {
  const { panels, pxPerM, emPx } = page;
  const groups = stations.flatMap(([storey, place]) =>
    panels.flatMap(({ storey: own, box, pixelOf }) => {
      const { x, y } = place((point) => point);
      return own === storey && inBox(grown(box, BEFORE_DOOR_M), x, y) ? [{ ...place(pixelOf), isOnPaper: true }] : [];
    }),
  );
  const inks = (['lock', 'door', 'falseWall', 'yard'] as const).filter((ink) =>
    panels.some(({ shapes }) => shapes.has(ink)),
  );
  return {
    areas: [],
    links: [],
    roads: [],
    ...land,
    width: page.width,
    height: page.height,
    emPx,
    plans: panels.map((panel, at) => drawPanel(panel, at, emPx)),
    groups: [...(land?.groups ?? []), ...groups],
    entities: [
      ...(land?.entities ?? []),
      ...entityMarksOf(world, (place, storey) =>
        panels.find((panel) => panel.storey === storey && inBox(panel.box, place.x, place.y))?.pixelOf(place),
      ),
    ],
    painted: inks,
    scales: land
      ? [
          { ...land.scales[0], where: 'on the land' },
          { pxPerM, where: 'on the plans' },
        ]
      : [{ pxPerM }],
  };
}

const landOf = (world: World, secrets: ReadonlySet<string>): MapContent | undefined =>
  hasLand(world.project) ? sheetOfLand(world, secrets) : undefined;

/** The land from above, and a plan of each storey. */
export function sheetOfLandAndPlans(world: World, secrets: ReadonlySet<string>): MapContent {
  const land = landOf(world, secrets);
  const page = planPageOf(plansOf(world, secrets), land);
  if (page) return sheetOfPage(world, page, stationsOf(world, secrets), land);
  if (land) return land;
  throw new Error('There is nothing to draw on a map. Draw a bubble first.');
}

/** Words on a plan this wide can be read on paper. */
const PRINTED_PX = 820;

/** The same with nothing left out, and with each plan on a sheet of its own. */
export function pagesOfLevel(world: World): MapPages {
  const none = new Set<string>();
  const stations = stationsOf(world, none);
  const pages = plansOf(world, none).flatMap((plan) => planPageOf([plan], undefined, PRINTED_PX) ?? []);
  return { land: landOf(world, none), plans: pages.map((page) => sheetOfPage(world, page, stations)) };
}
