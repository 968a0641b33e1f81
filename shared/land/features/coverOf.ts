import { GRAPH, projectFields, SEEDS, type Inputs } from '../../pipeline/inputs';
import { projectPresets } from '../../pipeline/projectPresets';
import { COVER } from '../../vocabulary/landKinds';
import type { Cover } from '../shapes/features';

export const COVER_READS = {
  graph: GRAPH,
  seedOf: SEEDS,
  project: projectFields('theme'),
  themes: projectPresets('themes', ['usualBiome', 'relief']),
};

export function coverOf({ graph, seedOf, project, themes }: Inputs<typeof COVER_READS>, region: string): Cover {
  const node = graph.node(region);
  const { id: theme, usualBiome } = themes.get(COVER.theme(node), project.theme);
  const biome = COVER.biome(node) ?? usualBiome;
  return { region, biome, theme, seed: seedOf(region) };
}
