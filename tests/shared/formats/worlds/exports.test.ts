import { WebIO } from '@gltf-transform/core';
import { parseXml } from '@rgrove/parse-xml';
import { decode } from 'fast-png';
import { strFromU8, unzipSync } from 'fflate';
import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BufferAttribute, BufferGeometry, Mesh, Raycaster, Vector3 } from 'three';
import { beforeAll, describe, expect, test } from 'vitest';
import { exportWorld } from '../../../../shared/formats/exportWorld';
import { writeSvg } from '../../../../shared/formats/svg';
import { signedDistance } from '../../../../shared/geometry/plane';
import { CORRIDORS, FIXTURES, GROUNDS, MARKS } from '../../../../shared/land/shapes/features';
import { SCENE } from '../../../../shared/layers/scene';
import { BUBBLE_COLORS, colorOfItem, colorOfTeam } from '../../../../shared/project/colors';
import { solidsOf } from '../../../../shared/scene/scene';
import { childrenOf, descendantsOf, readXml, type XmlElement } from '../../../../shared/text/xml';
import { scratchFolder } from '../../../scratchFolder';
import { buildWorld } from '../../world/buildWorld';
import { example, sketch } from '../../world/diagrams';

const LABEL = '<script>=1+1 & "co"';
const ITEM = '</text>&lamp';
const PROJECT = sketch(
  {
    col: [0, 0, { label: LABEL, kind: 'start', grants: ['lamp'], biome: 'snow', properties: { loot: 3 } }],
    b: [90, 40, { kind: 'goal', team: 'red' }],
    c: [10, 85],
  },
  [
    ['col>b', { requires: 'lamp' }],
    ['b-c', { link: 'zipline', requiresBack: 'lamp', secret: true }],
  ],
  { items: [{ id: 'spare' }, { id: 'lamp', label: ITEM }] },
);
const world = buildWorld(PROJECT);
const solids = solidsOf(world.layer(SCENE).parts);

test('each heightmap, by its own scale, matches the mesh but for its rims, and the masks part the land', async () => {
  const files = unzipSync(await exportWorld(world, 'zip'));
  const meshes = solids.map(
    ({ positions, indices }) =>
      new Mesh(
        new BufferGeometry()
          .setAttribute('position', new BufferAttribute(positions, 3))
          .setIndex(new BufferAttribute(indices, 1)),
      ),
  );
  const fromFloorsM = ({ x, z }: Vector3) =>
    Math.min(
      ...world.layer(GROUNDS).map(({ outline }) => signedDistance(outline, x, z)),
      ...world
        .layer(CORRIDORS)
        .flatMap(({ stations }) =>
          stations.map((at) => Math.hypot(at.x - x, at.y - z) - Math.min(at.leftM, at.rightM)),
        ),
    );
  let gridOfMasks;
  for (const name of ['unity.raw', 'unreal.r16', 'heightmap.png']) {
    const scale = strFromU8(files['scale.txt'])
      .split('\n')
      .find((line) => line.startsWith(name));
    const [side, , , blackM, whiteM, , widthM, westM, northM] = scale.slice(name.length).match(/-?\d+/g).map(Number);
    const data = name.endsWith('png') ? decode(files[name]).data : new Uint16Array(files[name].slice().buffer);
    expect([side, data.length]).toEqual([name === 'unity.raw' ? 513 : 505, side * side]);
    const gapsM = [];
    for (let sample = 0; sample < data.length; sample += 1777) {
      const from = new Vector3(
        westM + ((sample % side) * widthM) / (side - 1),
        500,
        northM + (Math.floor(sample / side) * widthM) / (side - 1),
      );
      const hit = new Raycaster(from, new Vector3(0, -1, 0)).intersectObjects(meshes).at(-1);
      if (!hit) continue;
      const overM = blackM + (data[sample] / 0xffff) * (whiteM - blackM) - hit.point.y;
      // Beside a floor, a rim may stand in for a screen or a bank.
      const mayBeRim = fromFloorsM(from) > -0.5 && fromFloorsM(from) < 14;
      gapsM.push(mayBeRim ? -overM : Math.abs(overM));
    }
    expect(gapsM.length).toBeGreaterThan(15);
    expect(Math.max(...gapsM)).toBeLessThan(0.01);
    gridOfMasks = Math.round((-northM * (side - 1)) / widthM) * side + Math.round((-westM * (side - 1)) / widthM);
  }
  const masks = Object.entries(files).flatMap(([name, bytes]) =>
    name.startsWith('masks/') ? [[name, decode(bytes).data]] : [],
  );
  expect(masks.filter(([, data]) => data[gridOfMasks]).map(([name]) => name)).toEqual([
    expect.stringContaining('snow'),
  ]);
  expect(masks[0][1].every((_, at) => masks.reduce((sum, [, data]) => sum + data[at], 0) === 255)).toBe(true);

  const { data: roads, width: side } = decode(files['roads.png']);
  const [widthM, westM, northM] = /It is (\S+) m wide, .* x (\S+), z (\S+)\./
    .exec(strFromU8(files['scale.txt']))!
    .slice(1)
    .map(Number);
  const way = world
    .layer(SCENE)
    .walks!.find(({ isLink }) => !isLink)!
    .legs.flat();
  const sampleOf = (metres: number) => Math.round((metres * (side - 1)) / widthM);
  const onRoad = way.filter(({ x, y }) => roads[sampleOf(y - northM) * side + sampleOf(x - westM)] > 127);
  expect(onRoad.length / way.length).toBeGreaterThan(0.6);
  expect(roads.filter((share) => share > 127).length * (widthM / side) ** 2, 'square metres of road').toBeLessThan(
    1500,
  );
});

