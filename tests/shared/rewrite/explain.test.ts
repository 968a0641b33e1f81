import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sketchSiteOf } from '../../../shared/flow/applyByHand';
import { Graph } from '../../../shared/graph/graph';
import { createProject } from '../../../shared/project/schema';
import { explainMatch } from '../../../shared/rewrite/authoring/explain';
import { listMatches } from '../../../shared/rewrite/authoring/site';
import type { Rule } from '../../../shared/rewrite/rule';
import { anyGraph, anyRule, COMPUTED, ruleOf, RUNS } from './arbitraries';

test('it says "matches" exactly when the matcher lists a match that holds the selection', () => {
  const reasons = new Set<string>();
  const picks = fc.array(fc.nat(), { minLength: 1, maxLength: 3 });
  const chance = fc.constantFrom(undefined, '0.3');
  const property = fc.property(anyGraph, anyRule('rule'), chance, picks, (snapshot, drawn, chance, picked) => {
    const rule = { ...drawn, chance };
    const site = { graph: new Graph(snapshot), seedOf: () => 1, computed: COMPUTED };
    const before = site.graph.snapshot();
    const pool = picked[0] % 3 === 0 ? [...snapshot.nodes, ...snapshot.edges] : snapshot.nodes;
    const selected = [...new Set(picked.map((at) => pool[at % pool.length].id))];
    const { place, text } = explainMatch(site, rule, selected);
    expect(place === undefined, text).toBe(listMatches(site, rule, selected).matches.length > 0);
    expect(text).not.toMatch(/undefined|NaN|object/);
    expect(site.graph.snapshot()).toEqual(before);
    reasons.add(/^\w+(\.\w+)?/.exec(place ?? 'none')![0]);
  });
  fc.assert(property, RUNS);
  expect([...reasons].sort().join(' ')).toBe('chance forbid guard match.edges match.nodes match.where none weight');
});

const SITE = sketchSiteOf(
  createProject({
    zones: [{ id: 'hills', label: 'Hills' }],
    bubbles: [
      { id: 'gate', label: 'Gate', kind: 'start', x: 0, y: 0 },
      { id: 'vault', label: 'Vault', kind: 'treasure', x: 100, y: 0 },
      { id: 'ford', label: 'Ford', x: 200, y: 0 },
      { id: 'camp', label: 'Camp', kind: 'camp', x: 300, y: 0 },
    ],
    routes: [
      { id: 'one', from: 'gate', to: 'vault' },
      { id: 'two', from: 'vault', to: 'ford' },
      { id: 'three', from: 'ford', to: 'camp', oneWay: true },
    ],
  }),
);
const BUBBLE = { type: 'bubble' };
const pair = (...where: string[]) => ({ match: { nodes: { a: BUBBLE, b: BUBBLE }, where } });
const joined = (...where: string[]) => ({
  match: { ...pair(...where).match, edges: { way: { type: 'route', from: 'a', to: 'b', directed: true } } },
});

test.each<[Partial<Rule>, string, string]>([
  [pair('a.kind == "camp"', 'a.depth < b.depth'), 'camp vault', 'Camp’s depth is 3, and must be less than Vault’s, 1.'],
  [pair(), 'camp vault ford', 'The selection has 3 nodes, and the pattern only 2.'],
  [pair(), 'camp zone:hills', 'Hills is a zone, and the pattern has no zone.'],
  [joined(), 'camp vault', 'No route leads from Camp to Vault, as the pattern needs.'],
  [joined('not way.oneWay'), 'route:three', '“One way” of the route Ford – Camp is true, and must be false.'],
  [joined('b.kind != "camp"'), 'ford camp', 'Camp’s kind is “camp”, and must not be.'],
  [
    joined('a.radius > 5 and (b.team or degree(b, "route") > 1)'),
    'ford camp',
    'Camp’s team is not set, and must have a value; or else the number of routes at Camp is 1, and must be more than 1.',
  ],
  [
    { ...pair(), forbid: [{ edges: { link: { from: 'a', to: 'b' } } }] },
    'gate vault',
    'The forbidden context is there: the route Gate – Vault.',
  ],
  [
    { ...joined(), replace: { remove: ['way'] }, guard: ['degree(b, "route") >= 1'] },
    'ford camp',
    'After the change, the number of routes at Camp is 0, and must be at least 1.',
  ],
  [joined(), 'vault gate', 'It matches here, with Gate as a and Vault as b.'],
])('it puts the first failure in words, with the values (%#)', (parts, selected, words) => {
  const ids = selected.split(' ').map((id) => (id.includes(':') ? id : `bubble:${id}`));
  expect(explainMatch(SITE, ruleOf(parts), ids).text).toBe(words);
});
