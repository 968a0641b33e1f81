import { Box3, Ray, Triangle, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { modelOf, SHAPES, type ModelName } from '../../../shared/scene/models/catalogue';
import { CASTLE_SHAPES } from '../../../shared/scene/models/indoors/castle';
import { CITY_SHAPES } from '../../../shared/scene/models/indoors/city';
import * as fittings from '../../../shared/scene/models/indoors/fittings';

const ON_FLOORS = Object.keys({ ...CASTLE_SHAPES, ...CITY_SHAPES, ...fittings });

const boundsOf = (name: ModelName) => new Box3().setFromArray(modelOf(name).positions);

function trianglesOf(name: ModelName) {
  const { positions, indices } = modelOf(name);
  const corner = (at: number) => new Vector3().fromArray(positions, indices[at] * 3);
  return Array.from(
    { length: indices.length / 3 },
    (_, at) => new Triangle(corner(at * 3), corner(at * 3 + 1), corner(at * 3 + 2)),
  );
}

describe.each(Object.keys(SHAPES) as ModelName[])('%s', (name) => {
  test('has unit normals, and colours and tints that glTF accepts', () => {
    const { positions, normals, colors, tinted, indices } = modelOf(name);
    expect([normals.length, colors.length, tinted.length * 3]).toEqual(Array(3).fill(positions.length));
    expect(Math.max(...indices)).toBe(tinted.length - 1);
    expect([...colors, ...tinted].filter((value) => !(value >= 0 && value <= 1))).toEqual([]);
    tinted.forEach((_, vertex) => expect(new Vector3().fromArray(normals, vertex * 3).length()).toBeCloseTo(1));
    expect(trianglesOf(name).filter((triangle) => !(triangle.getArea() > 0))).toEqual([]);
  });

  test('has no thin slot right through what is solid, which would let a player inside', () => {
    const solid = trianglesOf(name).slice(0, modelOf(name).hardEnd / 3);
    const isBlocked = (y: number) => {
      const ray = new Ray(new Vector3(-30, y, 0.013), new Vector3(1, 0, 0));
      return solid.some(({ a, b, c }) => ray.intersectTriangle(a, b, c, false, new Vector3()));
    };
    const slices = Array.from({ length: 400 }, (_, at) => (isBlocked(0.003 + at / 100) ? '#' : '.'));
    expect(slices.join('')).not.toMatch(/#\.{1,5}#/);
  });

  const isOnLand = name !== 'key' && !ON_FLOORS.includes(name);
  test(isOnLand ? 'reaches into the ground' : 'does not show through the ceiling below', () => {
    expect(boundsOf(name).min.y < -0.1).toBe(isOnLand);
  });
});

test.each(['oak', 'birch', 'pine', 'fir', 'palm', 'willow', 'deadTree'] as const)(
  '%s is tall, and cheap enough for a forest',
  (name) => {
    expect(trianglesOf(name).length).toBeLessThanOrEqual(150);
    expect(boundsOf(name).max.y).toBeGreaterThan(6);
    expect(boundsOf(name).max.y).toBeLessThan(9);
  },
);

test('the wall is closed and faces outward, since it becomes solid', () => {
  const triangles = trianglesOf('wall');
  const edges = triangles
    .flatMap(({ a, b, c }) => [
      [a, b],
      [b, c],
      [c, a],
    ])
    .map((ends) => ends.map((end) => end.toArray().join()));
  expect(edges.map((ends) => ends.join(' ')).sort()).toEqual(edges.map((ends) => ends.toReversed().join(' ')).sort());
  const volumeM3 = triangles.reduce((sum, { a, b, c }) => sum + a.dot(b.clone().cross(c)) / 6, 0);
  expect(volumeM3).toBeGreaterThan(4);
  const { min, max } = boundsOf('wall');
  expect([min.x, max.x, max.y]).toEqual([-2, 2, expect.closeTo(1.6)]);
});

test('leaves of a gate meet exactly when they are set a metre apart', () => {
  const { min, max } = boundsOf('gateLeaf');
  expect([min.x, max.x, max.y]).toEqual([-0.5, 0.5, 3]);
});
