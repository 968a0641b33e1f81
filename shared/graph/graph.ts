import { isEdge } from './elements';
import type { Change, GraphEdge, GraphElement, GraphNode, GraphSnapshot, Patch } from './elements';
import { Groups } from './groups';
import { changedId, changeOf, invert } from './patch';
import { attributeOf, sameValue, withChanges, type AttributeChanges } from './values';

const NO_EDGES: ReadonlySet<GraphEdge> = new Set();

const inIdOrder = <Element extends GraphElement>(elements: Iterable<Element>): Element[] =>
  [...elements].sort((one, other) => (one.id < other.id ? -1 : 1));

const membersOf = <Member>(groups: Groups<Member>, key: string | undefined): Iterable<Member> =>
  key === undefined ? [...groups.keys()].flatMap((each) => [...groups.get(each)]) : groups.get(key);

export const otherEnd = (edge: GraphEdge, nodeId: string): string => (edge.from === nodeId ? edge.to : edge.from);

/**
 * A typed, attributed multigraph that can record its changes. Every array that it returns is new and in order of id,
 * so that nothing built on it depends on the order of insertion. The `unordered` methods skip that work.
 */
export class Graph {
  private elements = new Map<string, GraphElement>();
  private nodesByType = new Groups<GraphNode>();
  private edgesByType = new Groups<GraphEdge>();
  /** By type of edge, and then by node. */
  private incidence = new Map<string, Groups<GraphEdge>>();
  private journal: Change[] | undefined;
  private stateToken: object | undefined;

  constructor(snapshot?: GraphSnapshot) {
    for (const node of snapshot?.nodes ?? []) this.addNode(node);
    for (const edge of snapshot?.edges ?? []) this.addEdge(edge);
  }

  clone(): Graph {
    const copy = new Graph();
    copy.elements = new Map(this.elements);
    copy.nodesByType = new Groups(this.nodesByType);
    copy.edgesByType = new Groups(this.edgesByType);
    for (const [type, byNode] of this.incidence) copy.incidence.set(type, new Groups(byNode));
    copy.stateToken = this.state;
    return copy;
  }

  snapshot(): GraphSnapshot {
    return { nodes: inIdOrder(this.unorderedNodes()), edges: inIdOrder(membersOf(this.edgesByType, undefined)) };
  }

  /** An object that stays the same for as long as the contents do: a key for caches. */
  get state(): object {
    return (this.stateToken ??= {});
  }

  element(id: string): GraphElement | undefined {
    return this.elements.get(id);
  }

  node(id: string): GraphNode | undefined {
    const element = this.elements.get(id);
    return element && !isEdge(element) ? element : undefined;
  }

  edge(id: string): GraphEdge | undefined {
    const element = this.elements.get(id);
    return element && isEdge(element) ? element : undefined;
  }

  nodesOfType(type: string): GraphNode[] {
    return inIdOrder(this.nodesByType.get(type));
  }

  edgesOfType(type: string): GraphEdge[] {
    return inIdOrder(this.edgesByType.get(type));
  }

  /** The edges that start or end at a node. A loop is listed once. */
  edgesAt(nodeId: string, type?: string): GraphEdge[] {
    return inIdOrder(this.unorderedEdgesAt(nodeId, type));
  }

  /** The edges that join two nodes, whichever way they point. It costs the lesser of their degrees. */
  edgesBetween(one: string, other: string, type?: string): GraphEdge[] {
    const [near, far] = this.degree(one, type) <= this.degree(other, type) ? [one, other] : [other, one];
    const found: GraphEdge[] = [];
    for (const edge of this.unorderedEdgesAt(near, type)) if (otherEnd(edge, near) === far) found.push(edge);
    return found.length > 1 ? inIdOrder(found) : found;
  }

  degree(nodeId: string, type?: string): number {
    if (type !== undefined) return this.incidence.get(type)?.get(nodeId).size ?? 0;
    let degree = 0;
    for (const byNode of this.incidence.values()) degree += byNode.get(nodeId).size;
    return degree;
  }

  countNodes(type?: string): number {
    if (type !== undefined) return this.nodesByType.get(type).size;
    return [...this.nodesByType.keys()].reduce((count, each) => count + this.countNodes(each), 0);
  }

  unorderedNodes(type?: string): Iterable<GraphNode> {
    return membersOf(this.nodesByType, type);
  }

  unorderedEdgesAt(nodeId: string, type?: string): Iterable<GraphEdge> {
    if (type !== undefined) return this.incidence.get(type)?.get(nodeId) ?? NO_EDGES;
    const edges: GraphEdge[] = [];
    for (const byNode of this.incidence.values()) for (const edge of byNode.get(nodeId)) edges.push(edge);
    return edges;
  }

  addNode(node: GraphNode): void {
    this.requireFree(node.id);
    this.write(undefined, node);
  }

  addEdge(edge: GraphEdge): void {
    this.requireFree(edge.id);
    this.write(undefined, edge);
  }

  /** Setting attributes to the values that they already have is no change. */
  setAttributes(id: string, changes: AttributeChanges): void {
    const before = this.require(id);
    if (Object.keys(changes).every((name) => sameValue(attributeOf(before.attributes, name), changes[name]))) return;
    this.write(before, { ...before, attributes: withChanges(before.attributes, changes) });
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
      if (!change.before) this.requireFree(id);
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
    const element = this.elements.get(id);
    if (!element) throw new Error(`The graph has no element "${id}".`);
    return element;
  }

  private requireFree(id: string): void {
    if (this.elements.has(id)) throw new Error(`The graph already has an element "${id}".`);
  }

  /** The one place where the graph changes. */
  private write(before: GraphElement | undefined, after: GraphElement | undefined): void {
    if (after && isEdge(after)) {
      const missing = [after.from, after.to].find((end) => !this.node(end));
      if (missing !== undefined) throw new Error(`The edge "${after.id}" ends at "${missing}", which is not a node.`);
    }
    if (before) this.index('delete', before);
    if (after) this.index('add', after);
    if (after) this.elements.set(after.id, after);
    else if (before) this.elements.delete(before.id);
    this.journal?.push(changeOf(before, after));
    this.stateToken = undefined;
  }

  private index(action: 'add' | 'delete', element: GraphElement): void {
    if (!isEdge(element)) return this.nodesByType[action](element.type, element);
    this.edgesByType[action](element.type, element);
    let byNode = this.incidence.get(element.type);
    if (!byNode) this.incidence.set(element.type, (byNode = new Groups()));
    byNode[action](element.from, element);
    if (element.to !== element.from) byNode[action](element.to, element);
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
