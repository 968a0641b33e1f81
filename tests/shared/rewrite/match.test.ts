import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Graph } from '../../../shared/graph/graph';
import { invert } from '../../../shared/graph/patch';
import { applyMatch, findMatches } from '../../../shared/rewrite/match';
import { anyGraph, anyRule, COMPUTED, ruleOf, RUNS } from './arbitraries';
import { bruteForceMatches } from './bruteForce';
import { graphOf, outline } from './smallGraphs';

const OPTIONS = { seedOf: () => 1, computed: COMPUTED };
const elementsOf = (bound: Record<string, string>) => Object.values(bound).sort().join();

test('the matcher finds what brute force finds, once for each set of elements', () => {
  let matchCount = 0;
  const property = fc.property(anyGraph, anyRule('rule'), (snapshot, weighted) => {
    const rule = { ...weighted, weight: undefined };
    const expected = bruteForceMatches(snapshot, rule);
    const found = findMatches(new Graph(snapshot), rule, OPTIONS).map(({ bound }) => bound);
    expect(found.map(elementsOf).sort()).toEqual([...new Set(expected.map(elementsOf))].sort());
    expect(expected).toEqual(expect.arrayContaining(found));
    matchCount += found.length;
  });
  fc.assert(property, { ...RUNS, numRuns: 3 * RUNS.numRuns });
  expect(matchCount).toBeGreaterThan(RUNS.numRuns);
});

test('a patch replays and inverts exactly, and a step that the guard refuses leaves nothing behind', () => {
  const property = fc.property(anyGraph, anyRule('rule'), (snapshot, rule) => {
    const graph = new Graph(snapshot);
    const before = graph.snapshot();
    for (const match of findMatches(graph, rule, OPTIONS).slice(0, 3)) {
      const patch = applyMatch(graph, rule, match, OPTIONS) ?? [];
      const replayed = new Graph(before);
      replayed.apply(patch);
      expect(replayed.snapshot()).toEqual(graph.snapshot());
      graph.apply(invert(patch));
      expect(graph.snapshot()).toEqual(before);
    }
  });
  fc.assert(property, RUNS);
});

const JOINED = { nodes: { a: {}, b: {} }, edges: { r: { from: 'a', to: 'b' } }, where: ['a == "n:a"', 'b == "n:b"'] };

function rewritten(edges: string, parts: Parameters<typeof ruleOf>[0]) {
  const [graph, rule] = [graphOf(edges), ruleOf({ match: JOINED, ...parts })];
  const patch = applyMatch(graph, rule, findMatches(graph, rule, OPTIONS)[0], OPTIONS);
  return { graph, patch };
}

test('a removed node takes its unmatched edges along', () => {
  expect(outline(rewritten('ab bc cd', { replace: { remove: ['b'] } }).graph)).toBe('cd');
});

test('a merge hands over edges, without making loops or twins', () => {
  expect(outline(rewritten('ab ac bc db', { replace: { merge: { b: 'a' } } }).graph)).toBe('ac da');
});

test('a reconnected edge keeps its direction, whichever way it was matched', () => {
  const replace = { nodes: { n: { type: 'n', prefix: 'z' } }, reconnect: { r: { at: 'a', to: 'n' } } };
  expect(['ab', 'ba'].map((edges) => outline(rewritten(edges, { replace }).graph))).toEqual(['zb', 'bz']);
});

test('every expression sees the graph as it was matched', () => {
  const { graph } = rewritten('ab', { replace: { set: { a: { name: 'b.name' }, b: { name: 'a.name' } } } });
  expect(graph.nodesOfType('n').map(({ attributes }) => attributes.name)).toEqual(['b', 'a']);
});

test('the guard sees the rewritten graph, and takes the step back', () => {
  const parts = { replace: { edges: { m: { type: 'e', from: 'a', to: 'b' } } }, guard: ['degree(a) <= 2'] };
  expect(outline(rewritten('ab', parts).graph)).toBe('ab ab');
  const refused = rewritten('ab ac', parts);
  expect([refused.patch, outline(refused.graph)]).toEqual([undefined, 'ab ac']);
});

test('a match that no longer holds is refused', () => {
  const [graph, rule] = [graphOf('ab'), ruleOf({ match: JOINED, replace: { remove: ['r'] } })];
  const [match] = findMatches(graph, rule, OPTIONS);
  applyMatch(graph, rule, match, OPTIONS);
  expect(() => applyMatch(graph, rule, match, OPTIONS)).toThrow(/does not match/);
});

test.each([
  [{ match: {} }, 'match.nodes: a rule must match at least one node.'],
  [{ match: { nodes: { and: {} } } }, 'match.nodes.and: a name is one word'],
  [
    { match: { nodes: { a: {} }, edges: { r: { from: 'a', to: 'x' } } } },
    'match.edges.r.to: no node here is called "x".',
  ],
  [
    { match: { nodes: { a: {} }, where: ['a.kind == goal'] } },
    'match.where[0], column 11: no element is called "goal".',
  ],
  [{ forbid: [{ nodes: { a: {} } }] }, 'forbid[0].nodes.a: the name "a" is in use already.'],
  [{ replace: { set: { a: { id: '1' } } } }, 'replace.set.a.id: this cannot be set.'],
  [{ match: JOINED, replace: { set: { r: { to: 'a' } } } }, 'replace.set.r.to: this cannot be set.'],
  [{ replace: { remove: ['a'], edges: { m: { type: 'e', from: 'a', to: 'a' } } } }, 'from: this rule removes "a".'],
  [{ replace: { nodes: { n: { type: 'n', set: { v: 'n.v' } } } } }, '"n" is new, so only its id can be read here.'],
])('a faulty rule is refused by place: %#', (parts, message) => {
  expect(() => findMatches(graphOf('ab'), ruleOf(parts), OPTIONS)).toThrow(message);
});
