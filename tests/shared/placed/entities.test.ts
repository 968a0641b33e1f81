import { NodeIO } from '@gltf-transform/core';
import { produce } from 'immer';
import { Matrix4, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { dangerAlong, entitySpotsIn } from '../../../shared/analysis/danger';
import { beatsOf, playThrough } from '../../../shared/analysis/pacing';
import { Memo } from '../../../shared/cache/memo';
import { exportWorld } from '../../../shared/formats/exportWorld';
import { localIdOf } from '../../../shared/graph/elementId';
import { SCENE } from '../../../shared/layers/scene';
import { playLevelOf } from '../../../shared/play/level';
import { piecePlacer } from '../../../shared/play/pieces';
import { renameItem } from '../../../shared/project/edits/items';
import { renameEntityField } from '../../../shared/project/edits/library/entityTypes';
import { removePreset, renamePreset } from '../../../shared/project/edits/library/presets';
import { presetsOf } from '../../../shared/project/presets/presetKinds';
import { entitySchema } from '../../../shared/project/records/placedSchema';
import { createProject } from '../../../shared/project/schema';
import { bubbleAt } from '../../../shared/scene/floors';
import { markersOf } from '../../../shared/scene/markers';
import { sceneryOf } from '../../../shared/scene/partScenery';
import { LevelBuilder } from '../../../shared/world/levelBuilder';
import { indoors } from '../built/levels';
import { tester } from '../play/tester';
import { buildWorld } from '../world/buildWorld';
import { sketch } from '../world/diagrams';

const entity = (fields) => entitySchema.parse(fields);
const entitiesOf = (world) => markersOf(world.layer(SCENE), 'entity');
const idsOf = (world) =>
  entitiesOf(world)
    .map(({ id }) => localIdOf(id))
    .sort();

/** Each has a floor of its own bubble under it, and nothing solid within half a metre of its waist. */
function expectOnFreeFloor(world) {
  const scene = world.layer(SCENE);
  const scenery = sceneryOf(scene.parts, new Memo());
  for (const { id, bubble, position } of entitiesOf(world)) {
    const [x, y, z] = position;
    expect(bubbleAt(scene, { x, y, z }), id).toBe(bubble);
    expect(scenery.footingUnder({ x, y: y + 1.8, z })?.y, id).toBeCloseTo(y, 2);
    for (let angle = 0; angle < 6.2; angle += 0.4) {
      const beside = { x: x + 0.5 * Math.cos(angle), y: y + 0.7, z: z + 0.5 * Math.sin(angle) };
      expect(scenery.clearShare({ x, y: y + 0.7, z }, beside), id).toBe(1);
    }
  }
}

describe('on land', () => {
  const LEVEL = sketch(
    {
      camp: [0, 0, { kind: 'start', radius: 12, team: 'red' }],
      den: [70, 0, { kind: 'arena', radius: 22, intensity: 8 }],
      lair: [145, 0, { kind: 'boss', radius: 16 }],
    },
    ['camp-den', 'den-lair'],
    { entityTypes: [{ id: 'wolf', base: 'enemy' }] },
  );
  const builder = new LevelBuilder();
  const plain = buildWorld(LEVEL, builder);
  const BY_HAND = [
    { id: 'wolf', type: 'wolf', x: 66, y: 9, turn: 90, bubble: 'den', fields: { patrol: 'round' } },
    { id: 'round', type: 'patrol', x: 66, y: -9, points: [[8, 0]], bubble: 'den' },
    { id: 'flag', type: 'checkpoint', x: 6, y: 6, turn: 180, bubble: 'camp', fields: { radius: 2 } },
    { id: 'herb', type: 'pickup', x: -5, y: 0, bubble: 'camp', fields: { amount: 2 } },
    { id: 'trap', type: 'trigger', x: 0, y: -6, turn: 90, size: [2, 3, 8], bubble: 'camp', fields: { event: 'howl' } },
    { id: 'den/enemy-1', type: 'enemy', x: 75, y: 8, bubble: 'den' },
  ].map(entity);
  const project = { ...LEVEL, entities: BY_HAND, overrides: [{ target: 'entity:den/enemy-2', removed: true }] };
  const world = buildWorld(project, builder);

  test('rules give a start its spawn, an arena its enemies and a boss its place, on free floor', () => {
    expect(idsOf(plain)).toEqual(['camp/spawn-1', ...[1, 2, 3, 4].map((at) => `den/enemy-${at}`), 'lair/boss-1']);
    expect(entitiesOf(plain).find(({ type }) => type === 'spawn').fields).toEqual({ team: 'red' });
    expectOnFreeFloor(plain);
  });

  test('those placed, changed or deleted by hand count toward a quota, and move no other', () => {
    expect(world.report.problems.filter(({ kind }) => kind !== 'missing-goal')).toEqual([]);
    expect(idsOf(world).filter((id) => id.startsWith('den/'))).toEqual(['den/enemy-1', 'den/enemy-3']);
    const [was, now] = [plain, world].map((each) => entitiesOf(each).find(({ id }) => id === 'entity:den/enemy-3'));
    expect(now).toEqual(was);
  });

  test('moving one only clears the scatter where it stands, and faults in fields are reported by name', () => {
    const faulty = [
      {
        id: 'a',
        label: 'Alfa',
        type: 'enemy',
        fields: { level: 'high', state: 'sleepy', drops: 'gem', patrol: 'gone', knd: 1 },
      },
      { id: 'b', type: 'enmy' },
    ].map((each) => entity({ x: 3, y: 3, ...each }));
    const after = buildWorld(
      { ...project, entities: [{ ...BY_HAND[0], x: 67 }, ...BY_HAND.slice(1), ...faulty] },
      builder,
    );
    expect([...builder.memo.misses.keys()]).toEqual(['given-way']);
    expect(after.report.problems.map(({ message }) => message).sort()).toEqual(
      [
        /"Alfa" has "high" for its level/,
        /has "sleepy" for its state/,
        /field "knd".*"kind"/,
        /the entity "gone"/,
        /the item "gem"/,
        /"enmy".*"enemy"/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
    expect(entitiesOf(after).find(({ id }) => id === 'entity:a').fields).toMatchObject({ level: 1, knd: 1 });
  });

  test('exports have them, turned and sized, and a map only with spoilers', async () => {
    const nodes = (await new NodeIO().readBinary(await exportWorld(world, 'glb'))).getRoot().listNodes();
    const inWorld = (name, ...point) =>
      new Vector3(...point).applyMatrix4(
        new Matrix4().fromArray(nodes.find((node) => node.getName() === name).getWorldMatrix()),
      );
    expect(inWorld('entity_wolf', 0, 0, 1)).toMatchObject({ x: expect.closeTo(67), z: expect.closeTo(9) });
    const floorM = entitiesOf(world).find(({ type }) => type === 'trigger').position[1];
    expect(inWorld('entity_trap', 0.5, -0.5, 0.5).toArray()).toEqual([4, floorM, -7].map((m) => expect.closeTo(m)));
    const text = async (format, spoilers = false) =>
      new TextDecoder().decode(await exportWorld(world, format, { spoilers }));
    const { entities } = JSON.parse(await text('json'));
    expect(entities.find(({ id }) => id === 'wolf')).toMatchObject({
      turn: 90,
      bubble: 'den',
      fields: { level: 1, patrol: 'round' },
    });
    expect(await text('map.svg', true)).toMatch(/id="entities".*Wolf/s);
    expect(await text('map.svg')).not.toMatch(/id="entities"|Wolf/);
  });

  test('a walk begins at the spawn, tells what is touched, and goes back to the last checkpoint', () => {
    const me = tester(playLevelOf(world));
    expect([me.state.body.x, me.state.body.z, Math.cos(me.state.facing)]).toEqual(
      [0, 0, 1].map((each) => expect.closeTo(each, 0)),
    );
    const newsAt = (x, y) => me.goTo({ x, y }, 0.5) && me.state.news?.text;
    expect([newsAt(6, 6), newsAt(-5, 0), newsAt(3, -6)]).toEqual([
      'Checkpoint reached',
      'Picked up health × 2',
      'Trigger: howl',
    ]);
    expect(piecePlacer(me.playtest)(me.state).map(({ model }) => model)).not.toContain('tokenGem');
    me.do({ respawns: true });
    expect([me.state.body.x, me.state.body.z, Math.sin(me.state.facing)]).toEqual(
      [6, 6, -1].map((each) => expect.closeTo(each)),
    );
  });

  test('pacing meets each enemy once, and a checkpoint on every visit', () => {
    const beats = beatsOf(project, playThrough(project, ['bubble:den', 'bubble:camp', 'bubble:lair']));
    const { fights, stretches } = dangerAlong(beats, entitySpotsIn(world.layer(SCENE)));
    expect(fights.map(({ enemies }) => enemies.length)).toEqual([3, 1]);
    const walkS = (metres) => metres / project.player.walkMPerS;
    expect(stretches.map(({ durationS }) => durationS)).toEqual(
      [90 + walkS(70), 15 + walkS(145) + 180].map((s) => expect.closeTo(s)),
    );
  });
});

test.each(['rooms', 'caves'])('in %s they stand on free floor, and twins have each other’s images', (space) => {
  const world = buildWorld(
    indoors(
      {
        west: [-26, 0, { kind: 'arena', radius: 8, storey: 0 }],
        hall: [0, 0, { kind: 'arena', radius: 9, storey: 0 }],
        east: [26, 0, { kind: 'arena', radius: 8, storey: 0 }],
      },
      ['west-hall', 'east-hall'],
      { space, symmetry: { kind: 'left-right' } },
    ),
  );
  expectOnFreeFloor(world);
  const placesOf = (sign) =>
    entitiesOf(world)
      .map(({ position: [x, , z] }) => `${sign * x + 0} ${z}`)
      .sort();
  expect(placesOf(1)).toHaveLength(9);
  expect(placesOf(-1)).toEqual(placesOf(1));
});

test('entities follow the renaming of an item, a field or a type, and outlast their type', () => {
  const fields = [
    { name: 'kind', default: 'wolf' },
    { name: 'drops', type: 'item' },
  ];
  const start = createProject({
    items: [{ id: 'fang' }],
    entityTypes: [
      { id: 'wolf', base: 'enemy', fields },
      { id: 'cub', base: 'wolf' },
    ],
    entities: ['wolf', 'cub', 'enemy'].map((type) => ({
      id: type,
      type,
      x: 0,
      y: 0,
      label: 'fang',
      fields: { drops: 'fang' },
    })),
  });
  const after = (edit) => produce(start, edit).entities.map(({ type, fields }) => [type, fields]);
  const wolf = presetsOf(start, 'entityTypes').get('wolf');
  expect(after(renameItem('fang', 'tooth')).map(([, { drops }]) => drops)).toEqual(['tooth', 'tooth', 'tooth']);
  expect(after(renameEntityField(wolf, 1, 'loot'))).toEqual([
    ['wolf', { loot: 'fang' }],
    ['cub', { loot: 'fang' }],
    ['enemy', { drops: 'fang' }],
  ]);
  expect(after(renamePreset('entityTypes', 'wolf', 'dog'))[0][0]).toBe('dog');
  expect(after(removePreset('entityTypes', 'wolf'))[0]).toEqual(['enemy', { kind: 'wolf', drops: 'fang' }]);
});

test.each([
  ['on land', sketch({ a: [0, 0], b: [80, 80] }, ['a-b']), { x: 62, y: 18 }],
  ['indoors', indoors({ a: [0, 0], b: [20, 0] }, ['a-b']), { x: 0, y: 6.5 }],
])('%s, an enemy or its patrol off every floor is named, and a marker is not', (_, level, off) => {
  const builder = new LevelBuilder();
  const road = buildWorld(level, builder).layer(SCENE).walks![0].legs[0];
  const { x, y } = road[Math.floor(road.length / 2)];
  const entities = [
    entity({ id: 'lost', type: 'enemy', ...off }),
    entity({ id: 'alarm', type: 'trigger', ...off }),
    entity({ id: 'guard', type: 'enemy', x, y, fields: { patrol: 'beat' } }),
    entity({ id: 'beat', type: 'patrol', x: 0, y: 0, points: [[off.x, off.y]] }),
  ];
  expect(buildWorld({ ...level, entities }, builder).report.problems.map(({ message }) => message)).toEqual([
    expect.stringContaining(`The enemy "lost" stands off every floor, at x ${off.x}, y ${off.y}`),
    expect.stringContaining('The patrol "beat" has a point off every floor'),
  ]);
});
