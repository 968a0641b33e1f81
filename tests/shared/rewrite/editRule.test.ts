import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flowOf } from '../../../shared/flow/flowOf';
import { Graph } from '../../../shared/graph/graph';
import { createProject } from '../../../shared/project/schema';
import { editedRule, removeRole, renameRole } from '../../../shared/rewrite/authoring/editRule';
import { ruleFromElements } from '../../../shared/rewrite/authoring/newRule';
import { rolesOf } from '../../../shared/rewrite/authoring/roles';
import { compileRule } from '../../../shared/rewrite/compileRule';
import { findMatches } from '../../../shared/rewrite/match';
import { anyGraph, anyRule, COMPUTED, ruleOf, RUNS } from './arbitraries';

const OPTIONS = { seedOf: () => 1, computed: COMPUTED };
const FEW = { ...RUNS, numRuns: RUNS.numRuns / 4 };

test('renaming a role changes no match, and renaming it back gives the same rule', () => {
  const property = fc.property(anyGraph, anyRule('rule'), fc.nat(), (snapshot, rule, draw) => {
    const at = draw % rolesOf(rule).length;
    const renamed = editedRule(rule, renameRole(rolesOf(rule)[at], 'v'));
    const [before, after] = [rule, renamed].map((each) => findMatches(new Graph(snapshot), each, OPTIONS));
    expect(after.map(({ key }) => key)).toEqual(before.map(({ key }) => key));
    expect(editedRule(renamed, renameRole(rolesOf(renamed)[at], rolesOf(rule)[at].name))).toEqual(editedRule(rule));
  });
  fc.assert(property, FEW);
});

test('renaming leaves texts, attributes and functions of the same name alone', () => {
  const rule = ruleOf({ match: { nodes: { count: {} }, where: ['count(count.count) > 0 and "count" in [count]'] } });
  expect(editedRule(rule, renameRole(rolesOf(rule)[0], 'b')).match.where).toEqual([
    'count(b.count) > 0 and "count" in [b]',
  ]);
});

test('removing a role leaves no mention of it but in expressions', () => {
  const property = fc.property(anyRule('rule'), fc.nat(), (rule, draw) => {
    const edited = editedRule(rule, removeRole(rolesOf(rule)[draw % rolesOf(rule).length]));
    expect(rolesOf(edited).length).toBeLessThan(rolesOf(rule).length);
    try {
      compileRule(edited, COMPUTED);
    } catch (error) {
      expect(String(error)).toMatch(/column \d+: no element is called|must match at least one node/);
    }
  });
  fc.assert(property, FEW);
});

test('a rule made from a selection matches it, and what is like it', () => {
  const graph = flowOf(
    createProject({
      bubbles: ['camp', 'place', 'camp', 'place', 'boss'].map((kind, at) => ({ id: `b${at}`, kind })),
      routes: ['01', '23', '43', '12'].map(([from, to], at) => ({
        ...{ id: `r${at}`, from: `b${from}`, to: `b${to}` },
        oneWay: true,
      })),
    }),
  );
  const rule = ruleFromElements('mine', 'flow', graph, ['bubble:b0', 'bubble:b1']);
  const found = findMatches(graph, rule, OPTIONS).map(({ bound }) => bound.way);
  expect(found.sort()).toEqual(['route:r0', 'route:r1']);
});
