import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { worksOf } from '../../../shared/land/features/structures';
import { COURSES } from '../../../shared/land/layout/course';
import { HEIGHTS } from '../../../shared/land/layout/heights/solveHeights';
import { PLAN } from '../../../shared/land/layout/plan';
import { CORRIDORS } from '../../../shared/land/shapes/features';
import { editOfFix } from '../../../shared/project/edits/sketch/fixes';
import type { Fix } from '../../../shared/project/problem';
import type { Project } from '../../../shared/project/schema';
import { FLAT_RECIPE } from '../../../shared/surfaces/flat';
import { LevelBuilder } from '../../../shared/world/levelBuilder';
import { World } from '../../../shared/world/world';
import { levelOf } from '../world/anyLevel';
import { buildWorld } from '../world/buildWorld';
import { sketch, TUNNELS_THAT_CROSS } from '../world/diagrams';
import { buildUpTo } from '../world/measures';
import { recipeOf, stagesUpTo } from '../world/recipes';

/** Its routes cannot all be laid until room is made. */
const KNOT = levelOf(14, 'crowded', { least: 8, most: 8 });

const kindsOf = ({ report }: World) => [...new Set(report.problems.map(({ kind }) => kind))];
const linksOf = (world: World) => world.layer(PLAN).ways.filter(({ link }) => link);

function fixed(project: Project, world: World, kind: Fix['kind']) {
  const fix = world.report.problems.flatMap(({ fixes = [] }) => fixes).find((each) => each.kind === kind)!;
  return produce(project, editOfFix(fix).edit);
}

/** As the last attempt lays it out, when nothing more can be repaired. Real dead ends take seconds to reach. */
function lastAttemptAt(project: Project, stage = 'heights') {
  const unrepairing = FLAT_RECIPE.operators.map((operator) => ({
    ...operator,
    run: (context, parameters) => operator.run({ ...context, mayRepair: false }, parameters),
  }));
  return buildWorld({ ...project, flatRecipe: recipeOf(stagesUpTo(stage)) }, new LevelBuilder(unrepairing));
}

/** Each route starts and ends at its bubbles' heights, and between them is nowhere steeper than 20°, but for its drop. */
function expectWalkable(world: World) {
  const { sitesM, profiles } = world.layer(HEIGHTS);
  expect(linksOf(world)).toEqual([]);
  for (const { way, line } of world.layer(COURSES)) {
    const { heightsM, drop } = profiles.get(way.id)!;
    expect([heightsM[0], heightsM.at(-1)]).toEqual([sitesM.get(way.from.id), sitesM.get(way.to.id)]);
    const grades = line.points.slice(1).map(({ x, y }, at) => {
      const runM = Math.hypot(x - line.points[at].x, y - line.points[at].y);
      return at === drop ? 0 : Math.abs(heightsM[at + 1] - heightsM[at]) / runM;
    });
    expect(Math.max(...grades)).toBeLessThan(Math.tan(Math.PI / 9));
  }
}

test('every route of forty roomy hilly levels is laid, at every height that was asked for', () => {
  for (let seed = 1; seed <= 40; seed++) {
    const world = buildUpTo('heights', levelOf(seed));
    expectWalkable(world);
    expect(kindsOf(world)).not.toContain('height');
  }
});

test('every route of some crowded levels is laid', () => {
  for (let seed = 1; seed <= 3; seed++)
    expectWalkable(buildUpTo('heights', levelOf(seed, 'crowded', { least: 5, most: 8 })));
});