test('the markers are the nodes of the GLB that have a role and an id, where a reader of it finds them', async () => {
  const nodes = (await new WebIO().readBinary(await exportWorld(world, 'glb'))).getRoot().listNodes();
  const { format, markers } = JSON.parse(strFromU8(await exportWorld(world, 'markers.json')));
  const expected = nodes.flatMap((node) => {
    const craton = node.getExtras().craton as { id?: string } | undefined;
    const at = node.getWorldTranslation().map((metres) => expect.closeTo(metres, 2));
    return craton?.id === undefined ? [] : { name: node.getName(), at, ...craton };
  });
  expect({ format, markers }).toMatchObject({ format: 'craton-markers', markers: expected });
  expect(markers).toContainEqual(expect.objectContaining({ role: 'bubble', label: LABEL, properties: { loot: 3 } }));
});

test('the map shows sea at its corner and snow in the snowy bubble', async () => {
  const { data } = decode(await exportWorld(world, 'map.png'));
  expect(data[2]).toBeGreaterThan(2 * data[0]);
  expect(data.filter((red, at) => at % 3 === 0 && red > 220 && data[at + 2] > 220).length).toBeGreaterThan(2000);
});

test('in the SVG, a label stays text', () => {
  expect(parseXml(writeSvg(PROJECT)).text).toContain(LABEL);
});

const readMap = async (of: typeof world) =>
  readXml(strFromU8(await exportWorld(of, 'map.svg', { spoilers: true })), 'a.map.svg');
const layerOf = (svg: XmlElement, id: string) => childrenOf(svg, 'g').find(({ attributes }) => attributes.id === id)!;
const wordsIn = (group: XmlElement) => descendantsOf(group, 'text').map(({ text }) => text);
const marksIn = (svg: XmlElement, id: string) =>
  childrenOf(layerOf(svg, id), 'g').map(({ attributes: { transform, fill } }) => {
    const [x, y, scale, turnDeg] = transform.match(/-?[\d.]+/g)!.map(Number);
    return { x, y, radius: 12 * scale, turnDeg, fill };
  });
const barsOf = (svg: XmlElement) =>
  childrenOf(layerOf(svg, 'scale'), 'g').map((bar) => ({
    px: childrenOf(bar, 'rect').reduce((sum, { attributes }) => sum + Number(attributes.width), 0),
    label: bar.text,
  }));

