import { expect, test } from 'vitest';
import { captionsOf, required } from '../../renderer/panels/rules/ruleDiagram';
import { builtInRules } from '../../shared/grammar/library';
import { ruleOf } from '../shared/rewrite/arbitraries';

test.each([
  ['a.kind == "hub" and b.kind == "boss"', { kind: 'hub' }],
  ['a.kind in ["hub", "camp"] or a.kind == "boss"', { kind: 'hub' }],
  ['not (b.team and a.kind == "hub")', {}],
  ['a.kind != "hub"', {}],
  ['random() < (a.kind == "hub" ? 0.1 : 0.9)', {}],
  ['a.kind == "hub" and', {}],
])('a picture shows only the words that %s demands', (condition, known) => {
  expect(required(ruleOf({ match: { where: [condition] } }), 'a')).toEqual(known);
});

test.each([
  ['grow-forest', 'region', 'forest'],
  ['sink-pool', 'hills', 'lake'],
  ['split-peak', 'mountain', 'peak'],
  ['prune-lane', 'lane', 'removed'],
])('the picture of %s goes from %s to %s', (id, before, after) => {
  expect(captionsOf(builtInRules('flat').find((rule) => rule.id === id))).toEqual({ before, after });
});
