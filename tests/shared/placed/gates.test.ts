import { NodeIO } from '@gltf-transform/core';
import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { readProject, writeProject } from '../../../shared/formats/craton';
import { exportWorld } from '../../../shared/formats/exportWorld';
import { addSketch } from '../../../shared/grammar/edits/addSketch';
import { fragmentOf } from '../../../shared/grammar/edits/fragment';
import { SCENE } from '../../../shared/layers/scene';
import { placeBesideWay } from '../../../shared/placed/gates/besideWay';
import { gateSitesOf, recordOfGate } from '../../../shared/placed/gates/gateSites';
import { playLevelIn, playLevelOf } from '../../../shared/play/level';
import { packPlayable, unpackPlayable, type Playable } from '../../../shared/play/playable';
import { changeFields, together } from '../../../shared/project/edits/change';
import { rerollAll } from '../../../shared/project/edits/overrides';
import { removeElements } from '../../../shared/project/edits/remove';
import { moveBubbles } from '../../../shared/project/edits/sketch/move';
import { reverseRoutes } from '../../../shared/project/edits/sketch/routes';
import { chooseSymmetry, keepingSymmetry } from '../../../shared/project/edits/symmetry/keepSymmetry';
import { moveMiddle } from '../../../shared/project/edits/symmetry/moveMiddle';
import { keepPlaced } from '../../../shared/project/edits/things/placed';
import { markersOf } from '../../../shared/scene/markers';
import { bulkOf, thingsCalled, thingsIn } from '../../../shared/scene/things';
import { LevelBuilder } from '../../../shared/world/levelBuilder';
import { extrasOf } from '../../witness/physics';
import { indoors } from '../built/levels';
import { tester } from '../play/tester';
import { buildWorld } from '../world/buildWorld';
import { sketch } from '../world/diagrams';

const edited = (project, ...edits) => produce(project, keepingSymmetry(together(...edits)));
const piecesOf = (world, id = 'r0/gate') => thingsCalled(world.layer(SCENE), `object:${id}`);
const messagesOf = (world) => world.report.problems.map(({ message }) => message);

/** `changesOf` is given the gate as it was generated. */
function gateIn(world, changesOf = (_gate) => ({})) {
  const [site] = gateSitesOf(piecesOf(world));
  const record = recordOfGate(site);
  return keepPlaced([{ ...record, ...changesOf(record) }]);
}

/** How far the leaves fall short of either end of a threshold, and the angle between the two lines. */
function fitOf(world, id = 'r0/gate', route = 'route:r0') {
  const { a, b } = markersOf(world.layer(SCENE), 'threshold').find((each) => each.route === route)!;
  const leaves = piecesOf(world, id).filter(({ model }) => model !== 'gatePost');
  const [lengthM, angle] = [Math.hypot(b[0] - a[0], b[2] - a[2]), Math.atan2(a[2] - b[2], b[0] - a[0])];
  const corners = leaves.flatMap((leaf) => bulkOf(leaf).outline);
  const alongM = corners.map(({ x, y }) => ((x - a[0]) * (b[0] - a[0]) + (y - a[2]) * (b[2] - a[2])) / lengthM);
  return {
    shortM: Math.max(Math.min(...alongM), lengthM - Math.max(...alongM)),
    slantDeg: Math.round((Math.atan(Math.tan(leaves[0].turn - angle)) * 180) / Math.PI),
  };
}

const KEYED = { items: [{ id: 'key' }] };
const LOCKED = [['a-b', { requires: 'key' }]];
const LEVELS = {
  'on land': sketch({ a: [0, 0, { kind: 'start', grants: ['key'] }], b: [80, 0, { kind: 'goal' }] }, LOCKED, KEYED),
  indoors: indoors({ a: [0, 0, { kind: 'start', grants: ['key'] }], b: [20, 0, { kind: 'goal' }] }, LOCKED, KEYED),
};

