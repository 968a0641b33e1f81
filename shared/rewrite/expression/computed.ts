import type { GraphElement, Value } from '../../graph/elements';
import type { Graph } from '../../graph/graph';
import type { Spend } from '../allowance';

/** An attribute that the host works out, and that rules read like a stored one. */
export interface ComputedAttribute {
  /**
   * What it may read. `local` is the element, a node's edges and neighbours, and an edge's two ends. `global` is
   * anything, and makes the rules that read it look for their matches afresh after every step.
   */
  readonly reach: 'local' | 'global';
  /**
   * With `undefined`, the stored attribute of this name is read instead. One survey for each state of the graph is
   * paid for already, and any more work is told to `spend`.
   */
  read(element: GraphElement, graph: Graph, spend?: Spend): Value | undefined;
}

export type ComputedAttributes = Readonly<Record<string, ComputedAttribute>>;

export const NOTHING_COMPUTED: ComputedAttributes = {};
