import type { GraphElement } from '../graph/elements';
import { flagOf, textOf } from '../graph/read';
import { CROPS, ROOF_NAMES, WALL_NAMES } from '../scene/models/village/styles';
import { BOUNDARY_KINDS } from './boundaryKind';
import { DRESSING_NAMES, GROUND_SHAPES } from './places';
import { LANDFORMS } from './planet/profiles';
import { TERRAIN_NAMES } from './terrains';
import { BORDER_FORMS, CRUSTS, GROUND_BIOMES } from './words';

/** An attribute of a derived element that the designer may choose. The choice is applied after `stage`. */
export interface EditableAttribute {
  attribute: string;
  label: string;
  stage: string;
  options: readonly string[];
}

const crustAfter = (stage: string): EditableAttribute[] => [
  { attribute: 'crust', label: 'Crust', stage, options: CRUSTS },
];

const BUILDING: EditableAttribute[] = [
  { attribute: 'walls', label: 'Walls', stage: 'villages', options: WALL_NAMES },
  { attribute: 'roof', label: 'Roof', stage: 'villages', options: ROOF_NAMES },
];

/** By the element's type or, for a region, its use or its role. */
const EDITABLE = new Map<string, EditableAttribute[]>([
  ['plate', crustAfter('crust')],
  ['terrane', crustAfter('regions')],
  ['landform', [{ attribute: 'landform', label: 'Landform', stage: 'landforms', options: LANDFORMS }]],
  ['boundary', [{ attribute: 'kind', label: 'Kind', stage: 'boundaries', options: BOUNDARY_KINDS }]],
  ['house', BUILDING],
  ['hall', BUILDING],
  ['field', [{ attribute: 'crop', label: 'Crop', stage: 'villages', options: CROPS }]],
  ['barrier', [{ attribute: 'form', label: 'Form', stage: 'barriers', options: BORDER_FORMS }]],
  [
    'ground',
    [
      { attribute: 'shape', label: 'Shape', stage: 'places', options: GROUND_SHAPES },
      { attribute: 'dressing', label: 'Dressing', stage: 'places', options: DRESSING_NAMES },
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

export function editableAttributesOf(element: GraphElement): EditableAttribute[] {
  // A choice for a planet's finished plate holds for all that was welded into it.
  if (flagOf(element, 'isSettled')) return crustAfter('weld');
  return (
    EDITABLE.get(
      element.type === 'region' ? (textOf(element, 'use') ?? textOf(element, 'role') ?? '') : element.type,
    ) ?? []
  );
}
