import { hashText, keyedUnit } from '../../geometry/hash';
import { length2, square } from '../../geometry/maths';
import { boxAround, distanceToSegment, grown, inBox, middleOf, type Box, type Point } from '../../geometry/plane';
import { SpatialIndex } from '../../geometry/spatialIndex';
import type { Graph } from '../../graph/graph';
import { positionOf } from '../../graph/read';
import { GRAPH, projectFields, SEEDS } from '../../pipeline/inputs';
import { defineLayer } from '../../pipeline/layers';
import { defineOperator } from '../../pipeline/operator';
import { counted } from '../../text/wording';
import { BUILDING_LOT } from '../../vocabulary/builtKinds';
import { USUAL_ROOM_STYLE } from '../../vocabulary/builtWords';
import { ROUTE, SIGHTLINE } from '../../vocabulary/flowKinds';
import { CellOwners, ownersOf } from '../plan/cellOwners';
import { FLOOR_PLAN, withMore, type Compartment, type FloorPlan } from '../plan/floorPlan';
import {
  alongside,
  areaOf,
  beyond,
  blockOf,
  blocksWhere,
  cellsFor,
  faceOf,
  inCells,
  lengthOfSpan,
  mapPointOf,
  opposite,
  overlap,
  SIDES,
  signOf,
  type Block,
  type Span,
} from '../plan/grid';

/** The land beside the streets, cut into plots for the buildings that line them. */

/** By the plot's id: its cells on the ground. */
const PLOTS = defineLayer<ReadonlyMap<string, Block[]>>('plots');

/** Plots lie on a lattice of about this pitch, whose lines stray by up to a share of it. */
const LATTICE = { pitchM: 13, stray: 0.3 };
/** Plots this near to a street line it. In a city, there are more behind those, with avenues that the player only sees. */
const DEPTH_M = { lining: 9, city: 24 };
/** Nothing is built before a gate to the land, so that a path can reach it from any side. */
const APPROACH_M = { aside: 40, out: 60 };
/** What is left of a plot is built on if it is this wide, or lines a street. */
const LEAST_WIDTH_M = 3;
const AVENUE = { widthM: 6, plots: 2 };

/** The lattice takes no seed, so that a building keeps its place when others are rerolled. */
const lineAt = (pitch: number, index: number, axis: string): number =>
  Math.round(pitch * (index + LATTICE.stray * (2 * keyedUnit(0, axis, index) - 1)));

interface Plot {
  id: string;
  column: number;
  row: number;
  blocks: Block[];
  street: Compartment;
  onSquare: boolean;
}

function plotsOf(plan: FloorPlan, isCity: boolean): Plot[] {
  const { grid } = plan;
  const [owners, pitch] = [ownersOf(plan), Math.max(2, LATTICE.pitchM / grid.gridM)];
  const found = new Map<string, Plot>();
  const [aside, out] = [cellsFor(grid, APPROACH_M.aside), cellsFor(grid, APPROACH_M.out)];
  const approaches = plan.passages.flatMap(({ portal }) =>
    portal ? beyond({ ...portal, first: portal.first - aside, last: portal.last + aside }, out) : [],
  );
  function addAround(street: Compartment, block: Block, depthM: number): void {
    const reach = grown(block, cellsFor(grid, depthM));
    const setback = (index: number): number =>
      depthM > DEPTH_M.lining && index % AVENUE.plots === 0 ? Math.round(AVENUE.widthM / grid.gridM) : 0;
    for (let row = Math.floor(reach.minY / pitch) - 1; row * pitch < reach.maxY + pitch; row++)
      for (let column = Math.floor(reach.minX / pitch) - 1; column * pitch < reach.maxX + pitch; column++) {
        const id = `${column}.${row}`;
        const box = {
          minX: lineAt(pitch, column, 'x') + setback(column),
          maxX: lineAt(pitch, column + 1, 'x'),
          minY: lineAt(pitch, row, 'y') + setback(row),
          maxY: lineAt(pitch, row + 1, 'y'),
        };
        if (found.has(id) || !overlap(box, reach)) continue;
        const blocks = blocksWhere(
          box,
          0,
          (x, y) => !owners.at(x, y, 0) && !approaches.some((each) => inBox(each, x + 0.5, y + 0.5)),
        );
        const onSquare = street.kind === 'room' && overlap(box, grown(block, 1));
        found.set(id, { id, column, row, blocks, street, onSquare });
      }
  }
  // Squares come first, so a plot knows if it faces one.
  const streets = plan.compartments.filter((each) => each.space === 'streets' && each.kind !== 'gap');
  for (const depthM of isCity ? [DEPTH_M.lining, DEPTH_M.city] : [DEPTH_M.lining])
    for (const street of streets) for (const block of street.blocks) addAround(street, block, depthM);
  const isSliver = (box: Box): boolean =>
    Math.min(box.maxX - box.minX, box.maxY - box.minY) * grid.gridM < LEAST_WIDTH_M &&
    owners.isFree(blockOf(grown(box, 1), 0));
  return [...found.values()].filter(({ blocks }) => blocks.length > 0 && !isSliver(boxAround(blocks)));
}

const buildingIdOf = ({ id }: Plot): string => `building:${id}`;

/** Where two boxes face each other: the first's faces, and the cells between them. */
function facing(one: Block, other: Block): { span: Span; gap: number } | undefined {
  for (const side of one.low === other.low ? SIDES : []) {
    const [own, theirs] = [faceOf(one, side, one.low), faceOf(other, opposite(side), other.low)];
    const [span, gap] = [alongside(own, theirs), signOf(side) * (theirs.line - own.line)];
    if (gap >= 0 && lengthOfSpan(span) > 0) return { span, gap };
  }
  return undefined;
}

