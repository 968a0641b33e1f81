import { z } from 'zod';
import { ENTITY_PARTS } from '../../scene/markers';
import type { BoxSize } from '../../scene/models/made';
import { COLOR, openObject } from '../records/fields';
import { definePresets } from './presets';

export const ENTITY_SHAPES = ['point', 'volume', 'path'] as const;
export const FIELD_TYPES = ['number', 'text', 'choice', 'flag', 'item', 'entity'] as const;
export const FIELD_LIMITS = { fields: 40, choices: 100 };

export const ENTITY_ICONS = [
  ...(['dot', 'person', 'skull', 'paw', 'swords', 'footprints', 'gem', 'heart', 'flag', 'bolt'] as const),
  ...(['speech', 'camera', 'sound', 'light', 'flame', 'shield', 'target', 'door', 'star', 'clock'] as const),
];

const fieldSchema = openObject({
  name: z.string().min(1),
  type: z.enum(FIELD_TYPES).default('text'),
  default: z.union([z.string(), z.number(), z.boolean()]).optional(),
  /** Of a `choice`. Without a default, the first is that. */
  choices: z.array(z.string().min(1)).max(FIELD_LIMITS.choices).optional(),
});

export type EntityField = z.infer<typeof fieldSchema>;

const entityTypeSchema = openObject({
  icon: z.enum(ENTITY_ICONS),
  color: COLOR.meta({ title: 'Colour' }),
  shape: z.enum(ENTITY_SHAPES).describe('A point with a facing, a box that stands on the ground, or a line over it'),
  playsAs: z.enum(ENTITY_PARTS).describe('What the walk and the pacing take it for'),
  fields: z.array(fieldSchema).max(FIELD_LIMITS.fields),
});

export type EntityType = z.infer<typeof entityTypeSchema>;

/** What the game has in a level, besides its land. */
export const ENTITY_TYPES = definePresets({ noun: 'entity type', attribute: 'entityType', schema: entityTypeSchema }, [
  { id: 'marker', icon: 'dot', color: '#8b95a5', shape: 'point', playsAs: 'marker', fields: [] },
  { id: 'spawn', icon: 'person', color: '#35b877', playsAs: 'spawn', fields: [{ name: 'team' }] },
  {
    id: 'enemy',
    icon: 'skull',
    color: '#e5484d',
    playsAs: 'enemy',
    fields: [
      { name: 'kind', default: 'grunt' },
      { name: 'level', type: 'number', default: 1 },
      { name: 'state', type: 'choice', choices: ['idle', 'alert', 'asleep', 'hidden'] },
      { name: 'patrol', type: 'entity' },
      { name: 'drops', type: 'item' },
    ],
  },
  {
    id: 'boss',
    icon: 'swords',
    color: '#b5296b',
    playsAs: 'boss',
    fields: [{ name: 'kind' }, { name: 'level', type: 'number', default: 1 }, { name: 'drops', type: 'item' }],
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
    playsAs: 'pickup',
    fields: [
      { name: 'kind', default: 'health' },
      { name: 'amount', type: 'number', default: 1 },
      { name: 'item', type: 'item' },
    ],
  },
  {
    id: 'checkpoint',
    icon: 'flag',
    color: '#4a97ee',
    playsAs: 'checkpoint',
    fields: [{ name: 'radius', type: 'number', default: 4 }],
  },
  {
    id: 'trigger',
    icon: 'bolt',
    color: '#a678e8',
    playsAs: 'trigger',
    shape: 'volume',
    fields: [{ name: 'event' }, { name: 'target', type: 'entity' }, { name: 'once', type: 'flag', default: true }],
  },
  {
    id: 'gateway',
    icon: 'door',
    color: '#2bb8c4',
    playsAs: 'gateway',
    fields: [
      { name: 'leads', type: 'choice', choices: ['out', 'in'] },
      { name: 'level' },
      { name: 'bubble' },
      { name: 'route' },
    ],
  },
]);

export const USUAL_VOLUME: BoxSize = [6, 3, 6];
