import { mix } from '../../geometry/hash';
import { defineOperator } from '../../pipeline/operator';
import { collapseTypes, TYPE_READS } from '../../tiles/collapseTypes';
import { tiledLand } from '../tiles/tiledLand';
import { TILES } from '../tiles/tileMap';

export const collapseLandTypes = defineOperator({
  id: 'collapse-level-types',
  reads: { ...TYPE_READS, tiles: TILES },
  writes: { tiles: TILES },
  effort: 2,
  run: ({ tiles, ...context }) =>
    collapseTypes(
      context,
      tiledLand(tiles, context.memo),
      (biome) => tiles.columns.biome.names?.[biome] === 'water',
      ({ looks }, columns, rerolls) => {
        // Plants are strewn by a tile's key, and the mesh knows that a key has changed by its stamp.
        const [keys, stamps] = [tiles.keys, tiles.stamps].map((values) => (rerolls.size > 0 ? values.slice() : values));
        for (const [tile, seed] of rerolls)
          [keys[tile], stamps[tile]] = [mix(keys[tile], seed), mix(stamps[tile], seed)];
        return { tiles: { ...tiles, keys, stamps, typeLooks: looks, columns: { ...tiles.columns, ...columns } } };
      },
    ),
});
