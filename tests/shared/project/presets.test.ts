import fc from 'fast-check';
import { produce } from 'immer';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readProject, warnOfUnknownFields, writeProject } from '../../../shared/formats/craton';
import { readPack, writePack } from '../../../shared/formats/pack';
import { addPack } from '../../../shared/grammar/edits/addPack';
import { addSketch } from '../../../shared/grammar/edits/addSketch';
import { fragmentOf } from '../../../shared/grammar/edits/fragment';
import { SCENE } from '../../../shared/layers/scene';
import { changePreset, removePreset, renamePreset } from '../../../shared/project/edits/library/presets';
import { byPresetList, presetsOf } from '../../../shared/project/presets/presetKinds';
import { TERRAINS } from '../../../shared/project/presets/terrains';
import { createProject } from '../../../shared/project/schema';
import { placementsOf } from '../../../shared/scene/instances';
import { unpack } from '../../../shared/scene/meshes/packed';
import { meshesOf } from '../../../shared/scene/scene';
import { LevelBuilder } from '../../../shared/world/levelBuilder';
import { indoors } from '../built/levels';
import { buildWorld } from '../world/buildWorld';
import { sketch } from '../world/diagrams';
import { buildUpTo, geometryOf } from '../world/measures';

const TEXT = readFileSync('tests/fixtures/presets.craton', 'utf8');
const FAIR = readProject(TEXT, 'presets.craton');
const said = (world) => world.report.problems.map(({ message }) => message);

function verticesOf(world) {
  const meshes = world.layer(SCENE).parts.flatMap((part) => meshesOf(part, ({ role }) => role === 'land'));
  return meshes.map(unpack).flatMap(({ positions, colors }) =>
    Array.from({ length: positions.length / 3 }, (_, at) => {
      const [[x, y, z], [red, green, blue]] = [positions, colors].map((values) => values.subarray(3 * at, 3 * at + 3));
      return { x, y, z, isMagenta: Math.min(red, blue) > 0.5 && green < 0.1 };
    }),
  );
}

const copiesOf = (world, wanted) =>
  world
    .layer(SCENE)
    .parts.flatMap(({ instances }) => instances.filter(({ model }) => model === wanted))
    .reduce((count, copies) => count + placementsOf(copies).length, 0);

describe('from a project file alone', () => {
  const builder = new LevelBuilder();
  const world = buildWorld(FAIR, builder);
  const vertices = verticesOf(world);

  test('a theme, a terrain, a ground shape and a dressing are added, and each is in the mesh', () => {
    const without = buildWorld({ ...FAIR, ...byPresetList(() => []) });
    const plain = verticesOf(without);
    expect([said(world), warnOfUnknownFields(FAIR), writeProject(FAIR)]).toEqual([[], [], TEXT]);

    const magenta = vertices.filter(({ isMagenta }) => isMagenta);
    expect(magenta.length).toBeGreaterThan(100);
    expect([...magenta.filter(({ x }) => x < 60), ...plain.filter(({ isMagenta }) => isMagenta)]).toEqual([]);
    expect([copiesOf(world, 'crystal') > 0, copiesOf(without, 'crystal')]).toEqual([true, 0]);

    const topOf = (all) => all.reduce((most, { y }) => Math.max(most, y), 0);
    expect(topOf(vertices)).toBeGreaterThan(topOf(plain) + 20);

    // How far the level floor reaches from the middle, in each direction but that of the road.
    const reachesOf = (all) => {
      const around = all.map(({ x, y, z }) => ({ y, angle: Math.atan2(z, x - 260), awayM: Math.hypot(x - 260, z) }));
      const floorM = around.find(({ awayM }) => awayM < 3).y;
      return [-4, -3, -2, -1, 0, 1, 2, 3, 4].map((step) =>
        Math.min(
          ...around
            .filter(({ y, angle, awayM }) => awayM < 60 && Math.abs(angle - step / 2) < 0.1 && Math.abs(y - floorM) > 2)
            .map(({ awayM }) => awayM),
        ),
      );
    };
    const spreadOf = (all) => Math.max(...reachesOf(all)) - Math.min(...reachesOf(all));
    expect([spreadOf(vertices) < 5, spreadOf(plain) > 8]).toEqual([true, true]);

    expect([copiesOf(world, 'barrel'), copiesOf(without, 'barrel')]).toEqual([7, 0]);
    // Its base has tents for huts.
    expect(copiesOf(world, 'tent') - copiesOf(without, 'tent')).toBe(1);

    expect(said(without).join()).toMatch(/theme "candy".*"round".*"market"|theme "candy".*"market".*"round"/);
  });

  test.each([
    ['themes', 'candy', (candy) => void (candy.surfaces.rock = ['#102030', '#405060'])],
    ['dressings', 'market', (market) => void (market.furnishings[0].model = 'crate')],
    ['groundShapes', 'round', (round) => void (round.lobes = [0.2])],
    ['terrains', 'spire', (spire) => void (spire.terracing = 0)],
  ])('a change to %s (%s) makes again only the chunks that use it, as a fresh build would', (list, id, change) => {
    const project = produce(FAIR, changePreset(list, produce(presetsOf(FAIR, list).get(id), change)));
    const keysOf = (each) => new Map(each.layer(SCENE).parts.map((part) => [part.id, part.key]));
    const before = keysOf(buildWorld(FAIR, builder));
    const cached = buildWorld(project, builder);
    const remade = [...keysOf(cached)].filter(([part, key]) => before.get(part) !== key).map(([part]) => part);
    expect(remade).not.toEqual([]);
    expect(remade.filter((part) => /^chunk_(n|0)/.test(part))).toEqual([]);
    expect(geometryOf(cached)).toBe(geometryOf(buildWorld(project)));
  });

  test('a change of climate runs the rules again', () => {
    const project = { ...FAIR, themes: [{ ...FAIR.themes[0], climate: 'alpine' }] };
    const cached = geometryOf(buildWorld(project, builder));
    expect([cached === geometryOf(buildWorld(project)), cached === geometryOf(world)]).toEqual([true, false]);
  });
});

