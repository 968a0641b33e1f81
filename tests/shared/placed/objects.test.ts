import { NodeIO } from '@gltf-transform/core';
import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { Memo } from '../../../shared/cache/memo';
import { readProject, writeProject } from '../../../shared/formats/craton';
import { exportWorld } from '../../../shared/formats/exportWorld';
import { signedDistance } from '../../../shared/geometry/plane';
import { addSketch } from '../../../shared/grammar/edits/addSketch';
import { fragmentOf } from '../../../shared/grammar/edits/fragment';
import { holdsFor } from '../../../shared/land/layoutHolds';
import { CORRIDORS, GROUNDS } from '../../../shared/land/shapes/features';
import { TILES } from '../../../shared/land/tiles/tileMap';
import { SCENE } from '../../../shared/layers/scene';
import { together } from '../../../shared/project/edits/change';
import { chooseAttribute, rerollAll } from '../../../shared/project/edits/overrides';
import { removeElements } from '../../../shared/project/edits/remove';
import { moveBubbles } from '../../../shared/project/edits/sketch/move';
import { keepingSymmetry } from '../../../shared/project/edits/symmetry/keepSymmetry';
import { changeThings, deleteThings, keepPlaced } from '../../../shared/project/edits/things/placed';
import { objectSchema } from '../../../shared/project/records/placedSchema';
import { strokeSchema } from '../../../shared/project/records/strokeSchema';
import { bareSceneryOf } from '../../../shared/scene/partScenery';
import { thingsCalled, thingsIn } from '../../../shared/scene/things';
import { FRAMES } from '../../../shared/vocabulary/landKinds';
import { LevelBuilder } from '../../../shared/world/levelBuilder';
import { extrasOf } from '../../witness/physics';
import { indoors } from '../built/levels';
import { buildWorld } from '../world/buildWorld';
import { sketch } from '../world/diagrams';

const object = (fields) => objectSchema.parse(fields);
const thingsOf = (world) => world.layer(SCENE).parts.flatMap(thingsIn);
const thingOf = (world, id: string) => thingsCalled(world.layer(SCENE), `object:${id}`).at(0);
const edited = (project, edit) => produce(project, keepingSymmetry(edit));

const ARENA = sketch({ den: [0, 0, { kind: 'arena', radius: 26 }], camp: [150, 0, { kind: 'start' }] }, ['camp-den']);

