import { produce } from 'immer';
import { expect, test } from 'vitest';
import { readProject, writeProject } from '../../../../shared/formats/craton';
import { addSketch } from '../../../../shared/grammar/edits/addSketch';
import { fragmentOf } from '../../../../shared/grammar/edits/fragment';
import { localIdOf } from '../../../../shared/graph/elementId';
import { groupInZone } from '../../../../shared/project/edits/sketch/group';
import { createProject } from '../../../../shared/project/schema';

const TEMPLE = createProject({
  zones: [
    { id: 'coast', theme: 'desert' },
    { id: 'inner', label: 'Sanctum', parent: 'coast', notes: 'Hush' },
    { id: 'elsewhere' },
  ],
  items: [{ id: 'key', label: 'Boss key' }, { id: 'rope' }],
  bubbles: [
    { id: 'hall', x: 0, y: 0, zone: 'coast', grants: ['key', 'gem'] },
    { id: 'lair', x: 90, y: 0, zone: 'inner', requires: '2 gem' },
    { id: 'far', x: 300, y: 0, zone: 'elsewhere' },
  ],
  routes: [{ id: 'door', from: 'hall', to: 'lair', requires: 'key', requiresBack: 'not key' }],
  stickyNotes: [{ id: 'note', text: 'Boss here', x: 90, y: 40 }],
});

function pasted(into, elements, same = (_element: string): string | undefined => undefined) {
  let count = 0;
  const arrival = { shift: { x: 0, y: 500 }, newId: () => `new${count++}`, same };
  const { edit, notes } = addSketch(into, fragmentOf(TEMPLE, elements).sketch, arrival);
  const project = produce(into, edit);
  expect(readProject(writeProject(project), 'pasted')).toEqual(project);
  return { ...project, notes };
}

test('another project gets the zones, items and notes too, and none is merged with a namesake', () => {
  const other = createProject({
    zones: [{ id: 'coast', theme: 'alpine' }],
    items: [{ id: 'key', label: 'Small key', consumable: true }],
    bubbles: [{ id: 'hall', x: 0, y: 0, zone: 'coast', requires: 'gem' }],
  });
  expect(pasted(other, ['zone:coast', 'stickyNote:note'])).toMatchObject({
    zones: [other.zones[0], { id: 'coast_2', theme: 'desert' }, { id: 'inner', parent: 'coast_2', notes: 'Hush' }],
    items: [other.items[0], { id: 'key_2', label: 'Boss key', consumable: false }],
    bubbles: [
      other.bubbles[0],
      { zone: 'coast_2', grants: ['key_2', 'gem_2'] },
      { zone: 'inner', requires: '2 gem_2' },
    ],
    routes: [{ requires: 'key_2', requiresBack: 'not key_2' }],
    stickyNotes: [{ text: 'Boss here', x: 90, y: 540 }],
    notes: [expect.stringContaining('“key_2”'), expect.stringContaining('“gem_2”')],
  });
});

test('a placeholder brings its own program and rules, beside namesakes', () => {
  const grammar = (label: string) => ({
    rules: [{ id: 'mine', match: { nodes: { a: {} } }, replace: { set: { a: { label: `"${label}"` } } } }],
    programs: [
      { id: 'maze', program: { kind: 'once' as const, rules: ['mine'] } },
      { id: 'unused', program: { kind: 'once' as const, rules: [] } },
    ],
  });
  const source = createProject({ ...grammar('Theirs'), bubbles: [{ id: 'crypt', x: 0, y: 0, program: 'maze' }] });
  const into = createProject(grammar('Ours'));
  const arrival = { shift: { x: 0, y: 0 }, newId: () => 'new', same: () => undefined };
  expect(produce(into, addSketch(into, fragmentOf(source, ['bubble:crypt']).sketch, arrival).edit)).toMatchObject({
    bubbles: [{ program: 'maze-2' }],
    programs: [...into.programs, { id: 'maze-2', program: { rules: ['mine-2'] } }],
    rules: [...into.rules, { id: 'mine-2', replace: source.rules[0].replace }],
  });
});

test('a placeholder brings a built-in program only if it was changed, and its rules make placeholders of the copy', () => {
  const nests = { id: 'nest', match: { nodes: { a: {} } }, replace: { set: { a: { program: '"dungeon"' } } } };
  const paste = (grammar) => {
    const source = createProject({ ...grammar, bubbles: [{ id: 'crypt', x: 0, y: 0, program: 'dungeon' }] });
    const copied = readProject(writeProject(fragmentOf(source, ['bubble:crypt']).sketch), 'The clipboard');
    const arrival = { shift: { x: 0, y: 0 }, newId: () => 'new', same: () => undefined };
    return produce(TEMPLE, addSketch(TEMPLE, copied, arrival).edit);
  };
  expect(paste({})).toMatchObject({ programs: [], rules: [] });
  const changed = paste({ rules: [nests], programs: [{ id: 'dungeon', program: { kind: 'once', rules: ['nest'] } }] });
  expect(changed).toMatchObject({
    programs: [{ id: 'dungeon-2' }],
    rules: [{ replace: { set: { a: { program: '"dungeon-2"' } } } }],
  });
  expect(changed.bubbles.at(-1)!.program).toBe('dungeon-2');
});

test('in its own project, a copy lies in the same zones and takes the same key', () => {
  const { zones, items, bubbles, routes, notes } = pasted(TEMPLE, ['bubble:hall', 'bubble:lair'], localIdOf);
  expect({ zones, items, notes }).toEqual({ zones: TEMPLE.zones, items: TEMPLE.items, notes: [] });
  expect([bubbles[4].zone, routes[1].requires]).toEqual(['inner', 'key']);
});

test.each([
  [['bubble:lair'], { group: 'inner', lair: 'group' }],
  [['bubble:hall', 'bubble:lair'], { group: 'coast', hall: 'group', inner: 'group' }],
  [['bubble:hall', 'bubble:far'], { hall: 'group', elsewhere: 'group' }],
  [['zone:inner'], { group: 'coast', inner: 'group' }],
])('grouping %j nests the new zone', (elements, moves) => {
  const holders = ({ zones, bubbles }) =>
    Object.fromEntries([...zones, ...bubbles].map(({ id, parent, zone }) => [id, parent ?? zone]));
  const grouped = produce(TEMPLE, groupInZone({ id: 'group', label: '' }, new Set(elements)));
  expect(holders(grouped)).toEqual({ ...holders(TEMPLE), ...moves });
});