const PAIR = sketch({ a: [0, 0, { kind: 'start', village: 4, radius: 30 }], b: [85, 0, { kind: 'arena' }] }, ['a-b']);

test('a theme that only names its base makes the same land, rules and tile types included', () => {
  const copy = { ...PAIR, theme: 'dunes', themes: [{ id: 'dunes', base: 'desert' }] };
  expect(geometryOf(buildWorld(copy))).toBe(geometryOf(buildWorld({ ...PAIR, theme: 'desert' })));
});

test('the promise holds with no height in any terrain, the wildest shape, and steps all round the rim', () => {
  const steps = ['crate', 'boulder', 'wall'].map((model) => ({ model, layout: 'ring', count: 30, out: 1, footM: 0.2 }));
  const far = { toward: 1.6, elsewhere: 0.7 };
  const level = sketch({ a: [0, 0, { kind: 'start' }], b: [62, 0], c: [30, 55] }, ['a-b', 'b>c'], {
    terrains: TERRAINS.builtIn.map(({ id }) => ({ id, reliefM: 0, water: null })),
    groundShapes: [{ id: 'lobed', lobes: [0.25, 0.25, 0.25, 0.25, 0.25], exits: far, back: far }],
    dressings: ['bare', 'landing'].map((id) => ({ id, furnishings: steps })),
    themes: [{ id: 'temperate', species: { tufts: [{ model: 'crate', tints: ['#ffffff'] }] } }],
  });
  const world = buildWorld(level);
  expect(copiesOf(world, 'crate')).toBeGreaterThan(100);
  expect(said(world)).toEqual([]);
});

test.each([
  [
    { themes: [{ id: 'x', surfaces: { sand: ['red', '#000000'] } }] },
    'themes[0].surfaces.sand[0]: "red" is not a colour',
  ],
  [{ terrains: [{ id: 'x', reliefM: 999 }] }, 'terrains[0].reliefM: 999 is above the limit of 120'],
  [{ dressings: [{ id: 'x', furnishings: [{ model: 'tnet' }] }] }, /furnishings\[0\].model: .*Did you mean "tent"/],
  [{ groundShapes: [{ id: 'x' }, { id: 'x' }] }, 'groundShapes[1].id: groundShapes[0] is also called "x"'],
])('a faulty preset is refused, by its place and its cause: %#', (fields, message) => {
  expect(() => readProject(JSON.stringify({ format: 'craton', version: 2, ...fields }), 'a.craton')).toThrow(message);
});

