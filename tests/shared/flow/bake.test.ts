import { freeze, produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { bake } from '../../../shared/flow/growth/bake';
import { growSketch } from '../../../shared/flow/growth/grownSketch';
import { readProject, writeProject } from '../../../shared/formats/craton';
import { startHistory, undone, withEdit } from '../../../shared/project/edits/history';
import { keepingSymmetry } from '../../../shared/project/edits/symmetry/keepSymmetry';
import { createProject } from '../../../shared/project/schema';
import { twinsOf } from '../../../shared/project/symmetry';

const reopened = (project) => readProject(writeProject(project), 'baked.craton');
const route = (from, to) => ({ id: `${from}-${to}`, from, to });
const CAVE = { program: 'dungeon', rooms: 6 };

describe('derived ids', () => {
  test.each([1, 2, 3])('keep clear of those that were baked, however often (seed %i)', (seed) => {
    let project = createProject({
      seed,
      bubbles: [
        { id: 'camp', kind: 'start', x: 0, y: 0 },
        { id: 'cave', x: 90, y: 0 },
      ],
      routes: [route('camp', 'cave')],
    });
    for (let turn = 0; turn < 3; turn++) {
      const given = produce(project, (draft) => void Object.assign(draft.bubbles[1], CAVE));
      const baked = reopened(produce(given, bake(given)));
      expect(baked.bubbles.length).toBeGreaterThanOrEqual(project.bubbles.length + 3);
      expect(baked.bubbles.map(({ id }) => id)).toEqual(expect.arrayContaining(project.bubbles.map(({ id }) => id)));
      project = baked;
    }
  });

  test('differ where a rule matches the same bubble in a placeholder and again in one inside it', () => {
    const flowRule = (id, where, replace) => ({
      id,
      level: 'flow',
      match: { nodes: { a: { type: 'bubble' } }, where },
      replace,
    });
    const once = (rule) => ({ kind: 'once', rules: [rule] });
    const twig = { nodes: { b: { type: 'bubble' } }, edges: { way: { type: 'route', from: 'a', to: 'b' } } };
    const project = createProject({
      bubbles: [{ id: 'tree', x: 0, y: 0, program: 'bough' }],
      rules: [
        flowRule('twig', ['a.kind != "goal"', 'degree(a) < 2', 'a.kind != "start" or degree(a) == 0'], twig),
        flowRule('graft', ['degree(a) == 2'], { set: { a: { program: '"shoot"' } } }),
      ],
      programs: [
        { id: 'shoot', program: once('twig') },
        { id: 'bough', program: { kind: 'sequence', steps: [once('twig'), once('twig'), once('graft')] } },
      ],
    });
    // The tree, two twigs and a far end, and then a twig and a far end on the first twig.
    expect(reopened(growSketch(project).project).bubbles).toHaveLength(6);
  });
});

describe('baking a symmetric sketch', () => {
  const sketch = (seed, flanks, middle = {}, more = {}) =>
    freeze(
      createProject({
        seed,
        symmetry: { kind: 'left-right' },
        bubbles: [
          { id: 'camp', kind: 'start', x: 0, y: 0 },
          { id: 'west', x: -200, y: 60, ...flanks },
          { id: 'east', x: 200, y: 60, ...flanks },
          { id: 'hall', x: 0, y: -90, ...middle },
          { id: 'gate', kind: 'goal', x: 0, y: -180 },
        ],
        routes: [route('camp', 'west'), route('camp', 'east'), route('camp', 'hall'), route('hall', 'gate')],
        ...more,
      }),
      true,
    );
  function baked(project, placeholders?) {
    const history = withEdit(startHistory(project), 'Bake', keepingSymmetry(bake(project, placeholders)));
    expect(writeProject(undone(history).project)).toBe(writeProject(project));
    return reopened(history.project);
  }

  test.each([
    [1, ['bubble:east']],
    [2, ['bubble:west', 'bubble:east']],
    [3, undefined],
  ])('makes one twin the image of the other (seed %i)', (seed, placeholders) => {
    const project = sketch(seed, CAVE);
    const result = baked(project, placeholders);
    const rooms = growSketch(project, undefined, [placeholders?.[0] ?? 'bubble:west']).project.bubbles.slice(5);
    expect(result.bubbles).toEqual(expect.arrayContaining(rooms));
    expect(result.bubbles).toHaveLength(5 + 2 * rooms.length);
    expect(result.bubbles.filter(({ program }) => program)).toEqual([]);
    expect(twinsOf(result).size).toBe(result.bubbles.length + result.routes.length + result.sightlines.length);
  });

  const stage = { id: 'grow', level: 'flow', program: { kind: 'once', rules: ['add-branch'] } };
  test.each([
    ['a placeholder on the mirror', sketch(1, {}, CAVE)],
    ['a program that runs on the sketch', sketch(1, {}, {}, { flatRecipe: [stage] })],
  ])('keeps what %s showed, and ends the symmetry', (_, project) => {
    const { bubbles, routes } = growSketch(project).project;
    const result = baked(project);
    expect(result).toMatchObject({ bubbles, routes });
    expect(result.symmetry).toBeUndefined();
  });
});
