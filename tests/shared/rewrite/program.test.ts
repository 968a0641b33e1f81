import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { GraphSnapshot } from '../../../shared/graph/elements';
import { Graph } from '../../../shared/graph/graph';
import { BudgetError } from '../../../shared/rewrite/errors';
import { runProgram, type Application, type ProgramOptions } from '../../../shared/rewrite/program';
import type { Program, Rule } from '../../../shared/rewrite/rule';
import { anyGraph, anyRule, COMPUTED, ruleOf, RUNS } from './arbitraries';
import { sierpinski } from './sierpinski';
import { graphOf } from './smallGraphs';

const once = (...rules: string[]): Program => ({ kind: 'once', rules });
const times = (count: number, body: Program): Program => ({ kind: 'times', count, body });
const whilePossible = (body: Program): Program => ({ kind: 'while', body });

const run = (graph: Graph, program: Program, rules: Rule[], more: Partial<ProgramOptions> = {}) => [
  ...runProgram(graph, program, { seedOf: () => 1, computed: COMPUTED, rules, ...more }),
];
const keysOf = (steps: Application[]) => steps.map(({ match }) => match.key);
const ruleIdsOf = (steps: Application[]) => steps.map(({ rule }) => rule.id).join(' ');

describe('on random graphs and rules', () => {
  const STEPS = 10;
  const anyRules = fc.tuple(anyRule('x'), anyRule('y'), anyRule('z'));
  const ANY = once('x', 'y', 'z');

  test('matches that are kept up to date give the steps that a fresh search gives', () => {
    let stepCount = 0;
    const property = fc.property(anyGraph, anyRules, (snapshot, rules) => {
      const [kept, fresh] = [new Graph(snapshot), new Graph(snapshot)];
      const expected = Array.from({ length: STEPS }, () => run(fresh, ANY, rules)).flat();
      expect(keysOf(run(kept, times(STEPS, ANY), rules))).toEqual(keysOf(expected));
      expect(kept.snapshot()).toEqual(fresh.snapshot());
      stepCount += expected.length;
    });
    fc.assert(property, RUNS);
    expect(stepCount).toBeGreaterThan(RUNS.numRuns);
  });

  test('a rule that has sat out several steps catches up with them', () => {
    const turns = [once('x'), once('y'), once('y'), once('z'), once('z')];
    const property = fc.property(anyGraph, anyRules, (snapshot, rules) => {
      const fresh = new Graph(snapshot);
      const steps = [...turns, ...turns, ...turns];
      const expected = steps.flatMap((turn) => run(fresh, turn, rules));
      expect(keysOf(run(new Graph(snapshot), { kind: 'sequence', steps }, rules))).toEqual(keysOf(expected));
    });
    fc.assert(property, RUNS);
  });

  test('the order in which the graph was made has no effect', () => {
    const property = fc.property(anyGraph, anyRules, ({ nodes, edges }, rules) => {
      const stepsOn = (snapshot: GraphSnapshot) =>
        run(new Graph(snapshot), times(STEPS, ANY), rules).map(({ match, patch }) => ({ match, patch }));
      expect(stepsOn({ nodes: nodes.toReversed(), edges: edges.toReversed() })).toEqual(stepsOn({ nodes, edges }));
    });
    fc.assert(property, RUNS);
  });
});

const marking = (id: string, parts: Partial<Rule> = {}) =>
  ruleOf({
    id,
    match: { nodes: { a: {} }, where: ['not a.mark'] },
    replace: { set: { a: { mark: 'true' } } },
    ...parts,
  });
const never = ruleOf({ id: 'never', match: { nodes: { a: {} }, where: ['false'] } });