describe.each(Object.entries(LEVELS))('a gate %s', (_, level) => {
  const builder = new LevelBuilder();
  const plain = buildWorld(level, builder);
  const built = (changesOf) => buildWorld(edited(level, gateIn(plain, changesOf)), builder);

  test('that is taken in hand and not changed stands as it was generated', () => {
    const posesOf = (world) =>
      piecesOf(world)
        .sort((one, other) => one.z - other.z)
        .map(({ model, art, x, y, z, scale }) => [model, art, x, y, z, scale]);
    const near = posesOf(plain).map((pose) => pose.map((is) => (typeof is === 'number' ? expect.closeTo(is, 1) : is)));
    expect(posesOf(built(undefined))).toEqual(near);
  });

  test.each(['portcullis', 'woodenDoor', 'fence'])('that is swapped for a %s closes the way, and opens', (model) => {
    const world = built(() => ({ model }));
    expect([messagesOf(world), fitOf(world).shortM < 0.25]).toEqual([[], true]);
    const playable = { scene: world.layer(SCENE), graph: world.finalGraph().snapshot(), player: level.player };
    const me = tester(playLevelIn(unpackPlayable<Playable>(packPlayable({ ...playable, hasLand: true }))));
    const shut = me.leaves();
    const [{ x, z }] = gateSitesOf(piecesOf(plain));
    expect([shut.length > 0, me.goTo({ x, y: z }, 0.3)]).toEqual([true, true]);
    expect(me.leaves()).not.toEqual(shut);
    expect(me.goTo({ x: level.bubbles[1].x!, y: 0 }, 3) && me.state.won).toBeTruthy();
  });

  test('has a place beside it where a solid copy keeps the promise', () => {
    const [scene, [site]] = [plain.layer(SCENE), gateSitesOf(piecesOf(plain))];
    const place = placeBesideWay(site, site.size[0], scene);
    const copy = { ...recordOfGate(site), id: 'copy', size: site.size, anchor: undefined };
    const messagesAt = (at) => messagesOf(buildWorld(edited(level, keepPlaced([{ ...copy, ...at }])), builder));
    expect(messagesAt(place)).toEqual([]);
    expect(messagesAt({ x: site.x + 1 })).not.toEqual([]);
  });

  test('that is turned and swapped follows its route, and is its gate in the GLB', async () => {
    const turned = edited(
      level,
      gateIn(plain, ({ turn }) => ({ model: 'portcullis', turn: turn + 10, scale: 1.2 })),
    );
    const saved = readProject(writeProject(turned), 'a.craton');
    const moves = moveBubbles(new Map([['b', { x: level.bubbles[1].x! * 1.2, y: level.bubbles[1].x! * 0.3 }]]));
    const world = buildWorld(edited(saved, rerollAll(7), moves, reverseRoutes(['r0'])));
    expect([messagesOf(world), fitOf(world).slantDeg, fitOf(world).shortM < 0.25]).toEqual([[], 10, true]);
    const nodes = (await new NodeIO().readBinary(await exportWorld(world, 'glb'))).getRoot().listNodes();
    const gate = nodes.find((node) => extrasOf(node).role === 'gate' && extrasOf(node).id === 'r0')!;
    expect(gate.listChildren().map((node) => node.getMesh()!.getName())).toEqual(['barrier', 'portcullis']);
  });

  test.each([
    [({ x }) => ({ x: x - 4 }), /stands 4 m from its threshold.*Move it back to x/],
    [({ turn }) => ({ turn: turn + 80 }), /leaves [\d.]+ m of the way's [\d.]+ m open/],
    [() => ({ scale: 0.3 }), /m open.*widen it/],
    [() => ({ lift: 1 }), /leaves 1 m open under it/],
    [() => ({ size: [20, 0.5, 0.2] }), /is 0.5 m high/],
  ])('that no longer closes the way is named, and the lock holds: %#', (changesOf, fault) => {
    const world = built(changesOf);
    expect(world.report.problems).toMatchObject([{ kind: 'open-gate', elements: ['object:r0/gate'] }]);
    expect(messagesOf(world)[0]).toMatch(fault);
    const keyless = tester(playLevelOf(world));
    keyless.state = { ...keyless.state, collectedS: new Map([['bubble:a', 0]]) };
    expect(keyless.follow('b')).toBe(false);
  });
});

describe('a changed door', () => {
  const level = LEVELS.indoors;
  const project = edited(
    level,
    gateIn(buildWorld(level), () => ({ model: 'portcullis' })),
  );

  test('leaves the way open once its lock is off, and is listed', () => {
    const world = buildWorld(edited(project, changeFields('routes', ['r0'], { requires: '' })));
    expect([piecesOf(world), messagesOf(world)]).toEqual([
      [],
      [expect.stringContaining('if its route is locked again')],
    ]);
  });

  test('is copied with its route, and goes with it', () => {
    let count = 0;
    const arrival = { shift: { x: 0, y: 40 }, newId: () => `n${count++}`, same: () => undefined };
    const twice = edited(
      project,
      addSketch(project, fragmentOf(project, ['bubble:a', 'bubble:b']).sketch, arrival).edit,
    );
    const { id } = twice.routes[1];
    expect(fitOf(buildWorld(twice), `${id}/gate`, `route:${id}`).shortM).toBeLessThan(0.25);
    expect(edited(twice, removeElements(new Set(['bubble:b']))).objects).toMatchObject([{ id: `${id}/gate` }]);
  });
});

describe('with symmetry, the twin route’s gate', () => {
  const forts = sketch(
    { a: [-80, 0], b: [0, 20, { kind: 'start', grants: ['key'] }], c: [80, 0] },
    ['a-b', 'b-c'].map((ends) => [ends, { requires: 'key' }]),
    { ...KEYED, symmetry: { kind: 'left-right' } },
  );
  const builder = new LevelBuilder();
  const change = gateIn(buildWorld(forts, builder), ({ turn }) => ({ model: 'portcullis', turn: turn + 10 }));
  const changed = edited(forts, change);
  const gatesIn = (world) =>
    world
      .layer(SCENE)
      .parts.flatMap(thingsIn)
      .flatMap(({ role, owner, art }) => (role === 'gate' ? `${owner} ${art?.name}` : []));

  test('is changed as its image', () => {
    const world = buildWorld(changed, builder);
    expect(gatesIn(world)).toEqual(['route:r0 portcullis', 'route:r1 portcullis']);
    expect([fitOf(world).slantDeg, fitOf(world, 'r1/gate', 'route:r1').slantDeg]).toEqual([10, -10]);
    expect(messagesOf(world)).toEqual([]);
  });

  test('stays so once the symmetry is off, and is copied with its own route', () => {
    const world = buildWorld(edited(changed, chooseSymmetry(undefined)), builder);
    expect(gatesIn(world)).toEqual(['route:r0 portcullis', 'route:r1 portcullis']);
    expect(fragmentOf(changed, ['bubble:b', 'bubble:c']).sketch.objects).toMatchObject([{ id: 'r1/gate' }]);
  });

  test('stays on its threshold when the mirror is moved', () => {
    expect(messagesOf(buildWorld(edited(changed, moveMiddle({ x: 10, y: 0 })), builder))).toEqual([]);
  });
});

test('the place beside a gate on a bridge is on dry land', () => {
  const level = edited(LEVELS['on land'], changeFields('routes', ['r0'], { form: 'bridge' }));
  const plain = buildWorld(level);
  const [site] = gateSitesOf(piecesOf(plain));
  const place = placeBesideWay(site, site.size[0], plain.layer(SCENE));
  const copy = { ...recordOfGate(site), id: 'copy', size: site.size, anchor: undefined, ...place };
  expect(messagesOf(buildWorld(edited(level, keepPlaced([copy]))))).toEqual([]);
  expect(Math.abs(place.x - site.x)).toBeGreaterThan(5);
});
