import { defineOperator } from '../../pipeline/operator';
import type { TileType } from '../../project/records/tileTypeSchema';
import { collapseTypes, TYPE_READS } from '../../tiles/collapseTypes';
import { biomeRowsOf, TREES } from '../../vocabulary/planet/biomeTable';
import { GLOBE, lookedUp, withColumns } from '../globe';
import { tiledGlobe } from '../tiledGlobe';
import { borderlandsOn } from './borderlands';
import { travelIn } from './growBiomes';

const PLANET_TREES: Record<NonNullable<TileType['trees']>, (typeof TREES)[number]> = {
  none: 'none',
  deadTree: 'none',
  cactus: 'none',
  oak: 'broadleaf',
  birch: 'broadleaf',
  willow: 'broadleaf',
  pine: 'conifer',
  fir: 'conifer',
  palm: 'palm',
};

export const collapsePlanetTypes = defineOperator({
  id: 'collapse-planet-types',
  reads: { ...TYPE_READS, globe: GLOBE },
  writes: { globe: GLOBE },
  run(context) {
    const { globe } = context;
    const rows = biomeRowsOf(context.project.planet.biomes);
    const waterCount = rows.length - context.project.planet.biomes.length;
    return collapseTypes(
      context,
      tiledGlobe(globe),
      (biome) => biome < waterCount,
      (tree, { painted: _, ...columns }) => {
        const treesOf = tree.looks.map(({ trees }, type) =>
          TREES.indexOf(trees ? PLANET_TREES[trees] : rows[tree.biomeOf(type)].trees),
        );
        const trees = { values: new Uint8Array(lookedUp(treesOf, columns.type.values)), names: TREES };
        const travel = travelIn(rows, columns.biome.values);
        return { globe: { ...withColumns(globe, { ...columns, trees, travel }), typeLooks: tree.looks } };
      },
      borderlandsOn(globe, context.project),
    );
  },
});
