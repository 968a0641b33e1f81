import type { Vector } from './triangles';

/** A point counts as within a triangle's bounds at this distance from them, so that none slips between two. */
export const SEAM_M = 1e-4;

/** A straight line, measured once for all the triangles that it is tried against. One serves for millions in turn. */
export class Probe {
  x = NaN;
  y = NaN;
  z = NaN;
  dx = NaN;
  dy = NaN;
  dz = NaN;
  lowX = NaN;
  lowY = NaN;
  lowZ = NaN;
  highX = NaN;
  highY = NaN;
  highZ = NaN;

  layBetween({ x, y, z }: Vector, { x: toX, y: toY, z: toZ }: Vector): this {
    this.x = x;
    this.y = y;
    this.z = z;
    this.dx = toX - x;
    this.dy = toY - y;
    this.dz = toZ - z;
    this.lowX = (x < toX ? x : toX) - SEAM_M;
    this.lowY = y < toY ? y : toY;
    this.lowZ = (z < toZ ? z : toZ) - SEAM_M;
    this.highX = (x < toX ? toX : x) + SEAM_M;
    this.highY = y < toY ? toY : y;
    this.highZ = (z < toZ ? toZ : z) + SEAM_M;
    return this;
  }
}
