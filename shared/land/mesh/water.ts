import { clamp } from '../../geometry/maths';
import { blend, type Rgb } from '../../geometry/rgb';
import { meshOf, type SceneMesh } from '../../scene/scene';
import { TriangleList } from '../../scene/meshes/triangleList';
import { UP, type Vector } from '../../scene/meshes/triangles';
import { OPEN_SEA_DEPTH_M } from '../shapes/wildField';
import { WATER } from '../tiles/tileMap';
import type { TileView } from './tileView';

/** For other programs. The editor colours the water by its depth. */
export const WATER_COLORS: Record<'shallow' | 'deep', Rgb> = { shallow: [0.13, 0.5, 0.52], deep: [0.02, 0.14, 0.3] };
/** Beside a floor the bed drops at once, but the water is shown as if it shelved at this grade. */
const SEEMING_GRADE = 0.42;
/** A cliff leans, so the water meets it about this far out from its edge. */
const CLIFF_FOOT_M = 0.8;

/** Shallower hexes would be all foam. */
const LEAST_HEX_DEPTH_M = 1.3;

/** The surface of one chunk's water. It lies over the tiles' own triangles, and runs on under the banks. */
export class WaterMesher {
  private readonly surface = new TriangleList('water');
  private readonly indices = new Map<number, number>();
  private readonly depthsM: number[] = [];
  private readonly flow: number[] = [];

  constructor(private readonly tiles: TileView) {}

  /** Water may reach between three tiles that are dry. */
  add(a: number, b: number, c: number, reachesIn = false): void {
    if (reachesIn || this.isWet(a) || this.isWet(b) || this.isWet(c))
      this.surface.addTriangle(this.indexOf(a), this.indexOf(b), this.indexOf(c));
  }

  /** A hex has one depth all over, but for the foam at its shores. `corners` are as `HexTerrain` takes them. */
  addHex(tile: number, ring: readonly number[], corners: readonly Vector[][]): void {
    const { x, y, level, elevation, form } = this.tiles;
    const isWater = (each: number): boolean => form[each] === WATER;
    if (!isWater(tile) && corners.every(([own]) => own.y >= level[tile])) return;
    const flow = this.flowAt(tile);
    const centre = { x: x[tile], y: level[tile], z: y[tile] };
    const depthM = isWater(tile) ? Math.max(LEAST_HEX_DEPTH_M, this.depthAt(tile)) : centre.y - elevation[tile];
    const middle = this.addVertex(centre, depthM, flow);
    const rim = corners.map((beds, side) => {
      const wet = [tile, ring[side], ring[(side + 1) % ring.length]].filter(isWater);
      const levelM = isWater(tile) ? wet.reduce((sum, each) => sum + level[each], 0) / wet.length : centre.y;
      const bankM = Math.max(...(isWater(tile) ? beds : [beds[0]]).map((bed) => bed.y));
      const edgeM = wet.length === beds.length ? depthM : Math.max(isWater(tile) ? 0 : -Infinity, levelM - bankM);
      return this.addVertex({ x: beds[0].x, y: levelM, z: beds[0].z }, edgeM, flow);
    });
    rim.forEach((corner, side) => this.surface.addTriangle(middle, corner, rim[(side + 1) % rim.length]));
  }

  finish(id: string): SceneMesh[] {
    const [depthsM, flow] = [new Float32Array(this.depthsM), new Float32Array(this.flow)];
    return meshOf(id, 'water', this.surface.finishPacked()).map((mesh) => ({ depthsM, flow, ...mesh }));
  }

  private isWet(tile: number): boolean {
    const { form, elevation, level } = this.tiles;
    return form[tile] === WATER || elevation[tile] < level[tile] + 0.3;
  }

  private indexOf(tile: number): number {
    const known = this.indices.get(tile);
    if (known !== undefined) return known;
    const { x, y, level } = this.tiles;
    const place = { x: x[tile], y: level[tile], z: y[tile] };
    const index = this.addVertex(place, this.depthAt(tile), this.flowAt(tile));
    this.indices.set(tile, index);
    return index;
  }

  private addVertex(place: Vector, depthM: number, flow: readonly number[]): number {
    this.depthsM.push(depthM);
    this.flow.push(flow[0], flow[1]);
    const color = blend(WATER_COLORS.shallow, WATER_COLORS.deep, clamp(depthM / OPEN_SEA_DEPTH_M, 0, 1));
    return this.surface.addVertex(place, UP, color);
  }

  private depthAt(tile: number): number {
    const { level, elevation, shore, form } = this.tiles;
    const trueM = level[tile] - elevation[tile];
    const seemingM = (shore[tile] - CLIFF_FOOT_M) * SEEMING_GRADE;
    const farOutM = OPEN_SEA_DEPTH_M * clamp((shore[tile] - 12) / 9, 0, 1);
    return form[tile] === WATER
      ? Math.min(trueM, farOutM > 0 ? Math.max(seemingM, farOutM) : seemingM)
      : Math.max(trueM, seemingM);
  }

  /** Water runs toward its lower neighbours, and faster for a higher fall. */
  private flowAt(tile: number): [x: number, z: number] {
    const { neighborStart, neighborList, x, y, level, form } = this.tiles;
    let flowX = 0;
    let flowZ = 0;
    for (let at = neighborStart[tile]; at < neighborStart[tile + 1] && form[tile] === WATER; at++) {
      const other = neighborList[at];
      const fallM = form[other] === WATER ? clamp(level[tile] - level[other], -2, 2) : 0;
      flowX += (fallM * (x[other] - x[tile])) / 8;
      flowZ += (fallM * (y[other] - y[tile])) / 8;
    }
    return [flowX, flowZ];
  }
}
