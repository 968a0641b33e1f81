import { Color, Vector3 } from 'three';
import type { TimedRun } from '../../../shared/analysis';
import type { TraceSample } from '../../../shared/play';
import { shownPlaceOf, type Section } from '../storeys/section';
import { segmentsAlong } from './figures';
import type { Stroke } from './Strokes';

const COLORS = { walked: new Color('#7cc4ff'), lost: new Color('#ff5a4f') };
const WAIST_M = 0.9;
const CROSS_M = 1.2;

function placeOf({ at: [x, y, z], storey }: TraceSample, section: Section | undefined): Vector3 | undefined {
  return shownPlaceOf(section, new Vector3(x, y + WAIST_M, z), storey);
}

/** The line that a player walked, red where they were lost, and a cross wherever they were sent back from. */
export function* strokesOfRun({ stretches, setbacks }: TimedRun, section: Section | undefined): Generator<Stroke> {
  for (const { samples, isLost } of stretches) {
    const places = samples.flatMap((sample) => placeOf(sample, section) ?? []);
    yield { ends: segmentsAlong(places), color: COLORS[isLost ? 'lost' : 'walked'] };
  }
  for (const place of setbacks.flatMap((sample) => placeOf(sample, section) ?? [])) {
    const ends = [
      [-1, -1],
      [1, 1],
      [-1, 1],
      [1, -1],
    ].map(([x, z]) => new Vector3(x, 0, z).multiplyScalar(CROSS_M).add(place));
    yield { ends, color: COLORS.lost };
  }
}
