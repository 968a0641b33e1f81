import { INK, pointsAttribute } from '../../drawing/markup';
import { nameOfStorey } from '../../drawing/storeys';
import {
  between,
  boxAround,
  boxOf,
  cornersOf,
  direction,
  grown,
  inBox,
  middleOf,
  perpendicular,
  type Box,
  type Point,
} from '../../geometry/plane';
import { leastBy } from '../../graph/lists';
import { nameOf } from '../../graph/read';
import { SCENE } from '../../layers/scene';
import { hasLand } from '../../project/spaces';
import { markersOf, pointUnder, type Position } from '../../scene/markers';
import { vectorFrom } from '../../scene/meshes/triangles';
import { storeyNear, type Storeys } from '../../scene/storeys';
import type { World } from '../../world/world';
import { layersOf, PLAN_PAPER, planPageOf, plansOf, type Panel, type PlanPage } from '../floorPlans/planPage';
import { gapToFloors, PLAN_INKS } from '../floorPlans/storeyPlan';
import type { MapContent, MapPages, MarkGroup } from './content';
import { entityMarksOf } from './entityMarks';
import { sheetOfLand } from './landContent';
import { groupOfPlace, groupOfRoute, routeRulesOf } from './marks';
import { signpostsOf } from './signposts';
import { drawNote, widthPxOf } from './words';

/** An outer door stands just off its building's floors. */
const OFF_FLOOR_M = 1;
const TITLE_EM = { first: 1.4, second: 1.1, baseline: 2, secondBaseline: 3.5, height: 4.2 };

type Placed = readonly [storey: number, place: (pixelOf: Panel['pixelOf']) => MarkGroup];

const boxOn = (pixelOf: Panel['pixelOf'], box: Box): Box => boxOf(cornersOf(box).map(pixelOf));

/** A room grows to one side of its bubble, and its name would lie on a wall. */
function middleOfRoom({ blocks }: Storeys, id: string): Point | undefined {
  const own = blocks.flatMap(({ bubble, space, box }) => (bubble === id && space !== 'caves' ? box : []));
  const { x, y } = middleOf(boxAround(own));
  return own.some((box) => inBox(box, x, y)) ? { x, y } : undefined;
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
      ? on(position, (pixelOf) =>
          groupOfPlace(items, { bubble, ...pixelOf(middleOfRoom(storeys, id) ?? pointUnder(position)) }),
        )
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
  const walks = (scene.walks ?? []).filter((walk) => isShown(walk) && !secrets.has(walk.from) && !secrets.has(walk.to));
  const signs = signpostsOf(walks, storeys, graph).map(({ storey, kind, words, beside, ...point }): Placed => [
    storey,
    (pixelOf) => ({
      ...pixelOf(point),
      marks: kind ? [{ kind, color: '#ffffff' }] : [],
      sign: { words, beside: boxOn(pixelOf, beside) },
    }),
  ]);
  return [...places, ...thresholds, ...links, ...signs];
}

/** The building's name, made smaller if it is long, and under it the storey's. */
function drawTitle({ building: { name }, storey, frame }: Panel, emPx: number): string[] {
  const [x, roomPx] = [frame.minX + emPx, frame.maxX - frame.minX - 2 * emPx];
  const first = name ?? nameOfStorey(storey);
  const sizePx = Math.floor(Math.min(TITLE_EM.first * emPx, roomPx / widthPxOf(first, 1)));
  const second = { x, y: frame.minY + TITLE_EM.secondBaseline * emPx };
  return [
    drawNote({ x, y: frame.minY + TITLE_EM.baseline * emPx }, first, sizePx, 'start', true),
    ...(name === undefined ? [] : [drawNote(second, nameOfStorey(storey), TITLE_EM.second * emPx, 'start', true)]),
  ];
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
    ...drawTitle(panel, emPx),
    ...paths,
    '</g>',
  ].join('\n');
}

function sheetOfPage(world: World, page: PlanPage, stations: readonly Placed[], land?: MapContent): MapContent {
  const { panels, pxPerM, emPx } = page;
  const groups = panels.flatMap(({ storey, blocks, frame, pixelOf }) => {
    const paper = {
      frame: { ...grown(frame, -emPx / 3), minY: frame.minY + TITLE_EM.height * emPx },
      floors: blocks.map(({ box }) => grown(boxOn(pixelOf, box), emPx / 5)),
    };
    return stations
      .filter(
        ([own, place]) =>
          own === storey &&
          gapToFloors(
            blocks,
            place((point) => point),
          ) < OFF_FLOOR_M,
      )
      .map(([, place]): MarkGroup => ({ paper, ...place(pixelOf) }));
  });
  const inks = (['lock', 'door', 'falseWall', 'yard', 'block', 'ghost'] as const).filter((ink) =>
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
        leastBy(
          panels.filter((panel) => panel.storey === storey && inBox(panel.box, place.x, place.y)),
          ({ blocks }) => gapToFloors(blocks, place),
        )?.pixelOf(place),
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
