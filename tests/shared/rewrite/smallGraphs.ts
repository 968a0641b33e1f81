import { Graph } from '../../../shared/graph/graph';

/** `ab bc d` is an edge from a to b, another from b to c, and a lone d. Each node has its letter as its `name`. */
export function graphOf(text: string) {
  const names = [...new Set(text.replaceAll(' ', ''))];
  return new Graph({
    nodes: names.map((name) => ({ id: `n:${name}`, type: 'n', attributes: { name } })),
    edges: text
      .split(' ')
      .filter((word) => word.length === 2)
      .map(([from, to], at) => ({ id: `e:${at}`, type: 'e', from: `n:${from}`, to: `n:${to}`, attributes: {} })),
  });
}

/** The edges of a graph, in the same notation. */
export const outline = (graph: Graph) =>
  graph
    .edgesOfType('e')
    .map(({ from, to }) => from[2] + to[2])
    .sort()
    .join(' ');
