import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { neighborsOf } from '../../../shared/geometry/adjacency';
import { placeAt } from '../../../shared/geometry/sphere/sphere';
import { SphereProbe } from '../../../shared/geometry/sphere/sphereProbe';
import { MARKS } from '../../../shared/land/shapes/features';
import { TILES } from '../../../shared/land/tiles/tileMap';
import { GLOBE } from '../../../shared/planet/globe';
import { keepApart } from '../../../shared/project/edits/library/tileTypes';
import { addStroke } from '../../../shared/project/edits/things/strokes';
import { strokeSchema } from '../../../shared/project/records/strokeSchema';
import { createProject } from '../../../shared/project/schema';
import { TypeTree } from '../../../shared/tiles/typeTree';
import { LevelBuilder } from '../../../shared/world/levelBuilder';
import { buildWorld } from '../world/buildWorld';
import { sketch } from '../world/diagrams';
import { geometryOf } from '../world/measures';
import { BuilderOf, recipeOf, stagesUpTo } from '../world/recipes';

const LEVEL = sketch({ a: [0, 0], b: [70, 0], c: [35, 85] }, ['a-c', 'b-c']);
const tiler = new BuilderOf(recipeOf(stagesUpTo('types')));

const stroke = (brush, points, radius, more = {}) => ({ brush, points, radius, ...more });
const stroked = (project, ...strokes) => ({
  ...project,
  strokes: strokes.map((each, at) => strokeSchema.parse({ id: `s${at}`, surface: project.surface, ...each })),
});

function read(tiles) {
  const valueOf = ({ values, names }, at) => names?.[values[at]] ?? values[at];
  const columns = Object.entries(tiles.columns).filter(([name]) => name !== 'lift');
  return Array.from({ length: tiles.count }, (_, at) =>
    Object.fromEntries(columns.map(([name, column]) => [name, valueOf(column, at)])),
  );
}
const tilesOf = (project) => read(buildWorld(project, tiler).layer(TILES));
const awayM = ({ x, y }, [east, south]) => Math.hypot(x - east, y - south);
const typesIn = (tiles) => [...new Set(tiles.map(({ type }) => type))].sort();
const PLAIN = tilesOf(LEVEL);
const changedIn = (tiles) => tiles.filter((tile, at) => JSON.stringify(tile) !== JSON.stringify(PLAIN[at]));

describe('the tree of types', () => {
  const wooded = stroked(LEVEL, stroke('paint', [[35, 30]], 200, { type: 'forest' }));

  test('refines each biome within itself, in patches, with what is kept apart never touching', () => {
    const layer = buildWorld(wooded, tiler).layer(TILES);
    const [tiles, tree] = [read(layer), new TypeTree(wooded)];
    expect(typesIn(tiles)).toEqual(expect.arrayContaining(['autumn', 'glade', 'oak', 'ocean', 'pine']));
    expect(tiles.filter(({ type, biome }) => tree.types[tree.biomeOf(tree.indexOf(type))].id !== biome)).toEqual([]);
    expect(tiles.filter(({ type, water }) => (type === 'ocean') !== (water === 'sea'))).toEqual([]);
    const beside = (type) =>
      tiles.flatMap((tile, at) => (tile.type === type ? neighborsOf(layer, at).map((next) => tiles[next].type) : []));
    expect(beside('pine')).not.toContain('autumn');
    expect(beside('pine')).toContain('oak');
    expect(beside('pine').filter((type) => type === 'pine').length / beside('pine').length).toBeGreaterThan(0.7);
    expect(beside('glade')).not.toContain('ocean');
  });

  test('follows an edit of its table, and names the place and the types when that cannot be kept', () => {
    const tree = new TypeTree(LEVEL);
    const apart = (one, other) => keepApart(tree.types[tree.indexOf(one)], tree.types[tree.indexOf(other)], true);
    const layer = buildWorld(produce(wooded, apart('oak', 'autumn')), tiler).layer(TILES);
    const tiles = read(layer);
    expect(
      tiles.some(
        ({ type }, at) => type === 'oak' && neighborsOf(layer, at).some((next) => tiles[next].type === 'autumn'),
      ),
    ).toBe(false);
    const clash = stroked(
      LEVEL,
      stroke('paint', [[0, 0]], 14, { type: 'pine' }),
      stroke('paint', [[0, 0]], 6, { type: 'autumn' }),
    );
    const [problem] = buildWorld(clash, tiler).report.problems;
    expect(problem.message).toMatch(
      /the patch at -?\d+, -?\d+: it must be "(Pine|Autumn) wood", and it must fit "(Pine|Autumn) wood"/,
    );
  });

  test('the timeline shows the regions’ candidates narrowing', () => {
    const world = buildWorld(LEVEL, tiler);
    const { firstStep, stepCount } = world.report.stages.find(({ id }) => id === 'biomes');
    const undecided = Array.from(
      { length: stepCount },
      (_, at) => world.frameAt(firstStep + at).graph.nodes.filter(({ attributes }) => attributes.candidates).length,
    );
    expect(undecided[0]).toBeGreaterThan(0);
    expect(undecided).toEqual(undecided.toSorted((one, other) => other - one));
    expect(undecided.at(-1)).toBe(0);
  });
});