describe('on land', () => {
  const builder = new LevelBuilder();
  const plain = buildWorld(ARENA, builder);

  test('what is placed, moved or deleted stays so in the GLB, through a save and new seeds', async () => {
    const [first, second] = thingsOf(plain).filter(
      ({ element, model }) => element.startsWith('object:den/') && !FRAMES.includes(model),
    );
    const [moved, deleted] = [first, second].map(({ element, model, x, z }) => {
      const id = element.slice('object:'.length);
      const holds = holdsFor(id, model, plain.finalGraph(), () => ARENA.seed);
      return [{ record: object({ id, model, x, y: z, bubble: 'den' }), holds }];
    });
    const placed = [
      object({ id: 'watch', model: 'tower', x: 0, y: 0, turn: 90, bubble: 'den' }),
      object({ id: 'far', model: 'crate', x: -3.25, y: -27, bubble: 'den' }),
      object({ id: 'block', model: 'box', x: 14, y: 0.5, turn: 30, size: [2, 3, 9] }),
    ];
    const edit = together(
      keepPlaced(placed),
      changeThings(moved, () => ({ x: -9, y: 8.5 })),
      deleteThings(deleted),
    );
    const project = readProject(writeProject(edited(ARENA, edit)), 'a.craton');
    for (const seed of [1, 2, 3]) {
      const world = buildWorld(edited(project, rerollAll(seed)));
      expect(world.report).toMatchObject({ promise: 'kept', problems: [] });
      const nodes = (await new NodeIO().readBinary(await exportWorld(world, 'glb'))).getRoot().listNodes();
      const placesOf = (id) =>
        nodes
          .filter((node) => extrasOf(node).role === 'prop' && extrasOf(node).id === id)
          .map((node) => node.getWorldTranslation());
      for (const { id, x, y } of project.objects)
        expect(placesOf(id)).toEqual([[expect.closeTo(x, 4), expect.any(Number), expect.closeTo(y, 4)]]);
      expect(placesOf(deleted[0].record.id)).toEqual([]);
      const { outline, heightM } = world.layer(GROUNDS).find(({ bubble }) => bubble === 'bubble:den')!;
      expect(signedDistance(outline, -3.25, -27)).toBeLessThan(0);
      expect(Math.abs(thingOf(world, 'far')!.y - heightM)).toBeLessThan(1);
    }
  });

  test('moving an object builds only the parts that it touches, and equals a fresh build', () => {
    const at = (x) => ({ ...ARENA, objects: [object({ id: 'a', model: 'crate', x, y: 6, bubble: 'camp' })] });
    const [before, after] = [at(146), at(153)].map((project) => buildWorld(project, builder));
    const keysOf = (world) => world.layer(SCENE).parts.map(({ key }) => key);
    const changed = after.layer(SCENE).parts.filter(({ key }) => !keysOf(before).includes(key));
    expect(changed.map(({ id }) => id).filter((id) => id !== 'chunk_2_0')).toEqual(['object_a']);
    expect(after.layer(TILES)).toBe(before.layer(TILES));
    expect(keysOf(buildWorld(at(153)))).toEqual(keysOf(after));
  });

  test('the eraser takes the scatter under it, and nothing else', () => {
    const strokes = [strokeSchema.parse({ id: 's', brush: 'weed', radius: 45, points: [[0, 0]] })];
    const isErased = ({ isStrewn, x, z }) => isStrewn && Math.hypot(x, z) < 45;
    expect(thingsOf(plain).filter(isErased).length).toBeGreaterThan(5);
    expect(thingsOf(buildWorld({ ...ARENA, strokes }, builder))).toEqual(
      thingsOf(plain).filter((each) => !isErased(each)),
    );
  });

  test('steps that lead over the rim are reported with the jump, and neither they nor the land are mended', () => {
    const { outline } = plain.layer(GROUNDS).find(({ bubble }) => bubble === 'bubble:camp')!;
    const edge = outline[0];
    const ramp = object({ id: 'up', model: 'ramp', x: edge.x - 7, y: edge.y, turn: -90, size: [3, 9, 12] });
    const world = buildWorld({ ...ARENA, objects: [ramp] }, builder);
    const [leak] = world.report.problems;
    expect(leak).toMatchObject({ kind: 'leak', severity: 'error', at: { x: ramp.x, z: ramp.y } });
    expect([leak.elements[0], leak.jump?.length]).toEqual(['object:up', 2]);
    expect(leak.message).toContain('The ramp at');
    expect(world.report.steps.at(-1)!.detail).not.toContain('repair');
  });

  test('a wall across a route is named, where one that can be walked round is no fault', () => {
    const { x, y } = plain.layer(CORRIDORS)[0].stations[38];
    const across = (x, y, widthM) => ({
      ...ARENA,
      objects: [object({ id: 'w', model: 'plainWall', x, y, turn: 90, size: [widthM, 12, 0.4] })],
    });
    expect(buildWorld(across(8, 0, 12), builder).report.problems).toEqual([]);
    const { problems, steps } = buildWorld(across(x, y, 60), builder).report;
    expect(problems).toMatchObject([{ kind: 'blocked', elements: ['object:w', 'route:r0'] }]);
    expect(steps.at(-1)?.detail).toBe('1 fault');
  });

  test('what is off the land, unknown or without its target is named, and kept', () => {
    const objects = [
      object({ id: 'lost', model: 'crate', x: 5000, y: 0 }),
      object({ id: 'odd', model: 'crrate', x: 140, y: 8, bubble: 'nowhere' }),
      object({ id: 'den/temple-1', model: 'crate', x: -6, y: 6 }),
    ];
    const world = buildWorld(
      { ...ARENA, objects, overrides: [{ target: 'object:den/wall-99', removed: true }] },
      builder,
    );
    expect(world.report.problems.map(({ message }) => message)).toEqual([
      expect.stringContaining('no longer generates "den/wall-99"'),
      expect.stringContaining('no longer generates "den/temple-1"'),
      expect.stringContaining('The crate "lost" stands off the land'),
      expect.stringContaining('belongs to the bubble "nowhere"'),
      expect.stringContaining('Did you mean "crate"?'),
    ]);
    expect(objects.filter(({ id }) => !thingOf(world, id))).toEqual([]);
  });

  test('a pond is as deep as it is told', () => {
    const strokes = [
      strokeSchema.parse({ id: 's', brush: 'paint', type: 'water', radius: 7, depth: 0.5, points: [[-8, 9]] }),
    ];
    const scenery = bareSceneryOf(buildWorld({ ...ARENA, strokes }, builder).layer(SCENE).parts, new Memo());
    expect(scenery.depthOver(scenery.footingUnder({ x: -8, y: 500, z: 9 })!)).toBeCloseTo(0.5, 1);
  });
});

