import { BOUNDARY_KINDS, CRUSTS } from '../../library/editable';
import { rulesFor } from '../../library/grammar';
import { DRESSING_NAMES, GROUND_SHAPES } from '../../library/places';
import { LANDFORMS } from '../../library/planet/profiles';
import { CROPS, ROOF_NAMES, WALL_NAMES } from '../../library/settlements/styles';
import { TERRAIN_NAMES } from '../../library/terrains';
import type { Project } from '../../project/schema';
import { BORDER_FORMS, BUBBLE_KINDS, GROUND_BIOMES, ROUTE_FORMS, ROUTE_STYLES, THEMES } from '../../project/vocabulary';
import type { Rule } from '../../rewrite/rule';
import type { Vocabulary } from './vocabulary';

type Words = [type: string, attribute: string, words: readonly string[]];

const BOUNDARIES: Words[] = [
  ['plate', 'crust', CRUSTS],
  ['boundary', 'kind', BOUNDARY_KINDS],
  ['border', 'boundary', BOUNDARY_KINDS],
];

/** The words that the operators give a meaning to. */
const UNDERSTOOD: Record<Project['surface'], Words[]> = {
  flat: [
    ...BOUNDARIES,
    ['region', 'terrain', TERRAIN_NAMES],
    ['region', 'biome', GROUND_BIOMES],
    ['region', 'theme', THEMES],
    ['region', 'kind', BUBBLE_KINDS],
    ['region', 'shape', GROUND_SHAPES],
    ['region', 'dressing', ['bare', ...DRESSING_NAMES]],
    ['region', 'form', [...BORDER_FORMS, ...ROUTE_FORMS]],
    ['region', 'style', ROUTE_STYLES],
    ['region', 'boundary', BOUNDARY_KINDS],
    ['region', 'walls', WALL_NAMES],
    ['region', 'roof', ROOF_NAMES],
    ['region', 'crop', CROPS],
  ],
  planet: [
    ...BOUNDARIES,
    ['boundary', 'motion', BOUNDARY_KINDS],
    ['region', 'crust', CRUSTS],
    ['region', 'landform', LANDFORMS],
  ],
};

/** The plain words that a rule sets, which any rule after it can ask for. */
function wordsSetBy({ match, replace }: Rule): Words[] {
  const matched = { ...match.nodes, ...match.edges };
  const setters = [
    ...Object.values({ ...replace.nodes, ...replace.edges }),
    ...Object.entries(replace.set ?? {}).map(([name, set]) => ({ type: matched[name]?.type, set })),
  ];
  return setters.flatMap(({ type, set = {} }) =>
    Object.entries(set).flatMap(([attribute, expression]): Words[] => {
      const word = /^"([a-z][\w-]*)"$/.exec(expression)?.[1];
      return type && word ? [[type, attribute, [word]]] : [];
    }),
  );
}

/** What one world happens to hold, and with it every word that it could. */
export function withWorldWords(seen: Vocabulary, project: Project): Vocabulary {
  const vocabulary = new Map(Object.entries(seen));
  const rules = rulesFor(project).filter(({ level }) => level !== 'flow');
  for (const [type, attribute, words] of [...UNDERSTOOD[project.surface], ...rules.flatMap(wordsSetBy)]) {
    const info = vocabulary.get(type);
    if (!info) continue;
    const known = [...new Set([...(info.attributes[attribute]?.words ?? []), ...words])].sort();
    vocabulary.set(type, { ...info, attributes: { ...info.attributes, [attribute]: { sort: 'text', words: known } } });
  }
  return Object.fromEntries(vocabulary);
}
