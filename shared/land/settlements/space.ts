import { gapTo, type Capsule } from '../../geometry/capsule';
import { signedDistance, type Point } from '../../geometry/plane';
import type { Attributes, GraphElement, GraphNode } from '../../graph/elements';
import { otherEnd, type Graph } from '../../graph/graph';
import { positionOf } from '../../graph/read';
import { isList } from '../../graph/values';
import { GROUND } from '../../vocabulary/landKinds';
import { PIECE } from '../../vocabulary/pieceKinds';
import { lineValue } from './pieces';

/** Where a village may grow: inside an outline, and clear of some obstacles. */
export interface Plot {
  outline: Point[];
  obstacles: Capsule[];
  /** Sightlines and the ends of links, which swing when a bubble moves, however far off that is. */
  reserved: Capsule[];
}

/** The player must be able to walk round a house, and the mesh may cut a corner of the ground. */
const VERGE_M = 1.8;

export const growingSpaceIn = ({ outline, obstacles }: Plot, place: Point): number =>
  Math.min(-signedDistance(outline, place.x, place.y) - VERGE_M, gapTo(obstacles, place));

export const spaceIn = (plot: Plot, place: Point): number =>
  Math.min(growingSpaceIn(plot, place), gapTo(plot.reserved, place));

const rowsOf = (capsules: readonly Capsule[]): number[][] =>
  capsules.map(({ from, to, radiusM }) => [from.x, from.y, to.x, to.y, radiusM]);

const capsulesOf = (rows: number[][]): Capsule[] =>
  rows.map(([x, y, toX, toY, radiusM]) => ({ from: { x, y }, to: { x: toX, y: toY }, radiusM }));

/** A ground carries its plot, so that a rule can be tried on the graph alone. */
export const plotAttributes = ({ outline, obstacles, reserved }: Plot): Attributes => ({
  outline: lineValue(outline),
  obstacles: rowsOf(obstacles),
  reserved: rowsOf(reserved),
});

const plots = new WeakMap<object, Omit<Plot, 'reserved'>>();

/** The ground's record changes with its budget, but its obstacles stay the same list. */
function plotOf(ground: GraphNode): Plot {
  const key = isList(ground.attributes.obstacles) ? ground.attributes.obstacles : ground;
  const plot = plots.get(key) ?? { outline: GROUND.outline(ground), obstacles: capsulesOf(GROUND.obstacles(ground)) };
  plots.set(key, plot);
  return { reserved: capsulesOf(GROUND.reserved(ground)), ...plot };
}

/** A lane reaches back to where it began. Any other piece is a disc. */
export const capsuleOfPiece = (piece: GraphElement): Capsule => ({
  from: PIECE.back(piece) ?? positionOf(piece),
  to: positionOf(piece),
  radiusM: PIECE.radius(piece),
});

function treeUnder(graph: Graph, ground: GraphNode): GraphNode[] {
  const tree = new Set([ground]);
  for (const { id } of tree) {
    for (const edge of graph.unorderedEdgesAt(id)) {
      const next = graph.node(otherEnd(edge, id));
      if (next && PIECE.home(next) === ground.id) tree.add(next);
    }
  }
  return [...tree].slice(1);
}

const around =
  (spaceAt: typeof spaceIn) =>
  (piece: GraphElement, graph: Graph): number | undefined => {
    const ground = graph.node(PIECE.home(piece) ?? '');
    const plot = ground && plotOf(ground);
    if (!ground || !plot?.outline.length) return undefined;
    const others = treeUnder(graph, ground).filter(({ id }) => id !== piece.id);
    return Math.min(spaceAt(plot, positionOf(piece)), gapTo(others.map(capsuleOfPiece), positionOf(piece)));
  };

/** How far the middle of a village's piece is from its other pieces, and from all that the village must keep clear of. */
export const spaceAround = around(spaceIn);
export const growingSpaceAround = around(growingSpaceIn);
