import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RuleError } from '../../../shared/rewrite/errors';
import { Namespace } from '../../../shared/rewrite/expression/namespace';
import { RUNS } from './arbitraries';
import { graphOf } from './smallGraphs';

function evaluate(expression: string, seed = 1) {
  const graph = graphOf('ab bc d');
  graph.setAttributes('n:a', { x: 0, y: 0, tags: ['wet', 'dark'] });
  graph.setAttributes('n:c', { x: 3, y: 4 });
  const names = new Namespace('rule', {}).extend('match', { nodes: { a: {}, c: {}, d: {} }, edges: { r: {} } });
  const slots = ['n:a', 'n:c', 'n:d', 'e:0'].map((id) => graph.element(id)!);
  return names.term('here', expression).evaluate({ graph, slots, seedOf: () => seed });
}

test.each([
  ['1 + 2 * 3 - 4 / 2', 5],
  ['10 - 3 - 2', 5],
  ['-(1 + 2) * -1.5e1', 45],
  ['true or false and false', true],
  ['not 1 == 2 and false', false],
  ['false ? 1 : false ? 2 : 3', 3],
  ['[not 0, not "", not [], not null, not "0"]', [true, true, true, true, false]],
  ['"say \\"" + 1 + null + [2, 3]', 'say "12, 3'],
  ['a.tags + ["cold"]', ['wet', 'dark', 'cold']],
  ['["dark" in a.tags, "dark" in d.tags, count(a.tags), count(d.tags)]', [true, false, 2, 0]],
  ['[[1, [2]] == [1, [2]], 1 == "1", true == 1, null == false, "a" < "b"]', [true, false, true, false, true]],
  ['[d.x < 1, d.x >= 1, d.x + 1, 1 / 0, sqrt(-1), min(1, d.x)]', [false, false, null, null, null, null]],
  ['[min(3, 1, 2), max(3, 1), abs(-2), floor(-0.5), sqrt(9), clamp(7, 0, 5)]', [1, 3, 2, -1, 3, 5]],
  ['[a, a.id, local(a), a.type, r.from, r.to]', ['n:a', 'n:a', 'a', 'n', 'n:a', 'n:b']],
  ['[distance(a, c), distance(a, d), hops(a, c), hops(a, d), hops(a, c, "f")]', [5, null, 2, null, null]],
  ['[degree(a), degree(a, "e"), degree(a, "f")]', [1, 1, 0]],
  ['[a.constructor, a.__proto__, a.toString]', [null, null, null]],
])('%s', (expression, value) => {
  expect(evaluate(expression)).toEqual(value);
});

test('the same draw agrees with itself, and differs by name and by seed', () => {
  const [one, again, named] = evaluate('[random(), random(), random("other")]') as number[];
  expect(again).toBe(one);
  expect(new Set([one, named, evaluate('random()', 2)]).size).toBe(3);
  expect(new Set(Array.from({ length: 40 }, (_, seed) => evaluate('pick(1, 2, 3)', seed)))).toEqual(new Set([1, 2, 3]));
});

test.each([
  ['', 'column 1: expected a value, but found the end.'],
  ['a.x = 1', 'column 5: to compare, write "==".'],
  ['a.x && a.y', 'column 5: write "and".'],
  ['1 < a.x < 3', 'column 9: expected "and" between two comparisons'],
  ['"open', 'column 1: this text has no closing quote.'],
  ['(1', 'column 3: expected ")"'],
  ['1e999', 'column 1: this number is too large.'],
  ['sin(1)', 'there is no function called "sin".'],
  ['clamp(1)', 'clamp() takes 3 values, not 1.'],
  ['degree(1)', 'degree() needs the name of an element here.'],
  ['('.repeat(5000), 'this expression is too long.'],
])('faulty text is refused with its column: %#', (expression, message) => {
  expect(() => evaluate(expression)).toThrow(message);
});

test('any run of tokens gives a value or a RuleError', () => {
  const token = fc.constantFrom(
    ...'a r . x ( ) [ ] , + - / ? : not in and == < 1 "s" null min pick hops local'.split(' '),
  );
  const property = fc.property(fc.array(token, { maxLength: 7 }), (tokens) => {
    try {
      return evaluate(tokens.join(' ')) !== undefined;
    } catch (error) {
      return error instanceof RuleError;
    }
  });
  fc.assert(property, RUNS);
});