test('an unknown room style, of the project or of a zone, is reported with a hint', () => {
  const zones = [
    { id: 'keep', style: 'stoen' },
    { id: 'barn', style: 'mine' },
  ];
  const project = indoors({ a: [0, 0] }, [], { style: 'timbre', zones, roomStyles: [{ id: 'mine' }] });
  expect(buildUpTo('storeys', project).report.problems).toMatchObject([
    { severity: 'warning', message: expect.stringMatching(/^The project .* room style "timbre".* "timber"\?$/) },
    { severity: 'warning', message: expect.stringMatching(/^The zone "keep" .* room style "stoen".* "stone"\?$/) },
  ]);
});

test('an unknown name is reported with a hint, and is saved as it was', () => {
  const themes = [
    { id: 'a', base: 'swmap', mood: 3 },
    { id: 'b', base: 'c' },
    { id: 'c', base: 'b' },
  ];
  const project = readProject(JSON.stringify({ ...PAIR, theme: 'dessert', themes }), 'a.craton');
  expect(said(buildUpTo('places', project)).filter((message) => message.includes('theme'))).toEqual([
    expect.stringContaining('"dessert", but there is none of that name. Did you mean "desert"?'),
    expect.stringContaining('"swmap", which is no theme. Did you mean "swamp"?'),
    expect.stringContaining('"b" is based on "c", which is based on it in turn'),
    expect.stringContaining('"c" is based on "b"'),
  ]);
  expect(JSON.parse(writeProject(project))).toMatchObject({ theme: 'dessert', themes });
});

describe('presets travel', () => {
  const anyThemes = fc.uniqueArray(
    fc.record(
      {
        id: fc.constantFrom('temperate', 'desert', 'x', 'x-2', 'y'),
        base: fc.constantFrom('desert', 'swamp', 'x', 'y'),
        relief: fc.constantFrom(0, 2),
        masonry: fc.constantFrom({ roof: null }, { stone: '#010203' }),
      },
      { requiredKeys: ['id'] },
    ),
    { selector: ({ id }) => id },
  );
  const lookOf = (project, id) => ({ ...presetsOf(project, 'themes').get(id), id: undefined });

  test('with a pasted zone, which keeps its look, and changes that of nothing else', () => {
    const property = fc.property(anyThemes, anyThemes, (ours, theirs) => {
      // A base that is missing here would be found in what is pasted.
      fc.pre(theirs.length > 0 && ours.every(({ base }) => !base || presetsOf({ themes: ours }, 'themes').find(base)));
      const zones = [{ id: 'zone', theme: theirs[0].id }];
      const [here, there] = [createProject({ themes: ours }), createProject({ themes: theirs, zones })];
      const arrival = { shift: { x: 0, y: 0 }, newId: () => 'new', same: () => undefined };
      const pasted = produce(here, addSketch(here, fragmentOf(there, ['zone:zone']).sketch, arrival).edit);
      expect(lookOf(pasted, pasted.zones[0].theme)).toEqual(lookOf(there, theirs[0].id));
      for (const id of presetsOf(here, 'themes').ids) expect(lookOf(pasted, id)).toEqual(lookOf(here, id));
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  test('in a pack, whose rules follow one that has to be numbered', () => {
    const pack = readPack(writePack(FAIR), 'fair.craton-pack');
    const here = createProject({ terrains: [{ id: 'spire' }] });
    const { edit, notes } = addPack(here, pack);
    const joined = produce(here, edit);
    expect(notes).toEqual(['The project has another terrain “spire”, so the new one is “spire-2”.']);
    expect(joined).toMatchObject({ themes: FAIR.themes, dressings: FAIR.dressings, groundShapes: FAIR.groundShapes });
    expect(joined.terrains).toEqual([{ id: 'spire' }, { id: 'spire-2', base: 'mesa', reliefM: 110 }]);
    expect(joined.rules[0].replace.set.a.terrain).toBe('"spire-2"');
    expect(produce(joined, addPack(joined, pack).edit)).toEqual(joined);
  });
});

test('what names a preset follows it when it is renamed, and takes its base when it is deleted', () => {
  const project = { ...FAIR, themes: [...FAIR.themes, { id: 'mint', base: 'candy' }] };
  const renamed = produce(project, renamePreset('themes', 'candy', 'sugar'));
  expect(writeProject(renamed)).toBe(writeProject(project).replaceAll('candy', 'sugar'));
  const removed = produce(project, removePreset('themes', 'candy'));
  expect([removed.zones[0].theme, removed.themes]).toEqual(['desert', [{ ...FAIR.themes[0], id: 'mint' }]]);
});
