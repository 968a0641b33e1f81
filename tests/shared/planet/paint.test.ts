import { expect, test } from 'vitest';
import { neighborsOf } from '../../../shared/geometry/adjacency';
import { arcKm, KM_PER_DEG, latitudeDegOf, longitudeDegOf } from '../../../shared/geometry/sphere/sphere';
import { vectorAt } from '../../../shared/geometry/vec3';
import { GLOBE, valuesOf, withColumns } from '../../../shared/planet/globe';
import { fringesOn } from '../../../shared/planet/paint/fringe';
import { paintSea } from '../../../shared/planet/paint/paintSea';
import { tiledGlobe } from '../../../shared/planet/tiledGlobe';
import { borderlandsOn } from '../../../shared/planet/tiles/borderlands';
import { strokeSchema, type Stroke } from '../../../shared/project/records/strokeSchema';
import type { Project } from '../../../shared/project/schema';
import { dabsOn } from '../../../shared/tiles/dabs';
import { build, planetProject } from './planets';

const PLAIN = planetProject(1, 10_000, { planet: { ocean: 30 } });
const globe = build(PLAIN).layer(GLOBE);
const NAMES = globe.columns.biome!.names!;
const MIDDLE = vectorAt(globe.sites, valuesOf(globe, 'biome').indexOf(NAMES.indexOf('forest')));

const dot = (type: string | undefined, radius: number, brush: Stroke['brush'] = 'paint'): Stroke =>
  strokeSchema.parse({
    id: brush,
    surface: 'planet',
    brush,
    type,
    radius,
    points: [[longitudeDegOf(MIDDLE), latitudeDegOf(MIDDLE)]],
  });
const stroked = (...strokes: Stroke[]): Project => ({ ...PLAIN, strokes });
const dabsOf = (project: Project) => dabsOn(tiledGlobe(globe), project);
const awayDeg = (tile: number): number => arcKm(MIDDLE, vectorAt(globe.sites, tile)) / KM_PER_DEG;
const everywhere = (value: number) => new Float32Array(globe.count).fill(value);
const TILES = [...everywhere(0).keys()];

test('painted sea sinks all under the brush, has bays beyond it, and spares towns', () => {
  const project = stroked(dot('sea', 14));
  const [dab] = dabsOf(project);
  const sunk = (townTiles: number[]): number[] => {
    const [heights, towns] = [everywhere(300), townTiles.map((tile) => ({ id: `${tile}`, tile }))];
    paintSea(
      globe,
      dab,
      fringesOn(globe, project)(dab, () => true),
      towns,
      heights,
    );
    return TILES.filter((tile) => heights[tile] < 0);
  };
  const sea = sunk([]);
  expect(TILES.filter((tile) => awayDeg(tile) < 14 && !sea.includes(tile))).toEqual([]);
  const farthestDeg = Math.max(...sea.map(awayDeg));
  expect(farthestDeg).toBeLessThan(21);
  expect(farthestDeg - Math.min(...TILES.filter((tile) => !sea.includes(tile)).map(awayDeg))).toBeGreaterThan(2);
  expect(sunk(sea.filter((tile) => !dab.tiles.has(tile)))).toEqual([...dab.tiles.keys()]);
});

test('a desert painted in a rainforest gives way through the biomes between', () => {
  const [desert, rainforest] = ['desert', 'rainforest'].map((name) => NAMES.indexOf(name));
  const biomes = everywhere(rainforest);
  const jungle = withColumns(globe, {
    biome: { values: everywhere(rainforest) },
    elevation: { values: everywhere(200) },
    temperature: { values: everywhere(26) },
    rainfall: { values: everywhere(1700) },
  });
  const project = stroked(dot('desert', 14));
  const [dab] = dabsOf(project);
  for (const tile of dab.tiles.keys()) biomes[tile] = desert;
  for (const [tile, biome] of borderlandsOn(jungle, project)(dab, desert, biomes, new Set())) biomes[tile] = biome;
  const beside = TILES.filter((tile) => biomes[tile] === desert)
    .flatMap((tile) => neighborsOf(globe, tile).map((other) => NAMES[biomes[other]]))
    .filter((name) => name !== 'desert');
  expect(beside).toEqual(expect.arrayContaining(['scrub', 'savanna']));
  expect(beside.filter((name) => name === 'rainforest').length).toBeLessThan(beside.length / 4);
});

test.each(['sea', 'desert'])('the recipe lays the fringe of painted %s', (type) => {
  const project = stroked(dot(type, 10));
  const [{ tiles }] = dabsOf(project);
  const [before, after] = [globe, build(project).layer(GLOBE)].map((each) => valuesOf(each, 'biome'));
  const biome = NAMES.indexOf(type);
  expect(after.some((each, tile) => each === biome && before[tile] !== biome && !tiles.has(tile))).toBe(true);
});

test('a borderland leaves earlier paint alone, and paint that is all at sea has none', () => {
  const [desert, forest] = ['desert', 'forest'].map((name) => NAMES.indexOf(name));
  const project = stroked(dot('desert', 8));
  const [dab] = dabsOf(project);
  const changed = (underBrush: number, brushed: number[]): number[] => {
    const biomes = everywhere(forest).map((biome, tile) => (dab.tiles.has(tile) ? underBrush : biome));
    return [...borderlandsOn(globe, project)(dab, desert, biomes, new Set(brushed)).keys()];
  };
  const [spared, ...others] = changed(desert, []);
  expect(others.length).toBeGreaterThan(0);
  expect(changed(desert, [spared])).not.toContain(spared);
  expect(changed(NAMES.indexOf('sea'), [])).toEqual([]);
});

test('a fringe keeps off pins, and goes when its stroke is erased', () => {
  const sizeOf = (...strokes: Stroke[]): number => {
    const project = stroked(...strokes);
    return fringesOn(globe, project)(
      dabsOf(project).find(({ stroke }) => stroke.brush === 'paint')!,
      () => true,
    ).size;
  };
  const paint = dot('desert', 8);
  expect(sizeOf(paint)).toBeGreaterThan(0);
  expect(sizeOf(paint, dot(undefined, 8, 'erase'))).toBe(0);
  expect(sizeOf(paint, dot(undefined, 7.3, 'erase'))).toBeLessThan(sizeOf(paint) / 10);
  expect(sizeOf(dot(undefined, 20, 'pin'), dot(undefined, 8, 'erase'), paint)).toBe(0);
});