describe('programs', () => {
  const rules = [marking('x'), marking('y'), never];
  test.each<[string, Program, string]>([
    ['once', once('x'), 'x'],
    ['times', times(3, once('x')), 'x x x'],
    ['times, with too few matches', times(9, once('x')), 'x x x x'],
    ['while', whilePossible(once('never', 'y')), 'y y y y'],
    ['sequence, past a step with no match', { kind: 'sequence', steps: [once('y'), once('never'), once('x')] }, 'y x'],
    ['while, of a sequence', whilePossible({ kind: 'sequence', steps: [once('x'), once('y')] }), 'x y x y'],
    [
      'choice, among those that can step',
      {
        kind: 'choice',
        options: [
          { weight: 99, body: once('never') },
          { weight: 0, body: once('x') },
          { weight: 1, body: once('y') },
        ],
      },
      'y',
    ],
  ])('%s', (_, program, expected) => {
    expect(ruleIdsOf(run(graphOf('a b c d'), program, rules))).toBe(expected);
  });

  test('a rule that is off never applies, and one that does not exist is refused', () => {
    expect(ruleIdsOf(run(graphOf('a b'), whilePossible(once('x', 'y')), rules, { off: new Set('x') }))).toBe('y y');
    expect(() => run(graphOf('a'), once('z'), rules)).toThrow('Rule "z", in the program: no rule has this id.');
  });

  test('a rule that never ends is stopped at the budget, with just that many steps made', () => {
    const graph = graphOf('a');
    const grow = ruleOf({ id: 'grow', replace: { nodes: { n: { type: 'n' } } } });
    expect(() => run(graph, whilePossible(once('grow')), [grow], { budget: 20 })).toThrow(BudgetError);
    expect(graph.countNodes()).toBe(21);
    expect(run(graphOf('a b'), whilePossible(once('x')), rules, { budget: 2 })).toHaveLength(2);
  });

  test('a step that changes nothing is no step', () => {
    const same = ruleOf({ id: 'same', replace: { set: { a: { name: 'a.name' } } } });
    expect(run(graphOf('a b'), whilePossible(once('same')), [same])).toEqual([]);
  });

  test('a match that the guard refuses gives way to the next', () => {
    const steps = run(graphOf('a b c'), once('x'), [marking('x', { guard: ['a.mark and a.name == "b"'] })]);
    expect(steps.map(({ match }) => match.bound)).toEqual([{ a: 'n:b' }]);
  });

  test('a change that the caller makes between steps is seen', () => {
    const graph = graphOf('a');
    const steps = runProgram(graph, whilePossible(once('x')), { seedOf: () => 1, rules });
    steps.next();
    graph.addNode({ id: 'n:late', type: 'n', attributes: {} });
    expect([...steps].map(({ match }) => match.bound.a)).toEqual(['n:late']);
  });
});

describe('chance', () => {
  const SEEDS = 4000;
  function shareOf(wanted: string, edges: string, program: Program, rules: Rule[]) {
    const firsts = Array.from({ length: SEEDS }, (_, seed) =>
      run(graphOf(edges), program, rules, { seedOf: () => seed }),
    );
    const isWanted = ({ rule, match }: Application) =>
      `${rule.id} at ${Object.values(match.bound).join()}`.includes(wanted);
    return firsts.filter((steps) => steps.some(isWanted)).length / SEEDS;
  }
  const expectShare = (share: number, expected: number) => expect(Math.abs(share - expected)).toBeLessThan(0.025);

  test('matches win in proportion to their weight', () => {
    expectShare(shareOf('n:a', 'a b', once('x'), [marking('x', { weight: 'a.name == "a" ? 3 : 1' })]), 0.75);
  });

  test('so do the options of a choice, however many matches each has', () => {
    const options = [1, 4].map((weight, at) => ({ weight, body: once('xy'[at]) }));
    expectShare(shareOf('y at', 'a b c', { kind: 'choice', options }, [marking('x'), marking('y')]), 0.8);
  });

  test("a rule's chance is the share of matches that count", () => {
    expectShare(shareOf('n:a', 'a', once('x'), [marking('x', { chance: '0.3' })]), 0.3);
  });

  test('a symmetric pattern has one chance, and each of its mirror images half of that', () => {
    const pair = (id: string, directed: boolean) =>
      marking(id, { match: { nodes: { a: {}, b: {} }, edges: { r: { from: 'a', to: 'b', directed } } } });
    const rules = [pair('x', false), pair('y', true)];
    expectShare(shareOf('x at', 'ab', once('x', 'y'), rules), 0.5);
    expectShare(shareOf('x at n:a', 'ab', once('x', 'y'), rules), 0.25);
  });

  test('an addition elsewhere reshuffles nothing', () => {
    const order = (edges: string) => keysOf(run(graphOf(edges), whilePossible(once('x')), [marking('x')]));
    expect(order('a b c d e z').filter((key) => !key.includes('n:z'))).toEqual(order('a b c d e'));
  });
});

test.each([1, 2, 5, 8])("generation %i of Sierpinski's gasket has the right counts", (generation) => {
  const { graph, program, rules } = sierpinski(generation);
  const stepCount = run(graph, program, rules).length;
  const { nodes, edges } = graph.snapshot();
  const triangles = 3 ** generation;
  expect([nodes.length, edges.length, stepCount]).toEqual([
    (3 * (triangles + 1)) / 2,
    3 * triangles,
    (triangles - 1) / 2,
  ]);
  expect(nodes.filter(({ id }) => graph.degree(id) !== 4).map(({ id }) => id)).toEqual(['l', 'r', 't']);
});

test('a long run does not search again from the start after each step', () => {
  const { graph, program, rules } = sierpinski(6);
  let reads = 0;
  const computed = { gen: { reach: 'local' as const, read: () => void reads++ } };
  const stepCount = run(graph, program, rules, { computed }).length;
  expect(reads / stepCount).toBeLessThan(20);
});
