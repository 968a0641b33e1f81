import fc from 'fast-check';
import { produce } from 'immer';
import { expect, test } from 'vitest';
import { applyFlowRule } from '../../../../shared/flow/applyByHand';
import { FLOW_RULES } from '../../../../shared/flow/rules/basicRules';
import { readProject, writeProject } from '../../../../shared/formats/craton';
import { changeFields } from '../../../../shared/project/edits/change';
import { startHistory, withEdit } from '../../../../shared/project/edits/history';
import { removeElements } from '../../../../shared/project/edits/remove';
import { addBubble, addRoute } from '../../../../shared/project/edits/sketch/add';
import { groupInZone } from '../../../../shared/project/edits/sketch/group';
import { moveBubbles } from '../../../../shared/project/edits/sketch/move';
import { insertWaypoint, reverseRoutes } from '../../../../shared/project/edits/sketch/routes';
import { scaleSketch } from '../../../../shared/project/edits/sketch/scale';
import { chooseSymmetry, keepingSymmetry } from '../../../../shared/project/edits/symmetry/keepSymmetry';
import { moveMiddle } from '../../../../shared/project/edits/symmetry/moveMiddle';
import { createProject, type Edit, type Project } from '../../../../shared/project/schema';
import { twinsOf } from '../../../../shared/project/symmetry';
import { SYMMETRY_KINDS } from '../../../../shared/vocabulary/words';
import { flowMatches } from '../../flow/flowMatches';
import { example, sketch } from '../../world/diagrams';

const edited = (project: Project, ...edits: Edit[]) =>
  edits.reduce((history, edit) => withEdit(history, '', keepingSymmetry(edit)), startHistory(project)).project;

const HALF = createProject({
  bubbles: [
    { id: 'red-spawn', label: 'Red spawn', kind: 'start', team: 'red', x: -220, y: -40 },
    { id: 'yard', label: 'Yard', x: -110, y: -90, properties: { cover: 2 } },
    { id: 'middle', kind: 'goal', x: 0, y: 0 },
  ],
  routes: [
    { id: 'exit', from: 'red-spawn', to: 'yard', oneWay: true, team: 'red' },
    { id: 'lane', from: 'yard', to: 'middle' },
  ],
});
const MIRRORED = edited(HALF, chooseSymmetry('left-right', { x: 0, y: 0 }));

/** What a designer would see, without ids or names, drawn with the signs of x and y as given. */
function drawing({ bubbles, routes }: Project, signX: number, signY: number) {
  const at = (x = 0, y = 0) => `${signX * x + 0},${signY * y + 0}`;
  const centres = new Map(bubbles.map(({ id, x, y }) => [id, at(x, y)]));
  return [
    ...bubbles.map(({ id, kind, radius, grants }) => [centres.get(id), kind, radius, grants].join(' ')),
    ...routes.map(({ from, to, waypoints, oneWay, requires }) => {
      const stops = [centres.get(from), ...waypoints.map(([x, y]) => at(x, y)), centres.get(to)];
      return [[stops.join(' '), oneWay ? '~' : stops.reverse().join(' ')].sort()[0], oneWay, requires].join(' ');
    }),
  ].sort();
}

test('the other half serves the other team, and what is on the mirror is not doubled', () => {
  expect(MIRRORED.bubbles.slice(3)).toMatchObject([
    { id: 'blue-spawn', label: 'Blue spawn', team: 'blue', x: 220, y: -40 },
    { id: 'yard-twin', x: 110, properties: { cover: 2 } },
  ]);
  expect(MIRRORED.routes.slice(2)).toMatchObject([
    { from: 'blue-spawn', to: 'yard-twin', team: 'blue' },
    { to: 'middle' },
  ]);
});

test('switching symmetry off and on again adds nothing', () => {
  expect(edited(MIRRORED, chooseSymmetry(undefined), chooseSymmetry('left-right')).bubbles).toEqual(MIRRORED.bubbles);
});

test("a copy's name follows until it is given its own", () => {
  const rename = (id: string, label: string) => changeFields('bubbles', [id], { label });
  const names = (...edits: Edit[]) => [1, 4].map((at) => edited(MIRRORED, ...edits).bubbles[at].label);
  expect(names(rename('yard', 'West yard'))).toEqual(['West yard', 'East yard']);
  expect(names(rename('yard-twin', 'Crypt'), rename('yard', 'Cellar'))).toEqual(['Cellar', 'Crypt']);
});

