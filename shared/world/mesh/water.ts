import { clamp } from '../../geometry/maths';
import type { Rgb } from '../../library/rgb';
import type { MeshPart } from '../picture';
import { WATER, type TileMap } from '../tiles/tileMap';
import { OPEN_SEA_DEPTH_M } from '../tiles/wildField';
import { blend, TriangleList, UP } from './triangleList';

/** For other programs. The editor colours the water by its depth. */
export const WATER_COLORS: Record<'shallow' | 'deep', Rgb> = { shallow: [0.13, 0.5, 0.52], deep: [0.02, 0.14, 0.3] };
/** Beside a floor the bed drops at once, but the water is shown as if it shelved at this grade. */
const SEEMING_GRADE = 0.42;
/** A cliff leans, so the water meets it about this far out from its edge. */
const CLIFF_FOOT_M = 0.8;

/** The surface of one chunk's water. It lies over the tiles' own triangles, and runs on under the banks. */
export class WaterSheet {
  private readonly sheet = new TriangleList();
  private readonly indices = new Map<number, number>();
  private readonly depthsM: number[] = [];
  private readonly flow: number[] = [];

  constructor(private readonly tiles: TileMap) {}

  add([a, b, c]: readonly [number, number, number]): void {
    if (this.isWet(a) || this.isWet(b) || this.isWet(c))
      this.sheet.addTriangle(this.indexOf(a), this.indexOf(b), this.indexOf(c));
  }

  finish(): MeshPart['water'] {
    const triangles = this.sheet.finish();
    return triangles && { ...triangles, depthsM: new Float32Array(this.depthsM), flow: new Float32Array(this.flow) };
  }

  private isWet(tile: number): boolean {
    const { form, elevation, level } = this.tiles.columns;
    return form.values[tile] === WATER || elevation.values[tile] < level.values[tile] + 0.3;
  }

  private indexOf(tile: number): number {
    const known = this.indices.get(tile);
    if (known !== undefined) return known;
    const { x, y, level, elevation, shore, form } = this.tiles.columns;
    const trueM = level.values[tile] - elevation.values[tile];
    const seemingM = (shore.values[tile] - CLIFF_FOOT_M) * SEEMING_GRADE;
    const farOutM = OPEN_SEA_DEPTH_M * clamp((shore.values[tile] - 12) / 9, 0, 1);
    const depthM =
      form.values[tile] === WATER
        ? Math.min(trueM, farOutM > 0 ? Math.max(seemingM, farOutM) : seemingM)
        : Math.max(trueM, seemingM);
    const color = blend(WATER_COLORS.shallow, WATER_COLORS.deep, clamp(depthM / OPEN_SEA_DEPTH_M, 0, 1));
    const index = this.sheet.addVertex({ x: x.values[tile], y: level.values[tile], z: y.values[tile] }, UP, color);
    this.indices.set(tile, index);
    this.depthsM.push(depthM);
    this.flow.push(...this.flowAt(tile));
    return index;
  }

  /** Water runs toward its lower neighbours, and faster for a higher fall. */
  private flowAt(tile: number): [x: number, z: number] {
    const { neighborStart, neighborList, columns } = this.tiles;
    const [x, y, level, form] = [columns.x.values, columns.y.values, columns.level.values, columns.form.values];
    let [flowX, flowZ] = [0, 0];
    for (let at = neighborStart[tile]; at < neighborStart[tile + 1] && form[tile] === WATER; at++) {
      const other = neighborList[at];
      const fallM = form[other] === WATER ? clamp(level[tile] - level[other], -2, 2) : 0;
      flowX += (fallM * (x[other] - x[tile])) / 8;
      flowZ += (fallM * (y[other] - y[tile])) / 8;
    }
    return [flowX, flowZ];
  }
}
