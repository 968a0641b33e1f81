import { SPACE_SIZES } from '../../../shared/vocabulary/builtWords';
import { sketch } from '../world/diagrams';

/** A sketch of rooms, unless it names another space. Its bubbles have that space's usual size. */
export const indoors: typeof sketch = (bubbles, routes, { space = 'rooms', ...more } = {}) =>
  sketch(
    Object.fromEntries(
      Object.entries(bubbles).map(([id, [x, y, rest]]) => [
        id,
        [x, y, { radius: SPACE_SIZES[space].radiusM, ...rest }],
      ]),
    ),
    routes,
    { space, ...more },
  );

/** A path leads to a door, and the cellar behind it opens into a cave. */
export const ALL_SPACES = sketch(
  {
    meadow: [-60, 0, { kind: 'start', radius: 14, grants: ['key'] }],
    hall: [0, 0, { radius: 6, zone: 'keep', storey: 0 }],
    cellar: [16, 0, { radius: 5, zone: 'keep', storey: -1 }],
    grotto: [40, 4, { kind: 'goal', radius: 6, zone: 'deep', storey: -1 }],
  },
  [['meadow-hall', { requires: 'key' }], 'hall-cellar', 'cellar-grotto'],
  {
    items: [{ id: 'key' }],
    zones: [
      { id: 'keep', space: 'rooms' },
      { id: 'deep', space: 'caves' },
    ],
  },
);
