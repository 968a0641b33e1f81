import type { Capsule } from '../../geometry/capsule';
import type { Point } from '../../geometry/plane';
import type { GraphNode, Value } from '../../graph/elements';
import { AS_A_REGION, type Assignments, type NewNode } from '../../rewrite/rule';
import { ELEMENT } from '../../vocabulary/commonAttributes';

/** Half the width of a painted path. */
export const PATH_RADIUS_M = 1.1;

export const isPieceOf =
  (parent: GraphNode) =>
  (piece: GraphNode): boolean =>
    ELEMENT.parent(piece) === parent.id;

export const lineValue = (line: readonly Point[]): Value => line.map(({ x, y }) => [x, y]);

export const capsulesAlong = (line: readonly Point[], radiusM: number): Capsule[] =>
  line.length === 1
    ? [{ from: line[0], to: line[0], radiusM }]
    : line.slice(1).map((to, at) => ({ from: line[at], to, radiusM }));

export const newPiece = (type: string, set: Assignments): NewNode => ({ type, prefix: AS_A_REGION, set });
