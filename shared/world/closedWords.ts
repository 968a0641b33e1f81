import type { GraphElement } from '../graph/elements';
import type { Graph } from '../graph/graph';
import { textOf } from '../graph/read';
import type { History } from '../pipeline/history';
import type { Problem } from '../project/problem';
import type { Surface } from '../rewrite/scope';
import { CROPS, ROOF_NAMES, WALL_NAMES } from '../scene/models/village/styles';
import { didYouMean, quote } from '../text/wording';
import { BIOMES } from '../vocabulary/biomes';
import { BOUNDARY_KINDS } from '../vocabulary/boundaryKind';
import { DRESSING_NAMES, GROUND_SHAPES } from '../vocabulary/places';
import { LANDFORMS } from '../vocabulary/planet/profiles';
import { TERRAIN_NAMES } from '../vocabulary/terrains';
import { BORDER_FORMS, CRUSTS, THEMES } from '../vocabulary/words';

export type Words = readonly [type: string, attribute: string, words: readonly string[]];

/** The attributes for which the operators know only these words, and take any other as unset. */
export const CLOSED_WORDS: Record<Surface, Words[]> = {
  flat: [
    ['plate', 'crust', CRUSTS],
    ['boundary', 'kind', BOUNDARY_KINDS],
    ['region', 'terrain', TERRAIN_NAMES],
    ['region', 'biome', BIOMES],
    ['region', 'theme', THEMES],
    ['region', 'shape', GROUND_SHAPES],
    ['region', 'dressing', DRESSING_NAMES],
    ['region', 'form', BORDER_FORMS],
    ['region', 'walls', WALL_NAMES],
    ['region', 'roof', ROOF_NAMES],
    ['region', 'crop', CROPS],
  ],
  planet: [
    ['plate', 'crust', [...CRUSTS, 'mixed']],
    ['boundary', 'kind', BOUNDARY_KINDS],
    ['region', 'crust', CRUSTS],
    ['region', 'landform', LANDFORMS],
  ],
};

/** A pin holds an unset attribute as the empty text, and a corridor only repeats its route's form for rules to read. */
function strayWordOf(element: GraphElement, [, attribute, words]: Words): string | undefined {
  const value = element.attributes[attribute] ?? '';
  if (value === '' || words.some((word) => word === value)) return undefined;
  return attribute === 'form' && textOf(element, 'role') === 'corridor' ? undefined : quote(value);
}

/** Only what is left at the end counts, since a rule may set a word of its own for a later rule to replace. */
export function unknownWords(surface: Surface, graph: Graph, history: History): Problem[] {
  const problems = new Map<string, Problem>();
  for (const closed of CLOSED_WORDS[surface]) {
    const [type, attribute, words] = closed;
    for (const element of [...graph.nodesOfType(type), ...graph.edgesOfType(type)]) {
      const word = strayWordOf(element, closed);
      if (word === undefined) continue;
      let problem = problems.get(`${attribute} ${word}`);
      if (!problem) {
        const step = history.stepThatSet(element.id, attribute);
        const author = step?.rule === undefined ? 'A choice' : `The rule "${step.name}"`;
        const hint = didYouMean(textOf(element, attribute) ?? '', words);
        const message = `${author} sets a ${type}'s ${attribute} to ${word}, which the land ignores.${hint} It must be one of ${words.join(', ')}.`;
        problems.set(
          `${attribute} ${word}`,
          (problem = { kind: 'unknown-name', severity: 'warning', message, elements: [] }),
        );
      }
      problem.elements.push(element.id);
    }
  }
  return [...problems.values()];
}