describe('a great climb', () => {
  test('is made by long switchbacks, with no bubble moved, and its threshold above them', () => {
    const world = buildUpTo(
      'heights',
      sketch({ foot: [0, 0, { height: 2 }], peak: [125, 0, { height: 180 }], spur: [-20, 110, { height: 70 }] }, [
        'foot-peak',
        'spur>foot',
      ]),
    );
    expectWalkable(world);
    expect(world.report.problems).toEqual([]);
    const { profiles } = world.layer(HEIGHTS);
    const [up, down] = world.layer(COURSES).map(({ way, threshold }) => profiles.get(way.id)!.heightsM[threshold!]);
    expect(up).toBeGreaterThan(170);
    expect(down).toBeGreaterThan(60);
  });

  test('keeps its waypoints', () => {
    const ends = sketch({ a: [0, 0, { height: 2 }], b: [110, 0, { height: 50 }] }, [
      ['a-b', { waypoints: [[55, 20]] }],
    ]);
    const world = buildUpTo('corridors', ends);
    expectWalkable(world);
    expect(world.report.problems).toEqual([]);
  });

  test('is made through bubbles that have no height of their own', () => {
    const row = sketch({ a: [0, 0, { height: 1 }], b: [70, 0], c: [140, 0], d: [210, 0, { height: 90 }] }, [
      'a-b',
      'b-c',
      'c>d',
    ]);
    const world = buildUpTo('heights', row);
    expectWalkable(world);
    expect(kindsOf(world)).not.toContain('height');
  });
});

describe('a cramped team map', () => {
  const side = (team: string, sign: number) => ({
    [`${team}Gate`]: [0, 22 * sign, { radius: 8 }],
    [`${team}Yard`]: [6 * sign, 45 * sign, { radius: 9 }],
    [`${team}Flank`]: [-24 * sign, 30 * sign, { radius: 6 }],
    [`${team}Flag`]: [-5 * sign, 66 * sign, { radius: 7 }],
  });
  const lanes = (team: string, foe: string) => [
    `${team}Gate-${team}Yard`,
    `${team}Yard-${team}Flag`,
    `${team}Flag>${team}Flank`,
    `${team}Flank-${team}Yard`,
    `${team}Flank-${foe}Gate`,
    `${team}Gate>${team}Flag`,
  ];
  const map = sketch(
    { ...side('red', 1), ...side('blue', -1) } as never,
    [...lanes('red', 'blue'), ...lanes('blue', 'red'), 'redGate-blueGate'],
    { symmetry: { kind: 'rotation' } },
  );
  const world = buildUpTo('heights', map);

  test('has every lane, and stays symmetric', () => {
    expectWalkable(world);
    const { sites } = world.layer(PLAN);
    for (const { x, y } of sites) expect(sites.some((twin) => Math.hypot(twin.x + x, twin.y + y) < 0.02)).toBe(true);
  });

  test('has nothing left to report once its moves are accepted', () => {
    expect(kindsOf(world)).toEqual(['moved']);
    expect(buildUpTo('heights', fixed(map, world, 'accept-moves')).report.problems).toEqual([]);
  });
});

test('room is made near the routes that lack it, and far bubbles stay where they were drawn', () => {
  const street = sketch(
    Object.fromEntries(Array.from({ length: 8 }, (_, at) => [`house${at}`, [260 + 90 * at, 40 * (at % 2)]])),
  );
  const world = buildUpTo('heights', { ...KNOT, bubbles: [...KNOT.bubbles, ...street.bubbles] });
  expectWalkable(world);
  const far = street.bubbles.filter(({ x }) => x! > 500).map(({ id, x, y }) => ({ id: `bubble:${id}`, x, y }));
  expect(world.layer(PLAN).sites).toEqual(expect.arrayContaining(far.map((each) => expect.objectContaining(each))));
});

test('a tunnel goes under what it crosses, even where its ends are the higher', () => {
  const high = { height: 16 };
  const cross = sketch({ a: [-110, 0, high], b: [110, 0, high], c: [0, -110], d: [0, 110] }, [
    ['a-b', { form: 'tunnel' }],
    'c-d',
  ]);
  const world = buildUpTo('corridors', cross);
  expect(world.layer(CORRIDORS).map(({ structures }) => structures.map(({ kind }) => kind))).toEqual([
    ['tunnel'],
    ['overpass'],
  ]);
  expect(world.report.problems).toEqual([]);
});