describe('a brush', () => {
  const pine = stroke('paint', [[0, 0]], 12, { type: 'pine' });
  const under = (tiles) => tiles.filter((tile) => awayM(tile, [0, 0]) < 12);

  test('paints at any level of the tree, changes only its neighbourhood, and survives a new seed', () => {
    const tiles = tilesOf(stroked(LEVEL, pine));
    expect(typesIn(under(tiles))).toEqual(['pine']);
    expect(Math.max(...changedIn(tiles).map((tile) => awayM(tile, [0, 0])))).toBeLessThan(70);
    const anyForest = under(tilesOf(stroked(LEVEL, { ...pine, type: 'forest' })));
    expect(anyForest.every(({ biome, type }) => biome === 'forest' && type !== 'forest')).toBe(true);
    expect(typesIn(under(tilesOf({ ...stroked(LEVEL, pine), seed: 2 })))).toEqual(['pine']);
  });

  test('is taken away by the eraser, and kept off by a pin', () => {
    const raise = stroke('raise', [[0, 0]], 12, { height: 2 });
    expect(changedIn(tilesOf(stroked(LEVEL, pine, raise, stroke('erase', [[0, 0]], 13))))).toEqual([]);
    expect(changedIn(tilesOf(stroked(LEVEL, stroke('pin', [[0, 0]], 13), pine, raise)))).toEqual([]);
    const eraser = (radius) => addStroke(strokeSchema.parse({ id: 'e', ...stroke('erase', [[0, 0]], radius) }));
    expect(produce(stroked(LEVEL, pine), eraser(13)).strokes).toEqual([]);
    expect(produce(stroked(LEVEL, pine), eraser(5)).strokes).toHaveLength(2);
  });

  test('rerolls the cover under it, and leaves the shape', () => {
    const tiles = tilesOf(stroked(LEVEL, stroke('reroll', [[35, 30]], 90, { seed: 9 })));
    expect(changedIn(tiles).length).toBeGreaterThan(50);
    expect(tiles.every(({ elevation }, at) => elevation === PLAIN[at].elevation)).toBe(true);
  });

  test('sinks a lake, raises an island, and smooths a peak', () => {
    const peak = PLAIN.reduce((best, tile) => (tile.elevation > best.elevation ? tile : best));
    const sea = PLAIN.find(({ water, shore }) => water === 'sea' && shore > 8 && shore < 12);
    const after = (tile, ...args) =>
      tilesOf(stroked(LEVEL, stroke(args[0], [[tile.x, tile.y]], 8, args[1])))[PLAIN.indexOf(tile)];
    expect(after(peak, 'paint', { type: 'water' })).toMatchObject({ form: 'water', type: 'lake' });
    expect(after(sea, 'raise', { height: 12 })).toMatchObject({ form: 'wild', water: 'none' });
    expect(after(peak, 'smooth').elevation).toBeLessThan(peak.elevation - 0.3);
  });

  test('lifts a floor with what stands on it, alike warm and cold, and is blamed when it breaks the promise', () => {
    const builder = new LevelBuilder();
    const heightOf = (world) => world.layer(MARKS).bubbles.find(({ id }) => id === 'bubble:a').position[1];
    const before = heightOf(buildWorld(LEVEL, builder));
    const gentle = stroked(LEVEL, pine, stroke('raise', [[0, 0]], 12, { height: 1 }));
    const lifted = buildWorld(gentle, builder);
    expect(heightOf(lifted) - before).toBeCloseTo(1, 0);
    expect(lifted.report.promise).toBe('kept');
    expect(geometryOf(lifted)).toEqual(geometryOf(buildWorld(gentle)));

    const [x, , y] = lifted.layer(MARKS).thresholds[0].a;
    const { report } = buildWorld(stroked(LEVEL, stroke('raise', [[x, y]], 12, { height: 20 })), builder);
    expect(report.promise).toBe('broken');
    expect(report.problems.map(({ message }) => message).join()).toContain('A brush stroke');
  });

  test('raises and paints a planet', () => {
    const planet = createProject({ surface: 'planet', planet: { tiles: 4000 } });
    const strokes = [
      stroke('paint', [[10, 20]], 14, { type: 'sea' }),
      stroke('raise', [[10, 20]], 8, { height: 9000 }),
      stroke('paint', [[10, 20]], 14, { type: 'larch' }),
    ];
    const globe = buildWorld(stroked(planet, ...strokes)).layer(GLOBE);
    const tiles = read(globe);
    const at = (longitude) => {
      const nearness = tiles.map((_, tile) =>
        placeAt(longitude, 20).reduce((sum, value, axis) => sum + value * globe.sites[3 * tile + axis], 0),
      );
      return tiles[nearness.indexOf(Math.max(...nearness))];
    };
    expect(at(10)).toMatchObject({ biome: 'taiga', type: 'larch', trees: 'conifer' });
    expect(at(21).biome).toBe('sea');
  });

  test('a town that is drowned is named, and breaks the promise', () => {
    const planet = createProject({
      surface: 'planet',
      planet: { tiles: 4000 },
      bubbles: [{ id: 'ys', label: 'Ys', x: 0, y: 0 }],
    });
    const { report } = buildWorld(stroked(planet, stroke('paint', [[0, 0]], 80, { type: 'sea' })));
    expect(report).toMatchObject({
      promise: 'broken',
      problems: [{ kind: 'drowned', message: expect.stringContaining('"Ys"') }],
    });
  });

  test('warns of cover painted on a planet’s sea, until land is painted under it', () => {
    const planet = createProject({ surface: 'planet', planet: { tiles: 4000 } });
    const [sea, forest, land] = [
      stroke('paint', [[10, 20]], 30, { type: 'sea' }),
      stroke('paint', [[10, 20]], 5, { type: 'forest' }),
      stroke('paint', [[10, 20]], 14, { type: 'land' }),
    ];
    expect(buildWorld(stroked(planet, sea, forest)).report.problems).toMatchObject([{ kind: 'painted-at-sea' }]);
    const world = buildWorld(stroked(planet, sea, forest, land));
    const [tiles, probe] = [read(world.layer(GLOBE)), new SphereProbe(world.layer(GLOBE))];
    expect([10, 30].map((longitude) => tiles[probe.tileAt(placeAt(longitude, 20))].biome)).toEqual(['forest', 'sea']);
    expect(world.report.problems).toEqual([]);
  });
});
