import { PLANET_RADIUS_KM, square, TAU } from '../../../../shared/geometry';

const MILLION_KM2_PER_PERCENT = (2 * TAU * square(PLANET_RADIUS_KM)) / 100 / 1e6;

const figure = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });

/** These read better in other terms than rules have them in. */
const RESTATED = new Map<string, (value: number) => string>([
  ['worn', (share) => `${Math.round(100 * share)}% of its radius`],
  ['area', (percent) => `${figure(percent * MILLION_KM2_PER_PERCENT)} million km²`],
  ['opening', (mm) => `${figure(Math.abs(mm))} mm a year`],
  ['strength', (share) => `${Math.round(100 * share)}% of its profile`],
]);

/** A figure of a plate, region or edge, with its unit. Nothing for a mere count. */
export const figureReadingOf = (attribute: string, value: number, unit: string | undefined): string | undefined =>
  RESTATED.get(attribute)?.(value) ?? (unit && `${figure(value)} ${unit}`);
