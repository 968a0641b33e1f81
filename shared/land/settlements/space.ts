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
}

/** The player must be able to walk round a house, and the mesh may cut a corner of the ground. */
const VERGE_M = 1.8;

export const spaceIn = ({ outline, obstacles }: Plot, place: Point): number =>
  Math.min(-signedDistance(outline, place.x, place.y) - VERGE_M, gapTo(obstacles, place));

/** A ground carries its plot, so that a rule can be tried on the graph alone. */
export const plotAttributes = ({ outline, obstacles }: Plot): Attributes => ({
  outline: lineValue(outline),
  obstacles: obstacles.map(({ from, to, radiusM }) => [from.x, from.y, to.x, to.y, radiusM]),
});

const plots = new WeakMap<object, Plot>();

/** The ground's record changes with its budget, but its obstacles stay the same list. */
function plotOf(ground: GraphNode): Plot {
  const key = isList(ground.attributes.obstacles) ? ground.attributes.obstacles : ground;
  const plot = plots.get(key) ?? {
    outline: GROUND.outline(ground),
    obstacles: GROUND.obstacles(ground).map(([x, y, toX, toY, radiusM]) => ({
      from: { x, y },
      to: { x: toX, y: toY },
      radiusM,
    })),
  };
  plots.set(key, plot);
  return plot;
}

/** A lane reaches back to where it began. Any other piece is a disc. */
export const footprintOf = (piece: GraphElement): Capsule => ({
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

/** How far the middle of a village's piece is from its other pieces, and from all that the village must keep clear of. */
export function spaceAround(piece: GraphElement, graph: Graph): number | undefined {
  const ground = graph.node(PIECE.home(piece) ?? '');
  if (!ground || plotOf(ground).outline.length === 0) return undefined;
  const others = treeUnder(graph, ground).filter(({ id }) => id !== piece.id);
  return Math.min(spaceIn(plotOf(ground), positionOf(piece)), gapTo(others.map(footprintOf), positionOf(piece)));
}
