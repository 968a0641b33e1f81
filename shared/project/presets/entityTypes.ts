import { z } from 'zod';
import type { BoxSize } from '../../scene/models/made';
import { openObject } from '../openObject';
import { COLOR } from './fields';
import { definePresets } from './presets';

export const ENTITY_SHAPES = ['point', 'volume', 'path'] as const;
export const FIELD_TYPES = ['number', 'text', 'choice', 'flag', 'item', 'entity'] as const;

export const ENTITY_ICONS = [
  ...(['dot', 'person', 'skull', 'paw', 'swords', 'footprints', 'gem', 'heart', 'flag', 'bolt'] as const),
  ...(['speech', 'camera', 'sound', 'light', 'flame', 'shield', 'target', 'door', 'star', 'clock'] as const),
];

const fieldSchema = openObject({
  name: z.string().min(1),
  type: z.enum(FIELD_TYPES).default('text'),
  default: z.union([z.string(), z.number(), z.boolean()]).optional(),
  /** Of a `choice`. Without a default, the first is that. */
  choices: z.array(z.string().min(1)).max(100).optional(),
});

export type EntityField = z.infer<typeof fieldSchema>;

const entityTypeSchema = openObject({
  icon: z.enum(ENTITY_ICONS),
  color: COLOR,
  shape: z.enum(ENTITY_SHAPES).describe('A point with a facing, a box that stands on the ground, or a line over it'),
  fields: z.array(fieldSchema).max(40),
});

export type EntityType = z.infer<typeof entityTypeSchema>;

/** What the game has in a level, besides its land. */
export const ENTITY_TYPES = definePresets({ noun: 'entity type', attribute: 'entityType', schema: entityTypeSchema }, [
  { id: 'marker', icon: 'dot', color: '#8b95a5', shape: 'point', fields: [] },
  { id: 'spawn', icon: 'person', color: '#35b877', fields: [{ name: 'team' }] },
  {
    id: 'enemy',
    icon: 'skull',
    color: '#e5484d',
    fields: [
      { name: 'kind', default: 'grunt' },
      { name: 'level', type: 'number', default: 1 },
      { name: 'state', type: 'choice', choices: ['idle', 'alert', 'asleep', 'hidden'] },
      { name: 'patrol', type: 'entity' },
      { name: 'drops', type: 'item' },
    ],
  },
  {
    id: 'patrol',
    icon: 'footprints',
    color: '#e58f35',
    shape: 'path',
    fields: [
      { name: 'loop', type: 'flag' },
      { name: 'speed', type: 'number', default: 1.5 },
    ],
  },
  {
    id: 'pickup',
    icon: 'gem',
    color: '#f0c53c',
    fields: [
      { name: 'kind', default: 'health' },
      { name: 'amount', type: 'number', default: 1 },
      { name: 'item', type: 'item' },
    ],
  },
  { id: 'checkpoint', icon: 'flag', color: '#4a97ee', fields: [{ name: 'radius', type: 'number', default: 4 }] },
  {
    id: 'trigger',
    icon: 'bolt',
    color: '#a678e8',
    shape: 'volume',
    fields: [{ name: 'event' }, { name: 'target', type: 'entity' }, { name: 'once', type: 'flag', default: true }],
  },
]);

export const USUAL_VOLUME: BoxSize = [6, 3, 6];

export function defaultOf({ type, default: usual, choices = [] }: EntityField): string | number | boolean {
  return usual ?? (type === 'number' ? 0 : type === 'flag' ? false : type === 'choice' ? (choices[0] ?? '') : '');
}
