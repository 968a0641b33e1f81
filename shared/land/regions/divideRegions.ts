import { isOpen } from '../../flow/ways';
import { neighborPairs } from '../../geometry/delaunay';
import { digest } from '../../geometry/hash';
import { clamp, roundTo } from '../../geometry/maths';
import { between, direction, distance, moved, perpendicular, type Point } from '../../geometry/plane';
import { SpatialIndex } from '../../geometry/spatialIndex';
import { elementId } from '../../graph/elementId';
import type { Attributes, GraphEdge, GraphNode } from '../../graph/elements';
import type { Graph } from '../../graph/graph';
import { grouped } from '../../graph/grouped';
import { GRAPH, projectFields } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import { counted } from '../../text/wording';
import { ELEMENT } from '../../vocabulary/commonAttributes';
import { BUBBLE, ROUTE } from '../../vocabulary/flowKinds';
import { BOUNDARY, PLATE } from '../../vocabulary/landKinds';
import { placeName } from '../../vocabulary/names';
import { corridorRegionOf, groundRegionOf, PLACE_STEP_M, wildRegionOf } from '../../vocabulary/regionIds';
import { offshoreM, shorelineOf } from '../layout/coast';
import { COURSES } from '../layout/course';
import { coreTowardM, PLAN, type Site } from '../layout/plan';
import { NEIGHBOR_REACH_M, PLATE_CELLS } from '../plates/cells';
import { plateFinder } from '../plates/scatterPlates';

const GROUND_BORDER_REACH_M = 48;

const region = (id: string, { x, y }: Point, attributes: Attributes): GraphNode => ({
  id,
  type: 'region',
  attributes: { x: roundTo(x, PLACE_STEP_M), y: roundTo(y, PLACE_STEP_M), ...attributes },
});

/** A border knows the kind of the plate boundary that it lies on, if it lies on one. */
function border(graph: Graph, from: GraphNode, to: GraphNode, attributes: Attributes): GraphEdge {
  const [plate, otherPlate] = [ELEMENT.plate(from) ?? '', ELEMENT.plate(to) ?? ''];
  const boundary =
    plate === otherPlate ? undefined : BOUNDARY.kind(graph.edgesBetween(plate, otherPlate, 'boundary')[0]);
  const id = elementId('border', digest(from.id, to.id));
  return {
    id,
    type: 'border',
    from: from.id,
    to: to.id,
    attributes: boundary ? { boundary, ...attributes } : attributes,
  };
}

/** The line along which two grounds would meet. */
function frontBetween(one: Site, other: Site): Attributes {
  const spanM = distance(one, other);
  const [oneM, otherM] = [
    one.outline ? coreTowardM(one, other) : one.radiusM,
    other.outline ? coreTowardM(other, one) : other.radiusM,
  ];
  const middle = between(one, other, clamp(0.5 + (oneM - otherM) / (2 * spanM), 0.2, 0.8));
  const across = perpendicular(direction(one, other));
  const [a, b] = [-1, 1].map((side) => moved(middle, across, side * 0.24 * spanM));
  const room = spanM - oneM - otherM;
  return { x: middle.x, y: middle.y, fromX: a.x, fromY: a.y, toX: b.x, toY: b.y, room };
}

function intensityOf(route: GraphEdge | undefined): Attributes {
  const intensity = ROUTE.intensity(route);
  return intensity === undefined ? {} : { intensity };
}

