import { encode } from 'fast-png';
import { lerp, roundTo, square } from '../../geometry/maths';
import type { Rgb } from '../../geometry/rgb';
import { moved3, unit3, type Vec3 } from '../../geometry/vec3';
import { byteOf } from './map';
import { KEPT, Plate, type Lens } from './Plate';

const TO_SUN = unit3([-0.52, 0.74, 0.42]);
const LIGHT: Record<'sun' | 'sky' | 'ground', Rgb> = {
  sun: [0.8, 0.73, 0.6],
  sky: [0.4, 0.45, 0.55],
  ground: [0.3, 0.28, 0.25],
};
/** Each pixel is sampled twice each way. */
const SAMPLES = 2;
/** In the pixels of the map of shadows, which must not shade the very surface that it holds. */
const SHADOW_SLACK = 2.5;
/** Fewer shades make a far smaller file. */
const BYTE_STEP = 4;

/** A PNG, in sunlight. `expose` draws the subjects, and is called once for the eye and once for the sun. */
export function develop(lens: Lens, background: Rgb, expose: (plate: Plate) => void): Uint8Array {
  const { width, height, spanM } = lens;
  const eye = new Plate({ ...lens, width: SAMPLES * width, height: SAMPLES * height }, TO_SUN);
  const sun = new Plate({
    ...lens,
    toEye: TO_SUN,
    spanM: 1.5 * spanM,
    width: SAMPLES * width,
    height: SAMPLES * width,
  });
  expose(eye);
  expose(sun);
  const inSun = (x: number, y: number, nearM: number): Vec3 => sun.project(eye.unproject(x, y, nearM));
  const first = inSun(0, 0, 0);
  const [perX, perY, perM] = [inSun(1, 0, 0), inSun(0, 1, 0), inSun(0, 0, 1)].map((step) => moved3(step, first, -1));
  function isShaded(x: number, y: number, nearM: number): boolean {
    const column = Math.round(first[0] + x * perX[0] + y * perY[0] + nearM * perM[0]);
    const row = Math.round(first[1] + x * perX[1] + y * perY[1] + nearM * perM[1]);
    const ownM = first[2] + x * perX[2] + y * perY[2] + nearM * perM[2];
    return (
      column >= 0 &&
      column < sun.lens.width &&
      sun.nears[row * sun.lens.width + column] > ownM + SHADOW_SLACK / sun.pxPerM
    );
  }

  const sums = new Float32Array(3 * width * height);
  for (let y = 0; y < SAMPLES * height; y++)
    for (let x = 0; x < SAMPLES * width; x++) {
      const sample = y * SAMPLES * width + x;
      const pixel = Math.floor(y / SAMPLES) * width + Math.floor(x / SAMPLES);
      const nearM = eye.nears[sample];
      const facing = eye.surfaces[KEPT * sample + 3];
      const sunlit = facing > 0 && !isShaded(x, y, nearM) ? facing : 0;
      const skylit = (1 + eye.surfaces[KEPT * sample + 4]) / 2;
      for (let channel = 0; channel < 3; channel++) {
        const light = sunlit * LIGHT.sun[channel] + lerp(LIGHT.ground[channel], LIGHT.sky[channel], skylit);
        sums[3 * pixel + channel] +=
          nearM === -Infinity ? background[channel] : light * eye.surfaces[KEPT * sample + channel];
      }
    }
  const data = new Uint8Array(sums.length);
  for (let at = 0; at < data.length; at++)
    data[at] = Math.min(255, roundTo(byteOf(sums[at] / square(SAMPLES)), BYTE_STEP));
  return encode({ width, height, data, channels: 3 });
}
