import { isEdge, type GraphEdge } from '../graph/elements';
import { isList } from '../graph/values';
import { holds } from './expression/evaluate';
import type { Scope, Term } from './expression/graphExpression';

export interface NodeRole {
  readonly slot: number;
  readonly type: string | undefined;
}

export interface EdgeRole extends NodeRole {
  readonly from: number;
  readonly to: number;
  readonly directed: boolean;
}

/** A pattern whose names have become slots. */
export interface SlottedPattern {
  readonly nodes: readonly NodeRole[];
  readonly edges: readonly EdgeRole[];
  readonly conditions: readonly Term[];
}

/** Fills the scope's open slots in every way that fits, calling `found` for each, and stops once that says true. */
export type MatchSearch = (scope: Scope, found: () => boolean) => boolean;

export const fitsType = (role: NodeRole, type: string): boolean => role.type === undefined || role.type === type;

export function joins(role: EdgeRole, edge: GraphEdge, { slots }: Scope): boolean {
  const from = slots[role.from].id;
  const to = slots[role.to].id;
  return (edge.from === from && edge.to === to) || (!role.directed && edge.from === to && edge.to === from);
}

/** No element plays two roles. */
function isTaken(id: string, bound: readonly number[], { slots }: Scope): boolean {
  for (const slot of bound) if (slots[slot].id === id) return true;
  return false;
}

function anyNode(role: NodeRole, bound: readonly number[], rest: MatchSearch): MatchSearch {
  return (scope, found) =>
    scope.graph.someNode(role.type, (node) => {
      scope.spend?.(1);
      if (isTaken(node.id, bound, scope)) return false;
      scope.slots[role.slot] = node;
      return rest(scope, found);
    });
}

function nodeAmong(role: NodeRole, list: Term, bound: readonly number[], rest: MatchSearch): MatchSearch {
  return (scope, found) => {
    const ids = list.evaluate(scope);
    for (const id of isList(ids) ? ids : []) {
      scope.spend?.(1);
      const node = typeof id === 'string' ? scope.graph.node(id) : undefined;
      if (!node || !fitsType(role, node.type) || isTaken(node.id, bound, scope)) continue;
      scope.slots[role.slot] = node;
      if (rest(scope, found)) return true;
    }
    return false;
  };
}

function edgeBetween(role: EdgeRole, bound: readonly number[], rest: MatchSearch): MatchSearch {
  return (scope, found) => {
    const { graph, slots } = scope;
    for (const edge of graph.edgesBetween(slots[role.from].id, slots[role.to].id, role.type)) {
      if (!joins(role, edge, scope) || isTaken(edge.id, bound, scope)) continue;
      slots[role.slot] = edge;
      if (rest(scope, found)) return true;
    }
    return false;
  };
}

function edgeTo(role: EdgeRole, far: NodeRole, bound: readonly number[], rest: MatchSearch): MatchSearch {
  const isOutward = far.slot === role.to;
  const nearSlot = isOutward ? role.from : role.to;
  return (scope, found) => {
    const { graph, slots } = scope;
    const nearId = slots[nearSlot].id;
    return graph.someEdgeAt(nearId, role.type, (edge, node) => {
      scope.spend?.(1);
      if (role.directed && (isOutward ? edge.from : edge.to) !== nearId) return false;
      if (!fitsType(far, node.type) || isTaken(node.id, bound, scope)) return false;
      slots[role.slot] = edge;
      slots[far.slot] = node;
      return rest(scope, found);
    });
  };
}

/**
 * Plans a search, given the slots that are bound already. A condition is tested as soon as it can be, and each
 * further node is reached along an edge, or else through a list that must hold it, before all of its type are tried.
 */
export function planSearch(shape: SlottedPattern, bound: readonly number[]): MatchSearch {
  const isBound = (slot: number): boolean => bound.includes(slot);
  const isReady = ({ reads }: Term): boolean => [...reads.slots].every(isBound);
  const ready = shape.conditions.find(isReady);
  if (ready) {
    const rest = planSearch({ ...shape, conditions: shape.conditions.filter((each) => each !== ready) }, bound);
    const { evaluate } = ready;
    return (scope, found) => holds(evaluate(scope)) && rest(scope, found);
  }

  const edges = shape.edges.filter(({ slot }) => !isBound(slot));
  const closing = edges.find(({ from, to }) => isBound(from) && isBound(to));
  if (closing) return edgeBetween(closing, bound, planSearch(shape, [...bound, closing.slot]));

  const nodes = shape.nodes.filter(({ slot }) => !isBound(slot));
  for (const node of nodes) {
    const edge = edges.find(
      ({ from, to }) => (from === node.slot && isBound(to)) || (to === node.slot && isBound(from)),
    );
    if (edge) return edgeTo(edge, node, bound, planSearch(shape, [...bound, edge.slot, node.slot]));
  }
  for (const { membership } of shape.conditions) {
    const node = nodes.find(({ slot }) => slot === membership?.slot);
    if (node && membership && isReady(membership.list)) {
      return nodeAmong(node, membership.list, bound, planSearch(shape, [...bound, node.slot]));
    }
  }
  if (nodes.length > 0) return anyNode(nodes[0], bound, planSearch(shape, [...bound, nodes[0].slot]));
  return (_scope, found) => found();
}

/** Plans a search from an element that the caller has put in the role's slot. */
export function planRootedSearch(shape: SlottedPattern, role: NodeRole | EdgeRole): MatchSearch {
  if (!('from' in role)) return planSearch(shape, [role.slot]);
  const isLoop = role.from === role.to;
  const rest = planSearch(shape, [role.slot, role.from, role.to]);
  const withEnds = (scope: Scope, found: () => boolean, fromId: string, toId: string): boolean => {
    const from = scope.graph.element(fromId);
    const to = scope.graph.element(toId);
    if (!from || !to) return false;
    if (!fitsType(shape.nodes[role.from], from.type) || !fitsType(shape.nodes[role.to], to.type)) return false;
    scope.slots[role.from] = from;
    scope.slots[role.to] = to;
    return rest(scope, found);
  };
  return (scope, found) => {
    const edge = scope.slots[role.slot];
    if (!isEdge(edge) || isLoop !== (edge.from === edge.to)) return false;
    if (withEnds(scope, found, edge.from, edge.to)) return true;
    return !role.directed && !isLoop && withEnds(scope, found, edge.to, edge.from);
  };
}
