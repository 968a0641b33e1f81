import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readProject, writeProject } from '../../../../shared/formats/craton';
import { addSketch } from '../../../../shared/grammar/edits/addSketch';
import { fragmentOf } from '../../../../shared/grammar/edits/fragment';
import { changeFields, switchRule, together } from '../../../../shared/project/edits/change';
import { redone, startHistory, undone, withEdit } from '../../../../shared/project/edits/history';
import { chooseAttribute, pin, reroll, rerollAll } from '../../../../shared/project/edits/overrides';
import { removeElements } from '../../../../shared/project/edits/remove';
import { alignBubbles, distributeBubbles } from '../../../../shared/project/edits/sketch/arrange';
import { moveBubbles, resizeBubble } from '../../../../shared/project/edits/sketch/move';
import { insertWaypoint, reverseRoutes, splitRoute } from '../../../../shared/project/edits/sketch/routes';
import { createProject, type Edit, type Project } from '../../../../shared/project/schema';

const SKETCH = createProject({
  zones: [{ id: 'realm' }, { id: 'isle', parent: 'realm' }],
  items: [{ id: 'key', consumable: true }],
  bubbles: [
    { id: 'a', x: 0, y: 0, radius: 10, zone: 'isle', grants: ['key'] },
    { id: 'b', x: 50, y: 30, radius: 30, zone: 'realm' },
    { id: 'c', x: 200, y: -40, radius: 20 },
  ],
  routes: [
    { id: 'ab', from: 'a', to: 'b' },
    {
      id: 'ac',
      from: 'a',
      to: 'c',
      oneWay: true,
      requires: 'key',
      waypoints: [
        [20, -20],
        [150, -60],
      ],
    },
  ],
  sightlines: [{ id: 'view', from: 'a', to: 'c' }],
});

const after = (edit: Edit) => withEdit(startHistory(SKETCH), 'Edit', edit).project;

function editsOn(project: Project, pick: number, metres: number, newId: () => string): Edit[] {
  const { bubbles, routes, zones } = project;
  const any = (list: { id: string }[]) => list[pick % list.length]?.id ?? 'none';
  const at = { x: metres, y: -metres };
  const some = bubbles.filter((_, index) => (pick >> index) & 1).map(({ id }) => id);
  return [
    moveBubbles(new Map(some.map((id) => [id, at]))),
    resizeBubble(any(bubbles), metres),
    changeFields('bubbles', some, { zone: undefined }),
    insertWaypoint(any(routes), 0, at),
    reverseRoutes([any(routes)]),
    addSketch(
      project,
      fragmentOf(
        project,
        some.map((id) => `bubble:${id}`),
      ).sketch,
      { shift: at, newId, same: () => undefined },
    ).edit,
    alignBubbles(bubbles, 'x', 1),
    removeElements(new Set([`bubble:${any(bubbles)}`])),
    removeElements(new Set([`zone:${any(zones)}`, 'item:key'])),
    switchRule('lakes', pick % 2 === 0),
    reroll(`bubble:${any(bubbles)}`, pick),
    rerollAll(pick),
    chooseAttribute({ target: 'border:x', stage: 'borders', attribute: 'form' }, pick % 2 ? 'cliff' : undefined),
  ];
}

test('after any edits the project reads back from its file, and undo and redo pass through every state', () => {
  const anyChoice = fc.tuple(fc.nat(), fc.nat(255), fc.double({ min: -30_000, max: 30_000, noNaN: true }));
  fc.assert(
    fc.property(fc.array(anyChoice, { maxLength: 12 }), (choices) => {
      let [history, ids] = [startHistory(SKETCH), 0];
      const states = [SKETCH];
      for (const [which, pick, metres] of choices) {
        const edits = editsOn(history.project, pick, metres, () => `new${ids++}`);
        history = withEdit(history, 'Edit', edits[which % edits.length]);
        states[history.past.length] = history.project;
        expect(readProject(writeProject(history.project), 'edited.craton')).toStrictEqual(history.project);
      }
      while (history.past.length > 0) expect((history = undone(history)).project).toEqual(states[history.past.length]);
      while (history.future.length > 0)
        expect((history = redone(history)).project).toEqual(states[history.past.length]);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('a split route keeps its direction and shape, and has its lock once', () => {
  expect(after(splitRoute('ac', 'b', 1, 'first')).routes.slice(1)).toMatchObject([
    { id: 'ac', from: 'b', to: 'c', oneWay: true, requires: 'key', waypoints: [[150, -60]] },
    { id: 'first', from: 'a', to: 'b', oneWay: true, requires: '', waypoints: [[20, -20]] },
  ]);
});

test('aligning and distributing go by the rims', () => {
  expect(after(alignBubbles(SKETCH.bubbles, 'y', -1)).bubbles.map(({ y }) => y)).toEqual([-50, -30, -40]);
  expect(after(distributeBubbles(SKETCH.bubbles, 'x')).bubbles.map(({ x }) => x)).toEqual([0, 95, 200]);
});

test('rerolling all forgets earlier rerolls, and keeps pins and choices', () => {
  const pinned = { target: 'bubble:a', seed: 1, pin: 'bubble:a' };
  const form = chooseAttribute({ target: 'border:x', stage: 'borders', attribute: 'form' }, 'cliff');
  expect(after(together(pin([pinned]), reroll('bubble:b', 5), form, rerollAll(9)))).toMatchObject({
    seed: 9,
    overrides: [pinned, { target: 'border:x', attributes: { form: 'cliff' } }],
  });
});
