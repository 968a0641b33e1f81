import { describe, expect, test } from 'vitest';
import { neighborsOf } from '../../../shared/geometry/adjacency';
import { TILES } from '../../../shared/land/tiles/tileMap';
import { GLOBE } from '../../../shared/planet/globe';
import { TILE_TYPES } from '../../../shared/project/records/builtInTileTypes';
import { tileTypeSchema } from '../../../shared/project/records/tileTypeSchema';
import { FIT_STRIDE } from '../../../shared/scene/fitted';
import { LevelBuilder } from '../../../shared/world/levelBuilder';
import { buildWorld } from '../world/buildWorld';
import { sketch } from '../world/diagrams';
import { fittedIn } from '../world/measures';
import { BuilderOf, recipeOf, stagesUpTo } from '../world/recipes';

/** The sizes of the groups into which some things fall. */
function groupsOf(things, nextTo) {
  const left = new Set(things);
  const sizes: number[] = [];
  for (const first of left) {
    const group = new Set([first]);
    for (const thing of group) for (const next of nextTo(thing)) if (left.has(next)) group.add(next);
    for (const thing of group) left.delete(thing);
    sizes.push(group.size);
  }
  return sizes;
}

const said = (world) => world.report.problems.map(({ message }) => message);

describe('a kit', () => {
  const builder = new BuilderOf(recipeOf(stagesUpTo('kits')));
  const level = sketch({ gate: [-70, 0], square: [0, 0, { radius: 32, zone: 'town' }] }, ['gate-square'], {
    zones: [{ id: 'town', kits: ['town'] }],
  });
  const townWith = (town) => buildWorld({ ...level, kitDemands: { town } }, builder);

  /** Each copy's four corners. A piece with solid and soft parts is in the scene twice. */
  function copiesOf(world, piece) {
    const fits = fittedIn(world).find(({ name }) => name === piece)?.fits ?? [];
    return Array.from({ length: fits.length / FIT_STRIDE }, (_, copy) =>
      [0, 1, 2, 3].map((corner) =>
        fits
          .subarray(copy * FIT_STRIDE + 3 * corner)
          .slice(0, 3)
          .join(),
      ),
    );
  }

  function networksOf(world) {
    const open = { end: [0], bend: [0, 1], straight: [0, 2], fork: [0, 1, 2], cross: [0, 1, 2, 3] };
    const streets = Object.entries(open).flatMap(([joint, sides]) =>
      copiesOf(world, `Street ${joint}`).map((corners) =>
        sides.map((side) => [corners[side], corners[(side + 1) % 4]].sort().join()),
      ),
    );
    return groupsOf(streets, (ends) => streets.filter((other) => other.some((end) => ends.includes(end))));
  }

  test('gives as many of a piece as is asked, and names the piece that it cannot', () => {
    const counts = { Well: { least: 9, most: 9 }, Rampart: { most: 2 }, Cottage: { least: 5000 } };
    const [plain, world] = [townWith({}), townWith({ counts })];
    expect(copiesOf(plain, 'Well').length).toBeLessThan(9);
    expect(copiesOf(plain, 'Rampart').length).toBeGreaterThan(2);
    expect(copiesOf(world, 'Well')).toHaveLength(9);
    expect(copiesOf(world, 'Rampart').length).toBeLessThanOrEqual(2);
    expect(said(world)).toEqual([
      expect.stringContaining('"town" could not be given at least 5000 of the piece "Cottage"'),
    ]);
  });

  test('joins its side streets to the road, if its paths must connect', () => {
    const counts = { 'Street bend': { least: 14 } };
    expect(networksOf(townWith({ counts })).length).toBeGreaterThan(1);
    const world = townWith({ counts, connected: true });
    expect([networksOf(world).length, said(world)]).toEqual([1, []]);
    expect(copiesOf(world, 'Street bend').length).toBeGreaterThanOrEqual(14);
  });
});

describe.each(['flat', 'planet'])('a tile type of a %s world', (surface) => {
  const strokes = [{ id: 'wood', brush: 'paint', points: [[35, 30]], radius: 200, type: 'forest' }];
  const level = sketch({ a: [0, 0], b: [70, 0], c: [35, 85] }, ['a-c', 'b-c'], {
    surface,
    planet: { tiles: 20_000 },
    strokes: surface === 'flat' ? strokes : [],
  });
  const builder = surface === 'flat' ? new BuilderOf(recipeOf(stagesUpTo('types'))) : new LevelBuilder();

  function stretchesOf(demands) {
    const parent = surface === 'flat' ? 'forest' : 'desert';
    const elm = tileTypeSchema.parse({ id: 'elm', label: 'Elm', parent, weight: 2, ...demands });
    const world = buildWorld({ ...level, tileTypes: [...TILE_TYPES, elm] }, builder);
    const tiles = world.layer(surface === 'flat' ? TILES : GLOBE);
    const { values, names } = tiles.columns.type;
    const own = [...values.keys()].filter((tile) => names[values[tile]] === 'elm');
    return { sizes: groupsOf(own, (tile) => neighborsOf(tiles, tile)), said: said(world) };
  }

  test('has as many patches as is asked', () => {
    expect(stretchesOf({}).sizes.length).toBeGreaterThan(3);
    expect(stretchesOf({ least: 2, most: 3 }).sizes.length).toBeOneOf([2, 3]);
    expect(stretchesOf({ least: 4, weight: 0, small: true }).sizes).toHaveLength(4);
  });

  test('lies in one stretch, if its patches must connect', () => {
    const [few, many] = [1, 9].map((count) => stretchesOf({ connected: true, least: count, most: count }).sizes);
    expect([few.length, many.length]).toEqual([1, 1]);
    expect(many[0]).toBeGreaterThan(2 * few[0]);
    expect(stretchesOf({ connected: true }).sizes).toHaveLength(1);
  });

  test('is named if there is no room for what it asks', () => {
    expect(stretchesOf({ least: 9000 }).said).toContainEqual(expect.stringContaining('at least 9000 patches of "Elm"'));
  });
});
