import { voronoiCells } from '../../geometry/delaunay';
import { length2, roundTo } from '../../geometry/maths';
import { direction, offsetOf, type Point } from '../../geometry/plane';
import type { Graph } from '../../graph/graph';
import { positionOf } from '../../graph/read';
import { GRAPH } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import { counted } from '../../text/wording';
import { kindOfMotion } from '../../vocabulary/boundaryKind';
import { BOUNDARY, PLATE } from '../../vocabulary/landKinds';
import { CELL_OUTLINES, CELL_SPACING_M, PLATE_CELLS } from './cells';

const ROUNDS = 120;
const NUDGE = { needed: 0.5, other: 0.04 };
/** The relative speed that makes a boundary's kind plain to see. */
const CLEAR_SPEED = 0.5;

interface Strain {
  kind: string | undefined;
  nudge: number;
  /** The two plates' headings, which are changed in place. */
  first: Point;
  second: Point;
  normal: Point;
}

function bend({ kind, first, second, normal, nudge }: Strain): void {
  const x = second.x - first.x;
  const y = second.y - first.y;
  const opening = x * normal.x + y * normal.y;
  const sliding = normal.x * y - normal.y * x;
  const sign = kind === 'divergent' ? 1 : -1;
  const wantedOpening =
    kind === 'transform' ? 0 : sign * Math.max(sign * opening, CLEAR_SPEED, 0.6 * Math.abs(sliding));
  const wantedSliding =
    kind === 'transform' ? (sliding < 0 ? -1 : 1) * Math.max(Math.abs(sliding), CLEAR_SPEED) : sliding;
  const lackX = normal.x * (wantedOpening - opening) - normal.y * (wantedSliding - sliding);
  const lackY = normal.y * (wantedOpening - opening) + normal.x * (wantedSliding - sliding);
  first.x -= lackX * nudge;
  first.y -= lackY * nudge;
  second.x += lackX * nudge;
  second.y += lackY * nudge;
}

/** Bends the plates' headings, a little at a time, toward the motion that each boundary's kind calls for. */
function fitHeadings(graph: Graph): { headings: Map<string, Point>; fitting: number } {
  const headings = new Map(graph.nodesOfType('plate').map((plate) => [plate.id, { ...PLATE.heading(plate) }]));
  const still = { x: 0, y: 0 };
  const boundaries = graph.edgesOfType('boundary').map((edge) => ({
    kind: BOUNDARY.kind(edge),
    // Not every boundary can fit, so those that the routes cross come first.
    nudge: BOUNDARY.needs(edge).length > 0 ? NUDGE.needed : NUDGE.other,
    first: headings.get(edge.from) ?? still,
    second: headings.get(edge.to) ?? still,
    normal: direction(positionOf(graph.node(edge.from)), positionOf(graph.node(edge.to))),
  }));
  for (let round = 0; round < ROUNDS; round++) for (const boundary of boundaries) bend(boundary);
  const fits = boundaries.filter(
    ({ kind, first, second, normal }) => kind === kindOfMotion(offsetOf(first, second), normal),
  );
  return { headings, fitting: fits.length };
}

export const solveHeadings = defineOperator({
  id: 'solve-headings',
  reads: { graph: GRAPH, cells: PLATE_CELLS },
  writes: { cellOutlines: CELL_OUTLINES },
  *run({ graph, cells }) {
    const { headings, fitting } = fitHeadings(graph);
    const fastest = [...headings.values()].reduce((most, { x, y }) => Math.max(most, length2(x, y)), 1);
    const scaled = (speed: number): number => roundTo(speed / fastest, 1 / 1024);
    yield {
      name: 'Solve headings',
      detail: `${fitting} of ${counted(graph.edgesOfType('boundary').length, 'boundary', 'boundaries')} fit`,
      edit: (draft) =>
        headings.forEach(({ x, y }, id) => draft.setAttributes(id, { headingX: scaled(x), headingY: scaled(y) })),
    };
    yield {
      name: 'Outline plates',
      detail: counted(cells.length, 'cell'),
      layers: { cellOutlines: voronoiCells(cells, 0.85 * CELL_SPACING_M) },
    };
  },
});
