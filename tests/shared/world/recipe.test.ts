import { describe, expect, test } from 'vitest';
import { findKit } from '../../../shared/kits/builtIn/catalogue';
import { TILE_TYPES } from '../../../shared/project/records/builtInTileTypes';
import { buildWorld } from './buildWorld';
import { sketch } from './diagrams';
import { FLAT_STAGES, recipeOf, stagesUpTo } from './recipes';

const without = (off: string, stages = FLAT_STAGES) => stages.map((stage) => ({ ...stage, off: stage.id === off }));
const moved = (id: string, after: string) =>
  FLAT_STAGES.filter((stage) => stage.id !== id).flatMap((stage) =>
    stage.id === after ? [stage, FLAT_STAGES.find((each) => each.id === id)!] : stage,
  );
const build = ({ flatRecipe = stagesUpTo('features'), ...more }, bubble = {}) =>
  buildWorld(sketch({ a: [0, 0, bubble], b: [80, 0] }, ['a-b'], { flatRecipe: recipeOf(flatRecipe), ...more }));
const said = (more, bubble = {}) => build(more, bubble).report.problems.map(({ message }) => message);

const GROUND = 'region:ground.a';
const setting = (id: string, role: string, set: Record<string, string>) => ({
  id,
  name: id,
  level: 'regions',
  match: { nodes: { r: { type: 'region' } }, where: [`r.role == "${role}"`] },
  replace: { set: { r: set } },
});
const running = (...rules: ReturnType<typeof setting>[]) => ({
  rules,
  flatRecipe: [
    ...stagesUpTo('features'),
    ...rules.map(({ id }) => ({ id, level: 'regions', program: { kind: 'once', rules: [id] } })),
  ],
});

describe('a pin or a choice', () => {
  const choice = { target: GROUND, stage: 'places', attributes: { dressing: 'bare' } };

  test('holds when its stage is switched off', () => {
    const world = build({ flatRecipe: without('places', stagesUpTo('features')), overrides: [choice] });
    expect(world.finalGraph().node(GROUND)!.attributes.dressing).toBe('bare');
    expect(world.report.steps.filter(({ stage }) => stage === 'places')).toHaveLength(1);
    expect(world.report.problems).toEqual([]);
  });

  test('is reported once when its stage has been taken out', () => {
    const world = build({});
    const overrides = world.pin(world.finalGraph().nodesOfType('plate')[0].id);
    const flatRecipe = stagesUpTo('features').filter(({ id }) => id !== 'boundaries');
    expect(said({ flatRecipe, overrides })).toEqual([expect.stringMatching(/^The pin on .* "Name boundaries"/)]);
  });

  test('is reported when it comes too soon, or a later rule undoes it', () => {
    expect(said({ overrides: [{ ...choice, stage: 'crust' }] })).toEqual([
      expect.stringContaining('not there after the stage "Weld the crust"'),
    ]);
    const redress = setting('Redress', 'ground', { shape: '"nook"' });
    redress.match.where = ['r.parent == "bubble:a"'];
    expect(said({ ...running(redress), overrides: [{ ...choice, attributes: { shape: 'lobed' } }] })).toEqual([
      expect.stringContaining('the rule "Redress" later changes its shape from "lobed"'),
    ]);
  });
});

describe('an unknown word', () => {
  test.each([
    ['wild', 'terrain', '"mountains"', 'Did you mean "mountain"?'],
    ['wild', 'form', '"bridge"', 'one of ridge, cliff, river, strait.'],
    ['ground', 'biome', '3', 'biome to 3,'],
  ])('is reported with its rule: a %s region’s %s', (role, attribute, word, hint) => {
    const { problems } = build(running(setting('Mine', role, { [attribute]: word }))).report;
    expect(problems).toMatchObject([{ kind: 'unknown-name', elements: [expect.stringMatching(/^region:/)] }]);
    expect(problems[0].message).toContain(`The rule "Mine" sets a region's ${attribute}`);
    expect(problems[0].message).toContain(hint);
  });

  test('is reported in a choice', () => {
    expect(said({ overrides: [{ target: GROUND, stage: 'places', attributes: { shape: 'square' } }] })).toEqual([
      expect.stringMatching(/^A choice sets a region's shape to "square"/),
    ]);
  });

  test('may stand for a later rule to replace', () => {
    const erupt = setting('Erupt', 'wild', { terrain: '"peak"' });
    erupt.match.where = ['r.terrain == "volcano"'];
    expect(said(running(setting('Mark', 'wild', { terrain: '"volcano"' }), erupt))).toEqual([]);
  });
});

test('a weight that names no piece, or no kit, is reported', () => {
  const [{ name }] = findKit([], 'town')!.pieces;
  expect(said({ kitWeights: { town: { [name]: 2, [`${name}s`]: 2 }, gardn: {} } })).toEqual([
    expect.stringContaining(`has no piece of that name. Did you mean "${name}"?`),
    expect.stringContaining('Did you mean "garden"?'),
  ]);
});

test('a tile type that can never appear is reported, and no built-in one is', () => {
  const tileTypes = [
    ...TILE_TYPES,
    { id: 'glade', parent: 'forrest' },
    { id: 'lawn', parent: 'meadow', apart: ['nothing'], when: { attribute: 'elevaton', above: 2 } },
  ];
  expect(said({ tileTypes, flatRecipe: stagesUpTo('types') })).toEqual([
    expect.stringContaining('Did you mean "forest"?'),
    expect.stringContaining('keeps apart from "nothing"'),
    expect.stringContaining('Did you mean "elevation"?'),
  ]);
});

test('strokes, villages and voxels that the recipe passes over are reported', () => {
  const strokes = [{ id: 's', brush: 'raise', height: 1, radius: 3, points: [[0, 60]] }];
  const flatRecipe = without('survey', moved('sculpt', 'mesh').slice(0, -2));
  expect(said({ strokes, flatRecipe, voxels: {} }, { village: 4 })).toEqual([
    expect.stringContaining('"Sculpt by hand" comes after "Build the mesh"'),
    expect.stringContaining('Villages are left out, since the stage "Survey villages" is switched off'),
    expect.stringContaining('the recipe has no stage "Build the voxels"'),
  ]);
});

test('the verdict lapses when a later stage changes the land, and not when that changes nothing', () => {
  const flatRecipe = moved('kits', 'check');
  expect(build({ flatRecipe }).report).toMatchObject({ promise: 'kept', problems: [] });
  expect(build({ flatRecipe, zones: [{ id: 'z', kits: ['garden'] }] }, { zone: 'z' }).report).toMatchObject({
    promise: 'unchecked',
    problems: [{ kind: 'unchecked', message: expect.stringContaining('Move "Check the level" below it') }],
  });
});