test('a village’s houses are moved and deleted, and the village then stays as it is through new seeds', () => {
  const village = sketch({ town: [0, 0, { radius: 40, village: 9 }], mill: [130, 30] }, ['town-mill']);
  const housesIn = (world) => thingsOf(world).filter(({ model }) => model === 'house');
  const plain = buildWorld(village);
  const [first, second, ...others] = housesIn(plain);
  const [moved, deleted] = [first, second].map(({ element, model, x, z, turn, size, look }) => {
    const id = element.slice('object:'.length);
    const record = object({ id, model, x, y: z, turn: (180 * turn) / Math.PI, size, look, bubble: 'town' });
    return [{ record, holds: holdsFor(id, model, plain.finalGraph(), () => village.seed) }];
  });
  const project = edited(
    village,
    together(
      changeThings(moved, ({ x }) => ({ x: x + 0.5 })),
      deleteThings(deleted),
    ),
  );
  const planOf = ({ element, x, z }) => [element, x.toFixed(1), z.toFixed(1)].join();
  for (const seed of [11, 12, 13]) {
    const world = buildWorld(edited(project, rerollAll(seed)));
    expect(world.report.problems).toEqual([]);
    expect(housesIn(world).map(planOf)).toEqual([...others, { ...first, x: project.objects[0].x }].map(planOf));
  }
});

test('indoors, an object stands on its bubble’s storey, and furniture makes way', () => {
  const house = indoors({ hall: [0, 0, { storey: 0, radius: 8 }], loft: [0, 0, { storey: 1, radius: 8 }] }, [
    'hall-loft',
  ]);
  const builder = new LevelBuilder();
  const piece = thingsOf(buildWorld(house, builder)).find(({ role, storey }) => role === 'prop' && storey === 1)!;
  const objects = [object({ id: 'a', model: 'box', x: piece.x, y: piece.z, bubble: 'loft' })];
  const world = buildWorld({ ...house, objects }, builder);
  expect(thingOf(world, 'a')).toMatchObject({ storey: 1, y: expect.closeTo(piece.y, 1) });
  expect(thingsCalled(world.layer(SCENE), piece.element)).toEqual([]);
  expect(world.report.problems).toEqual([]);
});

test('an object that passes through its ceiling, or lies under its floor, is warned of', () => {
  const house = indoors({ hall: [0, 0, { storey: 0 }], loft: [0, 0, { storey: 1 }] }, ['hall-loft']);
  const lifts = { sunk: -1.1, half: -0.5, under: 2.6, through: 3, upstairs: 4, aloft: 12 };
  const place = { model: 'box', size: [1, 1, 1], x: 2, y: 2 };
  const objects = [
    ...Object.entries(lifts).map(([id, lift]) => object({ id, ...place, bubble: 'hall', lift })),
    object({ id: 'cloud', ...place, lift: 12 }),
  ];
  const { problems } = buildWorld({ ...house, objects }).report;
  expect(problems.map(({ kind, elements }) => `${kind} ${elements.join()}`).sort()).toEqual([
    'buried object:sunk',
    ...['aloft', 'through', 'upstairs'].map((id) => `through-ceiling object:${id}`),
  ]);
  expect(problems.find(({ elements }) => elements[0] === 'object:through')!.message).toBe(
    'The box "through" passes through the ceiling of "hall", which is 3.6 m over the floor. Lower its lift to 2.6 m or less, or raise the ceiling.',
  );
});

