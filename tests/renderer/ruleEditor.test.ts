import { produce } from 'immer';
import { createElement, type ReactElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { addNode } from '../../renderer/workbench/rule/additions';
import { BenchContext } from '../../renderer/workbench/rule/bench';
import { figuresOf, placesOf } from '../../renderer/workbench/rule/canvas/figure';
import { clausesOf, conditionOf } from '../../renderer/workbench/rule/fields/clause';
import { completionsOf } from '../../renderer/workbench/rule/fields/completion';
import { PatternFields } from '../../renderer/workbench/rule/fields/PatternFields';
import { ReplacementFields } from '../../renderer/workbench/rule/fields/ReplacementFields';
import { runLastIn } from '../../shared/grammar/edits/copies';
import { builtInRules, recipeFor } from '../../shared/grammar/library';
import { vocabularyFor } from '../../shared/grammar/vocabulary';
import { createProject } from '../../shared/project/schema';
import { editedRule } from '../../shared/rewrite/authoring/editRule';
import { rolesOf } from '../../shared/rewrite/authoring/roles';
import { parse } from '../../shared/rewrite/expression/parse';
import type { Rule } from '../../shared/rewrite/rule';
import { buildWorld } from '../shared/world/buildWorld';

// Tooltips are most of the cost of drawing the fields, and show nothing of a rule.
vi.mock('../../renderer/ui/controls', () => ({
  IconButton: (button: { label: string; 'aria-pressed'?: boolean }) => `${button.label} ${button['aria-pressed']}`,
  Tip: ({ children }: { children: ReactElement }) => children,
}));

const RULES = [...new Set([...builtInRules('flat'), ...builtInRules('planet')])];

const PROJECTS = { flat: createProject(), planet: createProject({ surface: 'planet' }) };

function fieldsOf(rule: Rule): string {
  const vocabulary = vocabularyFor(PROJECTS[rule.surface ?? 'flat']);
  const value = {
    rule,
    vocabulary,
    fault: undefined,
    doubts: [],
    obstacle: undefined,
    picked: undefined,
    pick: () => {},
  };
  const fields: ReactElement[] = [createElement(PatternFields), createElement(ReplacementFields)];
  return renderToStaticMarkup(createElement(BenchContext, { value }, ...fields));
}

/** Copies of a value that each differ from it in one leaf, with the path to that leaf. */
function* nudged(value: unknown, path = ''): Generator<[string, unknown]> {
  if (typeof value === 'string') yield [path, `${value}1`];
  else if (typeof value === 'number') yield [path, value + 1];
  else if (typeof value === 'boolean') yield [path, !value];
  else if (value) {
    for (const [key, entry] of Object.entries(value)) {
      for (const [at, other] of nudged(entry, `${path}.${key}`))
        yield [at, Array.isArray(value) ? value.with(Number(key), other) : { ...value, [key]: other }];
    }
  }
}

test('nothing of a built-in rule is hidden: a change to any part of it changes what the fields show', () => {
  // Drawing is slow, so each sort of part is tried in the first rule that has it, and the lines of all are counted.
  const tried = new Set<string>();
  for (const rule of RULES) {
    const shown = fieldsOf(rule);
    expect(shown).not.toContain('class="remark"');
    for (const [path, other] of nudged(rule)) {
      const part = path
        .replace(/\.(nodes|edges|set|merge|reconnect)\.\w+/g, '.$1')
        .replace(/^(\.replace\.set)\..*|\d+/g, '$1');
      // The bar shows these.
      if (['.name', '.level', '.surface'].includes(path) || tried.has(part)) continue;
      tried.add(part);
      expect(fieldsOf(other as Rule) === shown, `${rule.id}${path}`).toBe(false);
    }
    const lines = [rule.match, ...(rule.forbid ?? [])].flatMap(({ where = [] }) => where).concat(rule.guard ?? []);
    const { set = {}, nodes = {}, edges = {} } = rule.replace;
    const sets = [...Object.values(set), ...Object.values({ ...nodes, ...edges }).map((added) => added.set ?? {})];
    expect(shown.match(/aria-label="(Condition|Guard) \d+"/g) ?? [], rule.id).toHaveLength(lines.length);
    expect(shown.match(/aria-label="Change of /g) ?? [], rule.id).toHaveLength(sets.flatMap(Object.keys).length);
  }
});

test('every node and edge of a built-in rule is drawn, and no two nodes on one spot', () => {
  for (const rule of RULES) {
    const figures = [...figuresOf(rule, 'pattern'), ...figuresOf(rule, 'replacement')];
    const keys = rolesOf(rule).map(({ key }) => key);
    expect(new Set(figures.map(({ role }) => role.key))).toEqual(new Set(keys));
    expect(keys).toEqual(expect.arrayContaining(figures.flatMap(({ ends }) => ends ?? [])));
    const places = [...placesOf(rule).values()];
    const gaps = places.flatMap((one, at) => places.slice(0, at).map(({ x, y }) => Math.hypot(x - one.x, y - one.y)));
    expect(Math.min(...gaps), rule.id).toBeGreaterThan(0.3);
  }
});

test('a bubble that is added under Make moves no other', () => {
  for (const rule of RULES.filter(({ level }) => level === 'flow')) {
    const places = placesOf(editedRule(rule, addNode('replace')));
    for (const [key, place] of placesOf(rule)) expect(places.get(key), rule.id).toEqual(place);
  }
});

test('pickers show a condition only if they would write the same one', () => {
  const meaning = (text: string) => JSON.stringify(parse(text), (key, value) => (key === 'column' ? undefined : value));
  const conditions = RULES.flatMap((rule) => [...(rule.match.where ?? []), ...(rule.guard ?? [])]);
  const shown = conditions.filter((text) => clausesOf(text));
  for (const text of shown) expect(meaning(clausesOf(text)!.map(conditionOf).join(' and '))).toBe(meaning(text));
  expect(shown.length).toBeGreaterThan(conditions.length / 2);
});

test.each([
  ['a.dep', ['depth']],
  ['1 + wa', ['way']],
  ['deg', ['degree(']],
  ['a.kind in ["goal", "bo', ['boss"']],
  ['a.label == "wa', []],
  ['a.depth', []],
])('“%s” is completed', (typed, expected) => {
  const rule = RULES.find(({ id }) => id === 'lock-and-key')!;
  expect(completionsOf(typed, rule, 'match', vocabularyFor(PROJECTS.flat)).map(({ text }) => text)).toEqual(expected);
});

test('a room that is added to a rule is built beside each room that matches, once', () => {
  const blank: Rule = {
    id: 'own',
    name: 'Own',
    level: 'regions',
    match: { nodes: { a: { type: 'room' } } },
    replace: {},
  };
  const rule = editedRule(blank, addNode('replace'));
  const sketch = createProject({
    space: 'rooms',
    bubbles: [{ id: 'cell', kind: 'start', x: 0, y: 0, radius: 5 }],
    rules: [rule],
  });
  const stage = recipeFor(sketch).stages.find(({ id }) => id === 'architecture')!;
  const { steps, promise } = buildWorld(produce(sketch, runLastIn(stage, rule))).report;
  expect(steps.filter((step) => step.rule === 'own')).toHaveLength(1);
  expect(steps).toContainEqual(expect.objectContaining({ name: 'Add annexes', detail: '1 room' }));
  expect(promise).toBe('kept');
});
