import type { GraphNode } from '../graph/elements';
import type { Graph } from '../graph/graph';
import type { Presets } from '../project/presets/presets';
import type { Theme } from '../project/presets/themes';
import type { Nesting } from '../project/schema';
import { BUBBLE, ZONE } from '../vocabulary/flowKinds';
import type { GROUND_BIOMES } from '../vocabulary/words';

/** What a bubble asks of its place on a planet. */
export interface Habitat {
  heightM?: number;
  celsius?: number;
  rainMm?: number;
}

/** A level's 200 m of height are a planet's 4,000. */
const HEIGHT_SCALE = 20;

/** Each lies well within a row of the usual table of biomes. */
const OF_BIOMES: Record<(typeof GROUND_BIOMES)[number], Habitat> = {
  meadow: { celsius: 12, rainMm: 470 },
  forest: { celsius: 11, rainMm: 950 },
  heath: { celsius: -7, rainMm: 400 },
  marsh: { celsius: 23, rainMm: 2300, heightM: 20 },
  sand: { celsius: 27, rainMm: 80 },
  rock: { celsius: 1, rainMm: 600, heightM: 3300 },
  snow: { celsius: -18, rainMm: 500 },
};

const OF_CLIMATES: Record<Theme['climate'], Habitat> = {
  temperate: OF_BIOMES.forest,
  desert: OF_BIOMES.sand,
  alpine: OF_BIOMES.rock,
  swamp: OF_BIOMES.marsh,
  volcanic: { heightM: 1800 },
};

/** That of the nearest zone around it that has one. */
function themeAround(element: GraphNode | undefined, graph: Graph): string | undefined {
  const zone = graph.node(ZONE.parent(element) ?? '');
  return zone && (ZONE.theme(zone) ?? themeAround(zone, graph));
}

/** By its biome and height, or else by the theme of its level or its zone. */
export function habitatOf(bubble: GraphNode, graph: Graph, themes: Presets<Theme>, nesting?: Nesting): Habitat {
  const [biome, heightM] = [BUBBLE.biome(bubble), BUBBLE.height(bubble)];
  const theme = nesting?.inner.find(({ id }) => id === BUBBLE.level(bubble))?.theme ?? themeAround(bubble, graph);
  return {
    ...(biome ? OF_BIOMES[biome] : theme && OF_CLIMATES[themes.get(theme).climate]),
    ...(heightM !== undefined && { heightM: HEIGHT_SCALE * heightM }),
  };
}
