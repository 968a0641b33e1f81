import { decode } from 'fast-png';
import { inflateSync, strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { DIAGRAM_WRITERS } from '../../../../shared/formats/exportDiagram';
import { exportWorld, WORLD_FORMATS } from '../../../../shared/formats/exportWorld';
import { gridOfMap } from '../../../../shared/formats/raster/map';
import { canExport } from '../../../../shared/formats/refusals';
import { GROUNDS } from '../../../../shared/land/shapes/features';
import { descendantsOf, readXml } from '../../../../shared/text/xml';
import { buildWorld } from '../../world/buildWorld';
import { sketch } from '../../world/diagrams';

const PROJECT = sketch(
  {
    camp: [0, 0, { kind: 'start', radius: 12, notes: 'PRIVATE bubble', zone: 'coast', grants: ['lamp'] }],
    keep: [70, 0, { kind: 'goal', radius: 12 }],
    hoard: [35, 65, { biome: 'snow', radius: 12, zone: 'deeps' }],
  },
  [
    ['camp-keep', { requires: 'lamp', notes: 'PRIVATE route' }],
    ['camp-hoard', { secret: true }],
    ['hoard>keep', { link: 'zipline' }],
  ],
  {
    zones: [{ id: 'coast', notes: 'PRIVATE zone' }, { id: 'deeps' }],
    stickyNotes: [{ id: 'memo', text: 'PRIVATE sticky', x: 0, y: 30 }],
    voxels: { sizeM: 4 },
  },
);
const world = buildWorld(PROJECT);
const planet = buildWorld({ ...PROJECT, surface: 'planet', planet: { ...PROJECT.planet, tiles: 2000 } });
const rooms = buildWorld({ ...PROJECT, space: 'rooms', voxels: undefined });
const notesIn = (bytes: Uint8Array | string) =>
  [
    ...new Set(
      Buffer.from(bytes)
        .toString('latin1')
        .match(/PRIVATE \w+/g),
    ),
  ].sort();

function partsIn(page: Uint8Array) {
  const parts = [...strFromU8(page).matchAll(/<script class="packed"[^>]*>([^<]+)/g)];
  expect(parts, 'the game and its level').toHaveLength(2);
  return parts.map(([, packed]) => inflateSync(Buffer.from(packed, 'base64')));
}

test.each(WORLD_FORMATS.filter((format) => format !== 'doc.html'))('a .%s holds no notes', async (format) => {
  const bytes = await exportWorld(canExport(PROJECT, format) ? world : rooms, format);
  const inner = format === 'zip' ? Object.values(unzipSync(bytes)) : format === 'play.html' ? partsIn(bytes) : [];
  expect([bytes, ...inner].flatMap(notesIn)).toEqual([]);
});

test('the design document is for the team, and holds all notes but the sticky ones', async () => {
  expect(notesIn(await exportWorld(planet, 'doc.html'))).toEqual(['PRIVATE bubble', 'PRIVATE route', 'PRIVATE zone']);
});

test('nor does a diagram', () => {
  expect(Object.values(DIAGRAM_WRITERS).flatMap(({ write }) => notesIn(write(PROJECT)))).toEqual([]);
});

test.each([
  ['level', world],
  ['planet', planet],
])('a %s’s GLB has notes only on request, and its map has spoilers only on request', async (_, of) => {
  expect(notesIn(await exportWorld(of, 'glb'))).toEqual([]);
  expect(notesIn(await exportWorld(of, 'glb', { notes: true }))).toEqual([
    'PRIVATE bubble',
    'PRIVATE route',
    'PRIVATE zone',
  ]);
  const spoilersOf = async (spoilers: boolean) => {
    const svg = readXml(strFromU8(await exportWorld(of, 'map.svg', { spoilers })), 'a.map.svg');
    const words = descendantsOf(svg, 'text').map(({ text }) => text.toLowerCase());
    expect(words).toEqual(expect.arrayContaining(['camp', 'keep', 'coast']));
    const all = [...words, ...descendantsOf(svg, 'g').map(({ attributes }) => attributes.id)];
    return ['hoard', 'deeps', 'lamp', 'zipline', 'secrets', 'keys', 'gates'].filter((word) => all.includes(word));
  };
  expect([await spoilersOf(false), (await spoilersOf(true)).length]).toEqual([[], 7]);
});

test('the players’ picture does not show a secret ground, and leaves a known one as it is', async () => {
  const { side, westM, northM, widthM } = gridOfMap(world);
  const maps = await Promise.all(
    [false, true].map(async (spoilers) => decode(await exportWorld(world, 'map.png', { spoilers })).data),
  );
  const pixelsOf = (id: string) =>
    maps.map((data) => {
      const { x, y } = world.layer(GROUNDS).find(({ bubble }) => bubble === `bubble:${id}`)!;
      const [column, row] = [x - westM, y - northM].map((metres) => Math.round((metres * (side - 1)) / widthM));
      return Array.from(
        { length: 400 },
        (_, at) => data[3 * ((row - 10 + Math.floor(at / 20)) * side + column - 10 + (at % 20)) + 2],
      );
    });
  const [plain, spoilt] = pixelsOf('hoard').map((blues) => blues.filter((blue) => blue > 215).length);
  expect(spoilt, 'snow').toBeGreaterThan(200);
  expect(plain).toBeLessThan(20);
  expect(pixelsOf('keep')[0]).toEqual(pixelsOf('keep')[1]);
});
