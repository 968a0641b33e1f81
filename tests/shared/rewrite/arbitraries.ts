import fc from 'fast-check';
import type { GraphSnapshot } from '../../../shared/graph/elements';
import type { Graph } from '../../../shared/graph/graph';
import type { ComputedAttributes } from '../../../shared/rewrite/expression/computed';
import type { Pattern, Replacement, Rule } from '../../../shared/rewrite/rule';

export const RUNS = { seed: 1, numRuns: Number(process.env.CRATON_PROPERTY_RUNS ?? 1000) };

const upTo = (max: number) => fc.nat({ max });
const maybe = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: undefined, freq: 2 });
const nodeType = fc.constantFrom('p', 'p', 'q');
const edgeType = fc.constantFrom('e', 'e', 'f');

/** Small, and so full of loops and parallel edges. Every element has a number `v`. */
export const anyGraph: fc.Arbitrary<GraphSnapshot> = fc
  .tuple(
    fc.array(fc.tuple(nodeType, upTo(2)), { minLength: 2, maxLength: 6 }),
    fc.array(fc.tuple(edgeType, upTo(59), upTo(59), upTo(2)), { minLength: 2, maxLength: 10 }),
  )
  .map(([nodes, edges]) => ({
    nodes: nodes.map(([type, v], at) => ({ id: `n:${at}`, type, attributes: { v } })),
    edges: edges.map(([type, from, to, v], at) => ({
      id: `w:${at}`,
      type,
      from: `n:${from % nodes.length}`,
      to: `n:${to % nodes.length}`,
      attributes: { v },
    })),
  }));

const neighboursOf = (id: string, graph: Graph) => graph.edgesAt(id).map(({ from, to }) => (from === id ? to : from));
const valueOf = (id: string, graph: Graph) => Number(graph.element(id)!.attributes.v ?? 0);

export const COMPUTED: ComputedAttributes = {
  around: {
    reach: 'local',
    read: (element, graph) =>
      ('from' in element ? [element.from, element.to] : neighboursOf(element.id, graph)).reduce(
        (sum, id) => sum + valueOf(id, graph),
        0,
      ),
  },
  size: { reach: 'global', read: (_, graph) => graph.countNodes() },
};

/** The language's text for a condition on the nodes X and Y and on any element Z. */
const CONDITIONS = [
  'X.v < Y.v',
  'Z.v == 1',
  'Z.v != 0',
  'degree(X) > 2',
  'degree(X, "e") < 2',
  'Z.around > 2',
  'X.size < 5',
  'hops(X, Y) == 2',
  'X in [Y, Y, "n:0"]',
] as const;

const fill = (template: string, nodes: string[], all: string[]) =>
  fc
    .tuple(fc.constantFrom(...nodes), fc.constantFrom(...nodes), fc.constantFrom(...all))
    .map(([x, y, z]) => template.replaceAll('X', x).replaceAll('Y', y).replaceAll('Z', z));

const oneOf = (templates: readonly string[], nodes: string[], all: string[]) =>
  fc.constantFrom(...templates).chain((template) => fill(template, nodes, all));

function anyPattern(nodeNames: string[], edgeNames: string[], outer: Pattern = {}): fc.Arbitrary<Pattern> {
  const nodes = [...Object.keys(outer.nodes ?? {}), ...nodeNames];
  const end = fc.constantFrom(...nodes);
  const each = <Part>(names: string[], part: fc.Arbitrary<Part>) =>
    fc.record(Object.fromEntries(names.map((name) => [name, part])));
  return fc.record({
    nodes: each(nodeNames, fc.record({ type: maybe(nodeType) })),
    edges: each(edgeNames, fc.record({ type: maybe(edgeType), from: end, to: end, directed: fc.boolean() })),
    where: fc.array(oneOf(CONDITIONS, nodes, [...nodes, ...Object.keys(outer.edges ?? {}), ...edgeNames]), {
      maxLength: edgeNames.length > 1 ? 1 : 2,
    }),
  });
}

function anyReplacement(match: Pattern): fc.Arbitrary<Replacement> {
  const [nodes, edges] = [Object.keys(match.nodes!), Object.keys(match.edges!)];
  const [node, element] = [fc.constantFrom(...nodes), fc.constantFrom(...nodes, ...edges)];
  const value = oneOf(['Z.v == 2 ? 0 : Z.v + 1', 'min(2, Z.around)', '1'], nodes, [...nodes, ...edges]);
  const last = nodes.at(-1)!;
  const options: fc.Arbitrary<Replacement>[] = [
    fc.tuple(element, value).map(([name, v]) => ({ set: { [name]: { v } } })),
    element.map((name) => ({ remove: [name] })),
    fc
      .tuple(edgeType, node, node, value)
      .map(([type, from, to, v]) => ({ edges: { m: { type, from, to, set: { v } } } })),
    fc.tuple(nodeType, node, value).map(([type, from, v]) => ({
      nodes: { n: { type, set: { v } } },
      edges: { m: { type: 'e', from, to: 'n', copy: from } },
    })),
  ];
  if (nodes.length > 1) options.push(fc.constant({ merge: { [last]: nodes[0] } }));
  if (edges.length > 0)
    options.push(node.map((to) => ({ reconnect: { [edges[0]]: { at: match.edges![edges[0]].from, to } } })));
  return fc.oneof(...options);
}

const someOf = (names: string[], least = 0) =>
  fc.integer({ min: least, max: names.length }).map((count) => names.slice(0, count));

export const anyRule = (id: string): fc.Arbitrary<Rule> =>
  fc
    .tuple(someOf(['a', 'b', 'c'], 1), someOf(['r', 's']))
    .chain(([nodes, edges]) => anyPattern(nodes, edges))
    .chain((match) => {
      const nodes = Object.keys(match.nodes!);
      const all = [...nodes, ...Object.keys(match.edges!)];
      const forbidden = fc
        .tuple(someOf(['d']), someOf(['t', 'u'], 1))
        .chain(([moreNodes, moreEdges]) => anyPattern(moreNodes, moreEdges, match));
      return fc.record({
        match: fc.constant(match),
        forbid: fc.array(forbidden, { maxLength: 2 }),
        replace: anyReplacement(match),
        guard: fc.array(oneOf(CONDITIONS, nodes, all), { maxLength: 1 }),
        weight: maybe(oneOf(['Z.v', 'degree(X)', 'Z.around', 'X.size - 3'], nodes, all)),
      });
    })
    .map((parts) => ruleOf({ id, ...parts }));

export const ruleOf = (parts: Partial<Rule>): Rule => ({
  id: 'rule',
  name: 'Rule',
  description: '',
  level: 'regions',
  match: { nodes: { a: {} } },
  replace: {},
  ...parts,
});
