import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { stamped } from '../../../shared/grammar/stamp';
import { SCENE } from '../../../shared/layers/scene';
import { GLOBE } from '../../../shared/planet/globe';
import { globeMeshIn } from '../../../shared/planet/scene/globeMesh';
import { buildWorld } from './buildWorld';
import { sketch } from './diagrams';
import { geometryOf } from './measures';

const level = sketch(
  {
    camp: [0, 0, { kind: 'start', height: 3, grants: ['key'] }],
    town: [95, 10, { kind: 'hub', radius: 30, zone: 'borough' }],
    peak: [40, 90, { kind: 'boss', height: 24 }],
  },
  ['camp-town', ['town-peak', { requires: 'key' }], 'peak>camp'],
  { items: [{ id: 'key' }], zones: [{ id: 'borough', kits: ['town'] }] },
);
const WORLDS = {
  organic: level,
  hex: { ...level, tiling: 'hex' as const, theme: 'desert' as const },
  planet: { ...level, surface: 'planet' as const, planet: { ...level.planet, tiles: 2562 } },
};

/** A released generator's line never changes. If the land does, raise `GENERATOR_VERSION`, and write that version's line. */
const HASHES = {
  5: { organic: 'ff4dfdbf6158', hex: '740c69c147fd', planet: 'a403d2bd54d0' },
  6: { organic: '980adfb5b5a0', hex: 'c6bd74e4ad08', planet: '68104b182678' },
};

test.each(Object.entries(WORLDS))('the same generator grows the same %s world', (name, project) => {
  const world = buildWorld(project);
  const hash =
    name === 'planet'
      ? createHash('sha1')
          .update(globeMeshIn(world.layer(SCENE)).positions.subarray(0, 3 * world.layer(GLOBE).count))
          .digest('hex')
      : geometryOf(world);
  expect(hash.slice(0, 12)).toBe(HASHES[stamped(project).generator!]?.[name]);
});
