import { WebIO } from '@gltf-transform/core';
import { decode } from 'fast-png';
import { strFromU8 } from 'fflate';
import { expect, test } from 'vitest';
import { exportWorld } from '../../../../shared/formats/exportWorld';
import { planPageOf, plansOf } from '../../../../shared/formats/floorPlans/planPage';
import { hazardsOf } from '../../../../shared/formats/glb/nodes/hazards';
import { drawLabels } from '../../../../shared/formats/namedMap/drawLabels';
import { sheetOfLandAndPlans } from '../../../../shared/formats/namedMap/planSheet';
import { canExport } from '../../../../shared/formats/refusals';
import { keptOffTheMap } from '../../../../shared/formats/secrets';
import { between, boxOf, cornersOf, inBox } from '../../../../shared/geometry/plane';
import { SCENE } from '../../../../shared/layers/scene';
import { markersOf } from '../../../../shared/scene/markers';
import { descendantsOf, readXml } from '../../../../shared/text/xml';
import { unbuilt } from '../../../../shared/world/unbuilt';
import { buildWorld } from '../../world/buildWorld';
import { sketch } from '../../world/diagrams';
import { HOUSE } from '../../world/house';

const house = buildWorld(HOUSE);
const scene = house.layer(SCENE);
const svgOf = async (spoilers = false) =>
  readXml(strFromU8(await exportWorld(house, 'map.svg', { spoilers })), 'a.map.svg');
const wordsOf = (svg) => descendantsOf(svg, 'text').map(({ text }) => text);

test('the named map has a plan of each storey, and the secret room only with spoilers', async () => {
  const [plain, spoilt] = [await svgOf(), await svgOf(true)];
  expect(wordsOf(plain).filter((word) => /^Storey|floor$/.test(word))).toEqual([
    'Storey −1',
    'Ground floor',
    'Storey 1',
    'Storey 2',
  ]);
  expect(wordsOf(plain)).toEqual(
    expect.arrayContaining([
      'Ground floor',
      'hall',
      'cellar',
      'Up to study',
      'Down to cellar',
      'From attic',
      'Ladder to loft',
      'Locked door',
    ]),
  );
  expect(
    [plain, spoilt].map((svg) => ['den', 'False wall'].filter((word) => wordsOf(svg).includes(word)).length),
  ).toEqual([0, 2]);
});

test('each building is named and keeps one crop, and words beside each stair say where it leads', () => {
  const room = (zone: string, storey: number) => ({ zone, storey, radius: 5 });
  const world = buildWorld(
    sketch(
      { hall: [0, 0, room('Keep', 0)], roof: [0, -20, room('Keep', 3)], vault: [30, 0, room('Crypt', -1)] },
      ['hall-roof', 'hall-vault'],
      { space: 'rooms', zones: ['Keep', 'Crypt'].map((id) => ({ id, space: 'rooms' as const })) },
    ),
  );
  const { panels } = planPageOf(plansOf(world, new Set()))!;
  expect(panels.map(({ building, storey }) => `${building.name} ${storey}`)).toEqual(['Crypt -1', 'Keep 0', 'Keep 3']);
  expect(panels[1].box).toEqual(panels[2].box);

  const svgs = drawLabels(sheetOfLandAndPlans(world, new Set())).map(({ svg }) => svg);
  const signs = descendantsOf(readXml(`<g>${svgs.join('')}</g>`, 'a.svg'), 'text').flatMap((text) => {
    const words = text.text.replaceAll('\u00a0', ' ');
    const [x, y] = [text.attributes.x, text.attributes.y].map(Number);
    const { blocks, pixelOf, storey } = panels.find(({ frame }) => inBox(frame, x, y))!;
    const isOnFloor = blocks.some(({ box }) => inBox(boxOf(cornersOf(box).map(pixelOf)), x, y));
    return isOnFloor || !words.includes(' to ') ? [] : `${storey}: ${words}`;
  });
  expect(signs.sort()).toEqual([
    '-1: Up to hall',
    '0: Down to vault',
    '0: Up to roof (storey 3)',
    '3: Down to hall (ground floor)',
  ]);
});

test('in the picture, a door is a gap in a wall, and a secret one is not', async () => {
  const { width, data } = decode(await exportWorld(house, 'map.png'));
  const { pixelOf } = planPageOf(plansOf(house, keptOffTheMap(house, false)))!.panels.find(
    ({ storey }) => storey === 0,
  )!;
  const isWallAt = (to: string, share: number) => {
    const { a, b } = markersOf(scene, 'threshold').find(
      (each) => each.to === `bubble:${to}` && each.from === 'bubble:hall',
    )!;
    const { x, y } = pixelOf(between({ x: a[0], y: a[2] }, { x: b[0], y: b[2] }, share));
    return data[3 * (Math.floor(y) * width + Math.floor(x))] < 90;
  };
  expect([isWallAt('kitchen', 0.5), isWallAt('kitchen', -0.05), isWallAt('den', 0.5)]).toEqual([false, true, true]);
}, 20_000);