const touchOf = (one: Plot, other: Plot): number =>
  one.blocks
    .flatMap((block) => other.blocks.map((each) => facing(block, each)))
    .reduce((sum, faces) => sum + (faces?.gap === 0 ? lengthOfSpan(faces.span) : 0), 0);

/** Makes a building for each plot, and a party wall wherever two touch. */
export const divideLots = defineOperator({
  id: 'divide-lots',
  reads: { graph: GRAPH, project: projectFields('space'), plan: FLOOR_PLAN },
  writes: { plots: PLOTS },
  *run({ project, plan }) {
    const { grid } = plan;
    const plots = new Map(plotsOf(plan, project.space === 'streets').map((plot) => [plot.id, plot]));
    function edit(graph: Graph): void {
      for (const plot of plots.values()) {
        const { id, blocks, street, onSquare } = plot;
        const area = blocks.reduce((sum, block) => sum + areaOf(block) * square(grid.gridM), 0);
        const attributes = {
          plots: [id],
          area,
          onSquare,
          style: street.style,
          plate: street.plate,
          ...mapPointOf(grid, middleOf(boxAround(blocks))),
        };
        graph.addNode({ id: buildingIdOf(plot), type: 'building', attributes });
      }
      for (const plot of plots.values()) {
        for (const other of [`${plot.column + 1}.${plot.row}`, `${plot.column}.${plot.row + 1}`].flatMap(
          (id) => plots.get(id) ?? [],
        )) {
          const length = touchOf(plot, other) * grid.gridM;
          const [from, to] = [buildingIdOf(plot), buildingIdOf(other)];
          if (length > 0)
            graph.addEdge({
              id: `partyWall:${plot.id}.${other.id}`,
              type: 'partyWall',
              from,
              to,
              attributes: { length },
            });
        }
      }
    }
    yield {
      name: 'Divide the blocks',
      detail: counted(plots.size, 'plot'),
      edit,
      layers: { plots: new Map([...plots].map(([id, { blocks }]) => [id, blocks])) },
    };
  },
});

/** From so many storeys above the eye, what is looked at is a tower. */
const TOWER_STOREYS = 6;

/** In cells: the views from the land, which have no gap of their own, those of a tower, and the zip lines. */
function linesKeptLow(graph: Graph, { grid, rooms }: FloorPlan): Point[][] {
  const storeys = new Map(rooms.map(({ bubble, box }) => [bubble, box.low]));
  const views = graph.edgesOfType('sightline').filter((line) => {
    const [from, to] = [storeys.get(line.from), storeys.get(line.to)];
    const isKeptLow = from === undefined || to === undefined ? from !== to : to - from >= TOWER_STOREYS;
    return isKeptLow && !SIGHTLINE.hidden(line);
  });
  const zipLines = graph.edgesOfType('route').filter((route) => ROUTE.link(route) === 'zipline');
  return [...views, ...zipLines].map(({ from, to }) =>
    [from, to].flatMap((id) => graph.node(id) ?? []).map((end) => inCells(grid, positionOf(end))),
  );
}

/** Raises each building around whatever passes through it. One that a sightline passes over stops short of that. */
export const raiseLots = defineOperator({
  id: 'raise-lots',
  reads: { graph: GRAPH, seedOf: SEEDS, plan: FLOOR_PLAN, plots: PLOTS },
  writes: { plan: FLOOR_PLAN },
  *run({ graph, seedOf, plan, plots }) {
    const owners = new CellOwners(plan.compartments);
    const gaps = new SpatialIndex(
      plan.compartments.flatMap(({ kind, blocks }) => (kind === 'gap' ? blocks : [])),
      (block) => block,
    );
    const views = linesKeptLow(graph, plan);
    const isInView = (block: Block): boolean => {
      const { x, y } = middleOf(block);
      return views.some(
        ([from, to]) => distanceToSegment(from, to, x, y) < length2(block.maxX - x, block.maxY - y) + 2,
      );
    };
    const compartments = graph.nodesOfType('building').map((node): Compartment => {
      const ground = BUILDING_LOT.plots(node).flatMap((id) => plots.get(id) ?? []);
      const overhead = ground.flatMap((block) => gaps.within(block).filter((gap) => overlap(gap, block)));
      const wanted = ground.some(isInView) ? 1 : Math.round(BUILDING_LOT.storeys(node));
      const storeys = Math.min(wanted, ...overhead.map(({ low }) => Math.max(1, low)));
      const blocks = ground.flatMap((block) =>
        owners.isFree({ ...block, high: storeys - 1 })
          ? { ...block, high: storeys - 1 }
          : Array.from({ length: storeys }, (_, storey) =>
              blocksWhere(block, storey, (x, y) => !owners.at(x, y, storey)),
            ).flat(),
      );
      const [style, plate] = [BUILDING_LOT.style(node) ?? USUAL_ROOM_STYLE, BUILDING_LOT.plate(node) ?? ''];
      const lot: Compartment = {
        id: node.id,
        element: node.id,
        kind: 'mass',
        space: 'streets',
        style,
        plate,
        blocks,
        cover: 'roof',
        seed: hashText(node.id, seedOf(node.id)),
      };
      owners.add(lot);
      return lot;
    });
    if (compartments.length > 0)
      yield {
        name: 'Raise the blocks',
        detail: counted(compartments.length, 'building'),
        layers: { plan: withMore(plan, { compartments }) },
      };
  },
});
