import type { GraphElement } from '../graph/elements';
import { textOf } from '../graph/read';
import { BORDER_FORMS, GROUND_BIOMES } from '../project/vocabulary';
import { DRESSING_NAMES, GROUND_SHAPES } from './places';
import { TERRAIN_NAMES } from './terrains';

/** An attribute of a derived element that the designer may choose. The choice is applied after `stage`. */
export interface EditableAttribute {
  attribute: string;
  label: string;
  stage: string;
  options: readonly string[];
}

/** By the element's type or, for a region, its role. */
const EDITABLE = new Map<string, EditableAttribute[]>([
  ['plate', [{ attribute: 'crust', label: 'Crust', stage: 'crust', options: ['craton', 'continental', 'oceanic'] }]],
  [
    'boundary',
    [{ attribute: 'kind', label: 'Kind', stage: 'boundaries', options: ['convergent', 'divergent', 'transform'] }],
  ],
  ['barrier', [{ attribute: 'form', label: 'Form', stage: 'barriers', options: BORDER_FORMS }]],
  [
    'ground',
    [
      { attribute: 'shape', label: 'Shape', stage: 'places', options: GROUND_SHAPES },
      { attribute: 'dressing', label: 'Dressing', stage: 'places', options: ['bare', ...DRESSING_NAMES] },
    ],
  ],
  [
    'wild',
    [
      { attribute: 'terrain', label: 'Terrain', stage: 'features', options: TERRAIN_NAMES },
      { attribute: 'biome', label: 'Biome', stage: 'features', options: GROUND_BIOMES },
    ],
  ],
]);

export const editableAttributesOf = (element: GraphElement): EditableAttribute[] =>
  EDITABLE.get(element.type === 'region' ? (textOf(element, 'role') ?? '') : element.type) ?? [];