test('notes, tags, properties, colours, names and unknown fields are each twin’s own', () => {
  const own = { notes: 'Sniper', tags: ['dark'], properties: { cover: 5 }, color: 'red', label: 'Crypt', myField: 1 };
  const annotated = edited(
    MIRRORED,
    changeFields('bubbles', ['yard-twin'], own),
    changeFields('routes', ['lane-twin'], { ...own, labelBack: 'Home' }),
  );
  expect(annotated.bubbles[1]).toEqual(MIRRORED.bubbles[1]);
  const { bubbles, routes } = edited(
    annotated,
    changeFields('bubbles', ['yard'], { radius: 33, notes: 'Quiet' }),
    changeFields('routes', ['lane'], { width: 9 }),
  );
  expect(bubbles[4]).toMatchObject({ ...own, radius: 33 });
  expect(routes[3]).toMatchObject({ ...own, labelBack: 'Home', width: 9 });
});

test('a twin that ran the other way keeps each of its names with its direction', () => {
  const ends = { a: [-100, 0], b: [-100, 90], c: [100, 0], d: [100, 90] };
  const routes = [['a-b'], ['d-c', { label: 'North', labelBack: 'South' }]];
  const project = sketch(ends, routes, { symmetry: { kind: 'left-right' } });
  expect(edited(project, changeFields('routes', ['r0'], { width: 9 })).routes[1]).toMatchObject({
    from: 'c',
    label: 'South',
    labelBack: 'North',
  });
});

test.each([
  [{ intensity: 7 }, { intensity: 7, intensityBack: 7 }],
  [{ durationBack: 40 }, { duration: 40, durationBack: 40 }],
  [{ styleBack: 'challenge' }, { style: 'challenge', styleBack: 'challenge' }],
  [{ requiresBack: 'rope' }, { requires: 'rope', requiresBack: 'rope' }],
  [{ requires: 'red-flag' }, { requires: 'red-flag', requiresBack: 'blue-flag' }],
])('a route across the mirror is as hard both ways after %j', (fields, expected) => {
  const project = { ...MIRRORED, items: createProject({ items: [{ id: 'red-flag' }, { id: 'blue-flag' }] }).items };
  const across = (...edits: Edit[]) =>
    edited(project, addRoute({ id: 'across', from: 'yard', to: 'yard-twin' }), ...edits).routes.find(
      ({ id }) => id === 'across',
    );
  const change = (changes) => changeFields('routes', ['across'], changes);
  expect(across(change(fields))).toMatchObject(expected);
  expect(across(change({ duration: 5 }), change({ durationBack: undefined }))).toEqual(across());
});

test('a route across the mirror that was saved uneven is evened only in what is changed', () => {
  const across = { id: 'across', from: 'yard', to: 'yard-twin', intensity: 2, intensityBack: 9, durationBack: 60 };
  const project = { ...MIRRORED, routes: [...MIRRORED.routes, ...createProject({ routes: [across] }).routes] };
  const after = (changes) => edited(project, changeFields('routes', ['across'], changes)).routes.at(-1);
  expect(after({ label: 'Pass' })).toMatchObject({ ...across, label: 'Pass' });
  expect(after({ intensity: 4 })).toMatchObject({ ...across, intensity: 4, intensityBack: 4 });
});

test('a zone around one side gets a twin zone, and one around both sides does not', () => {
  const zonesAfter = (...ids: string[]) => {
    const { bubbles } = edited(
      MIRRORED,
      groupInZone({ id: 'fort', label: '' }, new Set(ids.map((id) => `bubble:${id}`))),
    );
    return ['yard', 'yard-twin'].map((id) => bubbles.find((bubble) => bubble.id === id)!.zone);
  };
  expect(zonesAfter('yard')).toEqual(['fort', 'fort-twin']);
  expect(zonesAfter('yard', 'yard-twin')).toEqual(['fort', 'fort']);
});

test('of several bubbles that arrive at once, none is fused with its twin', () => {
  const { x, y } = MIRRORED.symmetry!;
  const arrivals = createProject({
    bubbles: [
      { id: 'boss', x: x - 5, y: y + 900 },
      { id: 'hall', x: x - 90, y: y + 900 },
    ],
  });
  const { bubbles } = edited(MIRRORED, (draft) => void draft.bubbles.push(...arrivals.bubbles));
  expect(bubbles).toHaveLength(MIRRORED.bubbles.length + 4);
});

