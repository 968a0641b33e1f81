import { bytesOf, keyedUnit, lifted, scaled3 } from '../../../../shared/geometry';
import type { GraphNode } from '../../../../shared/graph';
import { coverColorsOf, crustIndexOf, valuesOf, velocityAt } from '../../../../shared/planet';
import { colorOf } from '../../../../shared/project';
import {
  CRUSTS,
  LAND_TINTS,
  LANDFORMS,
  PLANET_PLATE,
  PROFILES,
  rampOf,
  SEA_TINTS,
  TERRANE,
  type GlobeColumn,
  type Tints,
} from '../../../../shared/vocabulary';
import { titleCase } from '../../../elements/names';
import { cased, type Stroke } from '../look/Lines';
import { RESOURCE_SPRITES } from '../look/sprites';
import type { ShownGlobe } from '../ShownGlobe';
import { arrowStrokes, boundarySides, hullStrokes, landformStrokes } from '../strokes';
import { chartColorOf } from './chartColors';
import type { Key, Overlay, OverlayName } from './overlay';

// prettier-ignore
const TINTS = {
  stress: [[-80, '#1f56c9'], [-30, '#8db4f5'], [0, '#d9d8d2'], [30, '#f2a08a'], [80, '#c21f2a']],
  height: [[-8000, SEA_TINTS[0][1]], [-4000, '#1c5690'], [-1, '#7cc4d6'], ...LAND_TINTS, [8000, '#ffffff']],
  wind: [[0, '#9a93d6'], [5, '#62b9cf'], [10, '#b5dd7c']],
  temperature: [[-30, '#4b3b8f'], [-15, '#4f86cf'], [0, '#d9eef2'], [15, '#f5c65d'], [30, '#cf3b2c']],
  rain: [[0, '#d9b47a'], [500, '#e9e6ae'], [1000, '#86c7a0'], [2000, '#2d86b5'], [3000, '#23327f']],
} satisfies Record<string, Tints>;

const BARE = bytesOf('#2c4562');
const RADII_PER_MM_A_YEAR = 0.0018;
const RADII_PER_M_A_SECOND = 0.014;
const SEA_SHADE = 0.8;

const colorFor = (attributes: Record<string, string>): string => colorOf({ id: '', type: '', attributes });
/** Muted, so that boundaries and landforms stand out. */
const crustKeys = ['#5d7590', '#bcc7a4', '#dccfb0'].map((color, at) => ({ label: titleCase(CRUSTS[at]), color }));
const boundaryKeys = ['convergent', 'divergent', 'transform'].map((kind): Key => ({
  label: titleCase(kind),
  color: colorFor({ kind }),
  isLine: true,
}));

/** Of an element's own shade, so that neighbours of one colour can be told apart. */
const shaded = (color: string, element: GraphNode | undefined): number[] =>
  bytesOf(color).map((byte) => byte * (0.7 + 0.3 * keyedUnit(0, element?.id ?? '')));

const field = (title: string, needs: GlobeColumn, ramp: Tints): Overlay => ({
  needs,
  seaShade: SEA_SHADE,
  painter({ planet }) {
    const [values, colorAt] = [valuesOf(planet, needs), rampOf(ramp, bytesOf)];
    return (tile) => colorAt(values[tile]);
  },
  legend: () => ({ title, ramp }),
});

const natural: Overlay = {
  needs: 'elevation',
  painter: ({ planet }) => coverColorsOf(planet, bytesOf),
};

const plates: Overlay = {
  isCrisp: true,
  seaShade: SEA_SHADE,
  painter({ planet: { columns, owner }, plates }) {
    const colors = plates.map((plate) => crustKeys.map(({ color }) => shaded(color, plate)));
    return (tile) => colors[owner[tile]]?.[columns.crust?.values[tile] ?? 0] ?? BARE;
  },
  *strokes(globe) {
    if (globe.owners.length === 0) return hullStrokes(globe);
    const plateAt = (tile: number): GraphNode | undefined => globe.plates[globe.planet.owner[tile]];
    const arrows = yield* arrowStrokes(globe, (place, tile) =>
      scaled3(velocityAt(PLANET_PLATE.pole(plateAt(tile)), place), RADII_PER_MM_A_YEAR),
    );
    const sides = yield* boundarySides(globe);
    const isNamed = ({ widthPx }: Stroke): boolean => widthPx > 2;
    return [...cased(arrows), ...sides.filter((side) => !isNamed(side)), ...cased(sides.filter(isNamed))];
  },
  legend: () => ({ title: 'Plates and their motion', keys: [...crustKeys, ...boundaryKeys] }),
};