describe('a level’s map with names', () => {
  let svg: XmlElement;
  beforeAll(async () => void (svg = await readMap(world)));

  /** Where a pixel is in the world, as a reader would find it: from the start's mark, by the scale bar. */
  function metresAt({ x, y }: { x: number; y: number }) {
    const [[start], [{ px, label }]] = [marksIn(svg, 'starts'), barsOf(svg)];
    const home = world.layer(GROUNDS).find(({ bubble }) => bubble === 'bubble:col')!;
    const mPerPx = Number(/^(\d+) m$/.exec(label)![1]) / px;
    return { x: home.x + (x - start.x) * mPerPx, y: home.y + (y - start.y) * mPerPx };
  }
  const apart = (one: { x: number; y: number }, other: typeof one) => Math.hypot(one.x - other.x, one.y - other.y);

  test('keeps the designer’s words as text, each kind in its own group', () => {
    expect(wordsIn(layerOf(svg, 'place-names')).sort()).toEqual([LABEL, 'b', 'c']);
    expect(wordsIn(layerOf(svg, 'keys'))).toEqual([ITEM]);
    expect(wordsIn(layerOf(svg, 'gates')), 'the zipline is locked going east').toEqual([ITEM, `${ITEM}\u00a0→`]);
    expect(wordsIn(layerOf(svg, 'links'))).toEqual(['Zipline']);
    expect(wordsIn(layerOf(svg, 'teams'))).toEqual(['Team red']);
  });

  test('has the start over its own ground', () => {
    const href = descendantsOf(svg, 'image')[0].attributes['xlink:href'];
    const { data, width } = decode(Buffer.from(href.split(',')[1], 'base64'));
    const [{ x, y }] = marksIn(svg, 'starts');
    const blueAt = (across: number, down: number) =>
      data[3 * (Math.round(y + down) * width + Math.round(x + across)) + 2];
    expect(Math.min(blueAt(-25, 0), blueAt(0, -25), blueAt(0, 25)), 'snow').toBeGreaterThan(200);
  });

  test('has the name of a place without marks over that place', () => {
    const { x, y } = childrenOf(layerOf(svg, 'place-names'), 'text').find(({ text }) => text === 'c')!.attributes;
    const ground = world.layer(GROUNDS).find(({ bubble }) => bubble === 'bubble:c')!;
    expect(apart(metresAt({ x: Number(x), y: Number(y) }), ground)).toBeLessThan(Math.min(...ground.radiiM));
  });

  test('has a scale bar that measures the way from the start to the goal', () => {
    const goal = world.layer(GROUNDS).find(({ bubble }) => bubble === 'bubble:b')!;
    expect(apart(metresAt(marksIn(svg, 'goals')[0]), goal)).toBeLessThan(0.3);
  });

  test('has the gate between its posts, and the arrow pointing down the drop', () => {
    const [one, other] = world.layer(FIXTURES).filter(({ model }) => model === 'gatePost');
    const gate = metresAt(marksIn(svg, 'gates')[0]);
    expect(apart(gate, { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 })).toBeLessThan(0.3);
    const [x, , y] = world.layer(MARKS).thresholds[0].landing!;
    const downDeg = (Math.atan2(y - gate.y, x - gate.x) * 180) / Math.PI;
    expect(Math.abs(marksIn(svg, 'one-ways')[0].turnDeg - downDeg)).toBeLessThan(15);
  });

  test('has a link’s ends at the foot of its models', () => {
    const ends = childrenOf(layerOf(svg, 'links'), 'circle').map(({ attributes: { cx, cy } }) =>
      metresAt({ x: Number(cx), y: Number(cy) }),
    );
    const models = world.layer(FIXTURES).filter(({ model }) => model === 'zipline');
    expect(models.map((model) => ends.filter((end) => Math.abs(apart(end, model) - model.footM) < 0.3).length)).toEqual(
      [1, 1],
    );
  });

  test('has no mark on another, or where any words are anchored', () => {
    const ids = ['starts', 'goals', 'keys', 'gates', 'teams', 'one-ways', 'links', 'secrets'];
    const marks = ids.flatMap((id) => marksIn(svg, id));
    const words = [...ids, 'place-names']
      .flatMap((id) => childrenOf(layerOf(svg, id), 'text'))
      .map(({ attributes }) => {
        const radius = Number(attributes['font-size']) / 3;
        const inward = { start: radius, middle: 0, end: -radius }[attributes['text-anchor']]!;
        return { x: Number(attributes.x) + inward, y: Number(attributes.y) - radius, radius };
      });
    const all = [...marks, ...words];
    expect(marks).toHaveLength(9);
    expect(
      all.filter((one) => all.some((other) => one !== other && apart(one, other) < one.radius + other.radius)),
    ).toEqual([]);
  });

  test('wears the editor’s colours', () => {
    const lamp = colorOfItem(PROJECT, 'lamp');
    const fills = ['starts', 'goals', 'keys', 'gates', 'teams'].map((id) => marksIn(svg, id)[0].fill);
    expect(fills).toEqual([BUBBLE_COLORS.start, BUBBLE_COLORS.goal, lamp, lamp, colorOfTeam('red')]);
  });
});

