import { validateBytes } from 'gltf-validator';
import { describe, expect, test } from 'vitest';
import { readProject, writeProject } from '../../../shared/formats/craton';
import { exportWorld } from '../../../shared/formats/exportWorld';
import { planetHeightGrid } from '../../../shared/formats/raster/heightGrid';
import { paintPlanet } from '../../../shared/formats/raster/planetMap';
import { planetTileTable } from '../../../shared/formats/worldJson/planetTileTable';
import { writeWorldJson } from '../../../shared/formats/worldJson/writeWorldJson';
import { neighborsOf } from '../../../shared/geometry/adjacency';
import { latitudeDegOf, longitudeDegOf } from '../../../shared/geometry/sphere/sphere';
import { SphereProbe } from '../../../shared/geometry/sphere/sphereProbe';
import { vectorAt } from '../../../shared/geometry/vec3';
import { runToEnd } from '../../../shared/graph/lists';
import { SCENE } from '../../../shared/layers/scene';
import { coarseCells, GLOBE, TOWNS } from '../../../shared/planet/globe';
import { climateOf } from '../../../shared/planet/tiles/climate';
import { riversOf } from '../../../shared/planet/tiles/drainLand';
import { stepCostOn, wayBetween } from '../../../shared/planet/tiles/travel';
import { WRAPPED_SKETCH } from '../../../shared/planet/wrapSketch';
import { LevelBuilder } from '../../../shared/world/levelBuilder';
import type { World } from '../../../shared/world/world';
import { buildWorld } from '../world/buildWorld';
import { agreement, build, planetProject, threeRealms } from './planets';

const jsonOf = (world: World) => JSON.parse(new TextDecoder().decode(writeWorldJson(world, planetTileTable(world))));
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

test('a seed gives the same continents at 10,000 and 200,000 tiles, and in the draft that is shown first', () => {
  const drafts: World[] = [];
  const run = new LevelBuilder().build(planetProject(5, 200_000), { onPreview: (draft) => drafts.push(draft()) });
  let next = run.next();
  while (!next.done) next = run.next();
  expect(drafts.map((draft) => draft.layer(GLOBE).count)).toEqual([30_000]);
  for (const coarse of [drafts[0], build(planetProject(5, 10_000))])
    expect(agreement(coarse, next.value)).toBeGreaterThan(0.95);
});

test.each([
  ['westerlies', 45, 1],
  ['trade winds', -15, -1],
])('under the %s, a planted range wets its windward side and leaves a shadow', (_, latitude, downwind) => {
  const cells = coarseCells();
  const where = Array.from(cells.areasSr, (_, cell) => {
    const place = vectorAt(cells.sites, cell);
    return { along: downwind * longitudeDegOf(place), aside: Math.abs(latitudeDegOf(place) - latitude) };
  });
  const rainWith = (rangeM: number, seed: number) => {
    const heights = where.map(({ along, aside }) =>
      along < -15 || along > 40 || aside > 22 ? -4000 : Math.abs(along) < 3 ? rangeM : 200,
    );
    const { rainMm } = climateOf(cells, Float32Array.from(heights), seed);
    return (from: number, to: number) =>
      mean(
        [...rainMm].filter((_, cell) => where[cell].along > from && where[cell].along < to && where[cell].aside < 5),
      );
  };
  const contrasts = [1, 2, 3].map((seed) => {
    const [plain, ranged] = [rainWith(200, seed), rainWith(4000, seed)];
    expect(ranged(6, 16) / plain(6, 16)).toBeLessThan(0.7);
    expect(ranged(-5, -1) / plain(-5, -1)).toBeGreaterThan(1.1);
    return ranged(-5, -1) / ranged(6, 16);
  });
  // A seed's wet and dry lands may help the shadow or work against it.
  expect(Math.min(...contrasts)).toBeGreaterThan(1.5);
  expect(mean(contrasts)).toBeGreaterThan(2.5);
});