test('the sketch stays symmetric through any edits and rules', { timeout: 120_000 }, () => {
  const place = fc.record({ x: fc.integer({ min: -30, max: 30 }), y: fc.integer({ min: -30, max: 30 }) });
  const anyStep = fc.tuple(
    fc.nat(9),
    fc.nat(99),
    fc.nat(99),
    place.map(({ x, y }) => ({ x: 10 * x, y: 10 * y })),
  );
  const holds = fc.property(fc.constantFrom(...SYMMETRY_KINDS), fc.array(anyStep, { maxLength: 8 }), (kind, steps) => {
    let project = edited(HALF, chooseSymmetry(kind, { x: 0, y: 0 }));
    for (const [turn, [action, one, other, point]] of steps.entries()) {
      const { bubbles, routes } = project;
      if (bubbles.length === 0 || routes.length === 0) break;
      const [bubble, second] = [one, other].map((at) => bubbles[at % bubbles.length].id);
      const [route, rule] = [routes[one % routes.length].id, FLOW_RULES[other % FLOW_RULES.length]];
      const [match] = action > 7 ? flowMatches(project, rule) : [];
      const edit =
        [
          addBubble({ id: `b${turn}`, ...point }),
          bubble !== second && addRoute({ id: `r${turn}`, from: bubble, to: second, oneWay: point.x > 0 }),
          moveBubbles(new Map([[bubble, point]])),
          changeFields('bubbles', [bubble, second], { radius: 30, kind: 'arena' }),
          changeFields('routes', [route], { requires: 'key', oneWay: point.x > 0 }),
          insertWaypoint(route, 0, point),
          reverseRoutes([route]),
          removeElements(new Set([point.x > 0 ? `bubble:${bubble}` : `route:${route}`])),
        ][action] ??
        (match && applyFlowRule(project, rule, match));
      if (!edit) continue;
      project = edited(project, edit);
      expect(drawing(project, kind === 'top-bottom' ? 1 : -1, kind === 'left-right' ? 1 : -1)).toEqual(
        drawing(project, 1, 1),
      );
      if (action === 2) expect(project.bubbles).toHaveLength(bubbles.length);
    }
    expect(readProject(writeProject(project), 'level.craton')).toEqual(project);
  });
  fc.assert(holds, { numRuns: 300, seed: 1 });
});

test.each([0.75, 1.25, 1.5])('scaling by %d keeps the centre and every twin', (factor) => {
  const offCentre = sketch(
    { a: [-40.2, 3], b: [60.5, 3], c: [-20.1, 70], d: [40.4, 70] },
    [
      ['a-c', { waypoints: [[-51, 31]] }],
      ['b-d', { waypoints: [[71.3, 31]] }],
    ],
    { symmetry: { kind: 'left-right', x: 10.15 } },
  );
  for (const project of [example('twin-forts'), offCentre]) {
    for (const scaled of [produce(project, scaleSketch(factor)), edited(project, scaleSketch(factor))]) {
      expect(scaled.symmetry).toEqual(project.symmetry);
      expect(twinsOf(scaled)).toEqual(twinsOf(project));
    }
  }
});

test.each(SYMMETRY_KINDS)('moving the middle of %s gives the sketch that choosing it there would have', (kind) => {
  const half = createProject({
    bubbles: [-70, -50, -26].map((y, at) => ({ id: `b${at}`, x: -40 + 3 * at, y, radius: 5 })),
    routes: [
      { id: 'one', from: 'b0', to: 'b1', waypoints: [[-55, -60]] },
      { id: 'two', from: 'b1', to: 'b2' },
    ],
    objects: [{ id: 'mast', model: 'tower', x: -60, y: -80 }],
  });
  const chosen = edited(half, chooseSymmetry(kind, { x: 2, y: 1 }));
  // On the way, the halves of a half turn lie among each other.
  const through = kind === 'rotation' ? [moveMiddle({ x: -30, y: -47 })] : [];
  const typed = edited(half, chooseSymmetry(kind), ...through, moveMiddle({ x: 2, y: 1 }));
  expect(drawing(typed, 1, 1)).toEqual(drawing(chosen, 1, 1));
  if (through.length === 0) expect(typed.objects).toEqual(chosen.objects);
  expect(typed.objects).toHaveLength(2);
});

test('halves without routes keep their bubbles, though they lie among each other while the middle is typed', () => {
  const bubbles = [
    [-16, -40],
    [0, -26],
    [0, -50],
  ].map(([x, y], at) => ({ id: `b${at}`, x, y, radius: 6 }));
  const moves = [
    { x: 0, y: -40 },
    { x: 0, y: 0 },
  ].map(moveMiddle);
  const typed = edited(
    createProject({ space: 'rooms', bubbles }),
    chooseSymmetry('rotation', { x: 19, y: -40 }),
    ...moves,
  );
  expect(typed.bubbles.slice(0, 3)).toMatchObject(bubbles);
});
