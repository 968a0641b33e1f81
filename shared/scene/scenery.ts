import { remembered } from '../cache/remembered';
import { length2 } from '../geometry/maths';
import { Probe } from './meshes/probe';
import { gridOf, type Climbable, type Footing, type TriangleGrid } from './meshes/triangleGrid';
import { raised, type BareTriangles, type Vector } from './meshes/triangles';

export type { Footing };

export const upnessOf = ({ grid, triangle }: Footing): number => grid.upnessOf(triangle);

export const spotBetween = (from: Vector, to: Vector, share: number): Vector => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
  z: from.z + (to.z - from.z) * share,
});

/** No roof is lower than this. */
const ROOFED_DEPTH_M = 2.5;

/** A long line is tried a piece at a time, so that it only meets the triangles along it. */
const PIECE_M = 8;

/** A swimmer's feet are held this far under the surface, and they jump from there. */
export const AFLOAT_M = 0.5;

/** The middle of one triangle of a model often lies under the seam of two others, which would both be counted. */
const OFF_SEAM_M = { x: 0.00131, z: 0.00047 };

const PROBE = new Probe();

const swumOf = remembered((water: TriangleGrid) => water.lowered(AFLOAT_M));

/** A scenery as plain data. */
export type BareScenery = Record<'solids' | 'waters', BareTriangles[]>;

/** The solid triangles and the water of some part of a level: all that the check takes as evidence. */
export class Scenery {
  constructor(
    readonly solids: readonly TriangleGrid[],
    private readonly waters: readonly TriangleGrid[],
  ) {}

  static of({ solids, waters }: BareScenery): Scenery {
    return new Scenery(solids.map(gridOf), waters.map(gridOf));
  }

  static joined(all: readonly Scenery[]): Scenery {
    return new Scenery(
      all.flatMap(({ solids }) => solids),
      all.flatMap(({ waters }) => waters),
    );
  }

  get bare(): BareScenery {
    return { solids: this.solids.map(({ mesh }) => mesh), waters: this.waters.map(({ mesh }) => mesh) };
  }

  get grids(): TriangleGrid[] {
    return [...this.solids, ...this.waters];
  }

  /** As a swimmer meets it: water is a floor. */
  afloat(): Scenery {
    return new Scenery([...this.solids, ...this.waters.map(swumOf)], []);
  }

  /** The same scenery, quicker to ask, for questions within reach of a spot. */
  around({ x, z }: Vector, reachM: number): Scenery {
    const isNear = ({ box }: TriangleGrid): boolean =>
      box.minX <= x + reachM && box.maxX >= x - reachM && box.minY <= z + reachM && box.maxY >= z - reachM;
    return new Scenery(this.solids.filter(isNear), this.waters.filter(isNear));
  }

  /** The middles of the triangles that can be climbed from a footing's own, and lie over it. */
  ledgesOver(footing: Footing, climbable: Climbable): Footing[] {
    const found: Footing[] = [];
    for (const grid of this.solids) grid.findLedges(footing, climbable, found);
    return found;
  }

  /** The triangle that adjoins another at its side from `start` to `end`, in whichever mesh. */
  across(start: Vector, end: Vector): Footing | undefined {
    for (const grid of this.solids) {
      const footing = grid.footingAlong(end, start);
      if (footing) return footing;
    }
    return undefined;
  }

  /** The highest solid that faces up, at or under a spot. */
  footingUnder({ x, y, z }: Vector): Footing | undefined {
    let found: Footing | undefined;
    for (const grid of this.solids) {
      const footing = grid.lowM <= y && grid.covers(x, z) ? grid.highestUnder(x, y, z) : undefined;
      if (footing && !(found && found.y >= footing.y)) found = footing;
    }
    return found;
  }

  /** Solids run into each other and into the ground, so a triangle may lie inside one. */
  isInside({ x, y, z }: Vector): boolean {
    const spot = { x: x + OFF_SEAM_M.x, y, z: z + OFF_SEAM_M.z };
    return this.solids.reduce((winding, grid) => winding + grid.windingOver(spot), 0) > 0;
  }

  depthOver({ x, y, z }: Vector, underM = Infinity): number {
    let depthM = 0;
    for (const grid of this.waters) {
      if (grid.ceilingAt(x, z) > y) depthM = Math.max(depthM, (grid.highestUnder(x, underM, z)?.y ?? y) - y);
    }
    // Water that lies on a roof drowns nobody under it, but there may be more under that roof.
    const roofM = depthM > ROOFED_DEPTH_M ? (this.footingUnder({ x, y: y + depthM, z })?.y ?? y) : y;
    return roofM > y + ROOFED_DEPTH_M ? this.depthOver({ x, y, z }, roofM - ROOFED_DEPTH_M / 2) : depthM;
  }

  /** How far a straight line gets before it meets something solid, as a share of it. It is 1 if nothing is in the way. */
  clearShare(from: Vector, to: Vector): number {
    const whole = PROBE.layBetween(from, to);
    const pieces = Math.ceil(length2(whole.dx, whole.dz) / PIECE_M);
    if (!(pieces > 1)) return this.clearPiece(whole);
    for (let piece = 0; piece < pieces; piece++) {
      const clear = this.clearPiece(
        PROBE.layBetween(spotBetween(from, to, piece / pieces), spotBetween(from, to, (piece + 1) / pieces)),
      );
      if (clear < 1) return (piece + clear) / pieces;
    }
    return 1;
  }

  /** Whether nothing is in the way, so far over two spots. */
  isClearAt(from: Vector, to: Vector, upM: number): boolean {
    return this.clearShare(raised(from, upM), raised(to, upM)) === 1;
  }

  private clearPiece(piece: Probe): number {
    let clear = 1;
    const { lowX, lowY, lowZ, highX, highY, highZ } = piece;
    for (const grid of this.solids)
      if (grid.highM >= lowY && grid.lowM <= highY && !grid.misses(lowX, lowZ, highX, highZ))
        clear = Math.min(clear, grid.clearShare(piece));
    return clear;
  }
}

/** Treads are dead level, as no slope is. */
export const isTread = (footing: Footing): boolean => upnessOf(footing) > 0.99999;
