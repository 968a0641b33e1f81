import { Chains, END } from './chains';
import {
  isEdge,
  type Change,
  type GraphEdge,
  type GraphElement,
  type GraphNode,
  type GraphSnapshot,
  type Patch,
} from './elements';
import { Numbering, UNKNOWN } from './numbering';
import { changedId, changeOf, invert } from './patch';
import { isUnchangedBy, withChanges, type AttributeChanges } from './values';

/** The owners of the two chains that each type has. */
const [NODES, EDGES] = [1, 2];

const inIdOrder = <Element extends GraphElement>(elements: Element[]): Element[] =>
  elements.length > 1 ? elements.sort((one, other) => (one.id < other.id ? -1 : 1)) : elements;

/** Whether one can stand in for the other with no chain touched. */
const linksAlike = (one: GraphElement, other: GraphElement): boolean =>
  one.type === other.type &&
  (isEdge(one) ? isEdge(other) && one.from === other.from && one.to === other.to : !isEdge(other));

type EdgeTest = (edge: GraphEdge, far: GraphNode) => boolean;

export const otherEnd = (edge: GraphEdge, nodeId: string): string => (edge.from === nodeId ? edge.to : edge.from);

/**
 * A typed, attributed multigraph that can record its changes. Every array that it returns is new and in order of id,
 * so that nothing built on it depends on the order of insertion. The `unordered` and `some` methods skip that work.
 */
export class Graph {
  private numbering = new Numbering();
  /** By the number of the id. Whatever a chain holds is here, and is of the chain's kind. */
  private elements: (GraphElement | undefined)[] = [undefined];
  private byType = new Chains();
  /** The ends of edges at each node. Edge `n` has the ends `2n` and `2n + 1`, and a loop only the first. */
  private ends = new Chains();
  private journal: Change[] | undefined;
  private stateToken: object | undefined;

  constructor(snapshot?: GraphSnapshot) {
    for (const node of snapshot?.nodes ?? []) this.addNode(node);
    for (const edge of snapshot?.edges ?? []) this.addEdge(edge);
  }

  clone(): Graph {
    const copy = new Graph();
    copy.numbering = new Numbering(this.numbering);
    copy.elements = this.elements.slice();
    copy.byType = new Chains(this.byType);
    copy.ends = new Chains(this.ends);
    copy.stateToken = this.state;
    return copy;
  }

  snapshot(): GraphSnapshot {
    return { nodes: inIdOrder(this.unorderedNodes()), edges: inIdOrder(this.members<GraphEdge>(EDGES)) };
  }

  /** An object that stays the same for as long as the contents do: a key for caches. */
  get state(): object {
    return (this.stateToken ??= {});
  }

  element(id: string): GraphElement | undefined {
    return this.elements[this.numbering.of(id)];
  }

  node(id: string): GraphNode | undefined {
    const element = this.element(id);
    return element && !isEdge(element) ? element : undefined;
  }

  edge(id: string): GraphEdge | undefined {
    const element = this.element(id);
    return element && isEdge(element) ? element : undefined;
  }

  nodesOfType(type: string): GraphNode[] {
    return inIdOrder(this.members(NODES, type));
  }

  edgesOfType(type: string): GraphEdge[] {
    return inIdOrder(this.members<GraphEdge>(EDGES, type));
  }

  /** The edges that start or end at a node. A loop is listed once. */
  edgesAt(nodeId: string, type?: string): GraphEdge[] {
    return inIdOrder(this.unorderedEdgesAt(nodeId, type));
  }

  /** The edges that join two nodes, whichever way they point. It costs the lesser of their degrees. */
  edgesBetween(one: string, other: string, type?: string): GraphEdge[] {
    const first = this.numbering.of(one);
    const second = this.numbering.of(other);
    const isFirstNear = this.sizeOf(this.ends, first, type) <= this.sizeOf(this.ends, second, type);
    const target = this.elements[isFirstNear ? second : first];
    const found: GraphEdge[] = [];
    this.someEnd(isFirstNear ? first : second, type, (edge, far) => {
      if (far === target) found.push(edge);
      return false;
    });
    return inIdOrder(found);
  }

  degree(nodeId: string, type?: string): number {
    return this.sizeOf(this.ends, this.numbering.of(nodeId), type);
  }

  countNodes(type?: string): number {
    return this.sizeOf(this.byType, NODES, type);
  }

  unorderedNodes(type?: string): GraphNode[] {
    return this.members(NODES, type);
  }

  unorderedEdgesAt(nodeId: string, type?: string): GraphEdge[] {
    const edges: GraphEdge[] = [];
    this.someEdgeAt(nodeId, type, (edge) => {
      edges.push(edge);
      return false;
    });
    return edges;
  }

  /** Tries nodes until the test passes. The test must not change the graph. */
  someNode(type: string | undefined, test: (node: GraphNode) => boolean): boolean {
    return this.someMember(NODES, type, test);
  }

  /** As `someNode`, for the edges at a node, each with the node at its other end. */
  someEdgeAt(nodeId: string, type: string | undefined, test: EdgeTest): boolean {
    return this.someEnd(this.numbering.of(nodeId), type, test);
  }

  addNode(node: GraphNode): void {
    this.write(undefined, node);
  }

  addEdge(edge: GraphEdge): void {
    this.write(undefined, edge);
  }