describe('a planet’s map with names', () => {
  let planet: typeof world;
  let svg: XmlElement;
  beforeAll(async () => {
    const project = example('three-realms');
    planet = buildWorld({ ...project, planet: { ...project.planet, tiles: 10_000 } });
    svg = await readMap(planet);
  });

  test('names the designer’s zones, and no two of its lands or plates share a name', () => {
    const names = ['place', 'zone', 'land'].flatMap((kind) => wordsIn(layerOf(svg, `${kind}-names`)));
    expect(names).toEqual(expect.arrayContaining(['Old Kingdom', 'Spice Coast', 'Far Marches']));
    const plates = planet
      .finalGraph()
      .nodesOfType('plate')
      .map(({ attributes }) => attributes.label);
    for (const list of [names, plates]) expect([...new Set(list)]).toEqual(list);
  });

  test('explains only the marks that it uses', () => {
    const titles = wordsIn(layerOf(svg, 'legend')).filter((_, at) => at % 2 === 0);
    expect(titles).toEqual(['Start', 'Goal', 'Key', 'Gate', 'Town', 'Road', 'Sea lane']);
    expect(layerOf(svg, 'one-ways')).toBeUndefined();
  });

  test('has bars that are true at their latitudes, and parallels where they say', () => {
    const parallelsKm = { 'the equator': 40_030, '30°': 34_667, '60°': 20_015 };
    expect(barsOf(svg)).toHaveLength(3);
    for (const { px, label } of barsOf(svg)) {
      const [, km, where] = /^(\d+) km at (.+)$/.exec(label)!;
      expect(((px / 2048) * parallelsKm[where]) / Number(km)).toBeCloseTo(1, 2);
    }
    const drawn = childrenOf(layerOf(svg, 'graticule'));
    expect(drawn[drawn.findIndex(({ text }) => text === '30°N') - 1].attributes.points).toBe('0,341.3 2048,341.3');
  });
});

const hasBlender = spawnSync('blender', ['--version']).status === 0;

test.skipIf(!hasBlender)('Blender opens the GLB with its size, names and extras', async () => {
  const path = join(scratchFolder(), 'level.glb');
  writeFileSync(path, await exportWorld(world, 'glb'));
  const script = `
import bpy, json, numpy
if 'bool' not in numpy.__dict__: numpy.bool = bool  # Debian's Blender is older than its numpy.
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.gltf(filepath=${JSON.stringify(path)})
solids = [each for each in bpy.data.objects if each.name.endswith('_land-col')]
reach = [max(vertex.co[axis] * sign for each in solids for vertex in each.data.vertices) for axis, sign in ((0, 1), (2, 1), (1, -1))]
bubbles = {each.name: each['craton'].to_dict() for each in bpy.data.objects if each.name.startswith('bubble_')}
print('FOUND' + json.dumps({'solids': len(solids), 'reach': reach, 'bubbles': bubbles}))`;
  const found = JSON.parse(
    /FOUND(.*)/.exec(execFileSync('blender', ['-b', '--python-exit-code', '1', '--python-expr', script]).toString())[1],
  );
  const reachM = (axis) =>
    solids.reduce(
      (most, { positions }) =>
        positions.reduce((far, value, at) => (at % 3 === axis ? Math.max(far, value) : far), most),
      0,
    );
  expect(found.solids).toBe(solids.length);
  expect(found.reach).toEqual([0, 1, 2].map((axis) => expect.closeTo(reachM(axis), 2)));
  expect(found.bubbles).toMatchObject({
    bubble_col_node: { id: 'col', label: LABEL, properties: { loot: 3 } },
    bubble_b: { id: 'b' },
  });
});
