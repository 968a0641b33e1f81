import { arcKm, KM_PER_DEG, latitudeDegOf, longitudeDegOf, moved3, placeAt, scaled3 } from '../../shared/geometry';
import { presetsOf, type Project, type Stroke } from '../../shared/project';
import { SURFACE_RECORDS, type AuthoredWork } from '../../shared/surfaces';
import { PAINTED_LAND } from '../../shared/tiles';
import { biomeRowsOf, BIOMES } from '../../shared/vocabulary';
type Range = Record<'usual' | 'least' | 'most', number>;
type StrokePoint = Stroke['points'][number];

export interface BrushTraits {
  /** In the units of a stroke's points. */
  radius: Range;
  /** In metres. */
  height: Range;
  radiusInWords(radius: number): string;
  /** What can be painted besides the types of tiles, and which of those cannot. */
  moreTypes: { value: string; label: string }[];
  unpaintable: string[];
  /** The points that a stroke needs between two that the pointer gave. */
  between?(last: StrokePoint, next: StrokePoint, spacing: number): StrokePoint[];
}

/** All that the editor knows of one kind of surface, but for how its pane draws it, which is a `SurfacePane`. */
export interface SurfaceTraits {
  /** In a sentence: "a planet". */
  name: string;
  /** It is at a player's scale, so it can be walked, and heights, widths and the player's abilities shape it. */
  isWalked: boolean;
  /** Its sketch is stretched to fit, and its maps are in degrees and join east to west. */
  isWrapped: boolean;
  /** Its colours and plants come from a theme, and chance chooses among its biomes. */
  hasThemes: boolean;
  /** Whether its recipe has a place for this. */
  takes(work: AuthoredWork): boolean;
  /** Whether it is a game, which must have a goal. */
  isGame(project: Project): boolean;
  /** While this stays the same, the land that is on show is better than a preview of the next. */
  subjectOf(project: Project): string;
  /** How long a first build runs before a preview is worth showing. */
  previewAfterMs: number;
  colorOfBiome(project: Pick<Project, 'theme' | 'themes' | 'planet'>, biome: number): string;
  brush: BrushTraits;
}

const FLAT_TRAITS: SurfaceTraits = {
  name: 'a flat level',
  isWalked: true,
  isWrapped: false,
  hasThemes: true,
  takes: (work) => work in SURFACE_RECORDS.flat.needs,
  isGame: () => true,
  subjectOf: () => '',
  previewAfterMs: 1000,
  colorOfBiome: (project, biome) => presetsOf(project, 'themes').get(project.theme).surfaces[BIOMES[biome]][0],
  brush: {
    radius: { usual: 10, least: 2, most: 60 },
    height: { usual: 4, least: 1, most: 30 },
    radiusInWords: (radiusM) => `${radiusM} m`,
    moreTypes: [],
    unpaintable: [],
  },
};

const PLANET_TRAITS: SurfaceTraits = {
  name: 'a planet',
  isWalked: false,
  isWrapped: true,
  hasThemes: false,
  takes: (work) => work in SURFACE_RECORDS.planet.needs,
  // Without items it is only a map.
  isGame: ({ items }) => items.length > 0,
  // Another seed leaves nothing of a planet as it was.
  subjectOf: ({ seed }) => String(seed),
  previewAfterMs: 0,
  colorOfBiome: ({ planet }, biome) => biomeRowsOf(planet.biomes)[biome].color,
  brush: {
    radius: { usual: 5, least: 1, most: 30 },
    height: { usual: 3500, least: 100, most: 6000 },
    radiusInWords: (radiusDeg) => `${Math.round(radiusDeg * KM_PER_DEG)} km`,
    moreTypes: [{ value: PAINTED_LAND, label: 'Land' }],
    // These come of its rain and its cold.
    unpaintable: ['lake', 'pack ice'],
    // Its strokes are rows of round dabs, so a quick drag needs more of them.
    between(last, next, spacingDeg) {
      const [from, to] = [placeAt(...last), placeAt(...next)];
      const steps = Math.round(arcKm(from, to) / KM_PER_DEG / spacingDeg);
      return Array.from({ length: Math.max(0, steps - 1) }, (_, at) => {
        const place = moved3(scaled3(from, steps - at - 1), to, at + 1);
        return [longitudeDegOf(place), latitudeDegOf(place)];
      });
    },
  },
};

export const SURFACE_TRAITS: Readonly<Record<Project['surface'], SurfaceTraits>> = {
  flat: FLAT_TRAITS,
  planet: PLANET_TRAITS,
};
