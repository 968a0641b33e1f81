import { linkCells } from '../../collapse/cells';
import { collapsingWithFallback } from '../../collapse/collapse';
import { describeConflict } from '../../collapse/puzzle';
import { hashText, mix } from '../../geometry/hash';
import type { GraphNode } from '../../graph/elements';
import { otherEnd } from '../../graph/graph';
import { nameOf } from '../../graph/read';
import { GRAPH, SEEDS } from '../../pipeline/inputs';
import type { Context, Pass } from '../../pipeline/operator';
import { counted } from '../../text/wording';

/** A collapse that gives some nodes of the graph a value for one attribute. */
export interface NodeCollapse {
  /** For the timeline, such as `crust` or `biomes`. */
  name: string;
  attribute: string;
  values: readonly string[];
  nodes: readonly GraphNode[];
  /** The type of the edges that make nodes neighbours. */
  edges: string;
  /** By value: its weight for the node, which is 0 where it is no candidate. Nothing for a node that is settled already. */
  weightsOf: (node: GraphNode) => number[] | undefined;
  areApart: (one: number, other: number) => boolean;
}

/** The timeline shows the candidates before the first pick, and this often in all. */
const PAUSES = 3;

export const COLLAPSE_READS = { graph: GRAPH, seedOf: SEEDS };

export function* collapseNodes(
  { graph, seedOf, report }: Context<typeof COLLAPSE_READS>,
  collapse: NodeCollapse,
): Generator<Pass<object> | number, void> {
  const { name, attribute, values, edges, areApart } = collapse;
  const settledValue = (node: GraphNode): number => values.findIndex((value) => value === node.attributes[attribute]);
  const weighed = collapse.nodes.map((node) => ({ node, weights: collapse.weightsOf(node) }));
  const cells = weighed.filter(({ node, weights }) => weights ?? settledValue(node) >= 0);
  const open = [...cells.keys()].filter((cell) => cells[cell].weights);
  if (open.length === 0) return;
  const indexOf = new Map(cells.map(({ node }, cell) => [node.id, cell]));
  // What rules or the designer have settled is not for the collapse to question.
  const neighboursOf = (cell: number): [number, number][] =>
    graph
      .edgesAt(cells[cell].node.id, edges)
      .flatMap((edge) => indexOf.get(otherEnd(edge, cells[cell].node.id)) ?? [])
      .filter((other) => other !== cell && (cells[cell].weights ?? cells[other].weights))
      .map((other) => [other, 0]);
  const startOf = (cell: number): number[] => {
    const { node, weights } = cells[cell];
    return weights ? [...weights.keys()].filter((value) => weights[value] > 0) : [settledValue(node)];
  };

  function pass(title: string, candidatesOf: (cell: number) => number[]): Pass {
    const left = open.map((cell) => candidatesOf(cell).map((value) => values[value]));
    const undecided = left.filter((candidates) => candidates.length > 1).length;
    return {
      name: title,
      detail:
        undecided > 0
          ? `${undecided} of ${open.length} undecided, with ${counted(left.flat().length, 'candidate')} in all`
          : `${open.length} decided`,
      edit: (draft) =>
        left.forEach((candidates, at) =>
          draft.setAttributes(cells[open[at]].node.id, {
            candidates: candidates.length > 1 ? candidates.join(', ') : undefined,
            ...(candidates.length === 1 && { [attribute]: candidates[0] }),
          }),
        ),
    };
  }

  const run = collapsingWithFallback(
    {
      ...linkCells(cells.length, neighboursOf),
      inOrder: true,
      tileCount: values.length,
      fits: (_, one, other) => !areApart(one, other),
      weightOf: (value, cell) => cells[cell].weights?.[value] ?? 1,
      startOf,
      keyOf: (cell) => hashText(cells[cell].node.id, mix(hashText(attribute), seedOf(cells[cell].node.id))),
    },
    (cell) => startOf(cell)[0],
    { pauses: PAUSES },
  );
  for (;;) {
    const { done, value } = run.next();
    if (!done) {
      yield pass(value.done === 0 ? `List candidates for ${name}` : `Narrow ${name}`, value.candidatesOf);
      continue;
    }
    for (const conflict of value.conflicts) {
      const why = describeConflict(conflict, { tile: (at) => values[at], cell: (cell) => nameOf(cells[cell].node) });
      const message = `${why} It is "${values[value.tiles[conflict.cell]]}" all the same.`;
      report({ kind: 'collapse-conflict', severity: 'warning', message, elements: [cells[conflict.cell].node.id] });
    }
    return yield pass(`Settle ${name}`, (cell) => [value.tiles[cell]]);
  }
}
