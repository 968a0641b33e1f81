import { expect, test } from 'vitest';
import { usualIntensityOf } from '../../../shared/analysis/pacing';
import { legsOf } from '../../../shared/analysis/travel/legs';
import { setPiecesAlong } from '../../../shared/land/features/staging';
import { PLACE_RULES } from '../../../shared/land/regions/placeRules';
import { CORRIDORS, FIXTURES, GROUNDS } from '../../../shared/land/shapes/features';
import { SCENE } from '../../../shared/layers/scene';
import { SET_PIECES } from '../../../shared/project/presets/setPieces';
import { markersOf } from '../../../shared/scene/markers';
import { bulkOf, thingsIn } from '../../../shared/scene/things';
import { buildWorld } from '../world/buildWorld';
import { sketch } from '../world/diagrams';
import { buildUpTo, tilesOf } from '../world/measures';

const modelsOn = (world, bubble) =>
  world.layer(FIXTURES).flatMap(({ name, model }) => (name?.startsWith(`${bubble}/`) ? model : []));

test('no two neighbouring arenas are laid out alike, and a larger one has more', () => {
  const ids = ['a', 'b', 'c', 'd', 'e', 'f'];
  const grid = Object.fromEntries(
    ids.map((id, at) => [id, [100 * (at % 3), 100 * Math.floor(at / 3), { kind: 'arena' }]]),
  );
  for (const seed of [1, 2, 3]) {
    const graph = buildUpTo('places', sketch(grid, ['a-b', 'b-c', 'c-f', 'f-e', 'e-d'], { seed })).finalGraph();
    expect(new Set(ids.map((id) => graph.node(`region:ground.${id}`).attributes.dressing)).size).toBe(6);
  }
  for (const dressing of ['lanes', 'fallenHall', 'tor']) {
    const [small, large] = [16, 34].map((radius) => {
      const overrides = [{ target: 'region:ground.a', stage: 'places', attributes: { dressing } }];
      return modelsOn(buildUpTo('fixtures', sketch({ a: [0, 0, { kind: 'arena', radius }] }, [], { overrides })), 'a');
    });
    expect(large.length).toBeGreaterThan(1.5 * small.length);
  }
});

test('exits are framed each in its own way, signs point at what they name, and a secret has no sign', () => {
  const ends = { Mill: [100, 0], Ford: [-100, 10], Keep: [0, 100], Cache: [0, -100] };
  const project = sketch({ hub: [0, 0, { radius: 26 }], ...ends }, [
    'hub-Mill',
    'hub-Ford',
    'hub-Keep',
    ['hub-Cache', { secret: true }],
  ]);
  const world = buildUpTo('mesh', project);
  const own = world.layer(FIXTURES).filter(({ name }) => name?.startsWith('hub/'));
  const toward = ([x, y]) => own.filter((each) => each.x * x + each.y * y > 80 * Math.hypot(each.x, each.y));
  const frames = Object.values(ends).map((end) =>
    toward(end).filter(({ model }) => !['signpost', 'bush'].includes(model)),
  );
  expect(frames.map((pair) => pair.length)).toEqual([2, 2, 2, 2]);
  expect(new Set(frames.map(([{ model }]) => model)).size).toBe(4);
  expect(toward(ends.Cache).map(({ model }) => model)).toEqual(expect.arrayContaining(['cairn', 'bush']));

  const signs = world
    .layer(SCENE)
    .parts.flatMap(thingsIn)
    .filter(({ model }) => model === 'signpost');
  expect(signs.map(({ label }) => label).sort()).toEqual(['Ford', 'Keep', 'Mill']);
  for (const { label, turn } of signs)
    expect(Math.sin(turn) * ends[label][0] + Math.cos(turn) * ends[label][1]).toBeGreaterThan(80);
});

test.each([1, 2, 3])('a landmark stands over the land around it, with seed %i', (seed) => {
  const project = sketch({ a: [0, 0], b: [95, 0, { kind: 'landmark' }], c: [150, 80] }, ['a-b', 'b-c'], {
    seed,
    theme: 'alpine',
  });
  const world = buildUpTo('mesh', project);
  const tower = world
    .layer(SCENE)
    .parts.flatMap(thingsIn)
    .find(({ model }) => model === 'tower');
  const around = tilesOf(world).filter(({ x, y }) => Math.hypot(x - 95, y) < 45);
  expect(bulkOf(tower).topM).toBeGreaterThan(Math.max(...around.map(({ elevation }) => elevation)));
});

const challenge = (fields, more) =>
  sketch(
    { a: [0, 0, { kind: 'start', height: 10 }], b: [190, 0, { kind: 'goal', height: 10 }] },
    [['a-b', { style: 'challenge', ...fields }]],
    more,
  );
const staging = (setPieces) =>
  PLACE_RULES.filter(({ id }) => id === 'stage-challenge').map((rule) => ({
    ...rule,
    replace: { set: { a: { setPieces: JSON.stringify(setPieces) } } },
  }));
const piecesOf = (world) => setPiecesAlong(world.layer(CORRIDORS)[0].stations);

test('a challenge has more set pieces the more intense it is, and its usual intensity is what was built', () => {
  const counts = [2, 6, 9].map((intensity) => piecesOf(buildUpTo('corridors', challenge({ intensity }))).length);
  expect(counts).toEqual([1, 2, 4]);
  const intensityWith = (setPieces) => {
    const project = challenge({}, { rules: staging(setPieces) });
    return usualIntensityOf(project, project.routes[0], false, legsOf(buildUpTo('mesh', project).layer(SCENE)));
  };
  expect([[], ['climb'], ['ambush', 'ledge']].map(intensityWith)).toEqual([3, 4, 8]);
});

test.each(['organic', 'hex'])('every set piece is built on %s tiles, and leaves a line to walk', (tiling) => {
  const setPieces = SET_PIECES.builtIn.map(({ id }) => id);
  const project = challenge({}, { tiling, rules: staging(setPieces) });
  const world = buildWorld({ ...project, bubbles: project.bubbles.map((each) => ({ ...each, x: 1.6 * each.x })) });
  expect([world.report.promise, world.report.problems]).toEqual(['kept', []]);
  expect(
    piecesOf(world)
      .map(({ piece }) => piece)
      .sort(),
  ).toEqual(setPieces.toSorted());
  expect(modelsOn(world, 'r0')).toEqual(
    expect.arrayContaining(['wall', 'crag', 'cairn', 'steppingStone', 'boardwalk']),
  );
  expect(markersOf(world.layer(SCENE), 'entity').filter(({ id }) => id.startsWith('entity:r0/enemy'))).toHaveLength(2);
  const [{ stations }, [{ heightM }]] = [world.layer(CORRIDORS)[0], world.layer(GROUNDS)];
  expect(Math.max(...stations.map((each) => each.heightM)) - heightM).toBeGreaterThan(2);
});

test('a challenge that asks for jumps is passed by a player who can make them, and by no other', () => {
  const overrides = [{ target: 'region:way.r0', stage: 'regions', attributes: { jumps: true } }];
  const [able, unable] = [4, 1].map((jumpAcrossM) => buildWorld(challenge({}, { overrides, player: { jumpAcrossM } })));
  expect(piecesOf(able).map(({ piece }) => piece)).toContain('leaps');
  expect([able.report.promise, able.report.problems]).toEqual(['kept', []]);
  expect(piecesOf(unable).map(({ piece }) => piece)).not.toContain('leaps');
});