/** Makes a region for each bubble, each way and each cell of the map, and the borders between them. */
export const divideRegions = defineOperator({
  id: 'divide-regions',
  reads: {
    graph: GRAPH,
    project: projectFields('surroundings', 'coast'),
    plan: PLAN,
    courses: COURSES,
    cells: PLATE_CELLS,
  },
  parameters: {
    shelf: { label: 'Furthest that land reaches from the sketch', unit: 'm', usual: 72, least: 0, most: 120 },
    front: { label: 'Widest gap between grounds that gets one barrier', unit: 'm', usual: 85, least: 0, most: 200 },
  },
  *run({ graph, project, plan, courses, cells }, { shelf, front }) {
    const [plateOf, isInland] = [plateFinder(graph), project.surroundings !== 'island'];
    const shoreline = shorelineOf(project, plan, courses);
    const plain = courses.filter(({ way }) => way.route && !way.isSecret);
    const exitsOf = grouped(plain.flatMap(({ way }) => [way.from, way.to].map(({ id }) => [id, way] as const)));
    const grounds = plan.sites.map((site) => {
      const bubble = graph.node(site.id);
      const [biome, village] = [BUBBLE.biome(bubble), BUBBLE.village(bubble)];
      const node = region(groundRegionOf(site.id), site, {
        role: 'ground',
        label: site.name,
        parent: site.id,
        plate: plateOf(site),
        kind: BUBBLE.kind(bubble) ?? (site.forecourtOf ? 'forecourt' : 'place'),
        theme: site.theme,
        radius: site.radiusM,
        elevation: BUBBLE.elevation(bubble) ?? 0,
        exits: exitsOf.get(site.id)?.length ?? 0,
        ...(biome && { biome }),
        ...(village && { village }),
      });
      return { node, ...site };
    });
    const groundOf = new Map(grounds.map(({ id, node }) => [id, node]));
    const corridors = courses.map(({ way, line }) => ({
      ends: [way.from, way.to].flatMap(({ id }) => groundOf.get(id) ?? []),
      node: region(corridorRegionOf(way.id), line.at(line.length / 2), {
        role: 'corridor',
        label: `${way.from.name} ${way.oneWay ? '→' : '–'} ${way.to.name}`,
        parent: way.route ?? way.from.territory,
        plate: plateOf(way.from),
        style: way.style,
        theme: way.from.theme,
        open: isOpen(way),
        secret: way.isSecret,
        ...intensityOf(graph.edge(way.route ?? '')),
      }),
    }));
    const wilds = cells.map((cell) => {
      const plate = plateOf(cell);
      const isSea = isInland
        ? offshoreM(shoreline, cell) > 0
        : cell.clearanceM > shelf || PLATE.crust(graph.node(plate)) === 'oceanic';
      const name = placeName(cell.id);
      const node = region(wildRegionOf(cell.id), cell, {
        role: 'wild',
        name,
        label: isSea ? `${name} Sound` : `${name} Downs`,
        plate,
        terrain: isSea ? 'sea' : 'hills',
        theme: cell.site.theme,
        clearance: Math.round(cell.clearanceM),
        cells: [cell.id],
        ...(isInland && { surroundings: project.surroundings }),
      });
      return { node, ...cell };
    });

    const wildIndex = SpatialIndex.ofPoints(wilds);
    const borders = [
      ...corridors.flatMap(({ node, ends }) => ends.map((end) => border(graph, node, end, { kind: 'open' }))),
      ...neighborPairs(wilds, NEIGHBOR_REACH_M).map(([one, other]) =>
        border(graph, one.node, other.node, { kind: 'wild' }),
      ),
      ...grounds.flatMap((ground) =>
        wildIndex
          .around(ground, ground.radiusM + GROUND_BORDER_REACH_M)
          .filter((wild) => distance(ground, wild) < ground.radiusM + GROUND_BORDER_REACH_M)
          .map((wild) => border(graph, ground.node, wild.node, { kind: 'sealed' })),
      ),
      ...neighborPairs(grounds, Infinity)
        .filter(([one, other]) => distance(one, other) - one.radiusM - other.radiusM < front)
        .filter(([one, other]) => one.territory !== other.territory)
        .map(([one, other]) => border(graph, one.node, other.node, { kind: 'front', ...frontBetween(one, other) })),
    ];
    yield {
      name: 'Divide into regions',
      detail: `${counted(grounds.length, 'ground')}, ${counted(corridors.length, 'corridor')}, ${wilds.length} wild`,
      edit(draft) {
        for (const { node } of [...grounds, ...corridors, ...wilds]) draft.addNode(node);
        for (const edge of borders) draft.addEdge(edge);
      },
    };
  },
});