  /** Setting attributes to the values that they already have is no change. */
  setAttributes(id: string, changes: AttributeChanges): void {
    const before = this.require(id);
    if (isUnchangedBy(before.attributes, changes)) return;
    const { type } = before;
    const attributes = withChanges(before.attributes, changes);
    this.write(
      before,
      isEdge(before)
        ? { id: before.id, type, from: before.from, to: before.to, attributes }
        : { id: before.id, type, attributes },
    );
  }

  retype(id: string, type: string): void {
    const before = this.require(id);
    if (type !== before.type) this.write(before, { ...before, type });
  }

  reconnect(edgeId: string, from: string, to: string): void {
    const before = this.require(edgeId);
    if (!isEdge(before)) throw new Error(`"${edgeId}" is not an edge.`);
    if (from !== before.from || to !== before.to) this.write(before, { ...before, from, to });
  }

  /** A node takes its edges along. */
  remove(id: string): void {
    const element = this.require(id);
    if (!isEdge(element)) for (const edge of this.edgesAt(id)) this.write(edge, undefined);
    this.write(element, undefined);
  }

  apply(patch: Patch): void {
    for (const change of patch) {
      const id = changedId(change);
      if (!change.after && this.degree(id) > 0) throw new Error(`The patch removes "${id}", but not all its edges.`);
      this.write(change.before && this.require(id), change.after);
    }
  }

  /** Runs `change` and returns what it did. If it throws, the graph is as it was. Recordings may nest. */
  record(change: () => void): Patch {
    return this.attempt(change, () => true) ?? [];
  }

  /** As `record`, but the change is also taken back, and nothing returned, unless `keep` approves of the result. */
  attempt(change: () => void, keep: (patch: Patch) => boolean): Patch | undefined {
    const { journal: outer, stateToken } = this;
    const patch: Change[] = (this.journal = []);
    let kept = false;
    try {
      change();
      kept = keep(patch);
    } finally {
      this.journal = undefined;
      if (kept) {
        if (outer) for (const each of patch) outer.push(each);
      } else {
        this.apply(invert(patch));
        this.stateToken = stateToken;
      }
      this.journal = outer;
    }
    return kept ? patch : undefined;
  }

  private require(id: string): GraphElement {
    const element = this.element(id);
    if (!element) throw new Error(`The graph has no element "${id}".`);
    return element;
  }

  private sizeOf(chains: Chains, owner: number, type: string | undefined): number {
    if (type !== undefined) return chains.size(type, owner);
    let size = 0;
    for (const each of chains.types()) size += chains.size(each, owner);
    return size;
  }

  private members<Element extends GraphElement>(kind: number, type?: string): Element[] {
    const found: Element[] = [];
    this.someMember(kind, type, (element) => {
      found.push(element as Element);
      return false;
    });
    return found;
  }

  private someMember(kind: number, type: string | undefined, test: (element: GraphElement) => boolean): boolean {
    const { byType, elements } = this;
    if (type === undefined) {
      for (const each of byType.types()) if (this.someMember(kind, each, test)) return true;
      return false;
    }
    for (let member = byType.first(type, kind); member !== END; member = byType.next(member)) {
      if (test(elements[member] as GraphElement)) return true;
    }
    return false;
  }

  private someEnd(node: number, type: string | undefined, test: EdgeTest): boolean {
    const { ends, elements } = this;
    if (type === undefined) {
      for (const each of ends.types()) if (this.someEnd(node, each, test)) return true;
      return false;
    }
    for (let end = ends.first(type, node); end !== END; end = ends.next(end)) {
      const far = ends.ownerOf(end ^ 1) || node;
      if (test(elements[end >> 1] as GraphEdge, elements[far] as GraphNode)) return true;
    }
    return false;
  }

  private requireEnd(edge: GraphEdge, nodeId: string): number {
    const number = this.numbering.of(nodeId);
    if (this.byType.ownerOf(number) === NODES) return number;
    throw new Error(`The edge "${edge.id}" ends at "${nodeId}", which is not a node.`);
  }

  /** The one place where the graph changes. */
  private write(before: GraphElement | undefined, after: GraphElement | undefined): void {
    const change = changeOf(before, after);
    const id = changedId(change);
    let number = this.numbering.of(id);
    if (!before && this.elements[number]) throw new Error(`The graph already has an element "${id}".`);
    if (!before || !after || !linksAlike(before, after)) {
      const edge = after && isEdge(after) ? after : undefined;
      const from = edge ? this.requireEnd(edge, edge.from) : UNKNOWN;
      const to = edge ? this.requireEnd(edge, edge.to) : UNKNOWN;
      if (number === UNKNOWN) number = this.numbering.add(id);
      if (before) this.unlink(before.type, number);
      if (after) this.link(after.type, number, from, to);
    }
    this.elements[number] = after;
    this.journal?.push(change);
    this.stateToken = undefined;
  }

  /** A node has neither a `from` nor a `to`. */
  private link(type: string, number: number, from: number, to: number): void {
    this.byType.add(type, from === UNKNOWN ? NODES : EDGES, number);
    if (from !== UNKNOWN) this.ends.add(type, from, 2 * number);
    if (to !== from) this.ends.add(type, to, 2 * number + 1);
  }

  private unlink(type: string, number: number): void {
    this.byType.delete(type, number);
    this.ends.delete(type, 2 * number);
    this.ends.delete(type, 2 * number + 1);
  }
}

/** Makes a function of the whole graph run once for each state of it. */
export function oncePerState<Result extends object>(compute: (graph: Graph) => Result): (graph: Graph) => Result {
  const results = new WeakMap<object, Result>();
  return (graph) => {
    let result = results.get(graph.state);
    if (!result) results.set(graph.state, (result = compute(graph)));
    return result;
  };
}
