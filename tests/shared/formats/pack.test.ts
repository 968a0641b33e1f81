import { produce } from 'immer';
import { expect, test } from 'vitest';
import { readProject, writeProject } from '../../../shared/formats/craton';
import { readPack, writePack } from '../../../shared/formats/pack';
import { addPack } from '../../../shared/grammar/edits/addPack';
import { createProject, type Project, type ProjectInput } from '../../../shared/project/schema';
import { ruleOf } from '../rewrite/arbitraries';

const once = (id: string) => ({ kind: 'once' as const, rules: [id] });

const grammar = (weight: string): ProjectInput => ({
  rules: [ruleOf({ id: 'mine', weight }), ruleOf({ id: 'shared' })],
  programs: [
    { id: 'outer', program: { kind: 'call', program: 'inner' } },
    { id: 'inner', program: once('mine') },
    { id: 'same', program: once('shared') },
  ],
  flatRecipe: [
    { id: 'first', name: 'First', level: 'flow', operator: 'make-room', after: '' },
    { id: 'second', name: 'Second', level: 'regions', program: once('mine'), after: 'villages' },
  ],
});

const imported = (project: Project, from: Project) =>
  produce(project, addPack(project, readPack(writePack(from), 'a.craton-pack')).edit);

test('a pack carries the whole grammar, and nothing of the sketch', () => {
  const source = { ...grammar('2'), rulesOff: ['add-task'] };
  const after = imported(createProject(), createProject({ ...source, seed: 9, bubbles: [{ id: 'camp' }] }));
  expect(after).toEqual(createProject(source));
});

test('a clash loses neither side, the pack keeps its meaning, and a second import adds nothing', () => {
  const [mine, theirs] = [createProject(grammar('2')), createProject(grammar('3'))];
  const after = imported(mine, theirs);
  expect(after.rules).toMatchObject([...mine.rules, { id: 'mine-2', weight: '3' }]);
  expect(after.programs).toMatchObject([
    ...mine.programs,
    { id: 'outer-2', program: { program: 'inner-2' } },
    { id: 'inner-2', program: once('mine-2') },
  ]);
  expect(after.flatRecipe).toMatchObject([...mine.flatRecipe!, { id: 'second-2', off: true, program: once('mine-2') }]);
  expect(readProject(writeProject(after), 'after')).toEqual(after);
  expect(imported(after, theirs)).toBe(after);
});

test.each([
  ['{ "format": "craton", "version": 1 }', 'a.craton-pack: this is not a Craton pack'],
  ['{ "format": "craton-pack", "version": 1 }', 'holds no rule, program, recipe or preset'],
  ['{ "format": "craton-pack", "version": 3 }', 'Open it in a newer Craton'],
  ['{ "format": "craton-pack", "version": 1, "rules": [{ "id": "a" }] }', 'rules[0].match: this field is missing'],
  ['{ "format": "craton-pack", }', 'line 1, column 28'],
])('a bad pack is refused with its place and cause (%#)', (text, words) => {
  expect(() => readPack(text, 'a.craton-pack')).toThrow(words);
});
