import { GRAPH, projectFields, SEEDS, type Inputs } from '../../pipeline/inputs';
import { COVER } from '../../vocabulary/landKinds';
import { LOOKS } from '../../vocabulary/themes';
import type { Cover } from '../shapes/features';

export const COVER_READS = { graph: GRAPH, seedOf: SEEDS, project: projectFields('theme') };

export function coverOf({ graph, seedOf, project }: Inputs<typeof COVER_READS>, region: string): Cover {
  const node = graph.node(region);
  const theme = COVER.theme(node) ?? project.theme;
  const biome = COVER.biome(node) ?? LOOKS[theme].usualBiome;
  return { region, biome, theme, seed: seedOf(region) };
}
