import { square, TAU } from '../../../../shared/geometry/maths';
import { PLANET_RADIUS_KM } from '../../../../shared/geometry/sphere/sphere';

const MILLION_KM2_PER_PERCENT = (2 * TAU * square(PLANET_RADIUS_KM)) / 100 / 1e6;

const figure = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });

const READINGS = new Map<string, (value: number) => string>([
  ['area', (percent) => `${figure(percent * MILLION_KM2_PER_PERCENT)} million km²`],
  ['length', (km) => `${figure(km)} km`],
  ['speed', (mm) => `${figure(mm)} mm/year`],
  ['opening', (mm) => `${figure(mm || 0)} mm/year`],
  ['age', (myr) => `${figure(myr)} million years`],
  ['strength', (share) => `${Math.round(100 * share)}% of its profile`],
]);

/** A figure of a planet's plate, region or edge, with its unit. Nothing for a mere count. */
export const planetReadingOf = (attribute: string, value: number): string | undefined =>
  READINGS.get(attribute)?.(value);
