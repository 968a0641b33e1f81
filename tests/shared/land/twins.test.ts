import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readProject } from '../../../shared/formats/craton';
import { CORRIDORS, FIXTURES, GROUNDS } from '../../../shared/land/shapes/features';
import { FloorField } from '../../../shared/land/shapes/floorField';
import { imageOf } from '../../../shared/project/symmetry';
import { SYMMETRY_KINDS } from '../../../shared/vocabulary/words';
import { buildWorld } from '../world/buildWorld';
import { sketch } from '../world/diagrams';

describe.each(SYMMETRY_KINDS)('with %s symmetry', (kind) => {
  const symmetry = { kind, x: 3, y: -2, teams: ['red', 'blue'] as [string, string] };
  const pair = (id: string, x: number, y: number, more: object) => {
    const image = imageOf(symmetry, { x, y });
    return { [`${id}1`]: [x, y, more], [`${id}2`]: [image.x, image.y, more] };
  };
  const bubbles = {
    middle: [3, -2, { kind: 'arena', radius: 26 }],
    ...pair('base', -95, -60, { kind: 'arena' }),
    ...pair('post', -55, -150, { kind: 'hub' }),
  };
  const routes = [
    'base1-middle',
    'middle-base2',
    'post1>base1',
    'post2>base2',
    ['post1-middle', { style: 'challenge' }],
    ['middle-post2', { style: 'challenge' }],
  ];
  const world = buildWorld(sketch(bubbles as never, routes as never, { symmetry }));

  test('the promise is kept', () => {
    expect(world.report).toMatchObject({ promise: 'kept', problems: [] });
  });

  test('every point of floor has its image, at the same height', () => {
    const floors = new FloorField(
      { minX: -220, minY: -220, maxX: 220, maxY: 220 },
      world.layer(GROUNDS),
      world.layer(CORRIDORS),
    );
    const heightAt = (x: number, y: number) => (floors.at(x, y).marginM > 0.2 ? floors.at(x, y).heightM : undefined);
    let [count, uneven] = [0, 0];
    for (let x = -200.3; x < 200; x += 1.7) {
      for (let y = -200.3; y < 200; y += 1.7) {
        const [heightM, image] = [heightAt(x, y), imageOf(symmetry, { x, y })];
        if (heightM === undefined) continue;
        const twin = floors.at(image.x, image.y);
        count++;
        if (!twin.cover || Math.abs(twin.heightM - heightM) > 0.05) uneven++;
      }
    }
    expect(count).toBeGreaterThan(2000);
    expect(uneven).toBe(0);
  });

  test('all that is solid has its image', () => {
    const solids = world.layer(FIXTURES).filter(({ isBuilding }) => isBuilding);
    expect(solids.length).toBeGreaterThan(10);
    for (const fixture of solids) {
      const image = imageOf(symmetry, fixture);
      expect(
        solids.filter(({ model, x, y }) => model === fixture.model && Math.hypot(x - image.x, y - image.y) < 0.01),
      ).toHaveLength(1);
    }
  });
});

test('in Twin Forts, twins have one biome, and no signpost takes the place of cover', () => {
  const path = 'examples/twin-forts.craton';
  const world = buildWorld(readProject(readFileSync(path, 'utf8'), path));
  const ofTeam = (team: string) => ({
    biomes: world
      .layer(GROUNDS)
      .filter(({ bubble }) => bubble.includes(team))
      .map(({ cover }) => cover.biome),
    fixtures: world
      .layer(FIXTURES)
      .filter(
        ({ name, model }) => new RegExp(`^${team}-\\w+/`).test(name ?? '') && !['signpost', 'key'].includes(model),
      )
      .map(({ model, x, y }) => `${model} ${x.toFixed(1)} ${Math.abs(y).toFixed(1)}`)
      .sort(),
  });
  expect(ofTeam('red').fixtures.length).toBeGreaterThan(50);
  expect(ofTeam('red')).toEqual(ofTeam('blue'));
});
