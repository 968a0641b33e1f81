import type { Capsule } from '../../geometry/capsule';
import type { Point } from '../../geometry/plane';
import type { GraphElement, GraphNode, Value } from '../../graph/elements';
import type { Graph } from '../../graph/graph';
import { ELEMENT } from '../../vocabulary/commonAttributes';
import { PIECE } from '../../vocabulary/pieceKinds';
import type { Theme } from '../../vocabulary/words';

/** Settlements are made of small regions with these roles. Operators make stakes, corners and fords for rules to take up. */
export const PIECE_ROLES = [
  ...['well', 'stake', 'lane', 'lot', 'person', 'chest', 'tree'],
  ...['wall', 'path', 'corner', 'ford', 'gate', 'tower', 'bridge', 'door'],
] as const;
export type PieceRole = (typeof PIECE_ROLES)[number];

/** Half the width of a painted path. */
export const PATH_RADIUS_M = 1.1;

export const piecesOf = (graph: Graph, ...roles: PieceRole[]): GraphNode[] =>
  [...graph.unorderedNodes('region')]
    .filter(({ attributes }) => roles.some((role) => attributes.role === role))
    .sort((one, other) => (one.id < other.id ? -1 : 1));

export const isPieceOf =
  (parent: GraphNode) =>
  (piece: GraphNode): boolean =>
    ELEMENT.parent(piece) === parent.id;

export const lineValue = (line: readonly Point[]): Value => line.map(({ x, y }) => [x, y]);

export const capsulesAlong = (line: readonly Point[], radiusM: number): Capsule[] =>
  line.length === 1
    ? [{ from: line[0], to: line[0], radiusM }]
    : line.slice(1).map((to, at) => ({ from: line[at], to, radiusM }));

export const themeOf = (piece: GraphElement): Theme => PIECE.theme(piece) ?? 'temperate';