test('the world JSON has storeys, rooms and passages, and no tiles', async () => {
  const { tiles, storeys, rooms, passages } = JSON.parse(strFromU8(await exportWorld(house, 'json')));
  expect(tiles.position).toEqual([]);
  expect(storeys.map(({ storey, elevation }) => [storey, elevation])).toEqual(
    [-1, 0, 1, 2].map((storey) => [storey, 4 * storey]),
  );
  for (const { id, x, y, storey } of HOUSE.bubbles) {
    const room = rooms.find(({ bubble }) => bubble === id);
    expect([
      room.storey,
      room.boxes.some(({ min, max }) => min[0] <= x! && x! <= max[0] && min[1] <= y! && y! <= max[1]),
    ]).toEqual([storey, true]);
  }
  expect(passages.map(({ route }) => route).sort()).toEqual(HOUSE.routes.map(({ id }) => id).sort());
  expect(passages.find(({ to }) => to === 'study').boxes.map(({ kind }) => kind)).toContain('climb');
});

test('a GLB groups what is built by storey, with its roofs apart, and bars a locked door', async () => {
  const nodes = (await new WebIO().readBinary(await exportWorld(house, 'glb'))).getRoot().listNodes();
  const named = (name: string) => nodes.find((node) => node.getName() === name)!;
  const heightsUnder = (name: string) =>
    named(name)
      .listChildren()
      .flatMap((node) => node.getMesh()?.listPrimitives() ?? [])
      .map((each) => each.getAttribute('POSITION')!.getMin([])[1]);
  expect(named('storey_1_roofs').getParentNode()).toBe(named('storey_1'));
  expect(Math.min(...heightsUnder('storey_1_roofs'))).toBeGreaterThan(6.5);
  expect(Math.max(...heightsUnder('storey_n1'))).toBeLessThan(0);
  expect(named('gate_r4_barrier-colonly').getTranslation()[1]).toBe(4);
});

test.each(['vox', 'png', 'raw', 'r16', 'zip'] as const)('%s is refused without land, with a remedy', async (format) => {
  expect([canExport(HOUSE, format), canExport({ ...HOUSE, space: 'land' }, format)]).toEqual([false, true]);
  await expect(exportWorld(house, format)).rejects.toThrow(/^Only land can be written as .* Write a \.glb/);
});

test('strokes in a level without land are reported, with the reason', () => {
  const stroke = { id: 's', brush: 'raise', surface: 'flat', radius: 5, height: 2, points: [[0, 0]] };
  expect(unbuilt({ ...HOUSE, strokes: [stroke] } as typeof HOUSE, []).map(({ message }) => message)).toEqual([
    expect.stringContaining('since the level has no land'),
  ]);
});

test('a house on land is written in every way, and a cellar under the sea drowns nobody', async () => {
  const indoors = { zone: 'house', radius: 5 };
  const world = buildWorld(
    sketch(
      {
        green: [0, 0, { kind: 'start' }],
        hall: [50, 0, { ...indoors, storey: 0 }],
        pit: [50, 24, { ...indoors, storey: -4 }],
      },
      ['green-hall', 'hall-pit'],
      { zones: [{ id: 'house', space: 'rooms' }] },
    ),
  );
  const words = wordsOf(readXml(strFromU8(await exportWorld(world, 'map.svg')), 'a.map.svg'));
  expect(words.filter((word) => /green|^hall|^pit/.test(word)).sort()).toEqual(['To green', 'green', 'hall', 'pit']);
  const { bubbles, rooms } = JSON.parse(strFromU8(await exportWorld(world, 'json')));
  expect([bubbles.map(({ id }) => id), rooms.flatMap(({ bubble }) => bubble ?? [])]).toEqual([
    ['green'],
    ['hall', 'pit'],
  ]);
  const warnings: string[] = [];
  await exportWorld(world, 'png', { onWarning: (each) => warnings.push(each) });
  expect(warnings.at(-1)).toMatch(/no inside/);
  const [x, y, z] = markersOf(world.layer(SCENE), 'bubble').find(({ id }) => id === 'bubble:pit')!.position;
  expect(y).toBeLessThan(-2);
  const drowns = (eastM: number) =>
    hazardsOf(world.layer(SCENE), 1).some(
      ({ box, topM, bottomM }) => inBox(box, x + eastM, z) && bottomM < y && y < topM,
    );
  expect([drowns(0), drowns(300)]).toEqual([false, true]);
}, 30_000);