test('A* costs just what Dijkstra does', () => {
  const globe = build(planetProject(2, 1500)).layer(GLOBE);
  const costOf = stepCostOn(globe);
  for (const start of [0, 700]) {
    const spent = Array.from({ length: globe.count }, (_, tile) => (tile === start ? 0 : Infinity));
    for (const open = new Set(spent.keys()); open.size > 0;) {
      const tile = [...open].reduce((best, each) => (spent[each] < spent[best] ? each : best));
      open.delete(tile);
      for (const next of neighborsOf(globe, tile))
        spent[next] = Math.min(spent[next], spent[tile] + costOf(tile, next));
    }
    for (let goal = 0; goal < globe.count; goal += 29) {
      const { nodes, cost } = runToEnd(wayBetween(globe, start, goal))!;
      expect(cost).toBeCloseTo(spent[goal], 5);
      expect(nodes.slice(1).reduce((sum, tile, at) => sum + costOf(nodes[at], tile), 0)).toBeCloseTo(cost, 5);
    }
  }
});

test('the designer’s profiles and biome table are saved, and shape the planet', () => {
  const flat: [number, number][] = [
    [0, 0],
    [500, 0],
  ];
  const biomes = [
    { name: 'frost', color: '#ffffff', belowC: 5 },
    { name: 'moor', color: '#886688' },
  ];
  const project = planetProject(1, 5000, {
    planet: { profiles: { range: flat, cordillera: flat, arc: flat, hotspot: flat }, biomes },
  });
  expect(readProject(writeProject(project), 'planet')).toEqual(project);
  const { tiles } = jsonOf(build(project));
  expect(Math.max(...tiles.elevation)).toBeLessThan(3000);
  expect(Math.max(...build(planetProject(1, 5000)).layer(GLOBE).columns.elevation!.values)).toBeGreaterThan(4500);
  tiles.biome.forEach((biome: string, tile: number) => {
    if (!tiles.water[tile] && tiles.temperature[tile] !== 5)
      expect(biome).toBe(tiles.temperature[tile] < 5 ? 'frost' : 'moor');
  });
});

describe.each([
  ['organic', 1000, 1],
  ['hex', 3000, 2],
  ['organic', 30_000, 3],
] as const)('a sketch on %s tiles, %i of them', (tiling, count, seed) => {
  const example = threeRealms();
  const project = { ...example, seed, tiling, planet: { ...example.planet, tiles: count } };
  const world = build(project);
  const { tiles, bubbles, paths } = jsonOf(world);
  const tileOf = (id: string): number => bubbles.find((bubble) => bubble.id === id).tile;

  test('has each bubble on land, as the sketch has them, and each zone a landmass of its own', () => {
    expect([world.report.promise, world.report.problems]).toEqual(['kept', []]);
    for (const one of project.bubbles) {
      expect(tiles.water[tileOf(one.id)]).toBeNull();
      const landmass = new Set([tileOf(one.id)]);
      for (const tile of landmass)
        for (const next of tiles.neighbors[tile]) if (tiles.water[next] !== 'sea') landmass.add(next);
      for (const other of project.bubbles) {
        expect(landmass.has(tileOf(other.id))).toBe(one.zone === other.zone);
        const [here, there] = [one, other].map(({ id }) => tiles.position[tileOf(id)]);
        if (other.x! > one.x! + 40) expect(longitudeDegOf(there)).toBeGreaterThan(longitudeDegOf(here));
        if (other.y! > one.y! + 40) expect(there[1]).toBeLessThan(here[1]);
      }
    }
  });

  test('has a chain of neighbours for each route, which takes to the sea only between zones', () => {
    for (const { id, from, to } of project.routes) {
      const chain: number[] = paths.find(({ route }) => route === id).tiles;
      expect([chain[0], chain.at(-1)]).toEqual([tileOf(from), tileOf(to)]);
      expect(chain.slice(1).every((tile, at) => tiles.neighbors[chain[at]].includes(tile))).toBe(true);
      const zones = new Set(project.bubbles.filter(({ id }) => id === from || id === to).map(({ zone }) => zone));
      expect(chain.some((tile) => tiles.water[tile] === 'sea')).toBe(zones.size > 1);
    }
  });

  test('drains every tile downhill to the sea', () => {
    const reachesSea = (source: number) => {
      let tile = source;
      for (let steps = 0; steps < count && tiles.elevation[tiles.downstream[tile]] <= tiles.elevation[tile]; steps++)
        tile = tiles.downstream[tile];
      return tiles.water[tile] === 'sea';
    };
    expect([...tiles.water.keys()].filter((tile) => !reachesSea(tile))).toEqual([]);
  });

  test('has its great rivers in its scene, and no river on its driest land', () => {
    const { columns } = world.layer(GLOBE);
    const [{ lines }] = world.layer(SCENE).parts[0].ribbons!;
    const probe = new SphereProbe(world.layer(GLOBE));
    const crossed = new Set(lines.flatMap(({ points }) => points.slice(1, 3).map((point) => probe.tileAt(point))));
    const land = [...columns.flow!.values.keys()].filter(
      (tile) => !columns.water!.values[tile] && columns.temperature!.values[tile] > 0,
    );
    land.sort((one, other) => columns.flow!.values[other] - columns.flow!.values[one]);
    const inland = land.filter((tile) => !columns.water!.values[columns.downstream!.values[tile]]);
    const isRiver = riversOf(world.layer(GLOBE));
    const rivers = inland.filter((tile) => isRiver[tile]);
    expect(rivers[0]).toBe(inland[0]);
    expect(rivers.filter((tile) => !crossed.has(columns.downstream!.values[tile]))).toEqual([]);
    expect(land.slice(land.length / 2).filter((tile) => crossed.has(tile))).toEqual([]);
  });

  test('makes a valid GLB, the same from a fresh builder', async () => {
    const bytes = await exportWorld(world, 'glb');
    expect((await validateBytes(bytes)).issues).toMatchObject({ numErrors: 0, numWarnings: 0 });
    expect(Buffer.compare(bytes, await exportWorld(buildWorld(project), 'glb'))).toBe(0);
  });
});

