import { wordOf } from '../../graph/read';
import { BIOMES } from '../../library/biomes';
import { LOOKS } from '../../library/themes';
import { THEMES } from '../../project/vocabulary';
import type { StageContext } from '../recipe/stage';
import type { Cover } from './features';

export function coverOf({ graph, seedOf, project }: StageContext, region: string): Cover {
  const node = graph.node(region);
  const theme = wordOf(node, 'theme', THEMES) ?? project.theme;
  const biome = wordOf(node, 'biome', BIOMES) ?? LOOKS[theme].usualBiome;
  return { region, biome, theme, seed: seedOf(region) };
}
