import type { Adjacency } from '../../geometry/adjacency';
import { mix, unit } from '../../geometry/hash';
import { linearOf, type Rgb } from '../../geometry/rgb';
import { INSTANCE_STRIDE, type Instances } from '../../scene/scene';
import { riversOf } from '../tiles/drainLand';
import { placeAmong, type GlobeTiles } from './globeTiles';

/** As many as there would be if they covered the globe, whatever the number of tiles. */
export const TREES_PER_GLOBE = 300_000;
/** Above this, trees would hide the ranges. */
const TREE_LINE_M = 1700;
export const TREE_HEIGHT_M = 0.6;

export const FOREST_MODELS = { broadleaf: 'farBroadleaf', conifer: 'farConifer', palm: 'farPalm' } as const;

/** What the trees are strewn over. */
interface Woodland extends Adjacency {
  positions: Float32Array;
  water: ArrayLike<number>;
}

/** Adds the placements of about so many trees on a tile, after the numbers that are filled. Returns how many now are. */
function plant(
  wood: Float32Array,
  filled: number,
  { neighborStart, neighborList, positions, water }: Woodland,
  tile: number,
  wanted: number,
  color: Rgb,
): number {
  const sides = neighborStart[tile + 1] - neighborStart[tile];
  for (let copy = unit(mix(3, tile)); copy < wanted; copy++) {
    const key = mix(mix(4, tile), Math.floor(copy));
    const turn = sides * unit(mix(key, 4));
    const one = neighborList[neighborStart[tile] + Math.floor(turn)];
    const next = neighborList[neighborStart[tile] + (Math.floor(turn + 1) % sides)];
    // It keeps back from water.
    const outward = (0.55 * Math.sqrt(unit(mix(key, 5)))) / (water[one] || water[next] ? 3 : 1);
    const { x, y, z } = placeAmong(positions, tile, one, next, outward, turn % 1);
    const light = 0.8 + 0.55 * unit(mix(key, 6));
    wood[filled++] = x;
    wood[filled++] = y;
    wood[filled++] = z;
    wood[filled++] = turn;
    wood[filled++] = TREE_HEIGHT_M * (0.8 + 0.35 * unit(mix(key, 7)));
    for (let channel = 0; channel < 3; channel++) wood[filled++] = light * color[channel];
  }
  return filled;
}

/** The trees of each biome that has any, in its colour. `positions` are those of the planet's mesh. */
export function forestsOf(tiles: GlobeTiles, positions: Float32Array): Instances[] {
  const { count, biomes, neighborStart, neighborList } = tiles;
  const { biome, elevation, water } = tiles.columns;
  if (!biome || !elevation || !water) return [];
  const ground: Woodland = { count, neighborStart, neighborList, positions, water: water.values };
  const [isRiver, wanted] = [riversOf(tiles), TREES_PER_GLOBE / count];
  const wood = new Float32Array(INSTANCE_STRIDE * Math.ceil(wanted) * count);
  return Object.entries(FOREST_MODELS).flatMap(([kind, model]) => {
    let filled = 0;
    biomes.forEach(({ trees, color }, row) => {
      if (trees !== kind) return;
      const tint = linearOf(color);
      for (let tile = biome.values.indexOf(row); tile >= 0; tile = biome.values.indexOf(row, tile + 1))
        if (elevation.values[tile] <= TREE_LINE_M)
          filled = plant(wood, filled, ground, tile, wanted * (isRiver[tile] ? 0.3 : 1), tint);
    });
    return filled > 0 ? { model, role: 'forest', placements: wood.slice(0, filled) } : [];
  });
}
