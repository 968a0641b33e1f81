import { wordOf } from '../../graph/read';
import { GRAPH, projectFields, SEEDS, type Inputs } from '../../pipeline/inputs';
import { BIOMES } from '../../vocabulary/biomes';
import { LOOKS } from '../../vocabulary/themes';
import { THEMES } from '../../vocabulary/words';
import type { Cover } from '../shapes/features';

export const COVER_READS = { graph: GRAPH, seedOf: SEEDS, project: projectFields('theme') };

export function coverOf({ graph, seedOf, project }: Inputs<typeof COVER_READS>, region: string): Cover {
  const node = graph.node(region);
  const theme = wordOf(node, 'theme', THEMES) ?? project.theme;
  const biome = wordOf(node, 'biome', BIOMES) ?? LOOKS[theme].usualBiome;
  return { region, biome, theme, seed: seedOf(region) };
}