test('high ranges have glaciers, far from the polar ice', () => {
  const { sites, columns } = build(planetProject(5, 20_000)).layer(GLOBE);
  const { values, names } = columns.biome!;
  const isGlacier = (biome: number, tile: number) => names![biome] === 'glacier' && Math.abs(sites[3 * tile + 1]) < 0.6;
  expect(values.filter(isGlacier).length).toBeGreaterThan(3);
});

test('a heightmap slopes between tiles, and the map marks the towns', () => {
  const realms = threeRealms();
  const world = build({ ...realms, planet: { ...realms.planet, tiles: 10_000 } });
  const { width, height, heightsM } = planetHeightGrid(world);
  const equator = heightsM.subarray((width * height) / 2, (width * height) / 2 + width);
  expect(new Set(equator).size).toBeGreaterThan(0.8 * width);
  const { colors } = paintPlanet(world, new Set());
  for (const { tile } of world.layer(TOWNS)) {
    const place = vectorAt(world.layer(GLOBE).sites, tile);
    const column = Math.floor(((longitudeDegOf(place) + 180) / 360) * width);
    const row = Math.floor(((90 - latitudeDegOf(place)) / 180) * height);
    expect(Math.min(...vectorAt(colors, row * width + column))).toBeGreaterThan(0.99);
  }
});

test('zones that cross cannot be parted, and the build says so', () => {
  const bubbles = [
    [-100, 0, 'a'],
    [100, 0, 'a'],
    [0, -100, 'b'],
    [0, 100, 'b'],
  ] as const;
  const { report } = build(
    planetProject(1, 5000, {
      zones: [{ id: 'a' }, { id: 'b' }],
      bubbles: bubbles.map(([x, y, zone], at) => ({ id: `${at}`, x, y, zone })),
    }),
  );
  expect(report.problems).toMatchObject([{ kind: 'shared-landmass', elements: ['zone:a', 'zone:b'] }]);
});

test('a zone inside another shares its landmass without complaint', () => {
  const zones = [{ id: 'a' }, { id: 'b', parent: 'a' }];
  const bubbles = zones.map(({ id }, at) => ({ id, x: 60 * at, y: 0, zone: id }));
  const world = build(planetProject(1, 5000, { zones, bubbles }));
  expect([world.layer(WRAPPED_SKETCH).zones, world.report.problems]).toEqual([['zone:a'], []]);
});
