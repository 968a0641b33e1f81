import { Graph } from '../../../shared/graph/graph';
import type { Program, Rule } from '../../../shared/rewrite/rule';

/** The three edges of each triangle, given as its top, left and right corners. */
const triangles = (...corners: string[][]) =>
  Object.fromEntries(
    corners.flatMap(([top, left, right]) => [
      [`${top}_${left}`, { type: 'L', from: top, to: left, directed: true }],
      [`${top}_${right}`, { type: 'R', from: top, to: right, directed: true }],
      [`${left}_${right}`, { type: 'B', from: left, to: right, directed: true }],
    ]),
  ) as Record<string, { type: string; from: string; to: string; directed: boolean }>;

function splitRule(generation: number): Rule {
  const edges = triangles(['t', 'l', 'r']);
  const set = { gen: 't.gen + 1' };
  return {
    id: `split-${generation}`,
    name: 'Split a triangle',
    description: '',
    level: 'regions',
    match: { nodes: { t: {}, l: {}, r: {} }, edges, where: [`t.gen == ${generation}`] },
    replace: {
      nodes: { a: { type: 'corner', set }, b: { type: 'corner', set }, c: { type: 'corner' } },
      edges: triangles(['t', 'a', 'b'], ['a', 'l', 'c'], ['b', 'c', 'r']),
      set: { t: set },
      remove: Object.keys(edges),
    },
  };
}

/** One triangle, and the program that grows it into a Sierpinski gasket. */
export function sierpinski(generations: number) {
  const graph = new Graph();
  graph.addNode({ id: 't', type: 'corner', attributes: { gen: 0 } });
  for (const id of ['l', 'r']) graph.addNode({ id, type: 'corner', attributes: {} });
  for (const [id, { type, from, to }] of Object.entries(triangles(['t', 'l', 'r']))) {
    graph.addEdge({ id, type, from, to, attributes: {} });
  }
  const rules = Array.from({ length: generations }, (_, generation) => splitRule(generation));
  const steps = rules.map(({ id }): Program => ({ kind: 'while', body: { kind: 'once', rules: [id] } }));
  return { graph, rules, program: { kind: 'sequence', steps } satisfies Program };
}
