import { isLocked } from '../../flow/ways';
import { neighborPairs } from '../../geometry/delaunay';
import { digest, keyedUnit } from '../../geometry/hash';
import { roundTo, TAU } from '../../geometry/maths';
import { dot, heading, offsetOf, type Point } from '../../geometry/plane';
import { elementId, localIdOf } from '../../graph/elementId';
import type { Graph } from '../../graph/graph';
import { append } from '../../graph/grouped';
import { nameOf } from '../../graph/read';
import { GRAPH, SEEDS } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import { counted } from '../../text/wording';
import { ELEMENT } from '../../vocabulary/commonAttributes';
import { PLATE } from '../../vocabulary/landKinds';
import { placeName } from '../../vocabulary/names';
import { COURSES } from '../layout/course';
import { PLAN, type Site, type Way } from '../layout/plan';
import { cellsAround, NEIGHBOR_REACH_M, PLATE_CELLS, type PlateCell } from './cells';

/** Cells nearer than this to a ground or a way belong to its plate. */
const CRATON_REACH_M = 26;
const LAND_BLOCK_M = 230;
const SEA_BLOCK_CELLS = 3;

/** A terrane is the piece of crust that a plate starts as: a zone, or else a fixed block of the map. */
function terraneOfSite(graph: Graph, site: Site): string {
  const zone = ELEMENT.parent(graph.node(site.id));
  if (zone !== undefined) return elementId('plate', `zone.${localIdOf(zone)}`);
  const row = Math.floor(site.y / LAND_BLOCK_M);
  return elementId('plate', `land.${Math.floor(site.x / LAND_BLOCK_M + (row & 1) / 2)}_${row}`);
}

function terraneOfCell(graph: Graph, { site, clearanceM, column, row }: PlateCell): string {
  if (clearanceM < CRATON_REACH_M) return terraneOfSite(graph, site);
  const blockRow = Math.floor(row / SEA_BLOCK_CELLS);
  return elementId('plate', `sea.${Math.floor((column + (blockRow & 1)) / SEA_BLOCK_CELLS)}_${blockRow}`);
}

/** Finds the plate that a cell or a site lies on, after any welding. */
export function plateFinder(graph: Graph): (place: PlateCell | Site) => string {
  const owners = new Map(
    graph.nodesOfType('plate').flatMap((plate) => PLATE.terranes(plate).map((id) => [id, plate.id])),
  );
  const known = new Map<PlateCell | Site, string>();
  return (place) => {
    const terrane =
      known.get(place) ?? ('clearanceM' in place ? terraneOfCell(graph, place) : terraneOfSite(graph, place));
    known.set(place, terrane);
    return owners.get(terrane) ?? terrane;
  };
}

/** What a way asks of a boundary that it crosses. */
const needsOf = (way: Way): string[] =>
  [way.form ?? '', way.oneWay ? 'drop' : '', isLocked(way) ? 'lock' : ''].filter((need) => need);

export const scatterPlates = defineOperator({
  id: 'scatter-plates',
  reads: { graph: GRAPH, seedOf: SEEDS, plan: PLAN, courses: COURSES },
  writes: { cells: PLATE_CELLS },
  *run({ graph, seedOf, plan, courses }) {
    const cells = cellsAround(plan, courses);
    const members = new Map<string, (PlateCell | Site)[]>();
    const terraneOf = plateFinder(graph);
    for (const place of [...plan.sites, ...cells]) {
      append(members, terraneOf(place), place);
    }
    const plates = new Map(
      [...members].map(([id, places]) => {
        const mean = (axis: keyof Point): number => places.reduce((sum, place) => sum + place[axis], 0) / places.length;
        const sites = places.filter((place) => 'radiusM' in place);
        const zone = graph.node(ELEMENT.parent(graph.node(sites[0]?.id ?? '')) ?? '');
        const attributes = {
          label: zone ? nameOf(zone) : placeName(id),
          x: roundTo(mean('x'), 1 / 16),
          y: roundTo(mean('y'), 1 / 16),
          crust: 'oceanic',
          bubbles: sites.length,
          cells: places.length - sites.length,
          terranes: [id],
          ...(zone && { parent: zone.id }),
        };
        return [id, attributes];
      }),
    );
    yield {
      name: 'Scatter plates',
      detail: counted(plates.size, 'plate'),
      layers: { cells },
      edit: (draft) => plates.forEach((attributes, id) => draft.addNode({ id, type: 'plate', attributes })),
    };

    const drifts = new Map([...plates.keys()].map((id) => [id, heading(TAU * keyedUnit(seedOf(id), id, 'drift'))]));
    const boundaries = new Map<string, { from: string; to: string; needs: string[] }>();
    const join = (one: string, other: string, needs: string[]): void => {
      if (one === other) return;
      const [from, to] = [one, other].sort();
      const id = elementId('boundary', digest(from, to));
      boundaries.set(id, { from, to, needs: [...new Set([...(boundaries.get(id)?.needs ?? []), ...needs])].sort() });
    };
    for (const [one, other] of neighborPairs(cells, NEIGHBOR_REACH_M)) join(terraneOf(one), terraneOf(other), []);
    for (const way of plan.ways) if (!way.link) join(terraneOf(way.from), terraneOf(way.to), needsOf(way));
    yield {
      name: 'Set plates adrift',
      detail: counted(boundaries.size, 'boundary', 'boundaries'),
      edit(draft) {
        drifts.forEach(({ x, y }, id) => draft.setAttributes(id, { headingX: x, headingY: y }));
        for (const [id, { from, to, needs }] of boundaries) {
          // The normal is keyed and not measured, since a plate's centre moves with every bubble on it.
          const normal = heading(TAU * keyedUnit(0, id));
          const closing = dot(offsetOf(drifts.get(to) ?? normal, drifts.get(from) ?? normal), normal);
          draft.addEdge({ id, type: 'boundary', from, to, attributes: { needs, closing } });
        }
      },
    };
  },
});
