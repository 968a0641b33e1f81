import { expect, test } from 'vitest';
import { facetsPerCut, PARTS, shoreFacets, type Corner } from '../../../shared/planet/scene/shore';
import { depositsOf } from '../../../renderer/viewport/planet/scatter';
import { GLOBE } from '../../../shared/planet/globe';
import type { PlanetPicture } from '../../../shared/planet/planetPicture';
import { biomeRowsOf } from '../../../shared/vocabulary/planet/biomeTable';
import { build, planetProject } from '../../shared/planet/planets';
import { finish } from './finish';

function pictured(tiling: 'organic' | 'hex'): PlanetPicture {
  const project = planetProject(5, 4000, { tiling });
  const globe = build(project).layer(GLOBE);
  const biomes = biomeRowsOf(project.planet.biomes);
  return { ...globe, isHex: tiling === 'hex', owner: globe.region, ownerIds: [], biomes, towns: [], roads: [] };
}

test.each(['organic', 'hex'] as const)('%s cliffs join land to a lower sea, and leave no crack', (tiling) => {
  const planet = pictured(tiling);
  const elevation = planet.columns.elevation!.values;
  const keyOf = ({ spot }: Corner) => spot.map((value) => Math.round(value * 1e7)).join();
  const isSite = ({ shares }: Corner) => shares.includes(1);
  const uses = new Map<string, number>();
  const wrongLevels = [];
  for (let at = 0; at < planet.triangles.length; at += 3) {
    const tiles = [...planet.triangles.subarray(at, at + 3)];
    if (new Set(tiles.map((tile) => elevation[tile] < 0)).size === 1) continue;
    const facets = shoreFacets(planet, tiles);
    expect(facets).toHaveLength(facetsPerCut(planet));
    for (const { part, corners } of facets) {
      const sunk = corners.filter(({ spot }) => spot[3] < 0).length;
      if (part !== (sunk === 3 ? PARTS.sea : sunk === 0 ? PARTS.land : PARTS.cliff)) wrongLevels.push(tiles);
      corners.forEach((corner, side) => {
        const ends = [corner, corners[(side + 1) % 3]];
        const key = ends.map(keyOf).sort().join(' ');
        // A side from site to site may be shared with a triangle that is not cut.
        if (!ends.every(isSite)) uses.set(key, (uses.get(key) ?? 0) + 1);
      });
    }
  }
  expect(wrongLevels).toEqual([]);
  expect(new Set(uses.values())).toEqual(new Set([2]));
});

test('deposits that are shown together keep their distance, and close up all are shown', () => {
  const planet = pictured('organic');
  const deposits = finish(depositsOf(planet));
  expect(deposits.filter(({ room }) => room > 0)).toHaveLength(planet.columns.resource!.values.filter(Boolean).length);
  const crowding = deposits.flatMap((one, at) =>
    deposits.slice(at + 1).map((other) => {
      const apart = Math.hypot(...[0, 1, 2].map((axis) => one.spot[axis] - other.spot[axis]));
      return Math.min(one.room, other.room) / apart;
    }),
  );
  expect(Math.max(...crowding)).toBeLessThan(1.001);
});