test('an object goes with its bubble, unless it is fixed to the world', () => {
  const objects = [
    object({ id: 'a', model: 'crate', x: 3, y: 4, bubble: 'den' }),
    object({ id: 'b', model: 'crate', x: 5, y: 6 }),
  ];
  expect(edited({ ...ARENA, objects }, moveBubbles(new Map([['den', { x: 10, y: -20 }]]))).objects).toMatchObject([
    { x: 13, y: -16 },
    { x: 5, y: 6 },
  ]);
});

describe('with symmetry', () => {
  const forts = sketch({ a: [-70, 0, { kind: 'arena' }], b: [70, 0, { kind: 'arena' }] }, ['a-b'], {
    symmetry: { kind: 'left-right' },
  });

  test('a twin is made, follows, and goes', () => {
    const crate = object({ id: 'c', model: 'crate', x: -66, y: 5, turn: 30, bubble: 'a' });
    const placed = edited(forts, keepPlaced([crate]));
    expect(placed.objects[1]).toMatchObject({ x: 66, y: 5, turn: -30, bubble: 'b' });
    const turned = edited(
      placed,
      changeThings([{ record: placed.objects[1] }], () => ({ y: 9, scale: 2 })),
    );
    expect(turned.objects).toMatchObject([{ x: -66, y: 9, scale: 2 }, { x: 66 }]);
    expect(edited(turned, moveBubbles(new Map([['b', { x: 80, y: 0 }]]))).objects).toMatchObject([
      { x: -76 },
      { x: 76 },
    ]);
    expect(edited(turned, deleteThings([{ record: turned.objects[1] }])).objects).toEqual([]);
  });

  test('cover that is moved leaves its place on both sides', () => {
    const record = object({ id: 'a/wall-1', model: 'wall', x: -70, y: 7, bubble: 'a' });
    const builder = new LevelBuilder();
    const walls = (project) => thingsOf(buildWorld(project, builder)).filter(({ model }) => model === 'wall');
    const after = walls(edited(forts, keepPlaced([record])));
    const placesOf = (side) =>
      after
        .filter(({ x }) => side * x > 0)
        .map(({ x, z }) => `${Math.abs(x).toFixed(1)} ${z.toFixed(1)}`)
        .sort();
    expect(placesOf(1)).toEqual(placesOf(-1));
    expect(after.map(({ element }) => element)).not.toContain('object:b/wall-1');
  });
});

test('choices and held layouts are copied with their bubble, go with it, and are let go with the thing', () => {
  const id = 'den/crate-1';
  const holds = [{ target: 'region:ground.den', stage: 'places', attributes: { dressing: 'lanes' } }];
  const project = edited(
    ARENA,
    together(
      changeThings([{ record: object({ id, model: 'crate', x: 3, y: 9, bubble: 'den' }), holds }], () => ({})),
      chooseAttribute({ target: 'stretch:way.r0.left', stage: 'edges', attribute: 'edge' }, 'wall'),
    ),
  );
  const targetsOf = ({ overrides }) => overrides.map(({ target, pin }) => [target, pin]);
  expect(buildWorld(project).report.problems).toEqual([]);
  let count = 0;
  const arrival = { shift: { x: 0, y: 200 }, newId: () => `n${count++}`, same: () => undefined };
  const { sketch: piece } = fragmentOf(project, ['bubble:den', 'bubble:camp']);
  expect(targetsOf(edited(project, addSketch(project, piece, arrival).edit)).slice(2)).toEqual([
    ['region:ground.n0', 'object:n0/crate-1'],
    ['stretch:way.n2.left', undefined],
  ]);
  expect(edited(project, removeElements(new Set(['bubble:den']))).overrides).toEqual([]);
  expect(targetsOf(edited(project, removeElements(new Set([`object:${id}`]))))).toEqual([
    ['stretch:way.r0.left', undefined],
  ]);
});
