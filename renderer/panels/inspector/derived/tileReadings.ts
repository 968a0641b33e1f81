import type { TileEvent } from '../../../../shared/world';
import { windReadingOf } from '../../../viewport/planet/windReading';

type Reading = (value: number, others: ReadonlyMap<string, string | number>) => string | false;

const figure = (value: number): string => (Math.round(value * 10) / 10 || 0).toLocaleString('en');
const whole = (value: number): string => figure(Math.round(value));

/** The figures that mean something to a designer. The rest are the generator's working. */
const READINGS = new Map<string, Reading>([
  ['elevation', (m) => `height ${Math.abs(m) < 100 ? figure(m) : whole(m)} m`],
  ['lift', (m) => m !== 0 && `${m > 0 ? 'raised' : 'lowered'} by ${figure(Math.abs(m))} m`],
  [
    'stress',
    (mm) => Math.abs(mm) >= 1 && `plates ${mm > 0 ? 'closing' : 'parting'} at ${whole(Math.abs(mm))} mm a year`,
  ],
  ['windEast', (east, others) => `wind ${windReadingOf(east, Number(others.get('windNorth') ?? 0))}`],
  ['temperature', (celsius) => `${whole(celsius)} °C`],
  ['rainfall', (mm) => `${whole(mm)} mm of rain a year`],
  ['flow', (km3) => km3 >= 0.05 && `drains ${figure(km3)} km³ a year`],
  ['travel', (cost) => cost !== 1 && `${figure(cost)} times as hard to cross`],
]);

/** What a step left on a tile, in words. */
export function readingsOf(values: TileEvent['values']): string[] {
  return values.flatMap(([attribute, value]) =>
    typeof value === 'string'
      ? value === 'none'
        ? []
        : `${attribute}: ${value}`
      : READINGS.get(attribute)?.(value, new Map(values)) || [],
  );
}
