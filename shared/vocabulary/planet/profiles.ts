export const LANDFORMS = ['range', 'cordillera', 'trench', 'arc', 'oceanRidge', 'rift', 'suture', 'hotspot'] as const;
export type PlanetLandform = (typeof LANDFORMS)[number];

export const PROFILE_NAMES = ['shelf', ...LANDFORMS] as const;
export type ProfileName = (typeof PROFILE_NAMES)[number];

export interface Profile {
  label: string;
  /** Where its kilometres are measured from. */
  measured: string;
  /** Its height shrinks with the depth of the sea that it stands in, so that it cannot tower over a shelf. */
  isSubmarine?: boolean;
  /** Kilometres and metres. */
  points: [number, number][];
}

const FROM_BOUNDARY = 'from the boundary, into the plate';

/** The shelf is the height of the bare crust, and each landform adds to it. */
// prettier-ignore
export const PROFILES: Record<ProfileName, Profile> = {
  shelf: {
    label: 'Shelf', measured: 'inland from the coast',
    points: [[-1600, -5000], [-560, -4100], [-330, -2300], [-170, -220], [0, 0], [250, 270], [800, 490], [1600, 620]],
  },
  range: {
    label: 'High range', measured: FROM_BOUNDARY,
    points: [[-150, 0], [0, 4600], [150, 4200], [320, 1700], [520, 420], [900, 0]],
  },
  cordillera: {
    label: 'Coastal range', measured: FROM_BOUNDARY,
    points: [[-20, 0], [90, 1000], [240, 4000], [390, 1700], [580, 420], [1000, 0]],
  },
  trench: {
    label: 'Trench', measured: FROM_BOUNDARY,
    points: [[-70, 0], [30, -4600], [110, -4200], [260, -500], [420, 150], [600, 0]],
  },
  arc: {
    label: 'Island arc', measured: FROM_BOUNDARY, isSubmarine: true,
    points: [[0, 0], [110, 2700], [230, 5700], [380, 2400], [650, 500], [900, 0]],
  },
  oceanRidge: {
    label: 'Mid-ocean ridge', measured: FROM_BOUNDARY, isSubmarine: true,
    points: [[-150, 0], [0, 2500], [120, 2300], [420, 1150], [900, 400], [1500, 0]],
  },
  rift: {
    label: 'Rift valley', measured: FROM_BOUNDARY,
    points: [[-120, 0], [0, -650], [90, -520], [230, 620], [420, 300], [750, 0]],
  },
  suture: {
    label: 'Old range', measured: 'from the weld',
    points: [[0, 1300], [120, 1050], [260, 350], [500, 0]],
  },
  hotspot: {
    label: 'Hotspot volcano', measured: 'from the summit', isSubmarine: true,
    points: [[0, 7000], [55, 5300], [130, 2300], [260, 0]],
  },
};
