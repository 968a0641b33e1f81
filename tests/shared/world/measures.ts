import { createHash } from 'node:crypto';
import { TILES } from '../../../shared/land/tiles/tileMap';
import { SCENE } from '../../../shared/layers/scene';
import type { Project } from '../../../shared/project/schema';
import { meshesOf, type ScenePart } from '../../../shared/scene/scene';
import { BIOMES } from '../../../shared/vocabulary/biomes';
import { FORMS } from '../../../shared/vocabulary/tileKinds';
import type { World } from '../../../shared/world/world';
import { buildWorld } from './buildWorld';
import { recipeOf, stagesUpTo } from './recipes';

/** Builds only as far as a stage, which is much quicker where a test needs no more. */
export function buildUpTo(stage: string, project: Project) {
  return buildWorld({ ...project, flatRecipe: recipeOf(stagesUpTo(stage)) });
}

export function tilesOf(world: World) {
  const { count, columns, region, regionIds } = world.layer(TILES);
  return Array.from({ length: count }, (_, tile) => ({
    x: columns.x.values[tile],
    y: columns.y.values[tile],
    elevation: columns.elevation.values[tile],
    level: columns.level.values[tile],
    form: FORMS[columns.form.values[tile]],
    biome: BIOMES[columns.biome.values[tile]],
    region: regionIds[region[tile]],
  }));
}

export type Tile = ReturnType<typeof tilesOf>[number];

/** The share of some tiles that another world has too, in the same place, with the same biome and elevation to 5 cm. */
export function shareKept(tiles: Tile[], world: World) {
  const after = new Map(tilesOf(world).map((tile) => [`${tile.x} ${tile.y}`, tile]));
  const kept = tiles.filter(({ x, y, biome, elevation }) => {
    const twin = after.get(`${x} ${y}`);
    return twin?.biome === biome && Math.abs(twin.elevation - elevation) <= 0.05;
  });
  return kept.length / tiles.length;
}

/** A hash of every triangle and prop. */
export function geometryOf(world: World) {
  const hash = createHash('sha1');
  const { parts } = world.layer(SCENE);
  // Lanes count with the chunk that they lie on.
  const rankOf = ({ id }: ScenePart) => parts.findIndex((part) => part.id === id.replace(/_lanes$/, ''));
  for (const part of parts.toSorted((one, other) => rankOf(one) - rankOf(other))) {
    const isDrawnOnly = (role: string) => role === 'horizon' || role === 'decoration';
    for (const { depthsM, flow, alphas, ...mesh } of meshesOf(part, ({ role }) => !isDrawnOnly(role))) {
      const [surface, more] = [
        [mesh.positions, mesh.normals, mesh.colors, mesh.indices],
        [depthsM, flow, alphas],
      ];
      for (const values of [...more, ...surface]) if (values) hash.update(values);
    }
    for (const { placements } of part.instances) hash.update(placements);
  }
  return hash.digest('hex');
}

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function polygonArea(points: { x: number; y: number }[]) {
  return Math.abs(points.reduce((sum, a, at) => sum + a.x * points.at(at - 1)!.y - a.y * points.at(at - 1)!.x, 0)) / 2;
}

/** By Bădoiu and Clarkson's iteration: step toward the furthest point, by less each time. */
export function enclosingRadius(points: { x: number; y: number }[]) {
  let centre = points[0];
  const away = (point: typeof centre) => Math.hypot(point.x - centre.x, point.y - centre.y);
  for (let step = 2; step < 3000; step++) {
    const far = points.reduce((best, point) => (away(point) > away(best) ? point : best));
    centre = { x: centre.x + (far.x - centre.x) / step, y: centre.y + (far.y - centre.y) / step };
  }
  return Math.max(...points.map(away));
}

export const fittedIn = (world: World) =>
  world.layer(SCENE).parts.flatMap(({ kits = [] }) => kits.flatMap(({ pieces }) => pieces));
