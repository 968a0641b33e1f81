import { flag, number, readOnly, rows, text } from './attribute';
import { NAMED, SEEDED } from './commonAttributes';
import { defineKind } from './kind';

export const QUOTA = defineKind(
  { type: 'quota', tier: 'regions', stage: 'quotas', meaning: 'Some entities that a bubble is to have' },
  {
    entityType: text('What they are', { wordsFrom: 'entityTypes', usual: 'marker' }),
    count: number('How many, with those that were placed there by hand', { range: { least: 0, most: 50 }, usual: 1 }),
    central: flag('Whether they stand as near to its middle as they can, and not all over its floor'),
    bearing: number('Clockwise from north: they stand at that edge of its floor', {
      unit: '°',
      range: { least: 0, most: 360 },
    }),
    fields: rows('Names and values of their fields, as pairs'),
    ...NAMED,
    ...readOnly({ parent: text('Its bubble') }),
    ...SEEDED,
  },
);
