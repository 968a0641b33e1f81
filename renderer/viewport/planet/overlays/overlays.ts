import { keyedUnit } from '../../../../shared/geometry/hash';
import { lifted, scaled3 } from '../../../../shared/geometry/sphere';
import type { GraphNode } from '../../../../shared/graph/elements';
import { textOf } from '../../../../shared/graph/read';
import { colorOf } from '../../../../shared/library/colors';
import { LANDFORMS, PROFILES } from '../../../../shared/library/planet/profiles';
import { LAND_TINTS, rampOf, SEA_TINTS, type Tints } from '../../../../shared/library/planet/tints';
import { bytesOf } from '../../../../shared/library/rgb';
import { CRUSTS, valuesOf, type GlobeColumn } from '../../../../shared/world/planet/globe';
import { vectorOf, velocityAt } from '../../../../shared/world/planet/plates/motion';
import { titleCase } from '../../../elements/names';
import { cased, type Stroke } from '../look/Lines';
import { arrowStrokes, boundarySides, hullStrokes, landformStrokes } from '../strokes';
import type { Survey } from '../survey';
import type { Key, Overlay, OverlayName } from './overlay';

// prettier-ignore
const TINTS = {
  stress: [[-80, '#1f56c9'], [-30, '#8db4f5'], [0, '#ecebe6'], [30, '#f2a08a'], [80, '#c21f2a']],
  height: [[-8000, SEA_TINTS[0][1]], [-4000, '#1c5690'], [-1, '#7cc4d6'], ...LAND_TINTS],
  wind: [[0, '#1d2c4d'], [5, '#2a6f8e'], [10, '#49b08f']],
  temperature: [[-30, '#4b3b8f'], [-15, '#4f86cf'], [0, '#d9eef2'], [15, '#f5c65d'], [30, '#cf3b2c']],
  rain: [[0, '#d9b47a'], [500, '#e9e6ae'], [1000, '#86c7a0'], [2000, '#2d86b5'], [3000, '#23327f']],
} satisfies Record<string, Tints>;

// prettier-ignore
export const RESOURCE_COLORS: Readonly<Record<string, string>> = {
  wood: '#2f9e44', stone: '#f1f3f5', ore: '#e5484d', gold: '#ffd43b',
  coal: '#17191c', salt: '#f7a8d8', grain: '#f08c2e', fish: '#3bd6f0',
};

const BARE = bytesOf('#2c4562');
const RADII_PER_MM_A_YEAR = 0.0018;
const RADII_PER_M_A_SECOND = 0.014;
const COAST = { color: '#18222e', widthPx: 1 };

const colorFor = (attributes: Record<string, string>): string => colorOf({ id: '', type: '', attributes });
const crustKeys = CRUSTS.map((crust): Key => ({ label: titleCase(crust), color: colorFor({ crust }) }));
/** Muted, so that the boundaries stand out. */
const paleCrustKeys = ['#5d7590', '#b9c39c', '#d6b98f'].map((color, at) => ({ ...crustKeys[at], color }));
const boundaryKeys = ['convergent', 'divergent', 'transform'].map((kind): Key => ({
  label: titleCase(kind),
  color: colorFor({ kind }),
  isLine: true,
}));

/** Of an element's own shade, so that neighbours of one colour can be told apart. */
const shaded = (color: string, element: GraphNode | undefined): number[] =>
  bytesOf(color).map((byte) => byte * (0.7 + 0.3 * keyedUnit(0, element?.id ?? '')));

function coastStrokes(survey: Survey): Stroke[] {
  const elevation = survey.planet.columns.elevation?.values;
  return elevation ? survey.sidesBetween((tile) => elevation[tile] < 0).map(({ spots }) => ({ spots, ...COAST })) : [];
}

const field = (title: string, needs: GlobeColumn, ramp: Tints): Overlay => ({
  needs,
  painter({ planet }) {
    const [values, colorAt] = [valuesOf(planet, needs), rampOf(ramp, bytesOf)];
    return (tile) => colorAt(values[tile]);
  },
  strokes: coastStrokes,
  legend: () => ({ title, ramp }),
});

const natural: Overlay = {
  needs: 'elevation',
  painter: ({ planet: { mesh } }) => {
    const srgb = new Uint8ClampedArray(4097).map((_, step) => 255 * (step / 4096) ** (1 / 2.2));
    return (tile) => [0, 1, 2].map((channel) => srgb[Math.round(4096 * (mesh?.colors[3 * tile + channel] ?? 0))]);
  },
};

