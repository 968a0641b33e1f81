import { parseXml } from '@rgrove/parse-xml';
import { decode } from 'fast-png';
import { strFromU8, unzipSync } from 'fflate';
import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BufferAttribute, BufferGeometry, Mesh, Raycaster, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { exportWorld } from '../../../shared/formats/exportWorld';
import { writeSvg } from '../../../shared/formats/svg';
import { descendantsOf, readXml } from '../../../shared/text/xml';
import { scratchFolder } from '../../scratchFolder';
import { buildWorld } from '../world/buildWorld';
import { example, sketch } from '../world/diagrams';

const LABEL = '<script>=1+1 & "co"';
const PROJECT = sketch({ col: [0, 0, { label: LABEL, biome: 'snow', properties: { loot: 3 } }], b: [90, 40] }, [
  'col-b',
]);
const world = buildWorld(PROJECT);
const solids = world.layer('parts').flatMap(({ solid }) => solid ?? []);

test('each heightmap, by its own scale, matches the mesh, and the masks part the land', async () => {
  const files = unzipSync(await exportWorld(world, 'zip'));
  const meshes = solids.map(
    ({ positions, indices }) =>
      new Mesh(
        new BufferGeometry()
          .setAttribute('position', new BufferAttribute(positions, 3))
          .setIndex(new BufferAttribute(indices, 1)),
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
      if (hit) gapsM.push(Math.abs(hit.point.y - blackM - (data[sample] / 0xffff) * (whiteM - blackM)));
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
});

test('the map shows sea at its corner and snow in the snowy bubble', async () => {
  const { data } = decode(await exportWorld(world, 'map.png'));
  expect(data[2]).toBeGreaterThan(2 * data[0]);
  expect(data.filter((red, at) => at % 3 === 0 && red > 220 && data[at + 2] > 220).length).toBeGreaterThan(2000);
});

test('in the SVG, a label stays text', () => {
  expect(parseXml(writeSvg(PROJECT)).text).toContain(LABEL);
});

test('the map with names has each name as text, over its own ground', async () => {
  const svg = readXml(strFromU8(await exportWorld(world, 'map.svg')), 'level.map.svg');
  const href = descendantsOf(svg, 'image')[0].attributes['xlink:href'];
  const { data, width } = decode(Buffer.from(href.split(',')[1], 'base64'));
  const names = descendantsOf(svg, 'text');
  expect(names.map(({ text }) => text).sort()).toEqual([LABEL, 'b']);
  const { x, y } = names.find(({ text }) => text === LABEL)!.attributes;
  const redAt = (across: number) => data[3 * (Number(y) * width + Number(x) + across)];
  expect(Math.max(...[-10, 0, 10].map(redAt)), 'snow').toBeGreaterThan(200);
});

test('a planet’s map names the designer’s zones, and no two of its lands or plates share a name', async () => {
  const project = example('three-realms');
  const planet = buildWorld({ ...project, planet: { ...project.planet, tiles: 10_000 } });
  const svg = readXml(strFromU8(await exportWorld(planet, 'map.svg')), 'planet.map.svg');
  const names = descendantsOf(svg, 'text').map(({ text }) => text);
  expect(names).toEqual(expect.arrayContaining(['Old Kingdom', 'Spice Coast', 'Far Marches']));
  const plates = planet
    .finalGraph()
    .nodesOfType('plate')
    .map(({ attributes }) => attributes.label);
  for (const list of [names, plates]) expect([...new Set(list)]).toEqual(list);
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
solids = [each for each in bpy.data.objects if each.name.endswith('-col')]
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
