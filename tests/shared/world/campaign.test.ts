import { produce } from 'immer';
import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { checkFlow } from '../../../shared/flow/checkFlow';
import { readProject } from '../../../shared/formats/craton';
import { exportWorld } from '../../../shared/formats/exportWorld';
import { SCENE } from '../../../shared/layers/scene';
import { GLOBE, TOWNS } from '../../../shared/planet/globe';
import { createProject } from '../../../shared/project/schema';
import { markersOf } from '../../../shared/scene/markers';
import { isWater, meshesOf } from '../../../shared/scene/scene';
import { buildWorld } from '../../../shared/world/buildWorld';
import type { World } from '../../../shared/world/world';
import { WorldBuilder } from '../../../shared/world/worldBuilder';

const campaign = readProject(readFileSync('examples/winter-bell.craton', 'utf8'), 'campaign');
const builder = new WorldBuilder();
const worldOf = (level: string, project = campaign) => buildWorld(project, { builder, level });
let planet: World;
beforeAll(async () => void (planet = await worldOf('')), 60_000);

const tileOf = (bubble: string) => planet.layer(TOWNS).find(({ id }) => id === `bubble:${bubble}`)!.tile;

test('a planet gives each place the biome and the height that it asks for, and no desert beside the snow', () => {
  const { columns, sites, count } = planet.layer(GLOBE);
  const biomeOf = (tile: number) => columns.biome!.names![columns.biome!.values[tile]];
  expect(['stones', 'vale', 'hollow', 'pass', 'keep'].map(tileOf).map(biomeOf)).toEqual([
    'steppe',
    'forest',
    'desert',
    'alpine',
    'ice',
  ]);
  expect(columns.elevation!.values[tileOf('vale')]).toBeCloseTo(900, -2.5);
  const keep = tileOf('keep');
  const isNear = (tile: number) =>
    Math.hypot(...[0, 1, 2].map((axis) => sites[3 * tile + axis] - sites[3 * keep + axis])) < 900 / 6371;
  expect(
    Array.from({ length: count }, (_, tile) => tile)
      .filter(isNear)
      .map(biomeOf),
  ).not.toContain('desert');
});

test(
  'the example is sound, and each level keeps its promise and takes after its place',
  { timeout: 180_000 },
  async () => {
    expect([...checkFlow(campaign), ...planet.report.problems]).toEqual([]);
    const settings = new Map();
    for (const { id } of campaign.levels) {
      const { report } = await worldOf(id);
      expect([report.promise, report.problems], id).toEqual(['kept', []]);
      settings.set(id, report.setting);
    }
    expect(['vale', 'barrow', 'hollow', 'keep'].map((id) => settings.get(id).theme)).toEqual([
      'temperate',
      'temperate',
      'desert',
      'alpine',
    ]);
    expect(settings.get('keep').relief).toBeGreaterThan(settings.get('reedgate').relief);
  },
);

test(
  'a level is not built again after an edit of another, and its exits face the roads',
  { timeout: 120_000 },
  async () => {
    const vale = await worldOf('vale');
    expect(
      await worldOf(
        'vale',
        produce(campaign, ({ levels }) => void (levels[4].bubbles[0].x = -25)),
      ),
    ).toBe(vale);
    const scene = vale.layer(SCENE);
    const [x, , z] = markersOf(scene, 'bubble').find(({ id }) => id === 'bubble:ford')!.position;
    const exits = markersOf(scene, 'entity').filter(({ fields }) => fields.leads === 'out');
    expect(exits.map(({ label }) => label)).toEqual(['To Three Stones', 'To Wolf Pass']);
    // In the sketch, the one lies to the south-south-east and the other due east.
    const [stones, pass] = exits.map(({ position }) => (Math.atan2(position[0] - x, z - position[2]) * 180) / Math.PI);
    expect(Math.max(Math.abs(stones - 160), Math.abs(pass - 93))).toBeLessThan(45);
  },
);

test(
  'a design document holds each level inside its own, and every link in it leads somewhere',
  { timeout: 120_000 },
  async () => {
    const bytes = await exportWorld(await worldOf('vale'), 'doc.html', {
      title: 'Vale',
      campaign: { project: campaign, worldOf },
    });
    const page = new TextDecoder().decode(bytes);
    expect([...page.matchAll(/<h1>(.*?)<\/h1>/g)].map(([, title]) => title)).toEqual(['Vale', 'Old Barrow']);
    const ids = [...page.matchAll(/<(?:header|section|article)[^>]* id="([^"]+)"/g)].map(([, id]) => id);
    expect(new Set(ids).size).toBe(ids.length);
    expect([...page.matchAll(/<a href="#([^"]+)"/g)].filter(([, id]) => !ids.includes(id))).toEqual([]);
  },
);

test('a coast has the sea on its own side only, and keeps the promise', { timeout: 120_000 }, async () => {
  const bubbles = [
    { id: 'a', kind: 'start', x: 0, y: 0 },
    { id: 'b', kind: 'goal', x: 0, y: 80 },
  ];
  const project = createProject({
    surroundings: 'valley',
    coast: 'west',
    river: false,
    bubbles,
    routes: [{ id: 'r', from: 'a', to: 'b' }],
  });
  const world = await buildWorld(project);
  expect(world.report.promise).toBe('kept');
  const waters = world.layer(SCENE).parts.flatMap((part) => meshesOf(part, isWater));
  const seaEastM = waters.flatMap(({ positions }) =>
    [...positions].filter((_, at) => at % 3 === 0 && positions[at + 1] < 0.1),
  );
  expect(seaEastM.filter((eastM) => eastM < -40).length).toBeGreaterThan(
    10 * seaEastM.filter((eastM) => eastM > 40).length,
  );
});
