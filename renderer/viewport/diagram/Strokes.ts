import { Group, type Color, type ColorRepresentation, type Material, type Vector3 } from 'three';
import { LineMaterial } from 'three/addons/lines/LineMaterial.js';
import { LineSegments2 } from 'three/addons/lines/LineSegments2.js';
import { LineSegmentsGeometry } from 'three/addons/lines/LineSegmentsGeometry.js';
import { ORDER } from '../look/materials';
import type { Work } from '../work';

export interface Stroke {
  /** Two for each segment. */
  ends: readonly Vector3[];
  color: Color;
}

interface Pen {
  widthPx: number;
  /** A stroke with a casing reads against anything, so it also shows through the land. Others lie on the land. */
  casing?: ColorRepresentation;
  opacity?: number;
  /** Later pens draw over earlier ones. */
  order: number;
  stencil?: Pick<Material, 'stencilWrite' | 'stencilRef' | 'stencilFunc'>;
}

/** Lines that keep their width on the screen. */
export class Strokes extends Group {
  private readonly lines: LineSegments2[];

  constructor({ widthPx, casing, opacity = 1, order, stencil }: Pen) {
    super();
    const shared = { transparent: true, depthTest: !casing, depthWrite: false, opacity, ...stencil };
    const materials = [
      ...(casing ? [new LineMaterial({ ...shared, linewidth: widthPx + 2, color: casing })] : []),
      new LineMaterial({ ...shared, linewidth: widthPx, vertexColors: true }),
    ];
    this.lines = materials.map((material, layer) =>
      Object.assign(new LineSegments2(new LineSegmentsGeometry(), material), {
        renderOrder: ORDER.strokes + 2 * order + layer,
      }),
    );
    this.add(...this.lines);
    this.visible = false;
  }

  *show(strokes: Iterable<Stroke>): Work {
    const [positions, colors]: number[][] = [[], []];
    for (const { ends, color } of strokes) {
      for (const { x, y, z } of ends) {
        positions.push(x, y, z);
        colors.push(color.r, color.g, color.b);
      }
      yield;
    }
    this.visible = positions.length > 0;
    if (!this.visible) return;
    const geometry = new LineSegmentsGeometry().setPositions(positions).setColors(colors);
    this.lines[0].geometry.dispose();
    for (const line of this.lines) line.geometry = geometry;
  }

  override dispose(): void {
    for (const { geometry, material } of this.lines) {
      geometry.dispose();
      material.dispose();
    }
  }
}
