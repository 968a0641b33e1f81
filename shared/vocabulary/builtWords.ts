/** The words of rooms, caves and streets. */

export const BUILT_SPACES = ['rooms', 'caves', 'streets'] as const;
export type BuiltSpace = (typeof BUILT_SPACES)[number];

export const SPACES = ['land', ...BUILT_SPACES] as const;
export type Space = (typeof SPACES)[number];

export const ROOM_SHAPES = ['box', 'long', 'ell', 'cross', 'octagon', 'round'] as const;
export type RoomShape = (typeof ROOM_SHAPES)[number];

/** Under the `sky`, walls are a storey high. A `parapet` is only too high to jump. */
export const COVERINGS = ['roof', 'sky', 'parapet'] as const;
export type RoomCover = (typeof COVERINGS)[number];

/** `none` leaves the wall out, and `secret` hides the door behind a false one. */
export const DOORWAYS = ['none', 'door', 'arch', 'secret'] as const;
export type DoorwayForm = (typeof DOORWAYS)[number];

export const APERTURES = ['window', 'grille', 'gallery'] as const;
export type Aperture = (typeof APERTURES)[number];

export const CLIMBS = ['stairs', 'well', 'spiral', 'ramp'] as const;

/** What a room is furnished as. */
export const PURPOSES = [
  'plain',
  'entrance',
  'lobby',
  'hall',
  'throne',
  'barracks',
  'vault',
  'library',
  'cistern',
  'chapel',
  'stairHall',
  'quarters',
  'store',
  'yard',
  'square',
  'depot',
] as const;
export type Purpose = (typeof PURPOSES)[number];

export const USUAL_ROOM_STYLE = 'stone';

export const PAVINGS = ['plain', 'border', 'carpet', 'pavement', 'pool'] as const;
export const SPOTS = ['clear', 'wall', 'open'] as const;

export const STOREYS = { least: -40, most: 100 } as const;
export const CEILING_M = { least: 2.6, most: 40 } as const;

/** A bubble's usual radius in each space, and how far it usually lies from its neighbour, centre to centre. */
export const SPACE_SIZES: Readonly<Record<Space, { radiusM: number; spacingM: number }>> = {
  land: { radiusM: 20, spacingM: 80 },
  rooms: { radiusM: 6, spacingM: 16 },
  caves: { radiusM: 8, spacingM: 26 },
  streets: { radiusM: 12, spacingM: 46 },
};
