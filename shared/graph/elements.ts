export type Value = string | number | boolean | null | readonly Value[];
export type Attributes = Readonly<Record<string, Value>>;

/** Elements are immutable records: a change replaces the record, so snapshots and patches can share them. */
export interface GraphNode {
  /** A type, which is the one that it began with, a colon and a local id: `bubble:camp`. */
  readonly id: string;
  readonly type: string;
  readonly attributes: Attributes;
}

export interface GraphEdge extends GraphNode {
  readonly from: string;
  readonly to: string;
}

export type GraphElement = GraphNode | GraphEdge;

/** An element added (no `before`), removed (no `after`) or changed. */
export interface Change {
  readonly before?: GraphElement;
  readonly after?: GraphElement;
}

/** Changes in the order that they were made. Reversing the list and swapping each pair undoes it. */
export type Patch = readonly Change[];

/** A graph as plain data, fit for a worker's message. */
export interface GraphSnapshot {
  readonly nodes: readonly GraphNode[];
  readonly edges: readonly GraphEdge[];
}

export const isEdge = (element: GraphElement): element is GraphEdge => 'from' in element;
