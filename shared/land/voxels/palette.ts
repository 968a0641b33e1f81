import { square } from '../../geometry/maths';
import { bytesOf, type Rgb } from '../../geometry/rgb';
import type { Matter, VoxelSwatch } from './volume';

const MOST_SWATCHES = 256;
/** A colour this near to a swatch, in sRGB bytes, takes that swatch. */
const TOLERANCE = 13;
const LEVELS = 63;

/** The sRGB curve, near enough, from square roots alone: engines round their powers differently. */
function byteOf(linear: number): number {
  const half = Math.sqrt(Math.min(1, linear));
  const quarter = Math.sqrt(half);
  return Math.max(0, Math.round(255 * (0.585 * half + 0.7831 * quarter - 0.3681 * Math.sqrt(quarter))));
}

/** The 255 colours that a `.vox` file can hold, handed out as they are asked for. */
export class VoxelPalette {
  readonly swatches: VoxelSwatch[] = [{ matter: 'air', color: [0, 0, 0], glows: false }];
  private readonly known: Partial<Record<Matter, Map<number, number>>> = {};

  /** Exact swatches must all be asked for before any near one, while there is room. */
  exact(matter: Matter, hex: string, glows = false): number {
    return this.swatches.push({ matter, color: bytesOf(hex), glows }) - 1;
  }

  near(matter: Matter, color: Rgb): number {
    const known = (this.known[matter] ??= new Map());
    const key = color.reduce((bits, channel) => 64 * bits + Math.round(LEVELS * Math.sqrt(Math.min(1, channel))), 0);
    let index = known.get(key);
    if (index === undefined) known.set(key, (index = this.choose(matter, color.map(byteOf))));
    return index;
  }

  private choose(matter: Matter, color: number[]): number {
    const isFull = this.swatches.length === MOST_SWATCHES;
    // A swatch's matter says whether it is solid, so another matter's is the last resort.
    const mustBorrow = isFull && this.swatches.every((swatch) => swatch.matter !== matter);
    let [best, least] = [0, Infinity];
    this.swatches.forEach((swatch, index) => {
      if (mustBorrow ? !(swatch.matter in this.known) : swatch.matter !== matter) return;
      const apart = color.reduce((sum, byte, channel) => sum + square(byte - swatch.color[channel]), 0);
      if (apart < least) [best, least] = [index, apart];
    });
    // The fuller it is, the more a colour must differ to earn a place.
    const tolerance = TOLERANCE * (0.6 + 1.6 * square(this.swatches.length / MOST_SWATCHES));
    return isFull || least <= square(tolerance) ? best : this.swatches.push({ matter, color, glows: false }) - 1;
  }
}
