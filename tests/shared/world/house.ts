import { sketch } from './diagrams';

/** Three storeys of rooms, with a way of every sort. */
export const HOUSE = sketch(
  {
    hall: [0, 0, { kind: 'start', radius: 6, storey: 0 }],
    kitchen: [16, 0, { radius: 5, storey: 0 }],
    den: [-16, 0, { radius: 4, storey: 0 }],
    porch: [0, 16, { radius: 4, storey: 0 }],
    study: [0, -24, { radius: 5, storey: 1, grants: ['key'] }],
    attic: [18, -24, { radius: 5, storey: 1, kind: 'goal' }],
    loft: [-22, -24, { radius: 4, storey: 2 }],
    cellar: [34, 4, { radius: 5, storey: -1 }],
    crypt: [34, 28, { radius: 5, storey: 0 }],
    eyrie: [-22, -2, { radius: 4, storey: 2 }],
  },
  [
    'hall-kitchen',
    ['hall-den', { secret: true }],
    ['hall>porch', { form: 'door' }],
    ['hall-study', { form: 'stairs' }],
    ['study-attic', { requires: 'key' }],
    ['study-loft', { link: 'ladder' }],
    ['kitchen-cellar', { form: 'spiral' }],
    ['cellar-crypt', { form: 'ramp' }],
    'loft-eyrie',
    ['attic>kitchen', { form: 'drop' }],
  ],
  { space: 'rooms', items: [{ id: 'key', consumable: true }] },
);
