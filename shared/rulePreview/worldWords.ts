import { rulesFor } from '../grammar/library';
import type { Project } from '../project/schema';
import type { Rule } from '../rewrite/rule';
import { BOUNDARY_KINDS } from '../vocabulary/boundaryKind';
import { BUBBLE_KINDS, ROUTE_FORMS, ROUTE_STYLES } from '../vocabulary/words';
import { CLOSED_WORDS, type Words } from '../world/closedWords';
import type { Vocabulary } from './vocabulary';

/** The words that the operators read, and those that they write for rules to read. */
const UNDERSTOOD: Record<Project['surface'], Words[]> = {
  flat: [
    ...CLOSED_WORDS.flat,
    ['border', 'boundary', BOUNDARY_KINDS],
    ['region', 'kind', BUBBLE_KINDS],
    ['region', 'form', ROUTE_FORMS],
    ['region', 'style', ROUTE_STYLES],
    ['region', 'boundary', BOUNDARY_KINDS],
  ],
  planet: [...CLOSED_WORDS.planet, ['border', 'boundary', BOUNDARY_KINDS], ['boundary', 'motion', BOUNDARY_KINDS]],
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
