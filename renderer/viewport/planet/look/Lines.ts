import { CustomBlending, OneFactor } from 'three';
import { bytesOf, length3, type Vec3 } from '../../../../shared/geometry';
import { GLOBE_RADIUS_M } from '../../../../shared/planet';
import { inSlices, type Work } from '../../work';
import { Layer, materialOf, Table, tableLength, type Swap, type ViewUniforms } from './shading';
import fragment from './line.frag?raw';
import vertex from './line.vert?raw';

/** A place, and its lift over the sphere. */
export type Spot = readonly [x: number, y: number, z: number, lift: number];

export function spotAt([x, y, z]: Vec3): Spot {
  const radiusM = length3(x, y, z);
  return [x / radiusM, y / radiusM, z / radiusM, radiusM / GLOBE_RADIUS_M - 1];
}

export interface Stroke {
  /** A line of one spot is a dot. */
  spots: readonly Spot[];
  color: string;
  widthPx: number;
}

const CASING = { color: '#242a30', widthPx: 1.4 };

/** The strokes, each over a dark and wider copy, which sets it off from any ground. */
export const cased = (strokes: readonly Stroke[]): Stroke[] => [
  ...strokes.map(({ spots, widthPx }) => ({ spots, color: CASING.color, widthPx: widthPx + CASING.widthPx })),
  ...strokes,
];

/** Lines on the ground, as wide on the screen wherever they are. */
export class Lines extends Layer {
  private readonly segments;

  constructor(view: ViewUniforms, order: number) {
    const segments = new Table();
    // Blended, but not `transparent`, which would draw rivers after the trees that stand over them.
    const parameters = { blending: CustomBlending, blendSrcAlpha: OneFactor, depthTest: false, depthWrite: false };
    super(materialOf(view, [vertex, fragment], { segments, widthScale: { value: 1 } }, parameters), order);
    this.segments = segments;
  }

  set widthScale(scale: number) {
    this.material.uniforms.widthScale.value = scale;
  }

  *show(strokes: readonly Stroke[]): Work<Swap> {
    const segmentsOf = ({ spots }: Stroke): number => Math.max(Math.min(1, spots.length), spots.length - 1);
    const count = strokes.reduce((sum, stroke) => sum + segmentsOf(stroke), 0);
    const rows = new Float32Array(tableLength(3 * count));
    let at = 0;
    const inks = new Map<string, number[]>();
    yield* inSlices(strokes.length, (each) => {
      const { spots, color, widthPx } = strokes[each];
      const ink = inks.get(color) ?? bytesOf(color).map((byte) => byte / 255);
      inks.set(color, ink);
      for (let segment = 0; segment < segmentsOf(strokes[each]); segment++, at += 12) {
        rows.set(spots[segment], at);
        rows.set(spots[segment + 1] ?? spots[segment], at + 4);
        rows.set(ink, at + 8);
        rows[at + 11] = widthPx;
      }
    });
    return () => {
      this.segments.fill(rows);
      this.geometry.setDrawRange(0, 6 * count);
      this.visible = count > 0;
    };
  }
}