const plates: Overlay = {
  isCrisp: true,
  painter({ planet: { columns, owner }, plates }) {
    const colors = plates.map((plate) => paleCrustKeys.map(({ color }) => shaded(color, plate)));
    return (tile) => colors[owner[tile]]?.[columns.crust?.values[tile] ?? 0] ?? BARE;
  },
  strokes(survey) {
    if (survey.owners.length === 0) return hullStrokes(survey);
    const plateAt = (tile: number): GraphNode | undefined => survey.plates[survey.planet.owner[tile]];
    const arrows = arrowStrokes(survey, (place, tile) =>
      scaled3(velocityAt(vectorOf(plateAt(tile), 'pole'), place), RADII_PER_MM_A_YEAR),
    );
    const sides = boundarySides(survey);
    const isNamed = ({ widthPx }: Stroke): boolean => widthPx > 2;
    return [
      ...coastStrokes(survey),
      ...arrows,
      ...sides.filter((side) => !isNamed(side)),
      ...cased(sides.filter(isNamed)),
    ];
  },
  legend: () => ({ title: 'Plates and their motion', keys: [...paleCrustKeys, ...boundaryKeys] }),
};

const regions: Overlay = {
  isCrisp: true,
  painter({ planet, owners }) {
    const colors = owners.map(
      (region) => region && shaded(colorOf(region), textOf(region, 'landform') ? undefined : region),
    );
    return (tile) => colors[planet.owner[tile]] ?? BARE;
  },
  strokes: (survey) => (survey.planet.mesh ? coastStrokes(survey) : landformStrokes(survey)),
  legend: () => ({
    title: 'Regions',
    keys: [
      ...crustKeys,
      ...LANDFORMS.map((landform) => ({ label: PROFILES[landform].label, color: colorFor({ landform }) })),
    ],
  }),
};

const wind: Overlay = {
  ...field('Wind, m/s', 'windEast', TINTS.wind),
  painter({ planet }) {
    const [east, north, colorAt] = [
      valuesOf(planet, 'windEast'),
      valuesOf(planet, 'windNorth'),
      rampOf(TINTS.wind, bytesOf),
    ];
    return (tile) => colorAt(Math.hypot(east[tile], north[tile]));
  },
  strokes(survey) {
    const [east, north] = [valuesOf(survey.planet, 'windEast'), valuesOf(survey.planet, 'windNorth')];
    const arrows = arrowStrokes(survey, (place, tile) =>
      scaled3(lifted(place, { x: east[tile], y: north[tile] }), RADII_PER_M_A_SECOND),
    );
    return [...coastStrokes(survey), ...arrows];
  },
};

const biomes: Overlay = {
  needs: 'biome',
  isCrisp: true,
  painter({ planet }) {
    const [biome, colors] = [valuesOf(planet, 'biome'), planet.biomes.map(({ color }) => bytesOf(color))];
    return (tile) => colors[biome[tile]];
  },
  legend: ({ planet }) => ({
    title: 'Biomes',
    keys: planet.biomes.map(({ name, color }) => ({ label: titleCase(name), color })),
  }),
};

const resources: Overlay = {
  needs: 'resource',
  painter({ planet }) {
    const [water, land, sea] = [valuesOf(planet, 'water'), bytesOf('#777c7c'), bytesOf('#24364d')];
    return (tile) => (water[tile] ? sea : land);
  },
  legend: () => ({
    title: 'Resources',
    keys: Object.entries(RESOURCE_COLORS).map(([name, color]) => ({ label: titleCase(name), color })),
  }),
};

export const OVERLAYS: Record<OverlayName, Overlay> = {
  natural,
  plates,
  stress: field('Boundary stress, mm a year of closing', 'stress', TINTS.stress),
  regions,
  height: field('Height, m', 'elevation', TINTS.height),
  wind,
  temperature: field('Temperature, °C', 'temperature', TINTS.temperature),
  rain: field('Rain, mm a year', 'rainfall', TINTS.rain),
  biomes,
  resources,
};

/** The overlay that was asked for, if this step has its data. Part way along the timeline, what the step made. */
export function overlayShown(wanted: OverlayName, { frame, planet: { columns } }: Survey): OverlayName {
  const has = (name: OverlayName): boolean => {
    const { needs } = OVERLAYS[name];
    return needs === undefined || needs in columns;
  };
  if (wanted !== 'natural' && has(wanted)) return wanted;
  if (columns.water) return 'natural';
  const newest = (['rain', 'temperature', 'wind', 'natural'] as const).find(has);
  return newest ?? (frame.level === 'regions' ? 'regions' : 'plates');
}
