import { projectFields } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import { projectPresets } from '../../pipeline/projectPresets';
import { meets, TypeTree } from '../../tiles/typeTree';
import { nodesOf } from '../../vocabulary/kind';
import { COVER, PLATE, WILDLAND } from '../../vocabulary/landKinds';
import { COLLAPSE_READS, collapseNodes } from './collapseNodes';

/** The weight that a theme's usual biome has on top of its own. */
const USUAL_BIOME_WEIGHT = 3;

/** Rules have marked the plates that may be land. A plate's crust then decides which of its regions are sea. */
export const collapseCrust = defineOperator({
  id: 'collapse-crust',
  reads: COLLAPSE_READS,
  parameters: {
    hinterland: { label: 'Share of those plates that turn to land', unit: '%', usual: 25, least: 0, most: 100 },
  },
  run: (context, { hinterland }) =>
    collapseNodes(context, {
      name: 'crust',
      attribute: 'crust',
      values: ['oceanic', 'continental', 'craton'],
      nodes: context.graph.nodesOfType('plate'),
      edges: 'boundary',
      weightsOf: (plate) => (PLATE.mayRise(plate) ? [100 - hinterland, hinterland, 0] : undefined),
      areApart: () => false,
    }),
});

/** Gives a biome to the wild land that no rule has given one. A region's biome then decides what its tiles may become. */
export const collapseBiomes = defineOperator({
  id: 'collapse-biomes',
  reads: {
    ...COLLAPSE_READS,
    project: projectFields('theme', 'surface', 'planet', 'tileTypes'),
    themes: projectPresets('themes', ['climate', 'usualBiome']),
    terrains: projectPresets('terrains', ['water']),
  },
  run(context) {
    const { graph, project } = context;
    const tree = new TypeTree(project);
    const biomes = tree.types.slice(0, tree.biomeCount);
    return collapseNodes(context, {
      name: 'biomes',
      attribute: 'biome',
      values: biomes.map(({ id }) => id),
      nodes: nodesOf(graph, WILDLAND),
      edges: 'border',
      weightsOf(region) {
        if (context.terrains.get(WILDLAND.terrain(region)).water || COVER.biome(region) !== undefined) return undefined;
        const theme = context.themes.get(COVER.theme(region), project.theme);
        return biomes.map(({ id, weight, themes, when }) => {
          const isAtHome = themes?.some((each) => each === theme.id || each === theme.climate) ?? true;
          const suits = isAtHome && (!when || meets(when, region.attributes[when.attribute]));
          return (suits && id !== 'water' ? weight : 0) + (id === theme.usualBiome ? USUAL_BIOME_WEIGHT : 0);
        });
      },
      areApart: (one, other) => tree.areListedApart(one, other),
    });
  },
});
