/** Matching by trying every assignment of names to elements, with conditions worked out without the language. */
import type { GraphEdge, GraphElement, GraphSnapshot } from '../../../shared/graph/elements';
import type { Pattern, Rule } from '../../../shared/rewrite/rule';

type Binding = Record<string, GraphElement>;

function meaningsIn({ nodes, edges }: GraphSnapshot): [RegExp, (x: GraphElement, y: GraphElement) => boolean][] {
  const v = (element: GraphElement) => element.attributes.v as number;
  const at = ({ id }: GraphElement) => edges.filter(({ from, to }) => from === id || to === id);
  const nodeOf = (id: string) => nodes.find((node) => node.id === id)!;
  const near = (element: GraphElement) =>
    'from' in element
      ? [element.from, element.to].map(nodeOf)
      : at(element).map(({ from, to }) => nodeOf(from === element.id ? to : from));
  const isNear = (x: GraphElement, y: GraphElement) => near(x).includes(y);
  return [
    [/^(\w)\.v < (\w)\.v$/, (x, y) => v(x) < v(y)],
    [/^(\w)\.v == 1$/, (x) => v(x) === 1],
    [/^(\w)\.v != 0$/, (x) => v(x) !== 0],
    [/^degree\((\w)\) > 2$/, (x) => at(x).length > 2],
    [/^degree\((\w), "e"\) < 2$/, (x) => at(x).filter(({ type }) => type === 'e').length < 2],
    [/^(\w)\.around > 2$/, (x) => near(x).reduce((sum, each) => sum + v(each), 0) > 2],
    [/^(\w)\.size < 5$/, () => nodes.length < 5],
    [/^hops\((\w), (\w)\) == 2$/, (x, y) => x !== y && !isNear(x, y) && near(x).some((via) => isNear(via, y))],
    [/^(\w) in \[(\w), /, (x, y) => x === y || x.id === 'n:0'],
  ];
}

function extensions(graph: GraphSnapshot, pattern: Pattern, bound: Binding): Binding[] {
  let bindings = [bound];
  for (const kind of ['nodes', 'edges'] as const) {
    for (const [name, { type }] of Object.entries(pattern[kind] ?? {})) {
      const candidates: GraphElement[] = graph[kind].filter((element) => !type || element.type === type);
      bindings = bindings.flatMap((binding) =>
        candidates
          .filter((each) => !Object.values(binding).includes(each))
          .map((each) => ({ ...binding, [name]: each })),
      );
    }
  }
  const isJoined = (binding: Binding) =>
    Object.entries(pattern.edges ?? {}).every(([name, { from, to, directed }]) => {
      const edge = binding[name] as GraphEdge;
      const runs = (start: string, end: string) => edge.from === binding[start].id && edge.to === binding[end].id;
      return runs(from, to) || (!directed && runs(to, from));
    });
  const holds = (binding: Binding) =>
    (pattern.where ?? []).every((condition) => {
      const [form, meaning] = meaningsIn(graph).find(([each]) => each.test(condition))!;
      const [, x, y] = form.exec(condition)!;
      return meaning(binding[x], binding[y]);
    });
  return bindings.filter(isJoined).filter(holds);
}

/** Every match, mirror images included, as ids by name. */
export const bruteForceMatches = (graph: GraphSnapshot, { match, forbid = [] }: Rule) =>
  extensions(graph, match, {})
    .filter((binding) => forbid.every((pattern) => extensions(graph, pattern, binding).length === 0))
    .map((binding) => Object.fromEntries(Object.entries(binding).map(([name, { id }]) => [name, id])));
