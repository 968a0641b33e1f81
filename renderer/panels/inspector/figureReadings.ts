import { square, TAU } from '../../../shared/geometry/maths';
import { PLANET_RADIUS_KM } from '../../../shared/geometry/sphere/sphere';

const MILLION_KM2_PER_PERCENT = (2 * TAU * square(PLANET_RADIUS_KM)) / 100 / 1e6;

const figure = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });

type Readings = ReadonlyMap<string, (value: number) => string>;

const ON_A_LEVEL: Readings = new Map([
  ...['radius', 'elevation', 'clearance'].map((attribute) => [attribute, (m: number) => `${figure(m)} m`] as const),
  ['worn', (share) => `${Math.round(100 * share)}% of its radius`],
]);

const ON_A_PLANET: Readings = new Map([
  ['area', (percent) => `${figure(percent * MILLION_KM2_PER_PERCENT)} million km²`],
  ['length', (km) => `${figure(km)} km`],
  ['speed', (mm) => `${figure(mm)} mm a year`],
  ['opening', (mm) => `${figure(Math.abs(mm))} mm a year`],
  ['age', (myr) => `${figure(myr)} million years`],
  ['strength', (share) => `${Math.round(100 * share)}% of its profile`],
]);

/** A figure of a plate, region or edge, with its unit. Nothing for a mere count. */
export const figureReadingOf = (attribute: string, value: number, isOnPlanet: boolean): string | undefined =>
  (isOnPlanet ? ON_A_PLANET : ON_A_LEVEL).get(attribute)?.(value);