const regions: Overlay = {
  isCrisp: true,
  seaShade: SEA_SHADE,
  painter({ planet, owners }) {
    const colors = owners.map((region) =>
      region && !TERRANE.is(region)
        ? bytesOf(colorOf(region))
        : shaded(crustKeys[crustIndexOf(TERRANE.crust(region))].color, region),
    );
    return (tile) => colors[planet.owner[tile]] ?? BARE;
  },
  *strokes(globe) {
    return globe.planet.columns.elevation ? [] : yield* landformStrokes(globe);
  },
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
  // Wind takes no notice of coasts, so only the shade tells land from sea.
  seaShade: 0.5,
  painter({ planet }) {
    const [east, north, colorAt] = [
      valuesOf(planet, 'windEast'),
      valuesOf(planet, 'windNorth'),
      rampOf(TINTS.wind, bytesOf),
    ];
    return (tile) => colorAt(Math.hypot(east[tile], north[tile]));
  },
  *strokes(globe) {
    const [east, north] = [valuesOf(globe.planet, 'windEast'), valuesOf(globe.planet, 'windNorth')];
    return cased(
      yield* arrowStrokes(globe, (place, tile) =>
        scaled3(lifted(place, { x: east[tile], y: north[tile] }), RADII_PER_M_A_SECOND),
      ),
    );
  },
};

const biomes: Overlay = {
  needs: 'biome',
  isCrisp: true,
  painter({ planet }) {
    const [biome, colors] = [valuesOf(planet, 'biome'), planet.biomes.map(chartColorOf).map(bytesOf)];
    return (tile) => colors[biome[tile]];
  },
  legend: ({ planet }) => ({
    title: 'Biomes',
    keys: planet.biomes.map((row) => ({ label: titleCase(row.name), color: chartColorOf(row) })),
  }),
};

const resources: Overlay = {
  needs: 'resource',
  painter({ planet }) {
    const [water, land, sea] = [valuesOf(planet, 'water'), bytesOf('#b9b9a4'), bytesOf('#35557a')];
    return (tile) => (water[tile] ? sea : land);
  },
  legend: () => ({
    title: 'Resources',
    keys: Object.entries(RESOURCE_SPRITES).map(([name, sprite]) => ({ label: titleCase(name), sprite })),
  }),
};

const stress: Overlay = {
  ...field('Boundary stress, mm a year of closing', 'stress', TINTS.stress),
  *strokes(globe) {
    return (yield* boundarySides(globe)).map(({ spots }) => ({ spots, color: '#ffffff', widthPx: 1.2 }));
  },
};

export const OVERLAYS: Record<OverlayName, Overlay> = {
  natural,
  plates,
  stress,
  regions,
  height: { ...field('Height, m', 'elevation', TINTS.height), seaShade: 1 },
  wind,
  temperature: field('Temperature, °C', 'temperature', TINTS.temperature),
  rain: field('Rain, mm a year', 'rainfall', TINTS.rain),
  biomes,
  resources,
};

/** The overlay that was asked for, if this step has its data. Part way along the timeline, what the step made. */
export function overlayShown(wanted: OverlayName, { frame, planet: { columns } }: ShownGlobe): OverlayName {
  const has = (name: OverlayName): boolean => {
    const { needs } = OVERLAYS[name];
    return needs === undefined || needs in columns;
  };
  if (wanted !== 'natural' && has(wanted)) return wanted;
  if (columns.water) return 'natural';
  const newest = (['rain', 'temperature', 'wind', 'natural'] as const).find(has);
  return newest ?? (frame.tier === 'regions' ? 'regions' : 'plates');
}
