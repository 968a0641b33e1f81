import { WebIO, type Node } from '@gltf-transform/core';
import validator from 'gltf-validator';
import { Triangle, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { Memo } from '../../../shared/cache/memo';
import { exportWorld } from '../../../shared/formats/exportWorld';
import { SCENE } from '../../../shared/layers/scene';
import { composed } from '../../../shared/scene/claims';
import { idOf, placementsOf } from '../../../shared/scene/instances';
import { isSolid, solidsOf } from '../../../shared/scene/scene';
import { buildWorld } from '../world/buildWorld';
import { sketch } from '../world/diagrams';

const PROJECT = sketch({ wood: [0, 0, { biome: 'forest', grants: ['key'] }], b: [80, 0] }, [
  ['wood-b', { form: 'bridge', requires: 'key' }],
]);
const extrasOf = (node: Node) => (node.getExtras().craton ?? {}) as Record<string, never>;

async function glbOf(world: ReturnType<typeof buildWorld>) {
  const bytes = await exportWorld(world, 'glb');
  expect((await validator.validateBytes(bytes)).issues.messages.filter(({ severity }) => severity < 2)).toEqual([]);
  return (await new WebIO().readBinary(bytes)).getRoot();
}

describe('a level', () => {
  const world = buildWorld(PROJECT);
  const scene = world.layer(SCENE);

  test('has a node for each solid instance, one mesh for each model, and every tint', async () => {
    const root = await glbOf(world);
    const props = scene.parts.flatMap((part) =>
      part.instances
        .filter(isSolid)
        .flatMap((each) => placementsOf(each).map((at) => [idOf(part, each, at), at.tint] as const)),
    );
    const nodes = new Map(root.listNodes().map((node) => [extrasOf(node).id ?? node.getName(), node]));
    // What stands out of reach is only drawn.
    const roles = props.map(([id]) => extrasOf(nodes.get(id)!).role);
    expect(new Set(roles)).toEqual(new Set(['prop', 'decoration']));
    const isNear = ([id]) => Math.hypot(...nodes.get(id)!.getTranslation().with(1, 0)) < 25;
    expect(new Set(roles.filter((_, at) => isNear(props[at])))).toEqual(new Set(['prop']));
    const oaks = props.filter(([id]) => id.startsWith('oak'));
    expect(new Set(oaks.map(([, tint]) => tint.join())).size).toBeGreaterThan(1);
    for (const [id, tint] of oaks)
      expect(extrasOf(nodes.get(id)!).tint).toEqual(tint.map((each) => expect.closeTo(each, 2)));
    expect(
      root
        .listMeshes()
        .map((mesh) => mesh.getName())
        .filter((name) => name.startsWith('oak'))
        .sort(),
    ).toEqual(['oak', 'oak_hard', 'oak_soft']);
    expect(root.listMaterials().map((each) => each.getName())).toEqual(
      expect.arrayContaining(['Grass', 'Rock', 'Wall', 'Road', 'Water']),
    );
  }, 60_000);

  test('has cliffs of rock, and floors that are not', () => {
    const areasM2 = { sheer: { rock: 0, other: 0 }, level: { rock: 0, other: 0 } };
    for (const { positions, indices, materials, materialAt } of solidsOf(scene.parts)) {
      for (let at = 0; at < indices.length; at += 3) {
        const face = new Triangle(
          ...[0, 1, 2].map((corner) => new Vector3().fromArray(positions, 3 * indices[at + corner])),
        );
        const upness = Math.abs(face.getNormal(new Vector3()).y);
        const kind = materials[materialAt?.[indices[at]] ?? 0] === 'rock' ? 'rock' : 'other';
        if (upness < 0.4 || upness > 0.95) areasM2[upness < 0.4 ? 'sheer' : 'level'][kind] += face.getArea();
      }
    }
    expect(areasM2.sheer.rock).toBeGreaterThan(5 * areasM2.sheer.other);
    expect(areasM2.level.other).toBeGreaterThan(5 * areasM2.level.rock);
  });

  test('gives up what was strewn on claimed ground, and keeps all else', () => {
    const paving = [
      [
        { x: -20, y: -20 },
        { x: 60, y: -20 },
        { x: 60, y: 20 },
        { x: -20, y: 20 },
      ],
    ];
    const paved = composed(scene, [], { paving }, new Memo());
    const countIn = ({ parts }: typeof scene, isStrewn: boolean, isInside: boolean) =>
      parts
        .flatMap(({ instances }) => instances.filter(({ givesWay = false }) => givesWay === isStrewn))
        .flatMap(placementsOf)
        .filter(({ x, z }) => (Math.abs(x - 20) < 40 && Math.abs(z) < 20) === isInside).length;
    expect(Math.min(countIn(scene, true, true), countIn(scene, false, true))).toBeGreaterThan(0);
    expect([countIn(paved, true, true), countIn(paved, false, true), countIn(paved, true, false)]).toEqual([
      0,
      countIn(scene, false, true),
      countIn(scene, true, false),
    ]);
    expect(paved.parts.filter((part) => !scene.parts.includes(part)).length).toBeLessThan(scene.parts.length / 2);
  });
});

test.each(['organic', 'hex'] as const)(
  'an %s planet is exported closed and facing out, with cliffs, sea, trees and roads',
  { timeout: 60_000 },
  async (tiling) => {
    const root = await glbOf(
      buildWorld({ ...PROJECT, surface: 'planet', tiling, planet: { ...PROJECT.planet, tiles: 3000 } }),
    );
    const meshNamed = (name: string) => root.listMeshes().find((mesh) => mesh.getName() === name)!;
    const facesOf = (name: string) =>
      meshNamed(name)
        .listPrimitives()
        .flatMap((primitive) => {
          const [positions, indices] = [
            primitive.getAttribute('POSITION')!.getArray()!,
            primitive.getIndices()!.getArray()!,
          ];
          return Array.from({ length: indices.length / 3 }, (_, at) => ({
            material: primitive.getMaterial()!.getName(),
            corners: [0, 1, 2].map((corner) => new Vector3().fromArray(positions, 3 * indices[3 * at + corner])),
          }));
        });
    const faces = facesOf('planet');
    const sunkOf = ({ corners }: (typeof faces)[number]) => corners.filter((corner) => corner.length() < 99.9).length;
    expect(new Set(faces.map((face) => `${face.material} ${sunkOf(face)}`))).toEqual(
      new Set(['Land 0', 'Rock 1', 'Rock 2', 'Sea 3', 'Ice 3']),
    );
    // A closed surface that faces out has this volume from any point, which a crack or a reversed triangle would change.
    const volumeFrom = (apex: Vector3) =>
      faces.reduce((sum, { corners }) => {
        const [a, b, c] = corners.map((corner) => corner.clone().sub(apex));
        return sum + a.dot(b.cross(c)) / 6;
      }, 0);
    expect(volumeFrom(new Vector3()) / ((4 / 3) * Math.PI * 1e6)).toBeCloseTo(1, 1);
    expect(Math.abs(volumeFrom(new Vector3(300, 200, 100)) - volumeFrom(new Vector3()))).toBeLessThan(1);
    for (const name of ['rivers', 'road_r0']) {
      const upnesses = facesOf(name).map(
        ({ corners }) => new Triangle(...corners).getNormal(new Vector3()).dot(corners[0]) / 100,
      );
      expect(upnesses.filter((upness) => upness > 0.5).length / upnesses.length).toBeGreaterThan(0.9);
    }
    const radii = facesOf('planet_farBroadleaf').map(({ corners }) => corners[0].length());
    expect(radii.length).toBeGreaterThan(1000);
    expect(radii.filter((radius) => radius < 99 || radius > 102)).toEqual([]);
  },
);