describe('what cannot be built is an error, with fixes:', () => {
  test('a tunnel, which can be accepted as a path', () => {
    const world = lastAttemptAt(TUNNELS_THAT_CROSS, 'corridors');
    expect(world.report).toMatchObject({ promise: 'broken', problems: [{ kind: 'lost-form', severity: 'error' }] });
    expect(lastAttemptAt(fixed(TUNNELS_THAT_CROSS, world, 'drop-form'), 'corridors').report.problems).toEqual([]);
  });

  const cramped = lastAttemptAt(KNOT);
  const errorsOf = ({ report }: World) => report.problems.filter(({ severity }) => severity === 'error');

  test('a route, which can be made a link', () => {
    const [route] = errorsOf(cramped)[0].elements;
    expect(errorsOf(cramped)).toMatchObject(linksOf(cramped).map(({ route }) => ({ kind: 'cave', elements: [route] })));
    expect(cramped.report.promise).toBe('broken');
    const linked = lastAttemptAt(fixed(KNOT, cramped, 'make-link'));
    expect(errorsOf(linked).flatMap(({ elements }) => elements)).not.toContain(route);
  });

  test('a route, which can be given room', () => {
    const roomier = fixed(KNOT, cramped, 'make-room');
    expect(errorsOf(lastAttemptAt(roomier)).length).toBeLessThan(errorsOf(cramped).length);
  });
});

test('a missed height is a warning, and can be accepted', () => {
  // The road runs on one open ground, where no switchbacks are added for a bubble without a height.
  const row = sketch(
    { a: [0, 0, { height: 1, zone: 'z' }], b: [70, 0, { zone: 'z' }], c: [140, 0, { height: 25, zone: 'z' }] },
    ['a-b', 'b-c'],
    { zones: [{ id: 'z', open: true }] },
  );
  const world = buildUpTo('heights', row);
  expect(world.report.problems).toMatchObject([{ kind: 'height', severity: 'warning', elements: ['bubble:a'] }]);
  for (const fix of ['accept-height', 'make-room'] as const) {
    const [before, after] = [row, fixed(row, world, fix)].map(
      (project) => buildUpTo('heights', project).layer(HEIGHTS).sitesM.get('bubble:a')! - project.bubbles[0].height!,
    );
    expect(after).toBeLessThan(before - 1);
  }
});

test('the verdict counts what is not quite as it was drawn', () => {
  const { report } = buildWorld(sketch({ a: [0, 0], b: [20, 0] }, ['a-b']));
  expect(report.promise).toBe('kept');
  expect(report.steps.at(-1)!.detail).toBe('it matches the sketch but for 2 moves');
});

test('switchbacks keep out of a view between their own ends', () => {
  const sightlines = [{ id: 's', from: 'foot', to: 'top' }];
  const hill = sketch({ foot: [0, 0, { height: 2 }], top: [95, 0, { height: 46 }] }, ['foot-top'], { sightlines });
  const world = buildUpTo('heights', hill);
  const [{ line, switchbacks }] = world.layer(COURSES);
  expect(world.report.problems).toEqual([]);
  for (const { y } of line.points.slice(switchbacks!.first, switchbacks!.last)) expect(Math.abs(y)).toBeGreaterThan(8);
});

test.each([
  ['path', 'bridge'],
  ['tunnel', 'tunnel'],
] as const)('a %s that meets a river has a %s', (form, kind) => {
  const world = buildUpTo('heights', sketch({ a: [0, 0], b: [130, 0] }, [['a-b', { form }]]));
  const [course] = world.layer(COURSES);
  const river = [-8, -4, 0, 4, 8].map((y) => ({ x: 65, y, levelM: 0, halfWidthM: 3, isSheer: false }));
  const { structures } = worksOf(course, world.layer(HEIGHTS).profiles.get(course.way.id)!, river);
  expect(structures).toMatchObject([{ kind }]);
});

test('a route that goes far round is counted, and named by its ends', () => {
  const ids = [0, 1, 2, 3, 4, 5];
  const ring = sketch(
    Object.fromEntries(
      ids.map((at) => [`n${at}`, [45 * Math.cos((at * Math.PI) / 3), 45 * Math.sin((at * Math.PI) / 3)]]),
    ),
    ids.flatMap((one) => ids.slice(one + 1).map((other) => `n${one}-n${other}`)),
  );
  expect(buildUpTo('corridors', ring).report.problems.map(({ message }) => message)).toContainEqual(
    expect.stringMatching(/^The route from "n\d" to "n\d" is \d+ m long/),
  );
});
