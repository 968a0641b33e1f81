import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Graph, oncePerState } from '../../../shared/graph/graph';
import { invert, netChanges } from '../../../shared/graph/patch';
import { anyGraph, RUNS } from '../rewrite/arbitraries';
import { graphOf, outline } from '../rewrite/smallGraphs';

const anyChanges = fc.array(fc.tuple(fc.nat(4), fc.nat(99), fc.nat(99), fc.nat(99)));

function change(graph: Graph, [action, first, second, third]: number[]) {
  const { nodes, edges } = graph.snapshot();
  const pick = <Element extends { id: string }>(list: readonly Element[], at: number) => list[at % list.length].id;
  const id = `new:${first % 4}`;
  if (nodes.length === 0) return;
  const [from, to, element] = [pick(nodes, second), pick(nodes, third), pick([...nodes, ...edges], first)];
  if (action === 0 && !graph.element(id)) graph.addNode({ id, type: 'p', attributes: {} });
  if (action === 1 && !graph.element(id)) graph.addEdge({ id, type: 'e', from, to, attributes: {} });
  if (action === 2) graph.setAttributes(element, { v: second % 3 || undefined });
  if (action === 3 && edges.length > 0) graph.reconnect(pick(edges, first), from, to);
  if (action === 4) graph.remove(element);
}

function expectSoundIndices(graph: Graph) {
  const { nodes, edges } = graph.snapshot();
  for (const { id } of nodes) {
    const touching = edges.filter(({ from, to }) => from === id || to === id);
    expect([graph.edgesAt(id), graph.degree(id)]).toEqual([touching, touching.length]);
    const ends = [id, nodes[0].id].sort().join();
    expect(graph.edgesBetween(id, nodes[0].id)).toEqual(
      edges.filter(({ from, to }) => [from, to].sort().join() === ends),
    );
  }
}

test('any changes keep the indices sound, leave a clone alone, and are undone by the inverse patch', () => {
  const property = fc.property(anyGraph, anyChanges, (snapshot, changes) => {
    const graph = new Graph(snapshot);
    const [before, clone] = [graph.snapshot(), graph.clone()];
    const patch = graph.record(() => changes.forEach((each) => change(graph, each)));
    expectSoundIndices(graph);
    expectSoundIndices(clone);
    expect(clone.snapshot()).toEqual(before);

    for (const net of netChanges(patch)) {
      const { id } = (net.before ?? net.after)!;
      expect([net.before, net.after]).toEqual([clone.element(id), graph.element(id)]);
    }
    clone.apply(patch);
    expect(clone.snapshot()).toEqual(graph.snapshot());
    graph.apply(invert(patch));
    expect(graph.snapshot()).toEqual(before);
    expectSoundIndices(graph);
  });
  fc.assert(property, { ...RUNS, numRuns: 300 });
});

test('a graph and its clones can each go their own way', () => {
  const property = fc.property(anyGraph, fc.array(anyChanges, { minLength: 4 }), (snapshot, turns) => {
    const clones = [new Graph(snapshot)];
    const apart = [new Graph(snapshot)];
    turns.forEach((changes, turn) => {
      const at = (turn * changes.length) % clones.length;
      clones.push(clones[at].clone());
      apart.push(new Graph(apart[at].snapshot()));
      for (const each of changes) for (const graph of [clones[at], apart[at]]) change(graph, each);
    });
    expect(clones.map((graph) => graph.snapshot())).toEqual(apart.map((graph) => graph.snapshot()));
    clones.forEach(expectSoundIndices);
  });
  fc.assert(property, { ...RUNS, numRuns: 100 });
});

test('a change that throws is taken back whole, and an inner refusal leaves the outer record intact', () => {
  const graph = graphOf('ab bc');
  const dangling = () => {
    graph.remove('n:b');
    graph.addEdge({ id: 'e:new', type: 'e', from: 'n:a', to: 'n:b', attributes: {} });
  };
  const patch = graph.record(() => {
    graph.remove('e:0');
    expect(() => graph.record(dangling)).toThrow('ends at "n:b", which is not a node');
  });
  expect([outline(graph), patch.length]).toEqual(['bc', 1]);
});

test('a function of the graph runs again only after a change that stays', () => {
  const graph = graphOf('ab');
  const snapshotOf = oncePerState((each) => each.snapshot());
  const first = snapshotOf(graph);
  graph.attempt(
    () => graph.remove('n:a'),
    () => snapshotOf(graph).nodes.length === 2,
  );
  expect(snapshotOf(graph)).toBe(first);
  graph.remove('n:a');
  expect(snapshotOf(graph).nodes).toHaveLength(1);
});

test('an attribute named like a built-in is kept as any other is', () => {
  const graph = new Graph();
  graph.addNode({ id: 'a', type: 'node', attributes: {} });
  graph.setAttributes('a', { ['__proto__']: ['x'] });
  graph.setAttributes('a', { size: 1 });
  expect(JSON.stringify(graph.node('a')?.attributes)).toBe('{"__proto__":["x"],"size":1}');
});
